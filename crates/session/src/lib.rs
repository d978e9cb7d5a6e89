//! Play itself, for any front end. A [`Session`] is a state machine: a [`Command`] goes in, and the front
//! end reads the new state and draws it. If the window and the terminal both need an `if`, it is here.
//!
//! ```
//! use std::time::Instant;
//!
//! use qiyuan_session::gomoku::{self, Mode, Phase, Setup};
//! use qiyuan_session::{Action, Options, Session};
//!
//! let mut session = Session::new(Options::default(), Instant::now());
//! session.set_waker(|| { /* ask the event loop to call `poll` */ });
//!
//! let setup = Setup { mode: Mode::TwoPlayers, ..session.settings().gomoku };
//! session.apply(gomoku::Command::New(setup), Instant::now());
//! session.apply(gomoku::Command::Place("h8".parse()?), Instant::now());
//!
//! let game = session.gomoku().expect("the active game");
//! assert_eq!(game.phase(), Phase::Turn(qiyuan_gomoku::Color::White));
//! assert!(session.can(Action::Undo));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # A front end's loop
//!
//! 1. Once, give [`Session::set_waker`] a function that wakes the loop from another thread.
//! 2. Turn input into commands for [`Session::apply`]. Any command is safe at any time: one that makes no
//!    sense is ignored, or refused with a banner. [`Session::can`] says which buttons are enabled.
//! 3. Call [`Session::poll`], which collects the answers of background jobs and advances the clocks.
//! 4. Draw [`Session::screen`], [`Session::banners`] and the [`Session::active`] game, such as
//!    [`Session::gomoku`]. Ask for every text in [`Session::language`] each time, so that a change of
//!    language applies at once. Play [`Session::take_cues`].
//! 5. Sleep until input, the waker or [`Session::next_wake`].
//! 6. At the end, call [`Session::close`]. There is nothing to ask the player: every game is kept.
//!
//! Nothing here waits for slow work, and time only comes in as an argument, so tests control it.
//!
//! # Adding a game
//!
//! A game is a module with a type that implements `Play` in `play.rs` and `Keep` in `keeping/mod.rs`. It is
//! registered in `games.rs`, and its last choices are a field of [`Settings`].

mod collection;
mod command;
mod context;
mod games;
pub mod gomoku;
mod job;
mod keeping;
pub mod maze;
#[cfg(feature = "monkey")]
pub mod monkey;
mod notice;
mod play;
mod records;
mod session;
mod settings;
mod sheet;
mod stored;
mod system;
mod table;
mod text;
pub mod tiles;

pub use collection::Collection;
pub use command::{Action, Command, Direction, Screen};
pub use context::Cue;
pub use games::GameKind;
pub use job::in_background_job;
pub use notice::{Banner, Message, Tone};
pub use qiyuan_store::Folders;
pub use records::{Figures, Record, RecordId, Records, Verdict};
pub use session::{Options, Session};
pub use settings::{Settings, Theme};
pub use text::{clock_text, decode, stopwatch_text, typed_path};
