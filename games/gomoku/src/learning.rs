//! What follows a learner from game to game: the coach, a run of wins or losses, and the strength of the opponent that adapts.

use qiyuan_engine::{Level, Strength};
use qiyuan_play::*;
use serde::{Deserialize, Serialize};

use crate::command::GomokuCommand;
use crate::setup::{LEVELS, Setup};

const WINS_TO_RISE: i32 = 3;
const LOSSES_TO_FALL: i32 = 2;
/// In hundredths of a level.
const BELOW_LEVEL_ONE: u16 = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Learning {
    pub coach: bool,
    /// The wins in a row against `run_level`, or below zero the losses.
    run: i32,
    run_level: u8,
    /// As [`Strength`] has them. With no games, the opponent starts at the level that was chosen last.
    strength: u16,
    games: u32,
}

impl Section for Learning {
    const KEY: &str = "learning";
}

impl Learning {
    pub fn strength(self, setup: Setup) -> Strength {
        let first = Level::new(setup.level).unwrap_or(Level::ALL[0]).into();
        if self.games == 0 { first } else { Strength { hundredths: self.strength, games: self.games } }
    }

    /// Takes the result of a whole game against the built-in opponent. `has_won` is `None` for a draw.
    pub(crate) fn count(&mut self, setup: Setup, has_won: Option<bool>) -> Option<Suggestion> {
        if setup.adapts {
            Strength { hundredths: self.strength, games: self.games } = self.strength(setup).after(has_won?);
            return None;
        }
        let run = if self.run_level == setup.level { self.run } else { 0 };
        self.run = has_won.map_or(0, |has_won| {
            if has_won { run.max(0).saturating_add(1) } else { run.min(0).saturating_sub(1) }
        });
        (self.run_level, self.games) = (setup.level, 0);
        // A player who lets an offer pass gets the next only after another such run.
        let is_harder =
            has_won.filter(|&has_won| self.run % if has_won { WINS_TO_RISE } else { LOSSES_TO_FALL } == 0)?;
        let next = match if is_harder { setup.level + 1 } else { setup.level - 1 } {
            // Only the opponent that adapts can be gentler than level 1.
            0 => {
                (self.strength, self.games) = (BELOW_LEVEL_ONE, 1);
                Setup { adapts: true, ..setup }
            }
            level => Setup { level, ..setup },
        };
        LEVELS.contains(&next.level).then_some(Suggestion { next, is_harder })
    }
}

/// Another opponent, offered after a run of wins or losses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suggestion {
    next: Setup,
    is_harder: bool,
}

impl Suggestion {
    pub fn action(self, language: Language) -> Action {
        let label = if self.next.adapts {
            tr!(language, "learn-try-gentler")
        } else {
            tr!(language, "learn-try-level", level = self.next.level)
        };
        Action::new(label, GomokuCommand::New(self.next))
    }
}

impl Explain for Suggestion {
    fn explain(&self, language: Language) -> String {
        if self.is_harder { tr!(language, "learn-offer-harder") } else { tr!(language, "learn-offer-easier") }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gentler_opponent_is_below_level_one_whatever_it_was_before() {
        let (mut learning, setup) = (
            Learning { strength: 600, games: 20, ..Learning::default() },
            Setup { level: 1, ..Setup::default() },
        );
        assert_eq!(learning.count(setup, Some(false)), None);
        assert_eq!(learning.strength(setup).hundredths, 100);
        let offered = learning.count(setup, Some(false)).unwrap().next;
        assert!(offered.adapts && learning.strength(offered).hundredths == 50);
    }
}
