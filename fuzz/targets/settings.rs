//! The settings file: whatever it holds, what is read from it can start a game.

#![no_main]

use std::sync::LazyLock;

use qiyuan_session::Settings;
use tempfile::TempDir;

static HOME: LazyLock<TempDir> = LazyLock::new(|| TempDir::new().expect("a temporary folder"));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let path = HOME.path().join("settings.toml");
    std::fs::write(&path, bytes).expect("room for a file");
    let settings: Settings = qiyuan_store::read_settings(&path, &drop);
    assert!(settings.maze.recipe().check().is_ok());
    assert!((5..=26).contains(&settings.gomoku.variant().size()));
    drop(std::fs::remove_file(path.with_extension("damaged-1.toml")));
});
