use qiyuan_gomoku::{Color, Forbidden, IllegalMove, Rule, VariantError};

use crate::{Explain, Language, tr};

impl Explain for Color {
    fn explain(&self, language: Language) -> String {
        match self {
            Color::Black => tr!(language, "color-black"),
            Color::White => tr!(language, "color-white"),
        }
    }
}

impl Explain for Rule {
    fn explain(&self, language: Language) -> String {
        match self {
            Rule::Freestyle => tr!(language, "rule-freestyle"),
            Rule::Standard => tr!(language, "rule-standard"),
            Rule::Renju => tr!(language, "rule-renju"),
            Rule::Caro => tr!(language, "rule-caro"),
            other => other.to_string(),
        }
    }
}

impl Explain for Forbidden {
    fn explain(&self, language: Language) -> String {
        match self {
            Forbidden::Overline => tr!(language, "forbidden-overline"),
            Forbidden::DoubleFour => tr!(language, "forbidden-double-four"),
            Forbidden::DoubleThree => tr!(language, "forbidden-double-three"),
        }
    }
}

impl Explain for IllegalMove {
    fn explain(&self, language: Language) -> String {
        match *self {
            IllegalMove::OffBoard { point, size } => {
                tr!(language, "illegal-off-board", point = point.to_string(), size = size)
            }
            IllegalMove::Taken(point) => tr!(language, "illegal-taken", point = point.to_string()),
            IllegalMove::Forbidden { point, reason } => {
                tr!(
                    language,
                    "illegal-forbidden",
                    point = point.to_string(),
                    reason = reason.explain(language)
                )
            }
            IllegalMove::GameOver => tr!(language, "illegal-game-over"),
            other => other.to_string(),
        }
    }
}

impl Explain for VariantError {
    fn explain(&self, language: Language) -> String {
        match *self {
            VariantError::Size(size) => tr!(language, "variant-size", size = size.to_string()),
            VariantError::RenjuSize(size) => tr!(language, "variant-renju-size", size = size),
            other => other.to_string(),
        }
    }
}
