use qiyuan_play::{Explain, Language, tr};
use serde::{Deserialize, Serialize};

/// Who walks the maze, and what they are after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Mouse,
    Bee,
    Turtle,
    Rocket,
    /// A dot and a square, in the course too.
    Plain,
}

impl Theme {
    pub const ALL: [Theme; 5] = [Theme::Mouse, Theme::Bee, Theme::Turtle, Theme::Rocket, Theme::Plain];

    pub(crate) fn name(self) -> &'static str {
        ["mouse", "bee", "turtle", "rocket", "plain"][self as usize]
    }
}

impl Explain for Theme {
    fn explain(&self, language: Language) -> String {
        tr!(language, "course-theme", theme = self.name())
    }
}
