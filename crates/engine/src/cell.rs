//! The engine's own coordinates: a point as one number, and a set of points as bits.

use std::ops::{BitAndAssign, BitOrAssign};

use qiyuan_gomoku::Point;

/// Rows are this far apart whatever the board's size, so that a row is one vector or one `u32`.
pub const STRIDE: usize = 32;
pub const CELLS: usize = STRIDE * STRIDE;
/// One step along each of the four lines through a cell.
pub const STEPS: [i32; 4] = [1, STRIDE as i32, STRIDE as i32 + 1, 1 - STRIDE as i32];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(u16);

impl Cell {
    /// Off every board.
    pub const NONE: Cell = Cell(CELLS as u16 - 1);

    /// Takes the low ten bits.
    pub const fn from_index(index: usize) -> Cell {
        Cell((index % CELLS) as u16)
    }

    /// The remainder tells the compiler that no bounds check is needed.
    pub const fn index(self) -> usize {
        self.0 as usize % CELLS
    }

    pub const fn column(self) -> usize {
        self.index() % STRIDE
    }

    pub const fn row(self) -> usize {
        self.index() / STRIDE
    }

    pub const fn shifted(self, by: i32) -> Cell {
        Cell::from_index((self.0 as i32 + by) as usize)
    }

    pub fn point(self) -> Point {
        Point::new(self.column() as u8, self.row() as u8).expect("a cell on the board")
    }

    /// Columns and rows apart.
    pub fn distance(self, other: Cell) -> (usize, usize) {
        (self.column().abs_diff(other.column()), self.row().abs_diff(other.row()))
    }

    /// Whether one five could hold both cells.
    pub fn in_line_with(self, other: Cell) -> bool {
        let (across, up) = self.distance(other);
        (across.max(up) <= 4) & ((across == up) | (across == 0) | (up == 0))
    }
}

impl From<Point> for Cell {
    fn from(point: Point) -> Cell {
        Cell::from_index(usize::from(point.row()) * STRIDE + usize::from(point.column()))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet {
    pub rows: [u32; STRIDE],
}

impl CellSet {
    pub fn insert(&mut self, cell: Cell) {
        self.rows[cell.row()] |= 1 << cell.column();
    }

    pub fn toggle(&mut self, cell: Cell) {
        self.rows[cell.row()] ^= 1 << cell.column();
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.rows[cell.row()] >> cell.column() & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        self.rows.iter().fold(0, |any, row| any | row) == 0
    }

    /// Every cell within two of a member, or three along a line. It may reach off the board.
    #[inline(always)]
    pub fn surroundings(&self) -> CellSet {
        let mut within_two = [0; STRIDE + 6];
        let mut three_away = [0; STRIDE + 6];
        for (y, &row) in self.rows.iter().enumerate() {
            within_two[y + 3] = row | row << 1 | row << 2 | row >> 1 | row >> 2;
            three_away[y + 3] = row | row << 3 | row >> 3;
        }
        let rows = std::array::from_fn(|y| {
            let square = within_two[y + 1..y + 6].iter().fold(0, |any, row| any | row);
            square | three_away[y] | three_away[y + 3] | three_away[y + 6]
        });
        CellSet { rows }
    }

    /// Two rows at a time, which halves the branches that a loop over the set mispredicts.
    fn word(&self, index: usize) -> u64 {
        let index = index % (STRIDE / 2);
        u64::from(self.rows[2 * index]) | u64::from(self.rows[2 * index + 1]) << STRIDE
    }

    #[inline(always)]
    pub fn iter(&self) -> Cells<'_> {
        let words_left =
            (0..STRIDE / 2).fold(0, |mask, index| mask | u32::from(self.word(index) != 0) << index);
        Cells { set: self, words_left, base: 0, bits: 0 }
    }
}

impl BitOrAssign for CellSet {
    fn bitor_assign(&mut self, other: CellSet) {
        self.rows.iter_mut().zip(other.rows).for_each(|(row, other)| *row |= other);
    }
}

impl BitAndAssign for CellSet {
    fn bitand_assign(&mut self, other: CellSet) {
        self.rows.iter_mut().zip(other.rows).for_each(|(row, other)| *row &= other);
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> CellSet {
        let mut set = CellSet::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

pub struct Cells<'a> {
    set: &'a CellSet,
    words_left: u32,
    base: usize,
    bits: u64,
}

impl Iterator for Cells<'_> {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        if self.bits == 0 {
            if self.words_left == 0 {
                return None;
            }
            let word = self.words_left.trailing_zeros() as usize;
            self.words_left &= self.words_left - 1;
            (self.base, self.bits) = (word * 2 * STRIDE, self.set.word(word));
        }
        let bit = self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some(Cell::from_index(self.base + bit))
    }
}
