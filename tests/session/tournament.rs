//! Swap openings and clocks.

use std::time::Duration;

use qiyuan_engine::swap::Answer;
use qiyuan_game_gomoku::Choice::{AddTwo, Take};
use qiyuan_game_gomoku::jobs::{ComputerTurn, Step, Turn};
use qiyuan_game_gomoku::{Ending, GomokuCommand, Mode, Opening, Phase, Setup};
use qiyuan_gomoku::Color::{self, Black, White};
use qiyuan_gomoku::opening::Task;
use qiyuan_play::Language::English;
use qiyuan_play::{Command, CommonAction, Controls, FileId, Persist, Screen};
use qiyuan_testing::{first_free, quick_host};

use crate::driver::{Driver, new_host};

fn setup(mode: Mode, opening: Opening) -> Setup {
    Setup { mode, opening, ..Setup::default() }
}

fn timed(mode: Mode, opening: Opening) -> Setup {
    Setup { minutes: 1, increment: 2, ..setup(mode, opening) }
}

impl Driver {
    /// The computer gives this answer to Swap2's three stones, and otherwise takes Black.
    fn answering(answer: Answer, setup: Setup) -> Driver {
        let mut driver = Driver::new();
        driver.host.script(move |job: ComputerTurn, _| {
            let stone = |point: qiyuan_gomoku::Point| Step::Move(point.into());
            let steps = match (job.task, answer) {
                (Task::Move, _) => [Step::Move(first_free(&job.position))].into(),
                (Task::Place { left, .. }, _) => job.position.legal_points().take(left).map(stone).collect(),
                (Task::Choose { or: Some(AddTwo) }, Answer::Add(points)) => {
                    [Step::Choose(AddTwo), stone(points[0]), stone(points[1])].into()
                }
                (Task::Choose { or: Some(AddTwo) }, Answer::Take(color)) => {
                    [Step::Choose(Take(color))].into()
                }
                _ => [Step::Choose(Take(Black))].into(),
            };
            Ok(Turn { steps, took: Duration::ZERO })
        });
        driver.send(GomokuCommand::New(setup));
        driver
    }

    fn of(setup: Setup) -> Driver {
        Driver::answering(Answer::Take(Black), setup)
    }

    fn wait(&mut self, seconds: u64) {
        self.pass(Duration::from_secs(seconds));
    }

    /// Black's name and clock, then White's.
    fn seats(&self) -> String {
        let seats = Color::ALL.map(|color| self.seat(color));
        seats.map(|seat| format!("{} {}", seat.name, seat.clock)).join(", ")
    }

    pub fn answers(&self) -> Vec<String> {
        self.game().prompt(English).unwrap().answers.into_iter().map(|answer| answer.label).collect()
    }
}

#[test]
fn each_way_through_swap2_gives_the_right_player_each_colour() {
    let ways = [
        (vec![Take(Black)], "Second player"),
        (vec![Take(White)], "First player"),
        (vec![AddTwo, Take(Black)], "First player"),
        (vec![AddTwo, Take(White)], "Second player"),
    ];
    for (choices, black) in ways {
        let mut driver = Driver::of(setup(Mode::TwoPlayers, Opening::Swap2));
        driver.play("h8");
        assert_eq!(driver.seat(Black).detail, "White stone, 2 of 3");
        assert!(!driver.session.can(CommonAction::Hint));
        driver.play("h9 i9 a1");
        assert_eq!(
            (driver.board().as_str(), driver.as_match().phase()),
            ("h8 h9 i9", Phase::Choosing(White))
        );
        assert_eq!(driver.answers(), ["Take Black", "Take White", "Add two stones"]);
        for &choice in &choices {
            driver.send(GomokuCommand::Choose(choice));
            if choice == AddTwo {
                driver.play("g7 j7");
                driver.send(GomokuCommand::Choose(AddTwo));
                assert_eq!((driver.as_match().phase(), driver.answers().len()), (Phase::Choosing(Black), 2));
            }
        }
        assert_eq!(
            (driver.as_match().phase(), driver.as_match().choices()),
            (Phase::Turn(White), &choices[..])
        );
        assert_eq!(driver.seat(Black).name, black);
        assert!(driver.game().prompt(English).is_none());
    }
}

#[test]
fn the_computer_answers_three_stones_in_each_way() {
    let added = ["c3", "d4"].map(|point| point.parse().unwrap());
    let answers = [
        (Answer::Take(Black), "h8 h9 i9", Phase::Turn(White), "The computer takes Black, so you play White"),
        (
            Answer::Take(White),
            "h8 h9 i9 a1",
            Phase::Turn(Black),
            "The computer takes White, so you play Black",
        ),
        (Answer::Add(added), "h8 h9 i9 c3 d4", Phase::Choosing(Black), "The computer adds two stones"),
    ];
    for (answer, board, phase, news) in answers {
        let mut driver = Driver::answering(answer, setup(Mode::Computer, Opening::Swap2));
        driver.play("h8 h9 i9");
        driver.await_turn();
        assert_eq!((driver.board().as_str(), driver.as_match().phase()), (board, phase));
        assert_eq!(driver.banners(), news);

        driver.send(CommonAction::Undo);
        assert_eq!((driver.board().as_str(), driver.as_match().choices().len()), ("h8 h9", 0));
        driver.send(CommonAction::Redo);
        assert_eq!((driver.board().as_str(), driver.as_match().phase()), (board, phase));
    }
}

#[test]
fn undo_takes_back_a_choice_and_the_record_follows_the_swap() {
    let mut driver = Driver::of(Setup { color: White, ..setup(Mode::Computer, Opening::Swap) });
    driver.await_turn();
    assert!(driver.board() == "a1" && driver.game().meta().edits == 0);
    driver.send(GomokuCommand::Choose(Take(White)));
    driver.send(CommonAction::Undo);
    assert_eq!(driver.answers(), ["Take Black", "Take White"]);
    driver.send(GomokuCommand::Choose(Take(Black)));
    driver.await_turn();
    driver.play("b1 c1 d1 e1");
    assert_eq!(driver.board(), "a1 a2 b1 a3 c1 a4 d1 a5 e1");
    assert!(driver.listed()[0].starts_with("Level 1 · Beginner · Swap after move 1 | Won | 9 |"));
}

#[test]
fn the_engine_plays_both_sides_of_each_opening() {
    for opening in [Opening::Swap, Opening::Swap2] {
        let mut driver = Driver::on(&quick_host());
        driver.send(GomokuCommand::New(Setup { level: 1, ..timed(Mode::Watch, opening) }));
        while driver.tree().shown() < 7 {
            assert!(matches!(driver.as_match().phase(), Phase::Thinking(_)));
            driver.await_reply();
        }
        assert!(matches!(driver.as_match().choices(), [.., Take(_)]));
    }
}

#[test]
fn a_clock_starts_with_the_first_stone_gains_its_increment_and_stands_in_a_pause() {
    let mut driver = Driver::of(timed(Mode::TwoPlayers, Opening::Free));
    driver.wait(500);
    driver.play("h8");
    driver.wait(10);
    driver.play("h9");
    driver.pass(Duration::from_millis(4300));
    assert_eq!(driver.seats(), "Black 0:58, White 0:52");
    assert_eq!(driver.session.next_wake(), Some(driver.session.now() + Duration::from_millis(700)));

    driver.send(CommonAction::Pause);
    driver.wait(500);
    assert_eq!((driver.as_match().phase(), driver.session.next_wake()), (Phase::Paused(Black), None));
    driver.click("a1");
    assert_eq!((driver.board().as_str(), driver.as_match().phase()), ("h8 h9", Phase::Turn(Black)));
    driver.send(Command::Show(Screen::Settings));
    driver.wait(500);
    assert_eq!(driver.seats(), "Black 0:58, White 0:52");

    driver.send(CommonAction::Undo);
    assert_eq!(driver.seats(), "Black 1:02, White 1:00");
    driver.send(CommonAction::Redo);
    assert_eq!(driver.seats(), "Black 0:58, White 0:52");
}

#[test]
fn a_move_that_comes_too_late_loses_on_time() {
    let mut driver = Driver::of(timed(Mode::Computer, Opening::Free));
    driver.play("h8");
    driver.host.pass(Duration::from_secs(62));
    driver.click("h9");
    assert_eq!(
        (driver.board().as_str(), driver.as_match().phase()),
        ("h8 a1", Phase::Over(Ending::OutOfTime(Black)))
    );
    assert_eq!(driver.result().unwrap().detail, "Black ran out of time");
    assert!(driver.listed()[0].starts_with("Level 1 · Beginner · 1+2 · On time | Lost | 2 |"));

    driver.send(CommonAction::Undo);
    assert_eq!(driver.as_match().phase(), Phase::Turn(Black));
    assert_eq!(driver.as_match().time_left(Black), Some(Duration::from_secs(62)));
}

#[test]
fn a_clock_goes_with_its_player_and_a_turn_earns_one_increment() {
    let mut driver = Driver::of(timed(Mode::TwoPlayers, Opening::Swap2));
    driver.play("h8");
    driver.wait(20);
    driver.play("h9 i9");
    driver.wait(5);
    assert_eq!(driver.seats(), "First player 0:42, Second player 0:55");
    driver.send(GomokuCommand::Choose(Take(Black)));
    driver.wait(1);
    assert_eq!(driver.seats(), "Second player 0:57, First player 0:41");
}

#[test]
fn the_computer_is_told_to_answer_while_it_has_time_left() {
    let mut driver = Driver::new();
    // It thinks for as long as it may.
    driver.host.script(|job: ComputerTurn, _| {
        Ok(Turn { steps: [Step::Move(first_free(&job.position))].into(), took: job.budget.unwrap() })
    });
    let sgf = "(;FF[4]GM[4]SZ[15]QY[black 3]QC[1+0 60000 4000];B[hh])";
    driver.complete(Command::Paste(sgf.to_owned()));
    driver.send(CommonAction::Pause);
    driver.await_reply();
    assert_eq!((driver.board().as_str(), driver.as_match().phase()), ("h8 a1", Phase::Turn(Black)));
    assert!(driver.as_match().time_left(White) <= Some(Duration::from_millis(3800)));
}

#[test]
fn a_swap_and_the_clocks_come_back_paused_from_the_autosave_and_from_files() {
    let host = new_host();
    let mut driver = Driver::on(&host);
    let terms = timed(Mode::TwoPlayers, Opening::Swap2);
    driver.send(GomokuCommand::New(terms));
    driver.play("h8 h9 i9");
    driver.send(GomokuCommand::Choose(AddTwo));
    driver.wait(7);
    driver.play("g7 j7");
    driver.send(GomokuCommand::Choose(Take(White)));
    driver.wait(3);
    let files = ["game.sgf", "game.qiyuan"].map(FileId::from);
    files.iter().for_each(|file| driver.complete(Command::SaveAs(file.clone())));
    drop(driver);

    let mut driver = Driver::on(&host);
    for file in [None, Some(&files[0]), Some(&files[1])] {
        if let Some(file) = file {
            driver.start(Mode::Computer);
            driver.complete(Command::Open(file.clone()));
        }
        driver.wait(100);
        assert_eq!(driver.seats(), "Second player 0:55, First player 0:59", "{file:?}");
        assert_eq!((driver.as_match().setup(), driver.as_match().phase()), (terms, Phase::Paused(White)));
        driver.send(CommonAction::Undo);
        assert_eq!((driver.as_match().choices(), driver.answers().len()), (&[AddTwo][..], 2));
    }
}

#[test]
fn terms_that_do_not_fit_the_moves_leave_a_plain_game() {
    for terms in
        ["QO[swap2 add white]", "QO[swap add]", "QO[free black]", "QO[x]", "QC[0+0 1 1]", "QC[5+3 -1]"]
    {
        let mut driver = Driver::playing(Mode::Computer);
        let sgf = format!("(;FF[4]GM[4]SZ[15]QY[two-players]{terms};B[hh];W[hg])");
        driver.complete(Command::Paste(sgf));
        assert_eq!((driver.board().as_str(), driver.as_match().phase()), ("h8 h9", Phase::Turn(Black)));
        assert!(!driver.as_match().setup().is_tournament(), "{terms}");
    }
}
