use std::ops::RangeInclusive;

use qiyuan_gomoku::{Color, Rule, Variant};
use qiyuan_language::{Explain, Language, tr};
use serde::{Deserialize, Serialize};

use crate::stored::Named;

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
pub struct Setup {
    pub mode: Mode,
    #[serde(with = "crate::stored::name")]
    pub rule: Rule,
    pub size: u8,
    /// One of [`LEVELS`].
    pub level: u8,
    /// The person's colour against the computer.
    #[serde(with = "crate::stored::name")]
    pub color: Color,
}

impl Default for Setup {
    fn default() -> Setup {
        let size = Variant::DEFAULT_SIZE;
        Setup { mode: Mode::Computer, rule: Rule::Freestyle, size, level: 3, color: Color::Black }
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
        self.mode != Mode::TwoPlayers
    }

    /// Whether the colour is a choice worth showing.
    pub fn uses_color(self) -> bool {
        self.mode == Mode::Computer
    }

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

fn nearest(value: u8, range: RangeInclusive<u8>) -> u8 {
    value.clamp(*range.start(), *range.end())
}

impl Named for Rule {
    fn stored_name(&self) -> &'static str {
        self.name()
    }

    fn named(name: &str) -> Option<Rule> {
        Rule::ALL.into_iter().chain([Rule::CaroOverline]).find(|rule| rule.name() == name)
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
