use super::{Carver, Outcome};
use crate::Cell;
use crate::grid::{Grid, Sides};

impl<G: Grid> Carver<'_, G> {
    /// Opens a second way out of this `part` of the dead ends, into another dead end where there is one.
    pub(super) fn remove_dead_ends(&mut self, part: f64) -> Outcome {
        let mut dead_ends: Vec<Cell> = self.cells.iter().filter(|&cell| self.is_dead_end(cell)).collect();
        let mut to_remove = (dead_ends.len() as f64 * part).round() as u64;
        while to_remove > 0
            && let Some(cell) = self.random.take(&mut dead_ends)
        {
            let beside = self.sides_where(cell, |next| !self.links.is_crossing(next)).0;
            let closed = beside & !self.grid.open_sides(cell, &self.passages).0;
            let best = closed & self.sides_where(cell, |next| self.is_dead_end(next)).0;
            let (sides, removed) = if best == 0 { (closed, 1) } else { (best, 2) };
            if self.is_dead_end(cell)
                && let Some(side) = self.random.side(Sides(sides))
            {
                self.open(cell, side)?;
                to_remove = to_remove.saturating_sub(removed);
            }
        }
        Ok(())
    }

    fn is_dead_end(&self, cell: Cell) -> bool {
        let sides = self.grid.open_sides(cell, &self.passages).0
            | self.links.tunnel_sides(self.grid, &self.passages, cell).0;
        if self.links.has_stairs(cell) { sides == 0 } else { sides.is_power_of_two() }
    }
}
