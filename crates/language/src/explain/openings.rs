use qiyuan_gomoku::opening::{NamedOpening, Opening, OpeningError, Player};

use crate::{Explain, Language, tr};

impl Explain for Opening {
    fn explain(&self, language: Language) -> String {
        tr!(language, "opening-rule", family = self.family(), number = self.number().unwrap_or_default())
    }
}

impl Explain for NamedOpening {
    fn explain(&self, language: Language) -> String {
        let name = language.text(&format!("opening-names.{}", self.name().to_lowercase()), None);
        format!("{} {name}", self.code())
    }
}

impl Explain for Player {
    fn explain(&self, language: Language) -> String {
        match self {
            Player::First => tr!(language, "tournament-first-player"),
            Player::Second => tr!(language, "tournament-second-player"),
        }
    }
}

impl Explain for OpeningError {
    fn explain(&self, language: Language) -> String {
        match *self {
            OpeningError::Illegal(illegal) => illegal.explain(language),
            OpeningError::Outside { point, side } => {
                tr!(language, "opening-outside", point = point.to_string(), side = side)
            }
            OpeningError::Inside { point, side } => {
                tr!(language, "opening-inside", point = point.to_string(), side = side)
            }
            OpeningError::Symmetrical { point, twin } => {
                tr!(language, "opening-symmetrical", point = point.to_string(), twin = twin.to_string())
            }
            OpeningError::AlreadyOffered(point) => {
                tr!(language, "opening-already-offered", point = point.to_string())
            }
            OpeningError::NotOffered(point) => {
                tr!(language, "opening-not-offered", point = point.to_string())
            }
            _ => tr!(language, "opening-out-of-turn"),
        }
    }
}
