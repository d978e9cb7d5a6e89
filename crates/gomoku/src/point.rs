use std::fmt;
use std::str::FromStr;

use crate::Variant;

/// A crossing, written `h8`: columns from `a` on the left, rows from 1 at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    column: u8,
    row: u8,
}

impl Point {
    /// Counts from 0 at the bottom left. `None` if no board is that large.
    pub const fn new(column: u8, row: u8) -> Option<Point> {
        if column < Variant::MAX_SIZE && row < Variant::MAX_SIZE { Some(Point { column, row }) } else { None }
    }

    /// Counts from 0 at the top left, as files and the protocol do. `None` off a board of `size`.
    pub fn from_top_left(x: i64, y: i64, size: u8) -> Option<Point> {
        let on_board = |value: i64| u8::try_from(value).ok().filter(|&value| value < size);
        let (x, y) = (on_board(x)?, on_board(y)?);
        Point::new(x, size - 1 - y)
    }

    /// The inverse of [`Point::from_top_left`], for a point on a board of `size`.
    pub const fn to_top_left(self, size: u8) -> (u8, u8) {
        (self.column, size - 1 - self.row)
    }

    /// From 0 on the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// From 0 at the bottom.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The point so many steps to the right and up, if a board of `size` has it.
    pub fn offset(self, right: i32, up: i32, size: u8) -> Option<Point> {
        let shift = |from: u8, by: i32| {
            u8::try_from(i64::from(from) + i64::from(by)).ok().filter(|&value| value < size)
        };
        Point::new(shift(self.column, right)?, shift(self.row, up)?)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", char::from(b'a' + self.column), self.row + 1))
    }
}

/// The text, which is not a point such as `h8`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a point such as h8")]
pub struct ParsePointError(pub String);

impl FromStr for Point {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Point, ParsePointError> {
        let point = match text.as_bytes() {
            [letter, first, ..] if letter.is_ascii_alphabetic() && first.is_ascii_digit() => text[1..]
                .parse::<u8>()
                .ok()
                .and_then(|number| Point::new(letter.to_ascii_lowercase() - b'a', number.checked_sub(1)?)),
            _ => None,
        };
        point.ok_or_else(|| ParsePointError(text.to_owned()))
    }
}

/// One turn, written `h8` or `pass`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Place(Point),
    Pass,
}

impl Move {
    pub const fn point(self) -> Option<Point> {
        match self {
            Move::Place(point) => Some(point),
            Move::Pass => None,
        }
    }
}

impl From<Point> for Move {
    fn from(point: Point) -> Move {
        Move::Place(point)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Place(point) => point.fmt(f),
            Move::Pass => f.pad("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Move, ParsePointError> {
        if text.eq_ignore_ascii_case("pass") { Ok(Move::Pass) } else { text.parse().map(Move::Place) }
    }
}
