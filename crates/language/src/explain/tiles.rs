use qiyuan_tiles::{BoardError, DepthError, ParseMovesError, Size, SizeError, SolveError};

use crate::{Explain, Language, tr};

impl Explain for SizeError {
    fn explain(&self, language: Language) -> String {
        let (least, most) = (Size::MIN_SIDE, Size::MAX_SIDE);
        match self {
            SizeError::Range { width, height } => {
                let size = format!("{width}×{height}");
                tr!(language, "tiles-size-range", least = least, most = most, size = size)
            }
            SizeError::Unreadable(text) => tr!(language, "tiles-size-unreadable", text = text),
            _ => self.to_string(),
        }
    }
}

impl Explain for BoardError {
    fn explain(&self, language: Language) -> String {
        match self {
            BoardError::Empty => tr!(language, "tiles-empty"),
            BoardError::NotANumber { word, row } => {
                tr!(language, "tiles-not-a-number", word = word.escape_debug().to_string(), row = row)
            }
            BoardError::Ragged { row, found, expected } => {
                tr!(language, "tiles-ragged", row = row, found = found, expected = expected)
            }
            BoardError::NotSquare(count) => tr!(language, "tiles-not-square", count = count),
            BoardError::TooMany => tr!(language, "tiles-too-many", most = Size::MAX_SIDE),
            BoardError::OneShort { missing } => tr!(language, "tiles-one-short", missing = missing),
            BoardError::Count { found, expected } => {
                tr!(language, "tiles-count", found = found, expected = expected)
            }
            BoardError::Size(error) => error.explain(language),
            BoardError::TooHigh { tile, last, missing } => {
                tr!(language, "tiles-too-high", tile = tile, last = last, missing = missing)
            }
            BoardError::Repeated { tile, missing } => {
                tr!(language, "tiles-repeated", tile = tile, missing = missing)
            }
            BoardError::SizeLine { stated, found } => {
                let [stated, found] = [stated, found].map(|size| size.to_string().replace('x', "×"));
                tr!(language, "tiles-size-line", stated = stated, found = found)
            }
            BoardError::UnclearColumns => tr!(language, "tiles-unclear-columns"),
            BoardError::Several => tr!(language, "tiles-several"),
            BoardError::OwnGoal => tr!(language, "tiles-own-goal"),
            _ => self.to_string(),
        }
    }
}

impl Explain for ParseMovesError {
    fn explain(&self, language: Language) -> String {
        match self {
            ParseMovesError::Letter { found, place } => {
                tr!(language, "tiles-move-letter", found = found.escape_debug().to_string(), place = place)
            }
            ParseMovesError::Count { place } => tr!(language, "tiles-move-count", place = place),
            _ => self.to_string(),
        }
    }
}

impl Explain for DepthError {
    fn explain(&self, language: Language) -> String {
        match self {
            DepthError::TooDeep { most } => tr!(language, "tiles-too-deep", most = most),
            DepthError::Cancelled => tr!(language, "tiles-cancelled"),
            _ => self.to_string(),
        }
    }
}

impl Explain for SolveError {
    fn explain(&self, language: Language) -> String {
        match self {
            SolveError::Unsolvable => tr!(language, "tiles-unsolvable"),
            SolveError::Cancelled => tr!(language, "tiles-cancelled"),
            SolveError::GoalSize => tr!(language, "tiles-other-size"),
            _ => self.to_string(),
        }
    }
}
