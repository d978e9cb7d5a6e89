//! Boards as text: `1 2 3/4 0 6/7 5 8`.

use std::fmt;
use std::str::FromStr;

use crate::{Board, BoardError, Size};

/// How much of a stray word an error repeats.
const LONGEST_QUOTE: usize = 24;
/// Up to here a board is read to its end, so that the error can say what shape it has.
const MOST_READ: usize = 10_000;

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, tile) in self.tiles().iter().enumerate() {
            let before = match (cell, self.size().column(cell)) {
                (0, _) => "",
                (_, 0) => "/",
                _ => " ",
            };
            write!(f, "{before}{tile}")?;
        }
        Ok(())
    }
}

/// A row ends at `/`, `;`, a closing bracket or the end of a line. A square board may be one flat list.
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Board, BoardError> {
        let (mut tiles, mut widths, mut width) = (Vec::new(), Vec::new(), 0);
        let ends_row = |c: char| "/;；\n\r])}".contains(c);
        let ends_word = |c: char| ends_row(c) || c.is_whitespace() || ",，[({\u{feff}".contains(c);
        for piece in text.split_inclusive(ends_word).chain(["\n"]) {
            let word = piece.trim_end_matches(ends_word);
            if !word.is_empty() {
                tiles.push(word.parse().map_err(|_| BoardError::NotANumber {
                    word: word.chars().take(LONGEST_QUOTE).collect(),
                    row: widths.len() + 1,
                })?);
                width += 1;
            }
            if tiles.len() > MOST_READ {
                return Err(BoardError::TooMany);
            } else if width > 0 && piece.ends_with(ends_row) {
                widths.push(std::mem::take(&mut width));
            }
        }
        if let ([_], Some(missing)) = (&widths[..], missing_from_square(&tiles)) {
            return Err(BoardError::OneShort { missing });
        }
        Board::new(size_of_rows(&widths)?, tiles)
    }
}

/// The one number that would make `tiles` a square board. Without the last tile they could be another shape.
fn missing_from_square(tiles: &[u16]) -> Option<u16> {
    let side = (Size::MIN_SIDE..=Size::MAX_SIDE).find(|side| side * side == tiles.len() + 1)?;
    (0..(side * side - 1) as u16).find(|tile| !tiles.contains(tile))
}

fn size_of_rows(widths: &[usize]) -> Result<Size, BoardError> {
    match *widths {
        [] => Err(BoardError::Empty),
        [count] if count.isqrt().pow(2) != count && count > Size::MAX_SIDE.pow(2) => Err(BoardError::TooMany),
        [count] if count.isqrt().pow(2) != count => Err(BoardError::NotSquare(count)),
        [count] => Ok(Size::new(count.isqrt(), count.isqrt())?),
        _ => {
            // The row to blame is the one that differs from most others, even when it is the first.
            let votes = |width: &&usize| widths.iter().take(Size::MAX_SIDE).filter(|w| w == width).count();
            let expected = *widths.iter().rev().max_by_key(votes).expect("there are rows");
            match widths.iter().position(|&width| width != expected) {
                Some(index) => Err(BoardError::Ragged { row: index + 1, found: widths[index], expected }),
                None => Ok(Size::new(expected, widths.len())?),
            }
        }
    }
}

impl Board {
    /// Reads a board a line, or boards that have a row a line and an empty line after each. A comment
    /// starts with `#`. An error comes with the line that its board starts on, from 1.
    pub fn list(text: &str) -> Result<Vec<Board>, (usize, BoardError)> {
        let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
        let mut lines = (1..)
            .zip(lines)
            .filter(|(_, line)| !line.trim_start().starts_with('#'))
            .map(|(number, line)| (number, line.split_once('#').map_or(line, |(board, _)| board).trim()))
            .peekable();
        let mut boards = Vec::new();
        while let Some(&(first, _)) = lines.peek() {
            let mut paragraph = lines.by_ref().take_while(|(_, line)| !line.is_empty()).fuse();
            // The top tells what a paragraph is, so a long one is never held as a list.
            let top: Vec<(usize, &str)> = paragraph.by_ref().take(MOST_READ).collect();
            let rows: Vec<&str> = top.iter().map(|&(_, line)| line).collect();
            if is_grid(&rows) {
                let board =
                    if rows.len() < MOST_READ { rows.join("\n").parse() } else { Err(BoardError::TooMany) };
                boards.push(board.map_err(|error| (first, error))?);
                continue;
            }
            for (number, line) in top.into_iter().chain(paragraph) {
                boards.push(line.parse().map_err(|error| (number, error))?);
            }
        }
        Ok(boards)
    }
}

/// Whether these lines are the rows of one board, even a faulty one: whole boards would each have a gap.
fn is_grid(lines: &[&str]) -> bool {
    let has_gap = |line: &&&str| line.split(|c: char| !c.is_ascii_digit()).any(|word| word.parse() == Ok(0));
    // A row of four can pass for a 2×2 board.
    let is_whole = |line: &str| {
        line.trim_end_matches('/').contains('/')
            || line.parse().is_ok_and(|board: Board| board.size().cells() > 4)
    };
    lines.len() > 1
        && !lines.iter().any(|line| is_whole(line))
        && lines.iter().filter(has_gap).count() < lines.len()
}
