//! The sliding puzzle's notation: whatever is read prints as something that reads the same.

#![no_main]

use qiyuan_language::{Explain, Language};
use qiyuan_tiles::{Board, Moves, Size};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Board::list(text) {
        Err((_, error)) => assert!(!error.explain(Language::English).is_empty()),
        Ok(boards) => {
            boards.iter().for_each(|board| assert_eq!(board.to_string().parse().as_ref(), Ok(board)))
        }
    }
    if let Ok(moves) = text.parse::<Moves>() {
        assert_eq!(moves.to_string().parse(), Ok(moves));
    }
    if let Ok(size) = text.parse::<Size>() {
        assert!(Board::shuffled(size, 1).is_solvable());
    }
});
