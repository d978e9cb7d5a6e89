//! Open, Save and the clipboard.

use std::fs;
use std::path::{Path, PathBuf};

use qiyuan_gomoku::format::{ReadOptions, read_game};
use qiyuan_gomoku::{Color, Game};
use qiyuan_language::Language;
use qiyuan_session::gomoku::{self, Mode, Setup};
use qiyuan_session::{Action, Command, GameKind, Screen};
use tempfile::{TempDir, tempdir};

use crate::driver::Driver;

const NOTED: &str =
    "(;GM[4]SZ[15]PB[Lin]PW[=1+1]XX[ours];B[hh]C[Centre.](;W[ig]LB[aa:A];B[ii])(;W[hg]C[直指]))";

fn file(folder: &TempDir, name: &str, text: &str) -> PathBuf {
    let path = folder.path().join(name);
    fs::write(&path, text).unwrap();
    path
}

fn game_in(path: &Path) -> Game {
    read_game(&fs::read(path).unwrap(), &ReadOptions::default()).unwrap().game
}

#[test]
fn edits_to_a_file_survive_a_new_game_and_a_restart_and_save_keeps_its_notes() {
    let home = tempdir().unwrap();
    let path = file(&home, "棋谱.sgf", NOTED);
    let mut driver = Driver::at(home.path());
    driver.complete(Command::Open(path.clone()));
    assert_eq!(driver.game().seat(Color::Black, Language::English).name, "Lin");
    driver.send(gomoku::Command::GoTo(1));
    driver.play("h9");
    assert_eq!(
        (driver.game().comment().unwrap().as_str(), driver.session.title().as_str()),
        ("直指", "棋谱.sgf – Gomoku – Qiyuan")
    );
    driver.send(Action::Undo);
    driver.play("g9");
    driver.send(Action::NewGame);
    drop(driver);

    let mut driver = Driver::at(home.path());
    assert_eq!((driver.session.save_target(), fs::read_to_string(&path).unwrap().as_str()), (None, NOTED));
    let edited = driver.records().unfinished(GameKind::Gomoku)[0].id;
    driver.complete(Command::Reopen(edited));
    assert_eq!(
        (driver.board().as_str(), driver.session.title().as_str()),
        ("h8 g9", "棋谱.sgf* – Gomoku – Qiyuan")
    );
    driver.complete(Command::Save);
    assert_eq!(driver.session.title(), "棋谱.sgf – Gomoku – Qiyuan");
    assert_eq!(game_in(&path), game_in(&file(&home, "expected", &NOTED.replace("]))", "])(;W[gg]))"))));
    assert_eq!(driver.session.recent_files(), [path]);
}

#[test]
fn a_file_that_was_only_looked_at_is_resumed_but_not_recorded() {
    let home = tempdir().unwrap();
    let mut driver = Driver::at(home.path());
    driver.complete(Command::Open(file(&home, "won.moves", "h8a1i8a2j8a3k8a4l8")));
    driver.send(gomoku::Command::GoTo(2));
    drop(driver);
    let mut driver = Driver::at(home.path());
    assert_eq!((driver.board().as_str(), driver.game().moves().len()), ("h8 a1", 9));
    assert_eq!(driver.listed(), [""; 0]);
}

#[test]
fn a_saved_game_goes_on_against_the_same_computer() {
    let folder = tempdir().unwrap();
    for (typed, name) in [("game", "game.sgf"), ("game.qiyuan", "game.qiyuan")] {
        let mut driver = Driver::playing(Mode::Computer);
        let setup = Setup { level: 6, color: Color::White, size: 19, ..Setup::default() };
        driver.send(gomoku::Command::New(setup));
        driver.await_reply();
        driver.play("h8");
        driver.complete(Command::SaveAs(folder.path().join(typed)));
        let path = folder.path().join(name);
        assert_eq!(driver.session.save_target(), Some(path.as_path()));

        let mut driver = Driver::playing(Mode::TwoPlayers);
        driver.complete(Command::Open(path));
        driver.play("h9");
        assert_eq!((driver.board().as_str(), driver.game().setup()), ("a1 h8 a2 h9 a3", setup));
    }
    assert_eq!(game_in(&folder.path().join("game.sgf")).info().black, "Qiyuan 6");
}

#[test]
fn save_never_writes_over_what_it_would_lose() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::playing(Mode::TwoPlayers);
    let broken_variation = NOTED.replace("W[hg]", "W[hh]");
    for (name, text) in [("wrong.txt", NOTED), ("line.moves", "h8i9"), ("broken.sgf", &broken_variation)] {
        let path = file(&folder, name, text);
        driver.complete(Command::Open(path.clone()));
        assert_eq!(driver.session.save_target(), None, "{name}");
        assert_ne!(driver.session.suggested_path(), path);
    }
    assert!(driver.banners().contains("variation"), "{}", driver.banners());

    let path = file(&folder, "noted.sgf", NOTED);
    driver.complete(Command::Open(path.clone()));
    driver.play("a1");
    driver.complete(Command::SaveAs(folder.path().join("export.psq")));
    assert!(driver.session.banners().len() > 1 && driver.session.title().starts_with("noted.sgf*"));

    fs::write(&path, "(;GM[4]C[From another program])").unwrap();
    for (command, cause) in
        [(Command::Save, "changed the file"), (Command::SaveAs(path.with_extension("")), "exists")]
    {
        driver.complete(command);
        assert!(driver.banners().contains(cause), "{}", driver.banners());
        assert_eq!(game_in(&path).move_count(), 0);
    }
}

#[test]
fn saves_in_quick_succession_all_arrive() {
    let folder = tempdir().unwrap();
    let path = file(&folder, "game.sgf", "(;GM[4];B[hh])");
    let mut driver = Driver::playing(Mode::TwoPlayers);
    driver.complete(Command::Open(path.clone()));
    for point in ["a1", "a2", "a3", "a4"] {
        driver.play(point);
        driver.send(Command::Save);
    }
    driver.session.close(driver.now).unwrap();
    assert_eq!(game_in(&path).move_count(), 5);
}

#[test]
fn bad_input_names_its_cause_and_leaves_the_game() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::playing(Mode::TwoPlayers);
    driver.play("c3");
    let open = |name, text| Command::Open(file(&folder, name, text));
    let cases = [
        (Command::Open(folder.path().join("gone.sgf")), "no such file"),
        (open("empty.sgf", ""), "empty"),
        (open("twice.sgf", "(;GM[4];B[hh];W[hh])"), "h8 is already taken"),
        (open("cut.qiyuan", "{\"qiyuan\":1,\"game\":\"gom"), "damaged"),
        (open("new.qiyuan", "{\"qiyuan\":2}"), "newer Qiyuan"),
        (open("go.qiyuan", r#"{"qiyuan":1,"game":"go","version":1,"saved":{}}"#), "no game called “go”"),
        (open("next.qiyuan", r#"{"qiyuan":1,"game":"gomoku","version":2,"saved":{}}"#), "newer Qiyuan"),
        (Command::Paste("h8i9i9".to_owned()), "move 3: i9 is already taken"),
        (Command::SaveAs(folder.path().join("no/such.sgf")), "no such file or folder"),
        (Command::SaveAs(folder.path().to_owned()), "it is a folder"),
    ];
    for (command, cause) in cases {
        driver.complete(command);
        assert!(driver.banners().contains(cause), "{}", driver.banners());
        assert_eq!((driver.board().as_str(), driver.session.recent_files().len()), ("c3", 0));
    }
}

#[test]
fn a_copied_position_pastes_back() {
    let folder = tempdir().unwrap();
    for (size, start) in [(15, "h8i9"), (19, "(;")] {
        let mut driver = Driver::playing(Mode::TwoPlayers);
        driver.send(gomoku::Command::New(Setup { mode: Mode::TwoPlayers, size, ..Setup::default() }));
        driver.play("h8 i9 j9");
        driver.send(Action::Undo);
        let text = driver.session.copy().unwrap();
        assert!(text.starts_with(start), "{text}");
        let dropped = format!("'{}' ", file(&folder, "a game.txt", &text).display());
        for pasted in [text, dropped] {
            let mut other = Driver::playing(Mode::Computer);
            other.complete(Command::Paste(pasted));
            assert_eq!(other.game().position(), driver.game().position());
        }
    }
}

#[test]
fn a_collection_is_a_list_that_is_filtered_by_player() {
    let folder = tempdir().unwrap();
    let games = "(;GM[4]PB[Lin Hai]PW[曹冬];B[hh])(;GM[4]PB[Ando]PW[Oll];B[aa])(;GM[4]PB[Oll]PW[LIN Hai];B[hh];W[ig])";
    let mut driver = Driver::playing(Mode::TwoPlayers);
    driver.play("c3");
    driver.complete(Command::Open(file(&folder, "cup.sgf", games)));
    assert_eq!((driver.session.screen(), driver.board().as_str()), (Screen::Collection, "c3"));
    driver.send(Command::FilterCollection("hai lin".to_owned()));
    let list = driver.session.collection().unwrap();
    assert_eq!(list.heading(Language::English), "cup.sgf · 2 of 3 games");
    assert_eq!(list.cells(1, Language::English), ["3", "Oll", "LIN Hai", "", "2", ""]);
    driver.complete(Command::OpenFromCollection(2));
    driver.complete(Command::OpenFromCollection(1));
    assert_eq!((driver.session.screen(), driver.board().as_str()), (Screen::Game, "h8 i9"));
    assert_eq!(driver.session.save_target(), None);
}

#[test]
fn save_as_draws_a_diagram_and_save_still_goes_to_the_game_file() {
    let home = tempdir().unwrap();
    let (path, picture) = (file(&home, "game.sgf", NOTED), home.path().join("game.png"));
    let mut driver = Driver::at(home.path());
    driver.complete(Command::Open(path.clone()));
    driver.complete(Command::SaveAs(picture.clone()));
    assert!(fs::read(picture).unwrap().starts_with(b"\x89PNG"));
    assert!(driver.session.banners().iter().any(|banner| banner.text.contains("variations")));
    assert_eq!(driver.session.save_target(), Some(path.as_path()));
}
