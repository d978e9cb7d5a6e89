use std::fmt;

use qiyuan_text::Encoding;

use super::{Limit, MAX_MEGABYTES};
use crate::{Color, IllegalMove, Rule, VariantError};

/// Where in a file something is, as far as is known. All but `byte` count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// Only in a file of several games.
    pub game: Option<usize>,
    pub line: Option<usize>,
    pub column: Option<usize>,
    pub byte: Option<usize>,
    pub move_number: Option<usize>,
}

impl Place {
    pub(super) fn line(line: usize) -> Place {
        Place { line: Some(line), ..Place::default() }
    }

    pub(super) fn byte(byte: usize) -> Place {
        Place { byte: Some(byte), ..Place::default() }
    }

    /// The place that follows `before`, a text that starts a line, the one numbered `first_line`.
    pub(super) fn after(before: &str, first_line: usize) -> Place {
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        Place { column: Some(column), ..Place::line(first_line + super::text::line_ends(before)) }
    }
}

/// Writes `line 3, move 2: `, or nothing.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Place { game, line, column, byte, move_number } = *self;
        let parts =
            [("game", game), ("line", line), ("column", column), ("byte", byte), ("move", move_number)];
        let known: Vec<String> =
            parts.into_iter().filter_map(|(name, number)| Some(format!("{name} {}", number?))).collect();
        if known.is_empty() { Ok(()) } else { write!(f, "{}: ", known.join(", ")) }
    }
}

/// Why a file, or a game in it, cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}{cause}")]
#[non_exhaustive]
pub struct ReadError {
    pub place: Place,
    pub cause: Cause,
}

/// What is wrong. Text quoted from the file is short, and has no control characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    #[error("the file is empty")]
    Empty,
    #[error("the file is larger than {MAX_MEGABYTES} MB")]
    TooLarge,
    #[error("this is a picture, not a game")]
    Picture,
    #[error("this is a PDF, an archive or an office document, not a game")]
    Document,
    #[error("this is no known kind of game file")]
    Unrecognised,
    #[error("the file holds no games")]
    NoGames,
    #[error("there is no game {number}: the file holds {count}")]
    NoSuchGame { number: usize, count: usize },
    #[error("this is a record of another game, GM[{0}]")]
    OtherGame(String),
    #[error("version {0} of the format is newer than this program")]
    NewerVersion(String),
    #[error("the file ends in the middle of the game")]
    Truncated,
    #[error("the board is {width}×{height}, not square")]
    NotSquare { width: u64, height: u64 },
    #[error("{0:?} is not a board size")]
    NotASize(String),
    #[error(transparent)]
    Variant(VariantError),
    #[error("{0:?} is not a move")]
    NotAMove(String),
    #[error("{text:?} is not of the form {layout}")]
    BadLine { text: String, layout: &'static str },
    #[error("{text} is off the {size}×{size} board")]
    OffBoard { text: String, size: u8 },
    #[error(transparent)]
    Illegal(IllegalMove),
    #[error("it is not {}'s turn", .0.name())]
    OutOfTurn(Color),
    #[error("stones are added or removed in the middle of the game")]
    LateSetup,
    #[error("{stated} moves are announced, but {found} follow")]
    MoveCount { stated: usize, found: usize },
    #[error("{0:?} does not belong here")]
    Unexpected(String),
    #[error(transparent)]
    PastLimit(Limit),
    #[error("the file is packed with gzip, and is damaged or cut short")]
    DamagedGzip,
    #[error("this is a record of another game, GameType {0}")]
    OtherGameType(String),
    #[error("the link holds no moves; download the game's record and open that")]
    LinkWithoutMoves,
    #[error("a game cannot be replaced in this file; save it under another name")]
    NotReplaceable,
    #[error("the link is cut short or damaged, at {0:?}")]
    BrokenLink(String),
}

impl Cause {
    pub(super) fn at(self, place: Place) -> ReadError {
        ReadError { place, cause: self }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> ReadError {
        cause.at(Place::default())
    }
}

/// Something that was left out or guessed in a game that could still be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}{concern}")]
#[non_exhaustive]
pub struct Warning {
    pub place: Place,
    pub concern: Concern,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Concern {
    #[error("a variation is left out: {0}")]
    VariationLeftOut(Cause),
    #[error("a label is left out: {0}")]
    LabelLeftOut(Cause),
    #[error("the end of the file is missing, and perhaps variations with it")]
    CutShort,
    #[error("what follows the end of the game is left out")]
    TrailingData,
    #[error("{0:?} is taken for a title")]
    TakenForTitle(String),
    #[error("{} moves out of turn, so the other side is taken to pass", .0.name())]
    PassAdded(Color),
    #[error("the rule {0:?} is unknown, so freestyle applies")]
    UnknownRule(String),
    /// No longer given: a guess is [`Concern::EncodingAssumed`].
    #[error("the text is read as {chosen}, but might be {other}")]
    EncodingGuessed { chosen: &'static str, other: &'static str },
    #[error("some of the text is not valid {0}")]
    DamagedText(&'static str),
    #[error("{0} more warnings are not shown")]
    More(usize),
    #[error("the encoding is not stated, and is guessed to be {}", .0.name())]
    EncodingAssumed(&'static Encoding),
    #[error("the game is not legal under {0}, so freestyle applies")]
    RuleDoesNotFit(Rule),
    #[error("X is taken for Black and O for White, though White then has more stones")]
    MoreWhiteStones,
    #[error("the diagram is read, and the moves beside it are left out")]
    MovesBesideDiagram,
}

impl From<Concern> for Warning {
    fn from(concern: Concern) -> Warning {
        Warning { place: Place::default(), concern }
    }
}
