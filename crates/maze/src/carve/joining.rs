//! Generators that join sets of cells.

use super::{Carver, Outcome};
use crate::Cell;
use crate::grid::Grid;

/// Disjoint sets. Each number points towards the one that names its set.
pub(super) struct Sets(Vec<u32>);

impl Sets {
    pub fn new(count: usize) -> Sets {
        Sets((0..count as u32).collect())
    }

    pub fn find(&mut self, mut member: u32) -> u32 {
        while self.0[member as usize] != member {
            let grandparent = self.0[self.0[member as usize] as usize];
            self.0[member as usize] = grandparent;
            member = grandparent;
        }
        member
    }

    /// Whether the two were apart. The larger name is kept, which Eller's algorithm relies on.
    #[inline(always)]
    pub fn join(&mut self, one: u32, other: u32) -> bool {
        // Rem's algorithm: it climbs from whichever is lower, and splices that into the other's path.
        let (mut one, mut other) = (one as usize, other as usize);
        while self.0[one] != self.0[other] {
            (one, other) = if self.0[one] < self.0[other] { (one, other) } else { (other, one) };
            let parent = self.0[one] as usize;
            self.0[one] = self.0[other];
            if parent == one {
                return true;
            }
            one = parent;
        }
        false
    }
}

impl<G: Grid> Carver<'_, G> {
    /// Takes the walls in a random order, and opens each that has different sets on its two sides.
    pub(super) fn kruskal(&mut self) -> Outcome {
        let mut sets = Sets::new(self.grid.slots());
        for cell in self.cells.iter() {
            for side in self.grid.open_sides(cell, &self.passages) {
                sets.join(cell.0, self.grid.neighbour(cell, side).0);
            }
        }
        for wall in self.random.shuffled(self.grid.slots() * self.grid.wall_kinds()) {
            let cell = Cell((wall % self.grid.slots()) as u32);
            if self.cells.has(cell)
                && let Some(side) = self.inner_sides(cell).find(|&side| self.grid.wall(cell, side) == wall)
                && sets.join(cell.0, self.grid.neighbour(cell, side).0)
            {
                self.open(cell, side)?;
            }
        }
        Ok(())
    }

    /// Joins sets at random along a row, then leads each set down at least once. It keeps only two rows.
    pub(super) fn eller(&mut self) -> Outcome {
        let (grid, cells, rows) = (self.grid, self.cells, self.grid.size().height);
        // Numbered from the first slot of the row in hand.
        let mut sets = Sets::new(grid.row(0).len());
        for y in 0..rows {
            let (row, is_last) = (grid.row(y), y + 1 == rows);
            let below = if is_last { row.end..row.end } else { grid.row(y + 1) };
            sets.0.extend(row.len() as u32..below.end - row.start);
            let mut ways_down = Vec::new();
            for cell in row.clone().map(Cell).filter(|&cell| cells.has(cell)) {
                for side in self.sides_where(cell, |next| next > cell) {
                    let (from, to) = (cell.0 - row.start, grid.neighbour(cell, side).0 - row.start);
                    if to >= row.len() as u32 {
                        ways_down.push((cell, side, from, to));
                    } else if (is_last || self.random.coin()) && sets.join(from, to) {
                        self.open(cell, side)?;
                    }
                }
            }
            while let Some((cell, side, from, to)) = self.random.take(&mut ways_down) {
                let has_gone_down = sets.find(from) >= row.len() as u32;
                if (!has_gone_down || self.random.below(4) == 0) && sets.join(from, to) {
                    self.open(cell, side)?;
                }
            }
            let shift = below.start - row.start;
            sets = Sets((shift..below.end - row.start).map(|member| sets.find(member) - shift).collect());
        }
        Ok(())
    }
}
