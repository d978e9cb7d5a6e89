use qiyuan_drawing::{Point, Rect, Shape as Figure};

use super::lattice::{Lattice, rows_from};
use super::{Cell, Grid};
use crate::bits::Bits;

pub(crate) const EAST: u8 = 0;
pub(crate) const SOUTH: u8 = 1;
pub(crate) const WEST: u8 = 2;
pub(crate) const NORTH: u8 = 3;

/// A cell owns its east and south walls, so a maze is two bits a cell.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Square {
    lattice: Lattice,
    /// What to add to a cell's number for its neighbour and for its wall, by side.
    steps: [i32; 4],
    walls: [isize; 4],
}

impl Square {
    pub fn new(lattice: Lattice) -> Square {
        let (stride, south) = (lattice.stride as i32, lattice.slots() as isize);
        Square { lattice, steps: [1, stride, -1, -stride], walls: [0, south, -1, south - stride as isize] }
    }
}

impl Grid for Square {
    rows_from!(lattice);

    #[inline(always)]
    fn sides(&self, _: Cell) -> u8 {
        4
    }

    #[inline(always)]
    fn neighbour(&self, cell: Cell, side: u8) -> Cell {
        Cell(cell.0.wrapping_add_signed(self.steps[usize::from(side % 4)]))
    }

    #[inline(always)]
    fn wall(&self, cell: Cell, side: u8) -> usize {
        usize::from(cell).wrapping_add_signed(self.walls[usize::from(side % 4)])
    }

    fn wall_kinds(&self) -> usize {
        2
    }

    /// 64 cells at a time.
    fn count_dead_ends(&self, cells: &Bits, passages: &Bits) -> u64 {
        let in_word = |first: u32| {
            let [east, south, west, north] =
                [EAST, SOUTH, WEST, NORTH].map(|side| passages.word_at(self.wall(Cell(first), side)));
            let exactly_one = (east ^ south ^ west ^ north) & !(east & south | west & north);
            u64::from((exactly_one & cells.word_at(first as usize)).count_ones())
        };
        (self.row(0).start..self.row(self.size().height - 1).end).step_by(64).map(in_word).sum()
    }

    fn extent(&self) -> Point {
        Point::new(self.size().width as f32, self.size().height as f32)
    }

    fn center(&self, cell: Cell) -> Point {
        let (x, y) = self.place(cell);
        Point::new(x as f32 + 0.5, y as f32 + 0.5)
    }

    /// Always rightwards or downwards, so that edges in a line can be joined.
    fn edge(&self, cell: Cell, side: u8) -> Figure {
        let Rect { min, max } = Rect::around(self.center(cell), 0.5);
        match side {
            EAST => Figure::Line(Point::new(max.x, min.y), max),
            SOUTH => Figure::Line(Point::new(min.x, max.y), max),
            WEST => Figure::Line(min, Point::new(min.x, max.y)),
            _ => Figure::Line(min, Point::new(max.x, min.y)),
        }
    }

    fn outline(&self, cell: Cell) -> Vec<Point> {
        Figure::Rect(Rect::around(self.center(cell), 0.5)).points(0.0)
    }

    fn near(&self, view: Rect) -> Vec<Cell> {
        self.lattice.near(view, Point::new(1.0, 1.0))
    }
}
