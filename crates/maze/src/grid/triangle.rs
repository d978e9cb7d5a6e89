use qiyuan_drawing::{Point, Rect, Shape as Figure};

use super::lattice::{Lattice, rows_from};
use super::{Cell, Grid};

const HALF_BASE: f32 = 0.75;
const HEIGHT: f32 = 1.299_038;
const RIGHT: u8 = 0;
const BASE: u8 = 1;

/// Triangles that point down and up in turn, the first one down. The sides are right, base and left.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Triangle(pub Lattice);

impl Triangle {
    fn points_down(&self, cell: Cell) -> bool {
        let (x, y) = self.place(cell);
        (x + y) % 2 == 0
    }

    /// The tip, then the right and left ends of the base.
    fn corners(&self, cell: Cell) -> [Point; 3] {
        let (x, y) = self.place(cell);
        let (tip, base) = if self.points_down(cell) { (y + 1, y) } else { (y, y + 1) };
        [(x + 1, tip), (x + 2, base), (x, base)]
            .map(|(x, y)| Point::new(x as f32 * HALF_BASE, y as f32 * HEIGHT))
    }
}

impl Grid for Triangle {
    rows_from!(0);

    fn sides(&self, _: Cell) -> u8 {
        3
    }

    #[inline]
    fn neighbour(&self, cell: Cell, side: u8) -> Cell {
        Cell(match side {
            RIGHT => cell.0 + 1,
            BASE if self.points_down(cell) => cell.0 - self.0.stride,
            BASE => cell.0 + self.0.stride,
            _ => cell.0 - 1,
        })
    }

    #[inline]
    fn wall(&self, cell: Cell, side: u8) -> usize {
        usize::from(side == BASE) * self.slots() + usize::from(cell.min(self.neighbour(cell, side)))
    }

    fn wall_kinds(&self) -> usize {
        2
    }

    fn extent(&self) -> Point {
        Point::new((self.size().width + 1) as f32 * HALF_BASE, self.size().height as f32 * HEIGHT)
    }

    fn center(&self, cell: Cell) -> Point {
        let [tip, base, _] = self.corners(cell);
        Point::new(tip.x, (tip.y + 2.0 * base.y) / 3.0)
    }

    fn edge(&self, cell: Cell, side: u8) -> Figure {
        let corners = self.corners(cell);
        Figure::Line(corners[usize::from(side)], corners[usize::from(side + 1) % 3])
    }

    fn outline(&self, cell: Cell) -> Vec<Point> {
        self.corners(cell).to_vec()
    }

    fn near(&self, view: Rect) -> Vec<Cell> {
        self.0.near(view, Point::new(HALF_BASE, HEIGHT))
    }
}
