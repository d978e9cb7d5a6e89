//! Autosave, settings and records.

use std::time::Duration;

use qiyuan_app::{Options, Session};
use qiyuan_game_gomoku::{GomokuCommand, Mode, Phase, Setup};
use qiyuan_gomoku::{Color, Rule};
use qiyuan_play::*;
use qiyuan_testing::GAMES;

use crate::driver::{Driver, new_host};

const GOMOKU: &str = "gomoku";
/// Against an opponent who fills the first column.
const WIN: &str = "h8 i8 j8 k8 l8";
const LOSS: &str = "h8 h10 k8 k10 n3";

#[test]
fn the_next_start_resumes_with_the_undo_history_the_clock_and_the_settings() {
    let host = new_host();
    let mut driver = Driver::on(&host);
    let setup = Setup { rule: Rule::Caro, size: 9, level: 7, color: Color::White, ..Setup::default() };
    driver.send(GomokuCommand::New(setup));
    driver.await_reply();
    driver.play("e5 e6 e7");
    driver.send(CommonAction::Undo);
    driver.pass(Duration::from_secs(4));
    driver.send(Command::settings(|settings| settings.theme = Theme::Dark));
    let clocks = |driver: &Driver| Color::ALL.map(|color| driver.as_match().time_used(color).as_secs());
    assert_eq!(clocks(&driver), [3, 4]);
    drop(driver);

    let mut driver = Driver::on(&host);
    assert_eq!((driver.board().as_str(), driver.as_match().setup()), ("a1 e5 a2 e6 a3", setup));
    assert_eq!((driver.session.settings().theme, driver.session.settings().get()), (Theme::Dark, setup));
    assert_eq!((clocks(&driver), driver.banners().as_str()), ([3, 4], ""));
    driver.send(CommonAction::Redo);
    assert_eq!(driver.board(), "a1 e5 a2 e6 a3 e7 a4");
    assert_eq!(driver.listed(), ["Level 7 · Master · Caro · 9×9 | Unfinished | 7 | 0:07 | Undo"]);
}

#[test]
fn commands_wait_for_the_game_that_is_being_resumed() {
    let host = new_host();
    let mut driver = Driver::on(&host);
    driver.start(Mode::TwoPlayers);
    driver.play("h8");

    drop(driver);
    let mut session = Session::new(&GAMES, host.host(), Options::default());
    session.apply(GomokuCommand::Place("i9".parse().unwrap()));
    drop(session);
    assert_eq!(Driver::on(&host).board(), "h8 i9");
}

#[test]
fn a_new_game_leaves_the_unfinished_one_to_be_reopened_or_forgotten() {
    let mut driver = Driver::playing(Mode::Computer);
    driver.play("h8 h9");
    driver.send(CommonAction::NewGame);
    driver.send(GomokuCommand::New(Setup { color: Color::White, ..Setup::default() }));
    driver.await_reply();
    driver.start(Mode::TwoPlayers);
    driver.play("c3");
    assert_eq!(
        driver.listed(),
        ["Two players | Unfinished | 1 | 0:00", "Level 1 · Beginner | Unfinished | 4 | 0:02"]
    );

    let ids: Vec<_> = driver.records().unfinished(GOMOKU).iter().map(|record| record.id).collect();
    driver.complete(Command::Reopen(ids[1]));
    driver.play("h10");
    assert_eq!(driver.board(), "h8 a1 h9 a2 h10 a3");
    driver.send(Command::Forget(ids[0]));
    assert_eq!(driver.listed(), ["Level 1 · Beginner | Unfinished | 6 | 0:03"]);
    driver.complete(Command::Reopen(ids[0]));
    assert_eq!(driver.banners(), "The game could not be reopened: it is no longer in the records");
}

#[test]
fn records_mark_help_and_keep_a_loss_that_was_taken_back() {
    let mut driver = Driver::playing(Mode::Computer);
    driver.play(WIN);
    // Looking through a finished game changes nothing in its record.
    driver.send(CommonAction::Undo);
    driver.pass(Duration::from_secs(30));
    driver.send(CommonAction::NewGame);
    driver.send(CommonAction::Hint);
    driver.play(LOSS);
    driver.send(CommonAction::Undo);
    driver.play("a5");
    driver.resign();
    assert_eq!(
        driver.listed(),
        [
            "Level 1 · Beginner | Lost | 10 | 0:06 | Hints, undo",
            "Level 1 · Beginner | Lost | 10 | 0:05 | Hints",
            "Level 1 · Beginner | Won | 9 | 0:04",
        ]
    );
    let figures = driver.records().figures(GOMOKU, Language::English).unwrap();
    assert_eq!(figures.columns, ["", "Won", "Lost", "Drawn", "Won unaided", "Fewest moves", "Best time"]);
    assert_eq!(figures.rows, [["Level 1 · Beginner", "1", "2", "0", "1", "9", "0:04"]]);
    assert_eq!(driver.records().figures(GOMOKU, Language::Chinese).unwrap().columns[1], "胜");

    let won = driver.records().history(GOMOKU)[2].id;
    driver.complete(Command::Reopen(won));
    driver.send(GomokuCommand::GoTo(usize::MAX));
    assert!(
        matches!(driver.as_match().phase(), Phase::Over(ending) if ending.winner() == Some(Color::Black))
    );
    assert_eq!(driver.listed().len(), 3);
}

#[test]
fn a_game_whose_players_changed_does_not_count_for_the_score() {
    let mut driver = Driver::playing(Mode::Computer);
    driver.play("h8 i8 j8 k8");
    driver.send(GomokuCommand::PlayOn(Setup { level: 8, ..Setup::default() }));
    driver.play("l8");
    assert_eq!(driver.listed(), ["From a position, level 8 | Won | 9 | 0:04"]);
    assert_eq!(driver.records().figures(GOMOKU, Language::English), None);
}

#[test]
fn exports_keep_a_formula_as_text() {
    let mut driver = Driver::playing(Mode::Computer);
    for name in ["=1+1", "林, \"小\""] {
        driver.send(Command::settings(move |settings| settings.name = name.to_owned()));
        driver.send(CommonAction::NewGame);
        driver.play(WIN);
    }
    let path = FileId::from("/战绩.csv");
    driver.complete(Command::ExportRecords(path.clone()));
    let csv = driver.host.read_text(path);
    assert!(csv.starts_with('\u{FEFF}'));
    assert_eq!(
        csv.lines().map(|line| line.split_once(',').unwrap().1).collect::<Vec<_>>(),
        [
            "game,category,title,result,moves,seconds,hints,undo",
            "gomoku,level-1 freestyle-15,'=1+1,won,9,4.000,false,false",
            "gomoku,level-1 freestyle-15,\"林, \"\"小\"\"\",won,9,4.000,false,false",
        ]
    );
    let json = driver.records().json();
    assert_eq!((json[1]["title"].as_str(), json[2]["won"].as_u64()), (Some("=1+1"), Some(2)));
}
