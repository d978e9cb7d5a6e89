//! The real host: damaged and unwritable folders, and the time limit of a job.

use std::fs;

use qiyuan_game_gomoku::Setup;
use qiyuan_play::*;
use tempfile::tempdir;

use crate::driver::Driver;

#[test]
fn damaged_files_are_set_aside_with_a_banner_and_play_goes_on() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("games.sqlite"), [7; 9000]).unwrap();
    fs::write(home.path().join("settings.toml"), "version = 1\ntheme = dark").unwrap();
    let mut driver = Driver::on_disk(home.path());
    driver.play("h8");
    let banners = driver.banners();
    for part in ["at line 2", "settings.damaged-1.toml", "games.damaged-1.sqlite"] {
        assert!(banners.contains(part), "{banners}");
    }
    driver.send(Command::Dismiss);
    assert_eq!(driver.banners(), "");
    drop(driver);
    let driver = Driver::on_disk(home.path());
    assert_eq!((driver.board().as_str(), driver.banners().as_str()), ("h8 a1", ""));
}

#[test]
fn with_nowhere_to_write_play_goes_on_and_closing_says_so() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("file"), "").unwrap();
    let mut driver = Driver::on_disk(&folder.path().join("file/home"));
    driver.play("h8");
    driver.until(|session| !session.banners().is_empty());
    assert!(driver.banners().starts_with("Autosave is not working: a part of the path is a file"));
    driver.send(Command::SaveAs(folder.path().join("rescued.sgf").into()));
    let lost = driver.close().unwrap_err();
    assert!(lost.explain(Language::English).starts_with("the latest changes were not saved"));
    assert!(fs::read_to_string(folder.path().join("rescued.sgf")).unwrap().contains("B[hh]"));
}

#[test]
fn a_setting_out_of_range_is_named_and_takes_its_default() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("settings.toml"), "volume = 200\n[gomoku]\nsize = 99\nlevel = 0").unwrap();
    let driver = Driver::on_disk(home.path());
    let settings = driver.session.settings();
    assert_eq!((settings.volume, settings.get()), (70, Setup::default()));
    assert!(driver.banners().contains("gomoku.size"), "{}", driver.banners());
}
