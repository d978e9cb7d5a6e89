//! What the three grids with straight rows share.

use std::ops::Range;

use qiyuan_drawing::{Point, Rect};

use super::{Cell, Size};

/// Rows of equal length, with an empty row above and below and one empty slot between two rows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lattice {
    pub size: Size,
    /// From a slot to the one below it.
    pub stride: u32,
}

impl Lattice {
    pub fn new(size: Size) -> Lattice {
        Lattice { size, stride: size.width + 1 }
    }

    pub fn slots(self) -> usize {
        (self.size.height as usize + 2) * self.stride as usize + 2
    }

    pub fn row(self, y: u32) -> Range<u32> {
        let first = (y + 1) * self.stride + 1;
        first..first + self.size.width
    }

    pub fn place(self, cell: Cell) -> (u32, u32) {
        ((cell.0 - 1) % self.stride, (cell.0 - 1) / self.stride - 1)
    }

    /// The cells round `view`, where columns and rows are `pitch` apart.
    pub fn near(self, view: Rect, pitch: Point) -> Vec<Cell> {
        let span = |from: f32, to: f32, pitch: f32, count: u32| {
            ((from / pitch - 1.5) as u32).min(count)..((to / pitch + 1.5) as u32).min(count)
        };
        let columns = span(view.min.x, view.max.x, pitch.x, self.size.width);
        let rows = span(view.min.y, view.max.y, pitch.y, self.size.height);
        rows.flat_map(|y| columns.clone().map(move |x| Cell(self.row(y).start + x))).collect()
    }
}

/// The part of [`Grid`](super::Grid) that a lattice in the field `$lattice` answers.
macro_rules! rows_from {
    ($lattice:tt) => {
        fn size(&self) -> $crate::Size {
            self.$lattice.size
        }

        fn slots(&self) -> usize {
            self.$lattice.slots()
        }

        fn row(&self, y: u32) -> std::ops::Range<u32> {
            self.$lattice.row(y)
        }

        fn place(&self, cell: Cell) -> (u32, u32) {
            self.$lattice.place(cell)
        }
    };
}
pub(super) use rows_from;
