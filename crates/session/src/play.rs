//! What a game provides. The session does the rest, the same way for every game.

use std::time::{Duration, Instant};

use crate::context::Context;
use crate::sheet::Sheet;
use crate::{Action, GameKind};

pub(crate) trait Play: Sized + Send + 'static {
    const KIND: GameKind;
    type Command: Send + 'static;

    /// A new game with the last choices.
    fn fresh(context: &mut Context) -> Self;

    fn sheet_mut(&mut self) -> &mut Sheet;

    fn apply(&mut self, command: Self::Command, context: &mut Context);

    fn can(&self, action: Action) -> bool;

    /// Called only with an action that [`Play::can`] allows.
    fn act(&mut self, action: Action, context: &mut Context);

    /// Collects answers and starts jobs. Called after every command and wake, while the game is on screen.
    fn poll(&mut self, context: &mut Context);

    /// When [`Play::poll`] next has something to do that no job will wake it for.
    fn next_wake(&self) -> Option<Instant>;

    /// The reading of the clock that runs, if one does. The session then adds the time that passes to the
    /// sheet, and wakes the front end for each new second.
    fn running_clock(&self) -> Option<Duration>;

    /// Told of the time added to the sheet, for a game with more than one clock.
    fn spend(&mut self, _time: Duration) {}
}
