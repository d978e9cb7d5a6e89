//! The stones, as one 64-bit ring of two-bit cells for every row, column and diagonal.

use qiyuan_gomoku::{Color, Variant};

use crate::cell::{Cell, STRIDE};
use crate::pattern::{REACH, WALL};

/// A ring has 32 cells and a line at most 26, so whatever wraps round within [`REACH`] is wall.
#[derive(Clone)]
pub struct Lines([[u64; 2 * STRIDE]; 4]);

/// Which line in `direction` holds the cell, and the cell's first bit in it.
#[inline(always)]
fn locate(cell: Cell, direction: usize) -> (usize, u32) {
    let (x, y) = (cell.column(), cell.row());
    let (line, place) = [(y, x), (x, y), (x + STRIDE - y, x), (x + y, x)][direction];
    (line % (2 * STRIDE), 2 * place as u32)
}

impl Lines {
    pub fn new(variant: Variant) -> Lines {
        let mut lines = Lines([[u64::MAX; 2 * STRIDE]; 4]);
        variant.points().for_each(|point| lines.flip(point.into(), WALL));
        lines
    }

    /// Adds a stone, or takes it away.
    #[inline(always)]
    pub fn toggle(&mut self, cell: Cell, color: Color) {
        self.flip(cell, color as u64 + 1);
    }

    #[inline(always)]
    fn flip(&mut self, cell: Cell, bits: u64) {
        for direction in 0..4 {
            let (line, shift) = locate(cell, direction);
            self.0[direction][line] ^= bits << shift;
        }
    }

    pub fn is_empty(&self, cell: Cell) -> bool {
        self.starting(cell, 0, 0) & 3 == 0
    }

    /// The line through `cell`, from `behind` cells before it.
    #[inline(always)]
    pub fn starting(&self, cell: Cell, direction: usize, behind: u32) -> u64 {
        let (line, shift) = locate(cell, direction);
        self.0[direction][line].rotate_right(shift.wrapping_sub(2 * behind))
    }

    /// The window that a [`LineTable`](crate::pattern::LineTable) reads.
    #[inline(always)]
    pub fn window(&self, cell: Cell, direction: usize) -> u64 {
        self.starting(cell, direction, REACH)
    }
}
