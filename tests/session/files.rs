//! Open, Save and the clipboard.

use qiyuan_app::suggested_file;
use qiyuan_game_gomoku::{GomokuCommand, Mode, Setup, StudyCommand};
use qiyuan_gomoku::format::{ReadOptions, read_game};
use qiyuan_gomoku::{Color, Game};
use qiyuan_play::{Command, CommonAction, FileId, Language, Screen};
use qiyuan_testing::FakeHost;

use crate::driver::{Driver, new_host};

const NOTED: &str =
    "(;GM[4]SZ[15]PB[Lin]PW[=1+1]XX[ours];B[hh]C[Centre.](;W[ig]LB[aa:A];B[ii])(;W[hg]C[直指]))";

fn game_in(host: &FakeHost, file: &FileId) -> Game {
    read_game(&host.read(file.clone()).unwrap(), &ReadOptions::default()).unwrap().game
}

fn playing(host: &FakeHost, mode: Mode) -> Driver {
    let mut driver = Driver::on(host);
    driver.start(mode);
    driver
}

#[test]
fn edits_to_a_file_survive_a_new_game_and_a_restart_and_save_keeps_its_notes() {
    let host = new_host();
    let path = host.write("棋谱.sgf", NOTED);
    let mut driver = Driver::on(&host);
    driver.complete(Command::Open(path.clone()));
    assert_eq!(driver.seat(Color::Black).name, "Lin");
    driver.send(GomokuCommand::GoTo(1));
    driver.play("h9");
    assert_eq!(
        (driver.tree().comment().unwrap().as_str(), driver.session.title().as_str()),
        ("直指", "棋谱.sgf – Gomoku – Qiyuan")
    );
    driver.send(CommonAction::Undo);
    driver.play("g9");
    driver.send(CommonAction::NewGame);
    drop(driver);

    let mut driver = Driver::on(&host);
    assert_eq!((driver.save_target(), host.read_text(path.clone()).as_str()), (None, NOTED));
    let edited = driver.records().unfinished("gomoku")[0].id;
    driver.complete(Command::Reopen(edited));
    assert_eq!(
        (driver.board().as_str(), driver.session.title().as_str()),
        ("h8 g9", "棋谱.sgf* – Gomoku – Qiyuan")
    );
    driver.complete(Command::Save);
    assert_eq!(driver.session.title(), "棋谱.sgf – Gomoku – Qiyuan");
    assert_eq!(
        game_in(&host, &path),
        game_in(&host, &host.write("expected", NOTED.replace("]))", "])(;W[gg]))")))
    );
    assert_eq!(driver.session.recent_files(), [path]);
}

#[test]
fn a_file_that_was_only_looked_at_is_resumed_but_not_recorded() {
    let host = new_host();
    let mut driver = Driver::on(&host);
    driver.complete(Command::Open(host.write("won.moves", "h8a1i8a2j8a3k8a4l8")));
    driver.send(GomokuCommand::GoTo(2));
    drop(driver);
    let mut driver = Driver::on(&host);
    assert_eq!((driver.board().as_str(), driver.tree().moves().len()), ("h8 a1", 9));
    assert_eq!(driver.listed(), [""; 0]);
}

#[test]
fn a_saved_game_goes_on_against_the_same_computer() {
    let host = new_host();
    for (typed, name) in [("game", "game.sgf"), ("game.qiyuan", "game.qiyuan")] {
        let mut driver = playing(&host, Mode::Computer);
        let setup = Setup { level: 6, color: Color::White, size: 19, ..Setup::default() };
        driver.send(GomokuCommand::New(setup));
        driver.await_reply();
        driver.play("h8");
        driver.complete(Command::SaveAs(FileId::from(typed)));
        let path = FileId::from(format!("/{name}"));
        assert_eq!(driver.save_target(), Some(path.clone()));

        let mut driver = playing(&host, Mode::TwoPlayers);
        driver.complete(Command::Open(path));
        driver.play("h9");
        assert_eq!((driver.board().as_str(), driver.as_match().setup()), ("a1 h8 a2 h9 a3", setup));
    }
    assert_eq!(game_in(&host, &FileId::from("/game.sgf")).info().black, "Qiyuan 6");
}

#[test]
fn save_never_writes_over_what_it_would_lose() {
    let host = new_host();
    let mut driver = playing(&host, Mode::TwoPlayers);
    let broken_variation = NOTED.replace("W[hg]", "W[hh]");
    for (name, text) in [("wrong.txt", NOTED), ("line.moves", "h8i9"), ("broken.sgf", &broken_variation)] {
        let path = host.write(name, text);
        driver.complete(Command::Open(path.clone()));
        assert_eq!(driver.save_target(), None, "{name}");
        assert_ne!(suggested_file(&driver.session), path);
    }
    assert!(driver.banners().contains("variation"), "{}", driver.banners());

    let path = host.write("noted.sgf", NOTED);
    driver.complete(Command::Open(path.clone()));
    driver.play("a1");
    driver.complete(Command::SaveAs(FileId::from("/export.psq")));
    assert!(driver.session.banners().len() > 1 && driver.session.title().starts_with("noted.sgf*"));

    host.write(path.clone(), "(;GM[4]C[From another program])");
    for (command, cause) in
        [(Command::Save, "changed the file"), (Command::SaveAs("/noted".into()), "exists")]
    {
        driver.complete(command);
        assert!(driver.banners().contains(cause), "{}", driver.banners());
        assert_eq!(game_in(&host, &path).move_count(), 0);
    }
}

#[test]
fn saves_in_quick_succession_all_arrive() {
    let host = new_host();
    let path = host.write("game.sgf", "(;GM[4];B[hh])");
    let mut driver = playing(&host, Mode::TwoPlayers);
    driver.complete(Command::Open(path.clone()));
    for point in ["a1", "a2", "a3", "a4"] {
        driver.play(point);
        driver.send(Command::Save);
    }
    driver.close().unwrap();
    assert_eq!(game_in(&host, &path).move_count(), 5);
}

#[test]
fn bad_input_names_its_cause_and_leaves_the_game() {
    let host = new_host();
    let mut driver = playing(&host, Mode::TwoPlayers);
    driver.play("c3");
    let open = |name, text| Command::Open(host.write(name, text));
    let cases = [
        (Command::Open(FileId::from("/gone.sgf")), "no such file"),
        (open("empty.sgf", ""), "empty"),
        (open("twice.sgf", "(;GM[4];B[hh];W[hh])"), "h8 is already taken"),
        (open("cut.qiyuan", "{\"qiyuan\":1,\"game\":\"gom"), "damaged"),
        (open("new.qiyuan", "{\"qiyuan\":2}"), "newer Qiyuan"),
        (open("go.qiyuan", r#"{"qiyuan":1,"game":"go","version":1,"saved":{}}"#), "no game called “go”"),
        (open("next.qiyuan", r#"{"qiyuan":1,"game":"gomoku","version":2,"saved":{}}"#), "newer Qiyuan"),
        (Command::Paste("h8i9i9".to_owned()), "move 3: i9 is already taken"),
        (Command::SaveAs(FileId::from("/no/such.sgf")), "no such file or folder"),
        (Command::SaveAs("/".into()), "it is a folder"),
    ];
    for (command, cause) in cases {
        driver.complete(command);
        assert!(driver.banners().contains(cause), "{}", driver.banners());
        assert_eq!((driver.board().as_str(), driver.session.recent_files().len()), ("c3", 0));
    }
}

#[test]
fn a_copied_position_pastes_back() {
    let host = new_host();
    for (size, start) in [(15, "h8i9"), (19, "(;")] {
        let mut driver = playing(&host, Mode::TwoPlayers);
        driver.send(GomokuCommand::New(Setup { mode: Mode::TwoPlayers, size, ..Setup::default() }));
        driver.play("h8 i9 j9");
        driver.send(CommonAction::Undo);
        let text = driver.session.copy().unwrap();
        assert!(text.starts_with(start), "{text}");
        let dropped = format!("'{}' ", host.write("a game.txt", &text));
        for pasted in [text, dropped] {
            let mut other = playing(&host, Mode::Computer);
            other.complete(Command::Paste(pasted));
            assert_eq!(other.tree().position(), driver.tree().position());
        }
    }
}

#[test]
fn a_collection_is_a_list_that_is_filtered_by_player() {
    let host = new_host();
    let games = "(;GM[4]PB[Lin Hai]PW[曹冬];B[hh])(;GM[4]PB[Ando]PW[Oll];B[aa])(;GM[4]PB[Oll]PW[LIN Hai];B[hh];W[ig])";
    let mut driver = playing(&host, Mode::TwoPlayers);
    driver.play("c3");
    driver.complete(Command::Open(host.write("cup.sgf", games)));
    assert_eq!((driver.session.screen(), driver.board().as_str()), (Screen::Collection, "c3"));
    driver.send(Command::FilterCollection("hai lin".to_owned()));
    let list = driver.session.collection().unwrap();
    assert_eq!(list.heading(Language::English), "cup.sgf · 2 of 3 games");
    assert_eq!(list.cells(1, Language::English), ["3", "Oll", "LIN Hai", "", "2", ""]);
    driver.complete(Command::OpenFromCollection(2));
    driver.complete(Command::OpenFromCollection(1));
    assert_eq!((driver.session.screen(), driver.board().as_str()), (Screen::Game, "h8 i9"));
    assert_eq!(driver.save_target(), Some("/cup.sgf".into()));
}

#[test]
fn save_as_draws_a_diagram_and_save_still_goes_to_the_game_file() {
    let host = new_host();
    let (path, picture) = (host.write("game.sgf", NOTED), FileId::from("/game.png"));
    let mut driver = Driver::on(&host);
    driver.complete(Command::Open(path.clone()));
    driver.complete(Command::SaveAs(picture.clone()));
    assert!(host.read(picture).unwrap().starts_with(b"\x89PNG"));
    assert_eq!(driver.save_target(), Some(path.clone()));
}

#[test]
fn saving_one_game_of_a_collection_keeps_the_others() {
    let host = new_host();
    let games: Vec<String> =
        (0..300).map(|number| format!("(;GM[4]SZ[15]PB[p{number}]XX[kept];B[hh])\n")).collect();
    let path = host.write("cup.sgf", games.concat());
    let mut driver = playing(&host, Mode::TwoPlayers);
    driver.complete(Command::Open(path.clone()));
    for (row, save) in [(7, Command::Save), (200, Command::SaveAs(path.clone()))] {
        driver.complete(Command::OpenFromCollection(row));
        driver.play("a1");
        driver.complete(save);
    }
    let saved = host.read_text(path.clone());
    assert_eq!((saved.matches("PB[p").count(), saved.matches(";W[ao]").count()), (300, 2));
    assert!(saved.starts_with(&games[..7].concat()) && saved.ends_with(&games[201..].concat()));
    assert_eq!(driver.session.collection().unwrap().cells(7, Language::English)[4], "2");
    driver.complete(Command::OpenFromCollection(7));
    assert_eq!(driver.board(), "h8 a1");

    // Another game joins them, and takes nobody's place.
    driver.start(Mode::TwoPlayers);
    driver.play("c3");
    driver.complete(Command::SaveAs(path.clone()));
    assert!(
        host.read_text(path.clone()).starts_with(saved.trim_end()) && host.read_text(path).contains("B[cm]")
    );
}

#[test]
fn save_as_on_the_puzzles_draws_the_puzzle() {
    let mut driver = Driver::playing(Mode::TwoPlayers);
    driver.play("h8");
    driver.send(StudyCommand::Analyse);
    driver.complete(Command::SaveAs("analysis.svg".into()));
    driver.send(StudyCommand::Puzzles);
    for name in ["puzzle.sgf", "puzzle.svg"] {
        driver.complete(Command::SaveAs(name.into()));
    }
    let position = driver.game().board().position();
    assert_eq!(game_in(&driver.host, &"puzzle.sgf".into()).start(), position);
    assert!(driver.host.read_text("puzzle.svg") != driver.host.read_text("analysis.svg"));
}

#[test]
fn a_game_joins_a_collection_in_utf_16_and_never_replaces_one_that_cannot_take_it() {
    let mut driver = Driver::playing(Mode::TwoPlayers);
    driver.play("c3");
    let wide: Vec<u8> =
        "\u{FEFF}(;GM[4]PB[林];B[hh])(;GM[4];B[aa])".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let file = driver.host.write("wide.sgf", wide);
    driver.complete(Command::SaveAs(file.clone()));
    driver.complete(Command::Open(file));
    let list = driver.session.collection().unwrap();
    assert_eq!((list.row_count(), list.cells(0, Language::English)[1].as_str()), (3, "林"));

    let games = "(;GM[4];B[hh])(;GM[4];B[aa])";
    let file = driver.host.write("games.txt", games);
    driver.complete(Command::SaveAs(file.clone()));
    assert!(
        driver.host.read_text(file) == games && driver.banners().contains("was not saved"),
        "{}",
        driver.banners()
    );
}
