use qiyuan_drawing::{Point, Rect, Shape as Figure};

use super::lattice::{Lattice, rows_from};
use super::{Cell, Grid};

/// From the centre to a corner.
const RADIUS: f32 = 0.577_350_3;
const ROW_PITCH: f32 = 1.5 * RADIUS;

/// Hexagons with a corner at the top. Odd rows are half a cell to the right; sides run clockwise from east.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hex(pub Lattice);

impl Hex {
    /// The corner at which a side begins.
    fn corner(&self, cell: Cell, side: u8) -> Point {
        let corners = [(0.5, -0.5), (0.5, 0.5), (0.0, 1.0), (-0.5, 0.5), (-0.5, -0.5), (0.0, -1.0)];
        let (center, (right, down)) = (self.center(cell), corners[usize::from(side % 6)]);
        Point::new(center.x + right, center.y + down * RADIUS)
    }
}

impl Grid for Hex {
    rows_from!(0);

    fn sides(&self, _: Cell) -> u8 {
        6
    }

    #[inline]
    fn neighbour(&self, cell: Cell, side: u8) -> Cell {
        let (down, shift) = (self.0.stride as i32, (self.place(cell).1 % 2) as i32);
        let steps = [1, down + shift, down + shift - 1, -1, shift - down - 1, shift - down];
        Cell(cell.0.wrapping_add_signed(steps[usize::from(side)]))
    }

    #[inline]
    fn wall(&self, cell: Cell, side: u8) -> usize {
        usize::from(side % 3) * self.slots() + usize::from(cell.min(self.neighbour(cell, side)))
    }

    fn wall_kinds(&self) -> usize {
        3
    }

    fn extent(&self) -> Point {
        let (width, height) = (self.size().width as f32, self.size().height as f32);
        Point::new(if height > 1.0 { width + 0.5 } else { width }, height * ROW_PITCH + RADIUS / 2.0)
    }

    fn center(&self, cell: Cell) -> Point {
        let (x, y) = self.place(cell);
        Point::new(x as f32 + 0.5 + (y % 2) as f32 / 2.0, y as f32 * ROW_PITCH + RADIUS)
    }

    fn edge(&self, cell: Cell, side: u8) -> Figure {
        Figure::Line(self.corner(cell, side), self.corner(cell, side + 1))
    }

    fn outline(&self, cell: Cell) -> Vec<Point> {
        (0..6).map(|side| self.corner(cell, side)).collect()
    }

    fn near(&self, view: Rect) -> Vec<Cell> {
        self.0.near(view, Point::new(1.0, ROW_PITCH))
    }
}
