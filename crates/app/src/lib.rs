//! The whole program, apart from how it looks. A [`Session`] is a state machine: a command goes in, and the
//! front end reads the new state and draws it. It is given its games and its host, and names neither.
//!
//! # A front end's loop
//!
//! 1. Once, give [`Session::set_waker`] a function that wakes the loop from another thread.
//! 2. Turn input into effects with [`Session::controls`] and [`actions()`], and [`Session::apply`] the commands.
//! 3. Call [`Session::poll`], which collects the answers of jobs and advances the clocks.
//! 4. Draw [`Session::screen`], [`Session::banners`] and the [`Session::active`] game. Ask for every text in
//!    [`Session::language`] each time, so that a change of language applies at once. Play [`Session::take_cues`].
//! 5. Sleep until input, the waker or [`Session::next_wake`].
//! 6. At the end, call [`Session::close`]. There is nothing to ask the player: every game is autosaved.

mod actions;
mod backup;
mod collection;
mod file_actions;
mod file_jobs;
mod file_state;
mod game_host;
mod game_kind;
mod loading;
mod path_prompt;
mod records;
mod saving;
mod session;
mod settings_form;
mod stored_settings;

pub use actions::{actions, screen_actions};
pub use collection::Collection;
pub use file_actions::{export_records, open_request, save, suggested_file};
pub use game_kind::{GameKind, all_jobs};
pub use path_prompt::{PathPrompt, typed_path, with_extension};
pub use records::{Figures, Record, Records};
pub use session::{Options, Session};
pub use settings_form::settings_form;
