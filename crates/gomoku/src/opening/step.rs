//! The two players, and what they can do.

use std::fmt;
use std::ops::Not;
use std::str::FromStr;

use crate::{Color, Move, Point};

/// The first player is Black until a choice says otherwise. `!player` is the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    First,
    Second,
}

impl Not for Player {
    type Output = Player;

    fn not(self) -> Player {
        if self == Player::First { Player::Second } else { Player::First }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Step {
    Move(Move),
    Choose(Choice),
}

impl From<Point> for Step {
    fn from(point: Point) -> Step {
        Step::Move(point.into())
    }
}

/// A step that puts no stone on the board, written `black`, `white`, `add`, `fifths`, a number or a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Choice {
    Take(Color),
    /// Swap2's alternative to taking a colour.
    AddTwo,
    /// Taraguchi's: to stay Black, and offer fifth moves.
    OfferFifths,
    /// How many fifth moves Black will offer.
    Declare(u8),
    /// One of them. The one that White keeps then follows as a move.
    Offer(Point),
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Choice::Take(color) => f.pad(color.name()),
            Choice::AddTwo => f.pad("add"),
            Choice::OfferFifths => f.pad("fifths"),
            Choice::Declare(count) => count.fmt(f),
            Choice::Offer(point) => point.fmt(f),
        }
    }
}

/// The text, which names no choice.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a choice in an opening")]
pub struct ParseChoiceError(pub String);

impl FromStr for Choice {
    type Err = ParseChoiceError;

    fn from_str(text: &str) -> Result<Choice, ParseChoiceError> {
        let words =
            [Choice::Take(Color::Black), Choice::Take(Color::White), Choice::AddTwo, Choice::OfferFifths];
        (words.into_iter().find(|choice| choice.to_string() == text))
            .or_else(|| text.parse().ok().map(Choice::Declare))
            .or_else(|| text.parse().ok().map(Choice::Offer))
            .ok_or_else(|| ParseChoiceError(text.to_owned()))
    }
}
