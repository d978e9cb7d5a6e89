//! The place where one game is played, which does for it what all games share.

use std::time::{Duration, Instant};

use crate::context::Context;
use crate::play::Play;
use crate::{Action, GameKind};

pub(crate) struct Table<G> {
    game: Option<G>,
}

impl<G> Default for Table<G> {
    fn default() -> Table<G> {
        Table { game: None }
    }
}

impl<G: Play> Table<G> {
    pub fn game(&self) -> Option<&G> {
        self.game.as_ref()
    }

    pub fn apply(&mut self, command: G::Command, context: &mut Context) -> GameKind {
        self.loaded(context).apply(command, context);
        G::KIND
    }

    fn loaded(&mut self, context: &mut Context) -> &mut G {
        self.game.get_or_insert_with(|| G::fresh(context))
    }
}

/// A [`Table`] of any game.
pub(crate) trait AnyTable {
    fn can(&self, action: Action) -> bool;
    fn act(&mut self, action: Action, context: &mut Context);
    fn pass_time(&mut self, time: Duration);
    fn poll(&mut self, context: &mut Context);
    fn next_wake(&self, now: Instant) -> Option<Instant>;
}

impl<G: Play> AnyTable for Table<G> {
    fn can(&self, action: Action) -> bool {
        self.game.as_ref().is_some_and(|game| game.can(action))
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let game = self.loaded(context);
        if game.can(action) {
            game.act(action, context);
        }
    }

    fn pass_time(&mut self, time: Duration) {
        if let Some(game) = &mut self.game
            && game.running_clock().is_some()
        {
            game.sheet_mut().elapsed += time;
            game.spend(time);
        }
    }

    fn poll(&mut self, context: &mut Context) {
        self.loaded(context).poll(context);
    }

    fn next_wake(&self, now: Instant) -> Option<Instant> {
        let game = self.game.as_ref()?;
        let tick = game.running_clock().map(|time| now + (Duration::from_secs(time.as_secs() + 1) - time));
        tick.into_iter().chain(game.next_wake()).min()
    }
}
