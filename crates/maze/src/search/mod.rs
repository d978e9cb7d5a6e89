//! Finding the way out.

mod diagonal;
mod distances;
mod explore;
mod without_queue;

pub use explore::{Search, Value};

use crate::grid::{Grid, Sides, with_grid};
use crate::{Cell, Maze};

/// Each cell's distance from the start, modulo 3, in two bits; 0 is a cell not yet reached. That is enough
/// to walk back, because the distances of neighbours differ by at most 1.
struct Distances(Vec<u64>);

impl Distances {
    #[inline(always)]
    fn get(&self, cell: Cell) -> u64 {
        self.0[usize::from(cell) / 32] >> (cell.0 % 32 * 2) & 3
    }

    #[inline(always)]
    fn set(&mut self, cell: Cell, distance: u64) {
        self.0[usize::from(cell) / 32] |= distance << (cell.0 % 32 * 2);
    }
}

impl Maze {
    /// The cells of a shortest way from `from` to the nearest exit, with both ends.
    pub fn shortest_path(&self, from: Cell) -> Option<Vec<Cell>> {
        with_grid!(&self.grid, grid => match self.links.is_empty() {
            true => self.breadth_first(grid, from, |_| None),
            false => self.breadth_first(grid, from, |cell| self.links.from(grid, &self.passages, cell)),
        })
    }

    /// `links` is a parameter so that a plain maze pays nothing for them.
    fn breadth_first<L: IntoIterator<Item = Cell>>(
        &self,
        grid: &impl Grid,
        from: Cell,
        links: impl Fn(Cell) -> L,
    ) -> Option<Vec<Cell>> {
        let label = |distance: usize| distance as u64 % 3 + 1;
        let mut distances = Distances(vec![0; grid.slots() / 32 + 1]);
        distances.set(from, label(0));
        let (lowest_exit, highest_exit) = (*self.exits.first()?, *self.exits.last()?);
        let (mut wave, mut next_wave, mut distance) = (vec![from], Vec::new(), 0);
        let exit = 'search: loop {
            let next_label = label(distance + 1);
            for &cell in &wave {
                if (lowest_exit..=highest_exit).contains(&cell) && self.is_exit(cell) {
                    break 'search cell;
                }
                let unreached = |side| u8::from(distances.get(grid.neighbour(cell, side)) == 0) << side;
                let unreached = (0..grid.sides(cell)).fold(0, |sides, side| sides | unreached(side));
                for side in Sides(grid.open_sides(cell, &self.passages).0 & unreached) {
                    let next = grid.neighbour(cell, side);
                    distances.set(next, next_label);
                    next_wave.push(next);
                }
                for next in links(cell) {
                    if distances.get(next) == 0 {
                        distances.set(next, next_label);
                        next_wave.push(next);
                    }
                }
            }
            if next_wave.is_empty() {
                return None;
            }
            std::mem::swap(&mut wave, &mut next_wave);
            next_wave.clear();
            distance += 1;
        };
        let mut path = vec![exit; distance + 1];
        for step in (0..distance).rev() {
            let cell = path[step + 1];
            let mut ways = grid
                .open_sides(cell, &self.passages)
                .map(|side| grid.neighbour(cell, side))
                .chain(links(cell));
            path[step] = ways.find(|&before| distances.get(before) == label(step))?;
        }
        Some(path)
    }
}
