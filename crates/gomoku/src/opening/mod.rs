//! The opening rules that take away Black's advantage, and the names of Renju's 26 openings.
//!
//! A game is a row of [`Step`]s, each a move or a [`Choice`]. An [`OpeningState`] says who is to make which.
//!
//! ```
//! use qiyuan_gomoku::opening::{Choice, Opening, OpeningState, Player, Step, Task};
//! use qiyuan_gomoku::{Color, Variant};
//!
//! let mut state = OpeningState::new(Opening::Swap, Variant::default());
//! state.play(Step::Move("h8".parse()?))?;
//! assert_eq!((state.actor(), state.task()), (Some(Player::Second), Task::Choose { or: None }));
//! state.play(Step::Choose(Choice::Take(Color::Black)))?;
//! assert_eq!((state.holder(Color::Black), state.task()), (Player::Second, Task::Move));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod names;
mod rules;
mod state;
mod step;
mod symmetry;

pub use names::NamedOpening;
pub use rules::{Area, Opening, ParseOpeningError};
pub use state::{OpeningError, OpeningState, Task};
pub use step::{Choice, ParseChoiceError, Player, Step};
pub use symmetry::symmetrical_points;
