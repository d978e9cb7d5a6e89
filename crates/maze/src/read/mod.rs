//! Reading a maze from any of the formats, which are told apart by their content.

mod bitmap;
mod level;
mod micromouse;
mod moving_ai;
mod picture;

use std::borrow::Cow;

pub(crate) use bitmap::{Bitmap, is_picture};
use qiyuan_drawing::MAX_PIXELS;

use crate::grid::AnyGrid;
use crate::{Cell, MAX_CELLS, Maze, Shape, Size};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    #[error("there is no maze in it")]
    Empty,
    /// Both count from 1.
    #[error("line {line}, column {column}: {fault}")]
    At { line: usize, column: usize, fault: Fault },
    #[error("a maze can have at most {MAX_CELLS} cells")]
    TooLarge,
    #[error("a picture can have at most {MAX_PIXELS} pixels")]
    TooManyPixels,
    #[error("the picture cannot be read: {0}")]
    Picture(String),
    /// A picture's entrance and exit are the two gaps in its border.
    #[error("the border has {0} openings, not two")]
    Openings(usize),
    #[error("a PDF cannot be read back; use a .png, .txt or .json")]
    Pdf,
    #[error("the map names no start and no exit")]
    NoEnds,
    #[error("{0},{1} is not on the floor of the maze")]
    NotFloor(u32, u32),
    #[error("it is not a maze in JSON: {0}")]
    Json(String),
    #[error("the field {0} does not fit the maze")]
    Field(&'static str),
    #[error("it is in version {0} of the format, which is newer than this program")]
    Newer(u64),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    #[error("unknown character {0:?}")]
    Unknown(char),
    #[error("the map that begins here has no start")]
    NoStart,
    #[error("the map that begins here has no exit")]
    NoExit,
    #[error("a second start; the first is at line {line}, column {column}")]
    SecondStart { line: usize, column: usize },
    #[error("the header needs a height, a width and the word map")]
    Header,
    #[error("the header says {said}, but the map is {found}")]
    WrongSize { said: Size, found: Size },
    #[error("the maze ends without its bottom wall")]
    Unfinished,
}

/// Columns and rows that take the place of a file's own start and exits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ends {
    pub from: Option<(u32, u32)>,
    pub to: Option<(u32, u32)>,
}

/// A maze as read, with its own ends or the reason why it has none.
struct Draft {
    maze: Maze,
    start: Result<Cell, ReadError>,
    exits: Result<Vec<Cell>, ReadError>,
}

impl Maze {
    /// Reads a level, a micromouse maze, a Moving AI map, a black-and-white picture or this crate's JSON.
    pub fn read(bytes: &[u8]) -> Result<Maze, ReadError> {
        Maze::read_between(bytes, Ends::default())
    }

    pub fn read_between(bytes: &[u8], ends: Ends) -> Result<Maze, ReadError> {
        if bytes.starts_with(b"%PDF-") {
            return Err(ReadError::Pdf);
        }
        let Draft { maze, start, exits } =
            if is_picture(bytes) { picture::read(bytes, ends) } else { read_text(&decode(bytes)) }?;
        let floor =
            |(x, y)| maze.cell(x, y).filter(|&cell| maze.is_floor(cell)).ok_or(ReadError::NotFloor(x, y));
        let start = ends.from.map_or(start, floor)?;
        let exits = ends.to.map_or(exits, |to| Ok(vec![floor(to)?]))?;
        Ok(Maze { start, exits, ..maze })
    }
}

fn read_text(text: &str) -> Result<Draft, ReadError> {
    let opening = text.trim_start().strip_prefix('{');
    if opening.is_some_and(|rest| rest.trim_start().starts_with('"')) {
        let maze = crate::json::read(text)?;
        return Ok(Draft { start: Ok(maze.start), exits: Ok(maze.exits.clone()), maze });
    }
    // Counted first, so that a file of nothing but line ends is not given a list entry for each.
    let count = lines(text).filter(|line| !line.text.is_empty()).last().ok_or(ReadError::Empty)?.number;
    let lines: Vec<Line<'_>> = lines(text).take(count).skip_while(|line| line.text.is_empty()).collect();
    let heading = &lines[..lines.len().min(16)];
    if let Some(first) = heading.iter().position(|line| moving_ai::begins(line.text)) {
        moving_ai::read(&lines[first..])
    } else if let Some(first) = (0..heading.len()).find(|&at| micromouse::begins(&lines[at..])) {
        micromouse::read(&lines[first..])
    } else {
        level::read(&lines)
    }
}

/// UTF-8 or UTF-16, with or without a byte-order mark. Anything else can only be in a title.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = char::decode_utf16(bytes.as_chunks().0.iter().map(|&pair| unit(pair)));
        Cow::Owned(units.map(|unit| unit.unwrap_or(char::REPLACEMENT_CHARACTER)).collect())
    };
    let zeros = |first| bytes.iter().take(512).skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let many = bytes.len().min(512) / 4;
    match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => String::from_utf8_lossy(rest),
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if zeros(1) > many => utf16(bytes, u16::from_le_bytes),
        _ if zeros(0) > many => utf16(bytes, u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes),
    }
}

/// A line up to its last visible character.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    /// `index` counts characters from 0.
    fn fault(self, index: usize, fault: Fault) -> ReadError {
        ReadError::At { line: self.number, column: index + 1, fault }
    }
}

pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let is_invisible =
        |symbol: char| symbol.is_whitespace() || matches!(symbol, '\0' | '\u{1A}' | '\u{200B}');
    let ending = if text.trim_end().contains('\n') { '\n' } else { '\r' };
    (1..)
        .zip(text.split(ending))
        .map(move |(number, text)| Line { number, text: text.trim_end_matches(is_invisible) })
}

/// A square grid, unless it is past the limit.
fn square_grid(width: usize, height: usize) -> Result<AnyGrid, ReadError> {
    let side = |length: usize| u32::try_from(length).unwrap_or(u32::MAX);
    AnyGrid::new(Shape::Square, Size::new(side(width), side(height))).ok_or(ReadError::TooLarge)
}

/// The start of a map in text, of which there can be only one.
#[derive(Default)]
struct Start(Option<(Cell, usize, usize)>);

impl Start {
    fn set(&mut self, cell: Cell, at: Line<'_>, index: usize) -> Result<(), ReadError> {
        match self.0.replace((cell, at.number, index + 1)) {
            Some((_, line, column)) => Err(at.fault(index, Fault::SecondStart { line, column })),
            None => Ok(()),
        }
    }

    fn cell(&self) -> Option<Cell> {
        self.0.map(|(cell, ..)| cell)
    }
}
