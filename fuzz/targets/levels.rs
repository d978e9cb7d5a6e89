//! Mazes and masks: whatever opens can be solved, and its JSON reads back with the same way out.

#![no_main]

use std::io::Cursor;

use qiyuan_language::{Explain, Language};
use qiyuan_maze::{Mask, Maze};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // A few bytes can name a picture that is within the limit, and takes seconds to go through.
    let reader = image::ImageReader::new(Cursor::new(bytes)).with_guessed_format().expect("no I/O");
    if reader.into_dimensions().is_ok_and(|(width, height)| u64::from(width) * u64::from(height) > 1 << 18) {
        return;
    }
    drop(Mask::read(bytes));
    match Maze::read(bytes) {
        Err(error) => assert!(!error.explain(Language::English).is_empty()),
        Ok(maze) => {
            let length = |maze: &Maze| maze.shortest_path(maze.start()).map(|path| path.len());
            let mut json = Vec::new();
            maze.write_json(&mut json).expect("a vector takes anything");
            assert_eq!(length(&Maze::read(&json).expect("our own JSON opens")), length(&maze));
            drop(qiyuan_maze::picture(&maze, &[]));
        }
    }
});
