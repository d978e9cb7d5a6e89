//! Clocks that count down. Each belongs to a player, so it goes with them when the colours are swapped.

use std::time::Duration;

use qiyuan_gomoku::opening::Player;
use qiyuan_play::stored;
use serde::{Deserialize, Serialize};

/// The time that each player has left.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct TimeLeft {
    #[serde(with = "stored::milliseconds")]
    pub first: Duration,
    #[serde(with = "stored::milliseconds")]
    pub second: Duration,
}

impl TimeLeft {
    pub(crate) fn of(&mut self, player: Player) -> &mut Duration {
        if player == Player::First { &mut self.first } else { &mut self.second }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Clocks {
    /// As each step began, the one under way included. Undo goes back to these.
    before: Vec<TimeLeft>,
    pub now: TimeLeft,
}

impl Clocks {
    /// For a game that has come so many steps.
    pub fn new(now: TimeLeft, steps: usize) -> Clocks {
        Clocks { before: vec![now; steps + 1], now }
    }

    pub fn fits(&self, steps: usize) -> bool {
        self.before.len() == steps + 1
    }

    pub fn at(&self, step: usize) -> TimeLeft {
        if step + 1 < self.before.len() { self.before[step] } else { self.now }
    }

    /// Forgets the steps from this one on.
    pub fn cut(&mut self, step: usize) {
        self.now = self.at(step);
        self.before.truncate(step + 1);
    }

    /// Gives back the time that the step under way has taken.
    pub fn refund(&mut self) {
        self.now = self.before.last().copied().unwrap_or(self.now);
    }

    pub(crate) fn end_step(&mut self, player: Player, increment: Duration) {
        *self.now.of(player) += increment;
        self.before.push(self.now);
    }
}

/// A clock that counts down shows 0:00 only once the time is up.
pub fn rounded_up(time: Duration) -> Duration {
    Duration::from_secs(time.as_secs() + u64::from(time.subsec_nanos() > 0))
}
