use qiyuan_play::*;
use serde::{Deserialize, Serialize};

use crate::colours::Colours;
use crate::deal::{DEPTHS, Event};
use crate::slide_keys::SlideKeys;

/// The size and the picture are not among these: each game takes them from the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    /// Whether the tiles of a picture show their numbers.
    pub numbers: bool,
    /// Whether a small board shows how many moves are left at best.
    pub moves_left: bool,
    /// Whether an arrow key points the way that the gap goes, and not the tile.
    pub reverse_arrows: bool,
    /// Whether the gap follows the pointer.
    pub hover: bool,
    /// Whether the method that people use is shown, step by step.
    pub guide: bool,
    /// Whether solves are listed as a session, and one that is given up is a DNF.
    pub speed: bool,
    /// How many moves a shuffle is from solved, or 0 for a full one.
    #[serde(deserialize_with = "stored::within::<0, { DEPTHS[DEPTHS.len() - 1] }, _>")]
    pub depth: u8,
    pub event: Event,
    pub colours: Colours,
    #[serde(with = "stored::text")]
    pub keys: SlideKeys,
}

impl Default for Preferences {
    fn default() -> Preferences {
        Preferences {
            numbers: true,
            moves_left: false,
            reverse_arrows: false,
            hover: false,
            guide: false,
            speed: false,
            depth: 0,
            event: Event::Single,
            colours: Colours::Rows,
            keys: SlideKeys::default(),
        }
    }
}

impl Section for Preferences {
    const KEY: &str = "tiles";
}

/// Names one of the [`Preferences`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Numbers,
    MovesLeft,
    ReverseArrows,
    Hover,
    Guide,
    Speed,
}

impl Explain for Switch {
    fn explain(&self, language: Language) -> String {
        match self {
            Switch::Numbers => tr!(language, "sliding-numbers"),
            Switch::MovesLeft => tr!(language, "sliding-show-left"),
            Switch::ReverseArrows => tr!(language, "sliding-reverse"),
            Switch::Hover => tr!(language, "sliding-hover"),
            Switch::Guide => tr!(language, "guide-name"),
            Switch::Speed => tr!(language, "speed-name"),
        }
    }
}

impl Preferences {
    pub fn is_on(mut self, switch: Switch) -> bool {
        *self.value(switch)
    }

    /// What the next shuffle gets: a speed solver's event, or else a learner's depth.
    pub(crate) fn next_deal(self) -> (Event, u8) {
        if self.speed { (self.event, 0) } else { (Event::Single, self.depth) }
    }

    pub(crate) fn value(&mut self, switch: Switch) -> &mut bool {
        match switch {
            Switch::Numbers => &mut self.numbers,
            Switch::MovesLeft => &mut self.moves_left,
            Switch::ReverseArrows => &mut self.reverse_arrows,
            Switch::Hover => &mut self.hover,
            Switch::Guide => &mut self.guide,
            Switch::Speed => &mut self.speed,
        }
    }
}
