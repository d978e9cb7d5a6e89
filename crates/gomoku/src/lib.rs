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

mod board;
mod color;
#[cfg(feature = "diagram")]
mod diagram;
pub mod format;
mod game;
mod info;
mod point;
mod position;
mod renju;
mod symmetry;
mod variant;

pub use color::Color;
#[cfg(feature = "diagram")]
pub use diagram::diagram;
pub use game::{Game, NodeId};
pub use info::{GameResult, Info, Reason};
pub use point::{Move, ParsePointError, Point};
pub use position::{IllegalMove, Outcome, Position};
pub use renju::Forbidden;
pub use symmetry::Symmetry;
pub use variant::{ParseRuleError, Rule, Variant, VariantError};
