use std::fmt::{self, Write};
use std::ops::Deref;
use std::str::FromStr;

use crate::Size;

/// The way that a tile slides. The gap goes the other way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Up,
    Left,
    Down,
    Right,
}

impl Direction {
    pub const ALL: [Direction; 4] = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];

    pub const fn opposite(self) -> Direction {
        Direction::ALL[self as usize ^ 2]
    }

    pub const fn letter(self) -> char {
        ['U', 'L', 'D', 'R'][self as usize]
    }

    /// The same move on a board whose rows have become columns.
    pub(crate) const fn transposed(self) -> Direction {
        Direction::ALL[self as usize ^ 1]
    }
}

/// A sequence of moves. It reads and prints in speed solvers' notation: `URDL2U`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Moves(Vec<Direction>);

impl Moves {
    /// One letter for each move: `URDLLU`.
    pub fn letters(&self) -> String {
        self.iter().map(|direction| direction.letter()).collect()
    }

    /// The same moves on a board that is turned upside down. See [`Board::turned`](crate::Board::turned).
    pub fn turned(&self) -> Moves {
        self.iter().map(|direction| direction.opposite()).collect()
    }

    pub(crate) fn transposed(&self) -> Moves {
        self.iter().map(|direction| direction.transposed()).collect()
    }

    /// Adds a move, or takes back the last one if this undoes it.
    pub(crate) fn push_or_cancel(&mut self, direction: Direction) {
        if self.0.pop_if(|last| *last == direction.opposite()).is_none() {
            self.0.push(direction);
        }
    }
}

impl Deref for Moves {
    type Target = [Direction];

    fn deref(&self) -> &[Direction] {
        &self.0
    }
}

impl FromIterator<Direction> for Moves {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Moves {
        Moves(directions.into_iter().collect())
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for run in self.chunk_by(|a, b| a == b).flat_map(|run| run.chunks(LONGEST_RUN)) {
            f.write_char(run[0].letter())?;
            if run.len() > 1 {
                write!(f, "{}", run.len())?;
            }
        }
        Ok(())
    }
}

/// No board has room for more moves in one direction.
const LONGEST_RUN: usize = Size::MAX_SIDE - 1;

/// `place` counts characters from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseMovesError {
    #[error("{found:?} at character {place} is not one of U, D, L and R")]
    Letter { found: char, place: usize },
    #[error("the count after the move at character {place} is not 1 to 19")]
    Count { place: usize },
}

impl FromStr for Moves {
    type Err = ParseMovesError;

    fn from_str(text: &str) -> Result<Moves, ParseMovesError> {
        let mut moves = Vec::new();
        let mut characters = text.chars().zip(1..).peekable();
        while let Some((found, place)) = characters.next() {
            if found.is_whitespace() || found == ',' {
                continue;
            }
            let direction = Direction::ALL
                .into_iter()
                .find(|direction| direction.letter() == found.to_ascii_uppercase())
                .ok_or(ParseMovesError::Letter { found, place })?;
            let digits = std::iter::from_fn(|| characters.next_if(|(digit, _)| digit.is_ascii_digit()));
            let digits: String = digits.map(|(digit, _)| digit).collect();
            match if digits.is_empty() { Ok(1) } else { digits.parse() } {
                Ok(count @ 1..=LONGEST_RUN) => moves.extend(std::iter::repeat_n(direction, count)),
                _ => return Err(ParseMovesError::Count { place }),
            }
        }
        Ok(Moves(moves))
    }
}
