//! A beginner's Gomoku: the offers of another level, the coach, the lessons and the first puzzles.

use std::time::Duration;

use qiyuan_game_gomoku::jobs::{ComputerTurn, Step, Turn};
use qiyuan_game_gomoku::{GomokuCommand, Group, Learning, Mode, Setup, StudyCommand};
use qiyuan_gomoku::Color;
use qiyuan_play::Language::English;
use qiyuan_play::{Command, CommonAction, Controls, Effect, FrontEnd, Persist};
use qiyuan_testing::first_free;

use crate::driver::{Driver, new_host};

/// Against the opponent who fills the first column.
const WIN: &str = "h8 i8 j8 k8 l8";
const LOSS: &str = "h8 j8 l8 n8 h10";

impl Driver {
    /// Returns the main button's label afterwards.
    fn play_a_game(&mut self, moves: &str) -> String {
        self.send(CommonAction::NewGame);
        self.play(moves);
        self.game().buttons(self.session.ui(FrontEnd::Window)).pop().unwrap().label
    }

    fn press_main_button(&mut self) {
        let Effect::Send(command) =
            self.game().buttons(self.session.ui(FrontEnd::Window)).pop().unwrap().effect
        else {
            panic!()
        };
        self.send(command);
    }

    fn open_group(&mut self, list: StudyCommand, group: Group) {
        self.send(list);
        let index =
            self.game().puzzles().unwrap().grades().iter().position(|grade| grade.group == group).unwrap();
        self.send(StudyCommand::Grade(index));
    }

    fn answer(&mut self, point: &str) -> String {
        self.click(point);
        let note = self.await_note();
        format!("{}: {}", note.title, note.text)
    }

    fn make_five(&mut self) {
        let position = self.game().board().position().clone();
        let five =
            position.legal_points().find(|&point| position.would_win(point, position.to_move())).unwrap();
        self.send(GomokuCommand::Place(five));
    }
}

#[test]
fn a_new_player_starts_at_level_1_and_is_offered_another_after_a_run() {
    let mut driver = Driver::new();
    assert_eq!(driver.as_match().setup().level, 1);
    let labels = [WIN, WIN, LOSS, WIN, WIN, WIN].map(|moves| driver.play_a_game(moves));
    assert_eq!(labels, ["New game", "New game", "New game", "New game", "New game", "Try level 2"]);
    driver.press_main_button();
    assert_eq!((driver.as_match().setup().level, driver.board().as_str()), (2, ""));

    // One game counts once, and a run outlasts a restart.
    driver.play_a_game(LOSS);
    driver.send(CommonAction::Undo);
    driver.play("h12");
    let host = driver.host.clone();
    driver.close().unwrap();
    let mut driver = Driver::on(&host);
    assert_eq!(driver.play_a_game(LOSS), "Try level 1");
    driver.press_main_button();
    assert_eq!(
        [LOSS; 3].map(|moves| driver.play_a_game(moves)),
        ["New game", "Try a gentler opponent", "New game"]
    );
}

#[test]
fn the_opponent_that_adapts_is_asked_for_more_after_a_win_and_less_after_a_loss() {
    let (host, (asked, strengths)) = (new_host(), std::sync::mpsc::channel());
    host.script(move |job: ComputerTurn, _| {
        asked.send(job.strength.unwrap().hundredths).unwrap();
        Ok(Turn { steps: [Step::Move(first_free(&job.position))].into(), took: Duration::ZERO })
    });
    let mut driver = Driver::on(&host);
    driver.send(GomokuCommand::New(Setup { adapts: true, level: 2, ..Setup::default() }));
    let used = [WIN, WIN, LOSS, WIN].map(|moves| {
        driver.play_a_game(moves);
        strengths.try_iter().last().unwrap()
    });
    assert_eq!(
        (used, driver.seat(Color::White).detail.as_str()),
        ([200, 300, 400, 320], "Follows your strength")
    );
    assert_eq!(
        driver.records().figures("gomoku", English).unwrap().rows[0][..3],
        ["Follows your strength", "3", "1"]
    );
}

#[test]
fn the_coach_rings_a_threat_and_asks_before_a_move_that_loses_at_once() {
    let mut driver = Driver::playing(Mode::TwoPlayers);
    let ringed = |driver: &Driver| {
        driver.game().ringed().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    };
    driver.play("h8 a1 i8 a3 k8");
    assert_eq!((ringed(&driver).as_str(), driver.game().meta().hinted), ("", false));
    driver.send(Command::section(|learning: &mut Learning| learning.coach = true));
    assert_eq!((ringed(&driver).as_str(), driver.game().meta().hinted), ("h8 i8 k8", true));
    for is_meant in [false, true] {
        driver.click("a5");
        assert!(
            driver
                .game()
                .prompt(English)
                .unwrap()
                .text
                .contains("Black can make a four that you cannot stop")
        );
        assert_eq!(driver.tree().shown(), 5);
        driver.send(GomokuCommand::AnswerCoach(is_meant));
    }
    // Black has the win, and then White has no move worth asking about.
    assert_eq!((driver.tree().shown(), ringed(&driver).as_str()), (6, ""));
    driver.play("j8 a7");
    assert_eq!(driver.tree().shown(), 8);

    driver.start(Mode::TwoPlayers);
    driver.play("h8 g8 i8 a1 j8");
    assert_eq!(ringed(&driver), "");
    driver.play("a3 k8");
    assert_eq!(ringed(&driver), "h8 i8 j8 k8");
    driver.play("l8");
    assert_eq!(driver.tree().shown(), 8);
}

#[test]
fn a_wrong_move_in_a_lesson_is_punished_move_by_move() {
    let mut driver = Driver::new();
    driver.open_group(StudyCommand::Lessons, Group::Lesson("block-three"));
    assert_eq!(driver.answer("a1"), "Not that one: After a1, White wins. Watch how.");
    let shown = [(); 3].map(|()| {
        let shown = driver.tree().shown();
        driver.pass(Duration::from_secs(1));
        shown
    });
    assert_eq!(
        (shown, driver.tree().position().outcome().unwrap().winner()),
        ([2, 3, 4], Some(Color::White))
    );
    driver.press_main_button();
    assert_eq!(driver.answer("g5"), "Solved: The threat is stopped.");
    driver.press_main_button();
    assert_eq!(driver.game().puzzles().unwrap().heading(English), "Lesson 9 · position 2 of 3");

    let mut driver = Driver::on(&driver.host.clone());
    driver.open_group(StudyCommand::Lessons, Group::Lesson("block-three"));
    assert_eq!(driver.game().puzzles().unwrap().heading(English), "Lesson 9 · position 2 of 3");
}

#[test]
fn a_lesson_hides_the_fouls_and_lets_one_lose() {
    let mut driver = Driver::new();
    driver.open_group(StudyCommand::Lessons, Group::Lesson("double-three"));
    assert!(driver.game().forbidden().is_empty() && driver.game().ghost("h8".parse().unwrap()).is_some());
    assert!(driver.answer("a1").contains("Black may play a1"));
    driver.press_main_button();
    assert_eq!(driver.answer("h8"), "Solved: Black's h8 is forbidden: it makes a double three");
    driver.open_group(StudyCommand::Lessons, Group::Lesson("foul-or-win"));
    assert_eq!(driver.answer("j5"), "Not that one: j5 makes a double three, so Black loses.");
}

#[test]
fn a_missed_puzzle_comes_back_after_three_others_until_it_is_solved_unaided() {
    let mut driver = Driver::new();
    driver.open_group(StudyCommand::Puzzles, Group::Win(1));
    driver.send(CommonAction::Hint);
    let mut numbers = Vec::new();
    for _ in 0..10 {
        numbers.push(driver.game().puzzles().unwrap().heading(English).split(' ').nth(1).unwrap().to_owned());
        assert_eq!(driver.note().text.contains("tricky"), numbers.len() == 5);
        driver.make_five();
        driver.send(StudyCommand::NextPuzzle);
    }
    assert_eq!(numbers.join(" "), "1 2 3 4 1 5 6 7 8 9");
}

#[test]
fn a_puzzle_of_defence_is_solved_by_its_hint() {
    let mut driver = Driver::new();
    driver.open_group(StudyCommand::Puzzles, Group::Defence);
    driver.send(StudyCommand::StepPuzzle(40));
    driver.send(CommonAction::Hint);
    driver.await_note();
    let hint = driver.tree().hint.unwrap();
    assert_eq!(driver.answer(&hint.to_string()), "Solved: The threat is stopped.");
}
