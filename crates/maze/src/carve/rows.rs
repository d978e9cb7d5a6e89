//! Generators that pass over the rows once, and remember almost nothing.

use super::{Carver, Outcome};
use crate::Cell;
use crate::grid::Grid;

impl<G: Grid> Carver<'_, G> {
    /// Opens each cell towards the one before it or towards the row above.
    pub(super) fn binary_tree(&mut self) -> Outcome {
        for y in 0..self.grid.size().height {
            for cell in self.cells_in_row(y) {
                let (back, up) = (self.side_along(cell, -1), self.side_up(cell, y));
                if let Some(side) = if self.random.coin() { back.or(up) } else { up.or(back) } {
                    self.open(cell, side)?;
                }
            }
        }
        Ok(())
    }

    /// Carves a run along the row, and ends it at random with one opening to the row above.
    pub(super) fn sidewinder(&mut self) -> Outcome {
        let mut ways_up = Vec::new();
        for y in 0..self.grid.size().height {
            for cell in self.cells_in_row(y) {
                ways_up.extend(self.side_up(cell, y).map(|side| (cell, side)));
                let onward = self.side_along(cell, 1).filter(|_| ways_up.is_empty() || self.random.coin());
                if let Some(side) = onward {
                    self.open(cell, side)?;
                } else if let Some((cell, side)) = self.random.take(&mut ways_up) {
                    self.open(cell, side)?;
                    ways_up.clear();
                }
            }
        }
        Ok(())
    }

    fn cells_in_row(&self, y: u32) -> Vec<Cell> {
        self.grid.row(y).map(Cell).filter(|&cell| self.cells.has(cell)).collect()
    }

    /// The side towards the cell `offset` further along the same row.
    fn side_along(&self, cell: Cell, offset: i32) -> Option<u8> {
        let beside = Cell(cell.0.wrapping_add_signed(offset));
        let side = self.sides_where(cell, |next| next == beside).next();
        side.filter(|_| self.grid.row(self.grid.place(cell).1).contains(&beside.0))
    }

    fn side_up(&mut self, cell: Cell, y: u32) -> Option<u8> {
        let first = self.grid.row(y).start;
        self.random.side(self.sides_where(cell, |next| next.0 < first))
    }
}
