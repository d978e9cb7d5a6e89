use qiyuan_language::{Explain, Language, tr};
use serde::{Deserialize, Serialize};

use crate::stored::Named;
use crate::{GameKind, gomoku, maze, tiles};

/// The player's preferences and last choices. Each field is a key or a section of the settings file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Settings {
    /// The player's name in records and saved games. It may be empty.
    pub name: String,
    /// `None` follows the system.
    #[serde(with = "crate::stored::name")]
    pub language: Option<Language>,
    pub theme: Theme,
    pub sound: bool,
    #[serde(deserialize_with = "crate::stored::within::<0, 100, _>")]
    pub volume: u8,
    /// Whether things glide and fade.
    pub motion: bool,
    /// Whether stones show their move's number.
    pub move_numbers: bool,
    /// Whether the terminal draws with plain ASCII.
    pub ascii: bool,
    /// The game that was last on screen.
    pub game: GameKind,
    /// The other Gomoku engines that the player has added. No other program is ever run.
    pub engines: Vec<gomoku::OtherEngine>,
    pub gomoku: gomoku::Setup,
    pub tiles: tiles::Preferences,
    pub maze: maze::Setup,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            name: String::new(),
            language: None,
            theme: Theme::System,
            sound: true,
            volume: 70,
            motion: true,
            move_numbers: false,
            ascii: false,
            game: GameKind::default(),
            engines: Vec::new(),
            gomoku: gomoku::Setup::default(),
            tiles: tiles::Preferences::default(),
            maze: maze::Setup::default(),
        }
    }
}

impl Named for Option<Language> {
    fn stored_name(&self) -> &'static str {
        self.map_or("system", Language::tag)
    }

    fn named(name: &str) -> Option<Option<Language>> {
        if name == "system" { Some(None) } else { Language::from_tag(name).map(Some) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    System,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Theme; 3] = [Theme::System, Theme::Light, Theme::Dark];
}

impl Explain for Theme {
    fn explain(&self, language: Language) -> String {
        match self {
            Theme::System => tr!(language, "session-theme-system"),
            Theme::Light => tr!(language, "session-theme-light"),
            Theme::Dark => tr!(language, "session-theme-dark"),
        }
    }
}
