//! Notes that belong to positions, transpositions, and merging.

use qiyuan_engine::Limits;
use qiyuan_game_gomoku::jobs::SearchLines;
use qiyuan_game_gomoku::{Analysis, GomokuCommand, Kind, StudyCommand};
use qiyuan_gomoku::format::move_string;
use qiyuan_play::{Command, CommonAction, Language};

use crate::driver::Driver;

fn analysis(driver: &Driver) -> &Analysis {
    driver.game().analysis().unwrap()
}

fn words(driver: &Driver) -> String {
    driver.game().note(Language::English).unwrap().text
}

fn labels(driver: &Driver) -> Vec<String> {
    driver.game().labels().iter().map(|(point, text)| format!("{point}:{text}")).collect()
}

fn label(point: &str) -> StudyCommand {
    StudyCommand::Label(point.parse().unwrap(), String::new())
}

#[test]
fn a_comment_and_a_label_show_in_another_order_and_orientation_after_a_restart() {
    let mut driver = Driver::quiet();
    driver.study("h8 i9 j8 a1");
    driver.send(StudyCommand::Comment("Now k".into()));
    driver.send(StudyCommand::Comment("Now k8.".into()));
    driver.send(label("k8"));
    let host = driver.host.clone();
    driver.close().unwrap();

    let mut driver = Driver::on(&host);
    driver.study("j8 a1 h8 i9");
    assert_eq!((analysis(&driver).comment().as_str(), labels(&driver)), ("Now k8.", vec!["k8:A".to_owned()]));
    driver.study("f8 o1 h8 g9");
    assert_eq!(words(&driver), "Now k8.\n(Written with the board turned. Here k8 is e8.)");
    assert_eq!(labels(&driver), ["e8:A"]);
}

#[test]
fn undo_takes_an_edit_back_in_the_library_too() {
    let mut driver = Driver::quiet();
    driver.study("h8 i9 j8 a1");
    driver.send(StudyCommand::Comment("first".into()));
    driver.settle(label("k8"));
    driver.study("j8 a1 h8 i9");
    driver.send(StudyCommand::Comment("second".into()));
    driver.settle(label("k8"));
    assert_eq!((words(&driver).as_str(), labels(&driver).len()), ("second", 0));
    driver.send(CommonAction::Undo);
    driver.settle(CommonAction::Undo);
    driver.study("h8 a1 j8 i9");
    assert_eq!((words(&driver).as_str(), labels(&driver)), ("first", vec!["k8:A".to_owned()]));
}

#[test]
fn a_proof_and_the_deepest_analysis_are_remembered() {
    let mut driver = Driver::quiet();
    driver.study("h8 a1 i8 a3 j8 a5");
    driver.settle(StudyCommand::Prove(Kind::Fours));
    driver.study("h6 a15 h7 c15 h8 e15");
    assert!(words(&driver).starts_with("Black has a win by fours in 2 moves: h"), "{}", words(&driver));

    let mut search = |depth, moves| {
        let mut limits = Limits::default();
        limits.depth = Some(depth);
        driver.host.script(move |job: SearchLines, worker| Ok(job.search(limits.clone(), worker)));
        driver.send(Command::section(|chosen: &mut qiyuan_game_gomoku::Preferences| {
            (chosen.best_lines, chosen.lines) = (true, 1)
        }));
        driver.study(moves);
        (analysis(&driver).lines_heading(Language::English), analysis(&driver).lines()[0].point())
    };
    let (_, best) = search(12, "h8 i9 j7");
    let (heading, mirrored) = search(2, "f7 g9 h8");
    assert_eq!(
        (heading.as_str(), mirrored.column(), mirrored.row()),
        ("Depth 12, from before", 14 - best.column(), best.row())
    );
}

#[test]
fn what_is_pasted_or_opened_is_merged_and_a_transposition_is_a_link() {
    let mut driver = Driver::quiet();
    driver.study("h8 i9 j8 a1");
    driver.send(StudyCommand::ToggleMerging);
    driver.complete(Command::Paste("h8i9g7".into()));
    assert_eq!((driver.board().as_str(), driver.banners().as_str()), ("h8 i9 g7", "Merged, with 1 new move"));
    let file = driver.host.write("/other.sgf", "(;GM[4];B[jh];W[ig];B[hh]C[From the file.])");
    driver.complete(Command::Open(file));
    assert_eq!((driver.tree().tree().move_count(), driver.session.file()), (8, None));
    driver.complete(Command::Paste("(;GM[4]SZ[19];B[aa])".into()));
    assert!(driver.banners().starts_with("That was not merged"));

    assert_eq!(
        analysis(&driver).transpositions(3).map(|line| move_string(&line)).collect::<Vec<_>>(),
        ["h8i9j8"]
    );
    driver.send(StudyCommand::FollowTransposition(3, 0));
    assert_eq!(
        (driver.board().as_str(), words(&driver).lines().next()),
        ("h8 i9 j8", Some("From the file."))
    );
    driver.send(GomokuCommand::GoTo(9));
    assert_eq!(driver.board(), "h8 i9 j8 a1");
    driver.send(CommonAction::Undo);
    assert_eq!(driver.tree().tree().move_count(), 5);
}

#[test]
fn undoing_an_older_edit_leaves_a_note_that_was_only_shown() {
    let mut driver = Driver::quiet();
    driver.study("h8 i9 j8 a1");
    driver.settle(StudyCommand::Comment("keep me".into()));
    driver.study("j8 a1 h8 i9");
    driver.click("c3");
    driver.settle(GomokuCommand::GoTo(4));
    driver.settle(label("k8"));
    driver.settle(CommonAction::Undo);
    driver.settle(CommonAction::Undo);
    driver.study("h8 a1 j8 i9");
    assert_eq!((words(&driver).as_str(), labels(&driver).len()), ("keep me", 0));
}

#[test]
fn turning_a_game_turns_the_fifth_moves_on_offer() {
    let mut driver = Driver::quiet();
    driver.complete(Command::Paste(
        "(;GM[4]SZ[15]RU[renju]QO[rif white i8 g9];B[hh];W[hg];B[hf];W[ig];B[ih])".into(),
    ));
    driver.send(StudyCommand::Analyse);
    driver.send(StudyCommand::Transform(qiyuan_gomoku::Symmetry::Reflection));
    let recorded = driver.tree().tree().property(qiyuan_gomoku::NodeId::ROOT, "QO");
    assert_eq!((driver.board().as_str(), recorded.as_deref()), ("h8 h9 h10 g9 g8", Some("rif white g8 i9")));
}
