//! The player's preferences and last choices.

use qiyuan_language::{Explain, Language, tr};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

/// Each field is a key of the settings file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// The player's name in records and saved games. It may be empty.
    pub name: String,
    /// `None` follows the system.
    #[serde(with = "language_tag")]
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
    /// The name of the game that was last on screen.
    pub game: String,
    /// The games' own [`Section`]s.
    #[serde(flatten)]
    sections: Map<String, Json>,
}

impl Settings {
    pub fn defaults(game: &str, sections: impl Iterator<Item = SectionKind>) -> Settings {
        Settings {
            name: String::new(),
            language: None,
            theme: Theme::System,
            sound: true,
            volume: 70,
            motion: true,
            move_numbers: false,
            ascii: false,
            game: game.to_owned(),
            sections: sections.map(|section| (section.key.to_owned(), (section.default)())).collect(),
        }
    }

    pub fn get<S: Section>(&self) -> S {
        self.sections.get(S::KEY).and_then(|json| S::deserialize(json).ok()).unwrap_or_default()
    }

    pub fn set<S: Section>(&mut self, section: S) {
        self.sections.insert(S::KEY.to_owned(), to_json(section));
    }

    pub fn change<S: Section>(&mut self, change: impl FnOnce(&mut S)) {
        let mut section = self.get();
        change(&mut section);
        self.set(section);
    }
}

/// A game's own part of the settings. A struct is a `[section]` of the file.
pub trait Section: Default + Serialize + DeserializeOwned + 'static {
    const KEY: &str;
    /// Whether it stays out of a backup, and is never taken from one.
    const IS_LOCAL: bool = false;
}

/// One type of [`Section`], as the session knows it.
#[derive(Clone, Copy)]
pub struct SectionKind {
    pub key: &'static str,
    pub is_local: bool,
    default: fn() -> Json,
    reads: fn(&Json) -> bool,
}

impl SectionKind {
    pub const fn of<S: Section>() -> SectionKind {
        SectionKind {
            key: S::KEY,
            is_local: S::IS_LOCAL,
            default: || to_json(S::default()),
            reads: |json| S::deserialize(json).is_ok(),
        }
    }

    pub fn is_valid_in(&self, settings: &Json) -> bool {
        (self.reads)(&settings[self.key])
    }
}

fn to_json(section: impl Section) -> Json {
    serde_json::to_value(section).expect("settings are plain data")
}

mod language_tag {
    use serde::{Deserializer, Serializer};

    use super::Language;

    const SYSTEM: &str = "system";

    pub fn serialize<S: Serializer>(language: &Option<Language>, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(language.map_or(SYSTEM, Language::tag))
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Option<Language>, D::Error> {
        crate::stored::named(
            from,
            |tag| if tag == SYSTEM { Some(None) } else { Language::from_tag(tag).map(Some) },
        )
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
