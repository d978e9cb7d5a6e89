//! Printing.

use qiyuan_language::{Language, tr};

/// What a booklet says over a maze and over its answer; in English if no font here can write `language`.
pub fn captions(language: Language, number: u32, seed: u64) -> [String; 2] {
    let seed = seed.to_string();
    let words = |language: Language| {
        [
            tr!(language, "maze-caption", number = number, seed = &seed),
            tr!(language, "maze-caption-answer", number = number, seed = &seed),
        ]
    };
    let own = words(language);
    if own.iter().all(|caption| qiyuan_drawing::can_write(caption)) { own } else { words(Language::English) }
}
