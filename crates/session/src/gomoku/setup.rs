use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::time::Duration;

use qiyuan_gomoku::{Color, Rule, Variant};
use qiyuan_language::{Explain, Language, tr};
use serde::{Deserialize, Serialize};

use super::Opening;
use crate::stored::Named;

/// The computer's levels, weakest first.
pub const LEVELS: RangeInclusive<u8> = 1..=qiyuan_engine::Level::ALL.len() as u8;

const MINUTES: [u16; 11] = [0, 1, 3, 5, 10, 15, 20, 30, 60, 90, 120];
const INCREMENTS: [u16; 8] = [0, 1, 2, 3, 5, 10, 15, 30];
const ENGINE_SECONDS: [u16; 7] = [1, 2, 5, 10, 30, 60, 180];

/// Who plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// A person against the computer.
    Computer,
    TwoPlayers,
    /// The computer against itself.
    Watch,
}

impl Mode {
    pub const ALL: [Mode; 3] = [Mode::Computer, Mode::TwoPlayers, Mode::Watch];
}

/// The choices for a new game. Each is remembered even while another makes it moot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub mode: Mode,
    #[serde(with = "crate::stored::name")]
    pub rule: Rule,
    #[serde(deserialize_with = "crate::stored::within::<{ Variant::MIN_SIZE }, { Variant::MAX_SIZE }, _>")]
    pub size: u8,
    #[serde(deserialize_with = "crate::stored::within::<{ *LEVELS.start() }, { *LEVELS.end() }, _>")]
    pub level: u8,
    /// The person's colour against the computer. Where colours may be swapped, Black is the first player.
    #[serde(with = "crate::stored::name")]
    pub color: Color,
    pub opening: Opening,
    /// Each player's time for the game. With 0 there is no limit.
    pub minutes: u16,
    /// The seconds that a player gains with each turn.
    pub increment: u16,
    /// The opponent: one of the settings' engines, counted from 1, or 0 for the built-in one.
    pub engine: usize,
    /// The most that another engine may take for a move.
    pub engine_seconds: u16,
}

impl Default for Setup {
    fn default() -> Setup {
        Setup {
            mode: Mode::Computer,
            rule: Rule::Freestyle,
            size: Variant::DEFAULT_SIZE,
            level: 3,
            color: Color::Black,
            opening: Opening::Free,
            minutes: 0,
            increment: 0,
            engine: 0,
            engine_seconds: 2,
        }
    }
}

impl Setup {
    /// The sizes that the rule allows.
    pub fn sizes(self) -> RangeInclusive<u8> {
        match self.rule {
            Rule::Renju => Variant::DEFAULT_SIZE..=Variant::DEFAULT_SIZE,
            _ => Variant::MIN_SIZE..=Variant::MAX_SIZE,
        }
    }

    /// The rule, with the nearest size that it allows.
    pub fn variant(self) -> Variant {
        Variant::new(self.rule, nearest(self.size, self.sizes()).into()).unwrap_or_default()
    }

    /// Whether the level is a choice worth showing.
    pub fn uses_level(self) -> bool {
        self.mode != Mode::TwoPlayers && !self.uses_engine()
    }

    /// Whether the opponent is another engine.
    pub fn uses_engine(self) -> bool {
        self.has_opponent() && self.engine > 0
    }

    /// Whether there is one opponent: then the person picks a colour, and another engine can play.
    pub fn has_opponent(self) -> bool {
        self.mode == Mode::Computer
    }

    pub fn uses_increment(self) -> bool {
        self.minutes > 0
    }

    /// Whether a choice is made that a form keeps out of a beginner's sight.
    pub fn is_tournament(self) -> bool {
        self.opening != Opening::Free || self.minutes > 0 || self.uses_engine()
    }

    /// The values of [`Setup::color`], each with its name.
    pub fn color_choices(self, language: Language) -> [(Color, String); 2] {
        Color::ALL.map(|color| match (self.opening, color) {
            (Opening::Free, _) => (color, color.explain(language)),
            (_, Color::Black) => (color, tr!(language, "tournament-side-first")),
            (_, Color::White) => (color, tr!(language, "tournament-side-second")),
        })
    }

    pub fn minute_choices(self, language: Language) -> Vec<(u16, String)> {
        offered(&MINUTES, self.minutes, |minutes| tr!(language, "tournament-minutes", minutes = minutes))
    }

    pub fn increment_choices(self, language: Language) -> Vec<(u16, String)> {
        offered(&INCREMENTS, self.increment, |seconds| {
            tr!(language, "tournament-seconds-added", seconds = seconds)
        })
    }

    pub fn engine_second_choices(self, language: Language) -> Vec<(u16, String)> {
        offered(&ENGINE_SECONDS, self.engine_seconds, |seconds| engine_time_text(seconds, language))
    }

    /// The minutes and the increment in `5+3` or `10`.
    pub fn parse_clock(text: &str) -> Option<(u16, u16)> {
        let (minutes, increment) = text.split_once('+').unwrap_or((text, "0"));
        Some((minutes.trim().parse().ok()?, increment.trim().parse().ok()?))
    }

    pub(super) fn game_time(self) -> Option<Duration> {
        (self.minutes > 0).then(|| Duration::from_mins(self.minutes.into()))
    }

    pub(super) fn increment_time(self) -> Duration {
        Duration::from_secs(self.increment.into())
    }

    pub(super) fn engine_time(self) -> Duration {
        Duration::from_secs(self.engine_seconds.into())
    }

    /// These players, with the opening and the clocks of `other`.
    pub(super) fn with_terms_of(self, other: Setup) -> Setup {
        Setup { opening: other.opening, minutes: other.minutes, increment: other.increment, ..self }
    }

    /// Before any swap. [`Gomoku::computer_plays`](super::Gomoku::computer_plays) knows the colours after it.
    pub fn computer_plays(self, color: Color) -> bool {
        match self.mode {
            Mode::Computer => color != self.color,
            Mode::TwoPlayers => false,
            Mode::Watch => true,
        }
    }

    /// These players, on that board.
    pub(super) fn on(self, variant: Variant) -> Setup {
        Setup { rule: variant.rule(), size: variant.size(), level: nearest(self.level, LEVELS), ..self }
    }
}

/// The usual values with their names, and `current` among them even if it was set by hand.
fn offered(usual: &[u16], current: u16, name: impl Fn(u16) -> String) -> Vec<(u16, String)> {
    let values: BTreeSet<u16> = usual.iter().copied().chain([current]).collect();
    values.into_iter().map(|value| (value, name(value))).collect()
}

pub(super) fn engine_time_text(seconds: u16, language: Language) -> String {
    tr!(language, "tournament-seconds-a-move", seconds = seconds)
}

fn nearest(value: u8, range: RangeInclusive<u8>) -> u8 {
    value.clamp(*range.start(), *range.end())
}

impl Named for Rule {
    fn stored_name(&self) -> &'static str {
        self.name()
    }

    fn named(name: &str) -> Option<Rule> {
        Rule::ALL.iter().copied().chain([Rule::CaroOverline]).find(|rule| rule.name() == name)
    }
}

impl Named for Color {
    fn stored_name(&self) -> &'static str {
        self.name()
    }

    fn named(name: &str) -> Option<Color> {
        Color::ALL.into_iter().find(|color| color.name() == name)
    }
}

impl Explain for Mode {
    fn explain(&self, language: Language) -> String {
        match self {
            Mode::Computer => tr!(language, "play-mode-computer"),
            Mode::TwoPlayers => tr!(language, "play-mode-two-players"),
            Mode::Watch => tr!(language, "play-mode-watch"),
        }
    }
}

/// `Club player`.
pub fn level_name(level: u8, language: Language) -> String {
    tr!(language, "play-level-name", level = level)
}

/// `Level 4 · Club player`.
pub fn level_text(level: u8, language: Language) -> String {
    tr!(language, "play-level", level = level, name = level_name(level, language))
}
