use std::time::Duration;

use qiyuan_host::{Instant, JobKind};

use crate::command::{CommonAction, GameCommand};
use crate::context::Context;
use crate::controls::Controls;
use crate::formats::Formats;
use crate::settings::SectionKind;

/// Play itself: a state machine that is handed commands and the time. It reads no clock, starts no thread and
/// sees no path; what it needs of the world it asks of its [`Context`].
pub trait Game: Controls + Formats {
    type Command: GameCommand;

    /// Its sections of the settings file.
    const SETTINGS: &[SectionKind] = &[];
    /// Every type of job that it starts.
    const JOBS: &[JobKind] = &[];

    /// A new game with the last choices.
    fn new(context: &mut Context) -> Self;

    /// After a move, call [`GameMeta::changed`](crate::GameMeta::changed), and the game is autosaved.
    fn apply(&mut self, command: Self::Command, context: &mut Context);

    /// Called only with an action that [`Controls::can`] allows.
    fn act(&mut self, action: CommonAction, context: &mut Context);

    /// The reading of the clock that runs, if one does. While this returns `Some`, elapsed time is added to
    /// [`GameMeta::elapsed`](crate::GameMeta::elapsed), and the front end is woken for each new second.
    fn running_clock(&self) -> Option<Duration>;

    /// Told of the time that was added, for a game with more than one clock.
    fn spend(&mut self, _time: Duration) {}

    /// Collects answers and starts jobs. Called after every command and wake, while the game is on screen.
    fn poll(&mut self, _context: &mut Context) {}

    /// The game goes out of sight until the next [`Game::poll`], so work that has no end must stop.
    fn leave_screen(&mut self) {}

    /// Another game has been opened, pasted or fetched from the records.
    fn replace(&mut self, opened: Self, _context: &mut Context) {
        *self = opened;
    }

    /// For jobs that store something of the player's. It is called off screen too, and at the program's end until it
    /// returns that nothing is left.
    fn poll_storing(&mut self, _context: &mut Context) -> bool {
        false
    }

    /// When [`Game::poll`] next has something to do that no job will wake it for.
    fn next_wake(&self) -> Option<Instant> {
        None
    }
}
