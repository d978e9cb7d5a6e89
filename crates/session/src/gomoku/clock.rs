//! Clocks that count down. Each belongs to a player, so it goes with them when the colours are swapped.

use std::time::Duration;

use qiyuan_gomoku::Color;
use serde::{Deserialize, Serialize};

use super::opening::Player;
use super::{Ending, Gomoku, Phase, Reply};
use crate::context::Context;

/// The computer plans for this many more moves, however many it has made.
const MOVES_TO_GO: u32 = 20;

/// The time that each player has left.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Reading {
    #[serde(with = "crate::stored::milliseconds")]
    pub first: Duration,
    #[serde(with = "crate::stored::milliseconds")]
    pub second: Duration,
}

impl Reading {
    fn of(&mut self, player: Player) -> &mut Duration {
        if player == Player::First { &mut self.first } else { &mut self.second }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Clocks {
    /// As each step began, the one under way included. Undo goes back to these.
    before: Vec<Reading>,
    pub now: Reading,
}

impl Clocks {
    /// For a game that has come so many steps.
    pub fn new(now: Reading, steps: usize) -> Clocks {
        Clocks { before: vec![now; steps + 1], now }
    }

    pub fn fits(&self, steps: usize) -> bool {
        self.before.len() == steps + 1
    }

    fn at(&self, step: usize) -> Reading {
        if step + 1 < self.before.len() { self.before[step] } else { self.now }
    }

    /// Forgets the steps from this one on.
    pub fn cut(&mut self, step: usize) {
        self.now = self.at(step);
        self.before.truncate(step + 1);
    }

    pub fn end_step(&mut self, player: Player, increment: Duration) {
        *self.now.of(player) += increment;
        self.before.push(self.now);
    }
}

/// A clock that counts down shows 0:00 only once the time is up.
pub(super) fn rounded_up(time: Duration) -> Duration {
    Duration::from_secs(time.as_secs() + u64::from(time.subsec_nanos() > 0))
}

impl Gomoku {
    /// In a game with clocks, this side's time at the position on the board.
    pub fn time_left(&self, color: Color) -> Option<Duration> {
        Some(*self.clocks.as_ref()?.at(self.step()).of(self.holder(color)))
    }

    /// The clocks wait for a person's first step, and stand while earlier moves are on the board.
    pub(super) fn clocks_are_live(&self) -> bool {
        self.clocks.is_some() && self.at_end() && !self.is_untouched()
    }

    /// The time left on the clock that runs, if one does.
    pub(super) fn countdown(&self) -> Option<Duration> {
        let has_answered = matches!(self.reply, Reply::Ready { .. });
        let is_stopped = matches!(self.phase(), Phase::Paused(_) | Phase::Over(_)) || has_answered;
        self.time_left(self.acting()).filter(|_| self.clocks_are_live() && !is_stopped)
    }

    pub(super) fn charge(&mut self, time: Duration) {
        let (player, is_live) = (self.duty().0, self.clocks_are_live());
        if let Some(clocks) = self.clocks.as_mut().filter(|_| is_live) {
            let left = clocks.now.of(player);
            *left = left.saturating_sub(time);
        }
    }

    /// Gives back the time that the step under way has taken.
    pub(super) fn refund(&mut self) {
        let is_live = self.clocks_are_live();
        if let Some(clocks) = self.clocks.as_mut().filter(|_| is_live) {
            clocks.now = clocks.before.last().copied().unwrap_or(clocks.now);
        }
    }

    /// The most that the computer should spend on this step.
    pub(super) fn budget(&self) -> Option<Duration> {
        let left = self.time_left(self.acting())?;
        Some((left / MOVES_TO_GO + self.setup.increment_time() * 3 / 4).min(left / 2))
    }

    /// Ends the game if the running clock has run out, and says whether it did.
    pub(super) fn call_time(&mut self, context: &mut Context) -> bool {
        let is_up = self.countdown().is_some_and(|left| left.is_zero());
        if is_up {
            self.stop(Ending::OutOfTime(self.acting()), context);
        }
        is_up
    }

    /// Whether a person's time ran out just before their command came, which then must not count.
    pub(super) fn is_too_late(&mut self, context: &mut Context) -> bool {
        !matches!(self.phase(), Phase::Thinking(_)) && self.call_time(context)
    }
}
