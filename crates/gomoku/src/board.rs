//! Stones on a grid, and the rows that they form.

use crate::{Color, Point, Variant};

/// Steps to the right and up.
pub(crate) type Direction = (i32, i32);

pub(crate) const DIRECTIONS: [Direction; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

const SIDE: usize = Variant::MAX_SIZE as usize;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub variant: Variant,
    cells: [[Option<Color>; SIDE]; SIDE],
}

/// An unbroken row through a point: how far it reaches each way, not counting that point.
#[derive(Clone, Copy)]
pub(crate) struct Row {
    pub behind: i32,
    pub ahead: i32,
}

impl Row {
    pub fn length(self) -> usize {
        (self.behind + 1 + self.ahead) as usize
    }
}

impl Board {
    pub fn new(variant: Variant) -> Board {
        Board { variant, cells: [[None; SIDE]; SIDE] }
    }

    pub fn get(&self, point: Point) -> Option<Color> {
        self.cells[usize::from(point.row())][usize::from(point.column())]
    }

    pub fn set(&mut self, point: Point, stone: Option<Color>) {
        self.cells[usize::from(point.row())][usize::from(point.column())] = stone;
    }

    pub fn along(&self, from: Point, (right, up): Direction, steps: i32) -> Option<Point> {
        from.offset(right * steps, up * steps, self.variant.size())
    }

    fn holds(&self, from: Point, direction: Direction, steps: i32, color: Color) -> bool {
        self.along(from, direction, steps).is_some_and(|point| self.get(point) == Some(color))
    }

    /// The row that a stone of `color` on `point` is, or would be, part of.
    pub fn row(&self, point: Point, direction: Direction, color: Color) -> Row {
        let reach = |sign: i32| {
            (1..).take_while(|steps| self.holds(point, direction, sign * steps, color)).count() as i32
        };
        Row { behind: reach(-1), ahead: reach(1) }
    }

    /// The first winning row that a stone of `color` on `point` is, or would be, part of.
    pub fn winning_row(&self, point: Point, color: Color) -> Option<(Direction, Row)> {
        DIRECTIONS.into_iter().find_map(|direction| {
            let row = self.row(point, direction, color);
            let enclosed = self.holds(point, direction, -row.behind - 1, !color)
                && self.holds(point, direction, row.ahead + 1, !color);
            self.variant.rule().row_wins(color, row.length(), enclosed).then_some((direction, row))
        })
    }
}
