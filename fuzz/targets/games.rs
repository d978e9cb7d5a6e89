//! Gomoku files and puzzles: whatever opens can be written in every format, and its SGF reads back the same.

#![no_main]

use qiyuan_gomoku::format::{self, Format, ReadOptions};
use qiyuan_language::{Explain, Language};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    drop(str::from_utf8(bytes).map(str::parse::<qiyuan_engine::puzzle::Puzzle>));
    let mut options = ReadOptions::default();
    options.hint =
        Format::READABLE_EXTENSIONS.get(bytes.len() % 16).and_then(|name| Format::from_extension(name));
    let collection = match format::read(bytes, &options) {
        Ok(collection) => collection,
        Err(error) => return assert!(!error.explain(Language::English).is_empty()),
    };
    for opened in (0..collection.game_count().min(3)).filter_map(|index| collection.game(index).ok()) {
        let game = opened.game;
        Format::WRITABLE.iter().copied().for_each(|target| drop(format::write(&game, target)));
        let sgf = format::write(&game, Format::Sgf).expect("SGF holds everything").bytes;
        let again = format::read_game(&sgf, &ReadOptions::default()).expect("our own SGF opens").game;
        assert_eq!((again.start(), again.move_count()), (game.start(), game.move_count()));
        assert_eq!(again.moves_to(again.end()), game.moves_to(game.end()));
    }
});
