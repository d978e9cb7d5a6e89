use std::fmt;
use std::str::FromStr;

use crate::Direction;

/// A board's width and height. Its cells count from 0, row by row. The default is 4×4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Size {
    width: u8,
    height: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    #[error("a board is 2 to 20 a side, not {width}×{height}")]
    Range { width: usize, height: usize },
    #[error("{0:?} is not a size such as 4x4")]
    Unreadable(String),
}

impl Size {
    pub const MIN_SIDE: usize = 2;
    pub const MAX_SIDE: usize = 20;

    pub fn new(width: usize, height: usize) -> Result<Size, SizeError> {
        let sides = Self::MIN_SIDE..=Self::MAX_SIDE;
        if sides.contains(&width) && sides.contains(&height) {
            Ok(Size { width: width as u8, height: height as u8 })
        } else {
            Err(SizeError::Range { width, height })
        }
    }

    pub const fn width(self) -> usize {
        self.width as usize
    }

    pub const fn height(self) -> usize {
        self.height as usize
    }

    pub const fn cells(self) -> usize {
        self.width() * self.height()
    }

    pub const fn column(self, cell: usize) -> usize {
        cell % self.width()
    }

    pub const fn row(self, cell: usize) -> usize {
        cell / self.width()
    }

    /// Whether an optimal solution comes quickly: up to 4×4, and any other board of up to 12 cells.
    pub const fn is_small(self) -> bool {
        self.cells() <= 12 || (self.width == 4 && self.height == 4)
    }

    /// The cell whose tile would slide in `direction` into a gap at `gap`.
    pub fn source(self, gap: usize, direction: Direction) -> Option<usize> {
        match direction {
            Direction::Up => (gap + self.width() < self.cells()).then(|| gap + self.width()),
            Direction::Down => gap.checked_sub(self.width()),
            Direction::Left => (self.column(gap) + 1 < self.width()).then(|| gap + 1),
            Direction::Right => (self.column(gap) > 0).then(|| gap - 1),
        }
    }

    /// For each cell, [`Size::source`] in each direction. Searches look it up, to save dividing.
    pub(crate) fn sources(self) -> Vec<[Option<u16>; 4]> {
        let around =
            |gap| Direction::ALL.map(|direction| self.source(gap, direction).map(|cell| cell as u16));
        (0..self.cells()).map(around).collect()
    }

    /// How many columns and how many rows lie between two cells.
    pub(crate) const fn offsets(self, from: usize, to: usize) -> (usize, usize) {
        (self.column(from).abs_diff(self.column(to)), self.row(from).abs_diff(self.row(to)))
    }

    pub(crate) const fn distance(self, from: usize, to: usize) -> usize {
        let (across, down) = self.offsets(from, to);
        across + down
    }

    pub(crate) const fn transposed(self) -> Size {
        Size { width: self.height, height: self.width }
    }

    /// Where `cell` goes when rows become columns.
    pub(crate) const fn transpose(self, cell: usize) -> usize {
        self.column(cell) * self.height() + self.row(cell)
    }
}

impl Default for Size {
    fn default() -> Size {
        Size { width: 4, height: 4 }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// Reads `5x3`, `5×3`, or `4` for a square.
impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Size, SizeError> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let side = |side: &str| side.trim().parse().map_err(|_| SizeError::Unreadable(text.to_owned()));
        Size::new(side(width)?, side(height)?)
    }
}
