use crate::{Color, Outcome};

/// What a record says about a game as a whole. An empty text is one that it does not say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Info {
    pub black: String,
    pub white: String,
    /// As the record spells it; `2024-04-25` in our own.
    pub date: String,
    pub event: String,
    pub result: Option<GameResult>,
}

/// How a record says that a game ended. Unlike an [`Outcome`], it need not show on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameResult {
    /// `None` for a draw.
    pub winner: Option<Color>,
    pub reason: Reason,
}

/// Why a game was won.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The board shows why, or nobody wrote it down.
    #[default]
    Unstated,
    Resignation,
    Time,
    Forfeit,
    /// In the record's own words.
    Other(String),
}

impl GameResult {
    pub const DRAW: GameResult = GameResult { winner: None, reason: Reason::Unstated };

    pub const fn win(winner: Color, reason: Reason) -> GameResult {
        GameResult { winner: Some(winner), reason }
    }
}

impl From<Outcome> for GameResult {
    fn from(outcome: Outcome) -> GameResult {
        GameResult { winner: outcome.winner(), reason: Reason::Unstated }
    }
}
