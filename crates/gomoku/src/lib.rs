//! The rules of Gomoku, Renju and Caro, written to be plainly right rather than fast, and the files that
//! games are kept in ([`mod@format`]).
//!
//! ```
//! use qiyuan_gomoku::{Color, Move, Position, Variant};
//!
//! let mut position = Position::new(Variant::default());
//! for point in ["h8", "a1", "i8", "a2", "j8", "a3", "k8", "a4", "l8"] {
//!     position.play(Move::Place(point.parse()?))?;
//! }
//! assert_eq!(position.outcome().and_then(|outcome| outcome.winner()), Some(Color::Black));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A file's format is found from its content, and a game can be written in another.
//!
//! ```
//! use qiyuan_gomoku::format::{self, Format, ReadOptions};
//!
//! let game = format::read_game(b"(;GM[4]PB[Lin];B[hh];W[ig])", &ReadOptions::default())?.game;
//! assert_eq!(game.info().black, "Lin");
//! assert_eq!(format::write(&game, Format::Moves)?.bytes.trim_ascii(), b"h8i9");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod color;
#[cfg(feature = "diagram")]
mod diagram;
pub mod format;
mod game;
mod info;
mod lines;
pub mod opening;
mod orientation;
mod point;
mod position;
mod renju;
mod rule_change;
#[cfg(feature = "serde")]
mod serialize;
mod symmetry;
mod variant;

pub use color::Color;
#[cfg(feature = "diagram")]
pub use diagram::diagram;
pub use game::{Game, NodeId};
pub use info::{GameResult, Info, Reason};
pub use lines::{CorrectionError, MergeError};
pub use orientation::Orientation;
pub use point::{Move, ParsePointError, Point};
pub use position::{IllegalMove, Outcome, Position};
pub use renju::Forbidden;
pub use rule_change::RuleChangeError;
pub use symmetry::Symmetry;
pub use variant::{ParseRuleError, Rule, Variant, VariantError};
