use qiyuan_maze::{
    Algorithm, Assumption, Fault, MAX_CELLS, MAX_DRAWN_CELLS, MAX_FLOORS, MAX_PIXELS, MOST_LETTERS,
    ReadError, RecipeError, Search, Shape, TextError, TooLargeToDraw,
};

use crate::{Explain, Language, tr};

const MILLION: u64 = 1_000_000;

impl Explain for Shape {
    fn explain(&self, language: Language) -> String {
        language.text(&format!("maze-shape.{}", self.name()), None)
    }
}

impl Explain for Algorithm {
    fn explain(&self, language: Language) -> String {
        language.text(&format!("maze-algorithm.{}", self.name()), None)
    }
}

impl Explain for Search {
    fn explain(&self, language: Language) -> String {
        language.text(&format!("maze-search.{}", self.name()), None)
    }
}

/// English counts in millions, and Chinese in tens of thousands or hundreds of millions.
fn large(number: u64, language: Language) -> String {
    match language {
        Language::English => format!("{} million", number / MILLION),
        Language::Chinese if number.is_multiple_of(100 * MILLION) => {
            format!("{} 亿", number / (100 * MILLION))
        }
        Language::Chinese => format!("{} 万", number / 10_000),
    }
}

impl Explain for RecipeError {
    fn explain(&self, language: Language) -> String {
        match self {
            RecipeError::TooLarge => tr!(language, "maze-too-large", limit = large(MAX_CELLS, language)),
            RecipeError::TooSmall => tr!(language, "maze-too-small"),
            RecipeError::TooNarrow => tr!(language, "maze-too-narrow"),
            RecipeError::Unsuited(..) => tr!(language, "maze-unsuited"),
            RecipeError::Loops => tr!(language, "maze-bad-loops"),
            RecipeError::Weave => tr!(language, "design-bad-weave"),
            RecipeError::Floors => tr!(language, "design-bad-floors", most = MAX_FLOORS),
            RecipeError::NoSuchCell(x, y) => tr!(language, "design-no-such-cell", place = format!("{x},{y}")),
            RecipeError::SameEnds => tr!(language, "design-same-ends"),
            RecipeError::EmptyMask => tr!(language, "maze-empty-mask"),
            _ => self.to_string(),
        }
    }
}

impl Explain for TextError {
    fn explain(&self, language: Language) -> String {
        match self {
            TextError::Blank => tr!(language, "design-text-blank"),
            TextError::TooLong => tr!(language, "design-text-too-long", most = MOST_LETTERS),
            TextError::NoFont(letter) => tr!(language, "design-text-no-font", letter = format!("{letter:?}")),
            _ => self.to_string(),
        }
    }
}

impl Explain for TooLargeToDraw {
    fn explain(&self, language: Language) -> String {
        let (cells, pixels) = (large(MAX_DRAWN_CELLS, language), large(MAX_PIXELS, language));
        tr!(language, "maze-too-large-to-draw", cells = cells, pixels = pixels)
    }
}

impl Explain for ReadError {
    fn explain(&self, language: Language) -> String {
        match self {
            ReadError::Empty => tr!(language, "maze-read-empty"),
            ReadError::At { line, column, fault } => {
                tr!(language, "maze-read-at", line = line, column = column, cause = fault.explain(language))
            }
            ReadError::TooLarge => RecipeError::TooLarge.explain(language),
            ReadError::TooManyPixels => {
                tr!(language, "maze-read-pixels", limit = large(MAX_PIXELS, language))
            }
            ReadError::TooManyPixelsOfKind(limit) => {
                tr!(language, "maze-read-pixels-of-kind", limit = large(*limit, language))
            }
            ReadError::PictureTooLong(side) => {
                tr!(language, "maze-read-picture-side", limit = side.to_string())
            }
            ReadError::TooManyLines(lines) => {
                tr!(language, "maze-read-lines", limit = large(*lines as u64, language))
            }
            ReadError::NoBorder => tr!(language, "maze-read-no-border"),
            ReadError::Blurred => tr!(language, "maze-read-blurred"),
            ReadError::Picture(cause) => tr!(language, "maze-read-picture", cause = cause.trim()),
            ReadError::Openings(count) => tr!(language, "maze-read-openings", count = count),
            ReadError::Pdf => tr!(language, "maze-read-pdf"),
            ReadError::NoEnds => tr!(language, "maze-read-no-ends"),
            ReadError::NotFloor(x, y) => tr!(language, "maze-read-not-floor", place = format!("{x},{y}")),
            ReadError::Json(cause) => tr!(language, "maze-read-json", cause = cause),
            ReadError::Field(field) => tr!(language, "maze-read-field", field = *field),
            ReadError::Newer(version) => tr!(language, "maze-read-newer", version = version.to_string()),
            _ => self.to_string(),
        }
    }
}

impl Explain for Fault {
    fn explain(&self, language: Language) -> String {
        match self {
            Fault::Unknown(character) => {
                tr!(language, "maze-fault-unknown", character = format!("{character:?}"))
            }
            Fault::UnknownWord(word) => tr!(language, "maze-fault-unknown-word", word = word),
            Fault::WhichWall(one, other) => tr!(language, "maze-fault-which-wall", one = one, other = other),
            Fault::Misaligned => tr!(language, "maze-fault-misaligned"),
            Fault::NoStart => tr!(language, "maze-fault-no-start"),
            Fault::NoExit => tr!(language, "maze-fault-no-exit"),
            Fault::SecondStart { line, column } => {
                tr!(language, "maze-fault-second-start", line = line, column = column)
            }
            Fault::Header => tr!(language, "maze-fault-header"),
            Fault::WrongSize { said, found } => {
                tr!(language, "maze-fault-size", said = said.to_string(), found = found.to_string())
            }
            Fault::Unfinished => tr!(language, "maze-fault-unfinished"),
            _ => self.to_string(),
        }
    }
}

impl Explain for Assumption {
    fn explain(&self, language: Language) -> String {
        let place = |x, y| format!("{x},{y}");
        match self {
            Assumption::Encoding(name) => tr!(language, "text-guessed", encoding = *name),
            Assumption::Walls(symbols) => tr!(language, "maze-assumed-walls", symbols = symbols),
            Assumption::Floor(symbols) => tr!(language, "maze-assumed-floor", symbols = symbols),
            Assumption::LightWalls => tr!(language, "maze-assumed-light-walls"),
            Assumption::Squares(size) => tr!(language, "maze-assumed-squares", size = size.to_string()),
            Assumption::Cells(size) => tr!(language, "maze-assumed-cells", size = size.to_string()),
            Assumption::Pixels => tr!(language, "maze-assumed-pixels"),
            Assumption::StartMark(symbol) => tr!(language, "maze-assumed-start-mark", symbol = symbol),
            Assumption::ExitMark(symbol) => tr!(language, "maze-assumed-exit-mark", symbol = symbol),
            Assumption::StartOpening(x, y) => {
                tr!(language, "maze-assumed-start-opening", place = place(x, y))
            }
            Assumption::ExitOpening(x, y) => tr!(language, "maze-assumed-exit-opening", place = place(x, y)),
            Assumption::MouseStart => tr!(language, "maze-assumed-mouse-start"),
            Assumption::MouseExit => tr!(language, "maze-assumed-mouse-exit"),
            Assumption::TrailingSpaces => tr!(language, "maze-assumed-trailing-spaces"),
            Assumption::ShortRows => tr!(language, "maze-assumed-short-rows"),
            Assumption::OutsideWalked => tr!(language, "maze-assumed-outside"),
            _ => format!("{self:?}"),
        }
    }
}
