use std::ops::RangeInclusive;
use std::time::Duration;

use qiyuan_gomoku::opening::Opening;
use qiyuan_gomoku::{Color, Rule, Variant};
use qiyuan_play::*;
use serde::{Deserialize, Serialize};

/// The computer's levels, weakest first.
pub const LEVELS: RangeInclusive<u8> = 1..=qiyuan_engine::Level::ALL.len() as u8;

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
    pub rule: Rule,
    #[serde(deserialize_with = "stored::within::<{ Variant::MIN_SIZE }, { Variant::MAX_SIZE }, _>")]
    pub size: u8,
    #[serde(deserialize_with = "stored::within::<{ *LEVELS.start() }, { *LEVELS.end() }, _>")]
    pub level: u8,
    /// Whether the built-in opponent follows the person's strength, in place of keeping to `level`.
    pub adapts: bool,
    /// The person's colour against the computer. Where colours may be swapped, Black is the first player.
    pub color: Color,
    pub opening: Opening,
    /// Under Renju: the forbidden points are not marked, and playing one loses.
    pub strict: bool,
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
            level: 1,
            adapts: false,
            color: Color::Black,
            opening: Opening::Free,
            strict: false,
            minutes: 0,
            increment: 0,
            engine: 0,
            engine_seconds: 2,
        }
    }
}

impl Section for Setup {
    const KEY: &str = "gomoku";
}

impl Setup {
    /// The sizes that the rule and the opening allow.
    pub fn sizes(self) -> RangeInclusive<u8> {
        match self.rule {
            Rule::Renju => Variant::DEFAULT_SIZE..=Variant::DEFAULT_SIZE,
            _ => self.opening.least_size()..=Variant::MAX_SIZE,
        }
    }

    /// The rule, with the nearest size that it allows.
    pub fn variant(self) -> Variant {
        Variant::new(self.rule, nearest(self.size, self.sizes()).into()).unwrap_or_default()
    }

    /// With this rule, and a free opening if the last one does not go with it.
    pub fn with_rule(self, rule: Rule) -> Setup {
        let fits = rule == Rule::Renju || !self.opening.is_for_renju();
        Setup { rule, opening: if fits { self.opening } else { Opening::Free }, ..self }
    }

    /// With this opening, and with Renju if the opening is Renju's.
    pub fn with_opening(self, opening: Opening) -> Setup {
        Setup { opening, rule: if opening.is_for_renju() { Rule::Renju } else { self.rule }, ..self }
    }

    pub fn is_strict(self) -> bool {
        self.strict && self.rule == Rule::Renju
    }

    /// Whether the level is a choice worth showing.
    pub fn uses_level(self) -> bool {
        self.mode != Mode::TwoPlayers && !self.uses_engine()
    }

    pub fn is_adaptive(self) -> bool {
        self.adapts && self.has_opponent() && !self.uses_engine()
    }

    /// The built-in opponent, for a person.
    pub fn opponent_text(self, language: Language) -> String {
        if self.is_adaptive() { tr!(language, "learn-adaptive") } else { level_text(self.level, language) }
    }

    /// Whether the opponent is another engine.
    pub fn uses_engine(self) -> bool {
        self.has_opponent() && self.engine > 0
    }

    /// Whether there is one opponent: then the person picks a colour, and another engine can play.
    pub fn has_opponent(self) -> bool {
        self.mode == Mode::Computer
    }

    /// Whether a choice is made that a form keeps out of a beginner's sight.
    pub fn is_tournament(self) -> bool {
        self.opening != Opening::Free || self.is_strict() || self.minutes > 0 || self.uses_engine()
    }

    /// The minutes and the increment in `5+3` or `10`.
    pub fn parse_clock(text: &str) -> Option<(u16, u16)> {
        let (minutes, increment) = text.split_once('+').unwrap_or((text, "0"));
        Some((minutes.trim().parse().ok()?, increment.trim().parse().ok()?))
    }

    pub(crate) fn game_time(self) -> Option<Duration> {
        (self.minutes > 0).then(|| Duration::from_mins(self.minutes.into()))
    }

    pub(crate) fn increment_time(self) -> Duration {
        Duration::from_secs(self.increment.into())
    }

    pub(crate) fn engine_time(self) -> Duration {
        Duration::from_secs(self.engine_seconds.into())
    }

    /// These players, with the opening, the strictness and the clocks of `other`.
    pub(crate) fn with_terms_of(self, other: Setup) -> Setup {
        Setup {
            opening: other.opening,
            strict: other.strict,
            minutes: other.minutes,
            increment: other.increment,
            ..self
        }
    }

    /// Before any swap. [`Match::computer_plays`](crate::Match::computer_plays) knows the colours after it.
    pub fn computer_plays(self, color: Color) -> bool {
        match self.mode {
            Mode::Computer => color != self.color,
            Mode::TwoPlayers => false,
            Mode::Watch => true,
        }
    }

    /// These players, on that board.
    pub(crate) fn on(self, variant: Variant) -> Setup {
        Setup { rule: variant.rule(), size: variant.size(), level: nearest(self.level, LEVELS), ..self }
    }
}

pub(crate) fn engine_time_text(seconds: u16, language: Language) -> String {
    tr!(language, "tournament-seconds-a-move", seconds = seconds)
}

fn nearest(value: u8, range: RangeInclusive<u8>) -> u8 {
    value.clamp(*range.start(), *range.end())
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

/// `Level 4 · Club player`.
pub fn level_text(level: u8, language: Language) -> String {
    tr!(language, "play-level", level = level, name = tr!(language, "play-level-name", level = level))
}

/// `Freestyle · 15×15`.
pub fn heading(variant: Variant, language: Language) -> String {
    tr!(language, "play-heading", rule = variant.rule().explain(language), size = variant.size())
}
