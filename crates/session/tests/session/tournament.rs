//! Swap openings and clocks.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use qiyuan_engine::swap::Answer;
use qiyuan_gomoku::Color::{Black, White};
use qiyuan_gomoku::{Color, Move, Point, Position};
use qiyuan_language::Language::English;
use qiyuan_session::gomoku::Choice::{AddTwo, Take};
use qiyuan_session::gomoku::{Command, Ending, Mode, Opening, Opponent, Phase, Setup, Strength};
use qiyuan_session::{Action, Options, Screen, clock_text};
use tempfile::tempdir;

use crate::driver::{Driver, first_free, options};

fn setup(mode: Mode, opening: Opening) -> Setup {
    Setup { mode, opening, ..Setup::default() }
}

fn timed(mode: Mode, opening: Opening) -> Setup {
    Setup { minutes: 1, increment: 2, ..setup(mode, opening) }
}

/// Always gives this answer to Swap2's three stones, and otherwise takes Black.
struct Answering(Answer);

impl Opponent for Answering {
    fn choose(&self, position: &Position, _: Strength, _: u64, stop: &AtomicBool) -> Move {
        first_free(position, stop)
    }

    fn propose(&self, position: &Position, count: usize, _: u8, _: u64, _: &AtomicBool) -> Vec<Point> {
        position.legal_points().take(count).collect()
    }

    fn decide(&self, _: &Position, may_add: bool, _: u8, _: u64, _: &AtomicBool) -> Answer {
        if may_add { self.0 } else { Answer::Take(Black) }
    }
}

impl Driver {
    fn answering(answer: Answer, setup: Setup) -> Driver {
        let mut driver =
            Driver::with(Options { opponent: Arc::new(Answering(answer)), ..options(first_free) });
        driver.send(Command::New(setup));
        driver
    }

    fn of(setup: Setup) -> Driver {
        Driver::answering(Answer::Take(Black), setup)
    }

    /// Lets the computer take every step of its turn.
    pub fn await_turn(&mut self) {
        while let Phase::Thinking(_) = self.game().phase() {
            self.await_reply();
        }
    }

    fn wait(&mut self, seconds: u64) {
        self.pass(Duration::from_secs(seconds));
    }

    /// Black's name and clock, then White's.
    fn seats(&self) -> String {
        let seats = Color::ALL.map(|color| self.game().seat(color, English));
        seats.map(|seat| format!("{} {}", seat.name, clock_text(seat.time))).join(", ")
    }

    pub fn answers(&self) -> Vec<String> {
        self.game().prompt(English).unwrap().answers.into_iter().map(|answer| answer.0).collect()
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
        assert_eq!(driver.game().seat(Black, English).detail, "White stone, 2 of 3");
        assert!(!driver.session.can(Action::Hint));
        driver.play("h9 i9 a1");
        assert_eq!((driver.board().as_str(), driver.game().phase()), ("h8 h9 i9", Phase::Choosing(White)));
        assert_eq!(driver.answers(), ["Take Black", "Take White", "Add two stones"]);
        for &choice in &choices {
            driver.send(Command::Choose(choice));
            if choice == AddTwo {
                driver.play("g7 j7");
                driver.send(Command::Choose(AddTwo));
                assert_eq!((driver.game().phase(), driver.answers().len()), (Phase::Choosing(Black), 2));
            }
        }
        assert_eq!((driver.game().phase(), driver.game().choices()), (Phase::Turn(White), &choices[..]));
        assert_eq!(driver.game().seat(Black, English).name, black);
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
        assert_eq!((driver.board().as_str(), driver.game().phase()), (board, phase));
        assert_eq!(driver.banners(), news);

        driver.send(Action::Undo);
        assert_eq!((driver.board().as_str(), driver.game().choices().len()), ("h8 h9", 0));
        driver.send(Action::Redo);
        assert_eq!((driver.board().as_str(), driver.game().phase()), (board, phase));
    }
}

#[test]
fn undo_takes_back_a_choice_and_the_record_follows_the_swap() {
    let mut driver = Driver::of(Setup { color: White, ..setup(Mode::Computer, Opening::Swap) });
    driver.await_turn();
    assert!(driver.board() == "a1" && driver.game().is_untouched());
    driver.send(Command::Choose(Take(White)));
    driver.send(Action::Undo);
    assert_eq!(driver.answers(), ["Take Black", "Take White"]);
    driver.send(Command::Choose(Take(Black)));
    driver.await_turn();
    driver.play("b1 c1 d1 e1");
    assert_eq!(driver.board(), "a1 a2 b1 a3 c1 a4 d1 a5 e1");
    assert!(driver.listed()[0].starts_with("Level 3 · Casual · Swap after move 1 | Won | 9 |"));
}

#[test]
fn the_engine_plays_both_sides_of_each_opening() {
    for opening in [Opening::Swap, Opening::Swap2] {
        let mut driver = Driver::with(Options { seed: 1, ..Options::default() });
        driver.send(Command::New(Setup { level: 1, ..timed(Mode::Watch, opening) }));
        while driver.game().shown() < 7 {
            assert!(matches!(driver.game().phase(), Phase::Thinking(_)));
            driver.await_reply();
        }
        assert!(matches!(driver.game().choices(), [.., Take(_)]));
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
    assert_eq!(driver.session.next_wake(), Some(driver.now + Duration::from_millis(700)));

    driver.send(Action::Pause);
    driver.wait(500);
    assert_eq!((driver.game().phase(), driver.session.next_wake()), (Phase::Paused(Black), None));
    driver.click("a1");
    assert_eq!((driver.board().as_str(), driver.game().phase()), ("h8 h9", Phase::Turn(Black)));
    driver.send(qiyuan_session::Command::Show(Screen::Settings));
    driver.wait(500);
    assert_eq!(driver.seats(), "Black 0:58, White 0:52");

    driver.send(Action::Undo);
    assert_eq!(driver.seats(), "Black 1:02, White 1:00");
    driver.send(Action::Redo);
    assert_eq!(driver.seats(), "Black 0:58, White 0:52");
}

#[test]
fn a_move_that_comes_too_late_loses_on_time() {
    let mut driver = Driver::of(timed(Mode::Computer, Opening::Free));
    driver.play("h8");
    driver.now += Duration::from_secs(62);
    driver.click("h9");
    assert_eq!(
        (driver.board().as_str(), driver.game().phase()),
        ("h8 a1", Phase::Over(Ending::OutOfTime(Black)))
    );
    assert_eq!(driver.game().result(English).unwrap().detail, "Black ran out of time");
    assert!(driver.listed()[0].starts_with("Level 3 · Casual · 1+2 · On time | Lost | 2 |"));

    driver.send(Action::Undo);
    assert_eq!(driver.game().phase(), Phase::Turn(Black));
    assert_eq!(driver.game().time_left(Black), Some(Duration::from_secs(62)));
}

#[test]
fn a_clock_goes_with_its_player_and_a_turn_earns_one_increment() {
    let mut driver = Driver::of(timed(Mode::TwoPlayers, Opening::Swap2));
    driver.play("h8");
    driver.wait(20);
    driver.play("h9 i9");
    driver.wait(5);
    assert_eq!(driver.seats(), "First player 0:42, Second player 0:55");
    driver.send(Command::Choose(Take(Black)));
    driver.wait(1);
    assert_eq!(driver.seats(), "Second player 0:57, First player 0:41");
}

#[test]
fn the_computer_is_told_to_answer_while_it_has_time_left() {
    let mut driver = Driver::with(options(|position, stop| {
        while !stop.load(Ordering::Relaxed) {
            thread::sleep(Duration::from_millis(1));
        }
        first_free(position, stop)
    }));
    let sgf = "(;FF[4]GM[4]SZ[15]QY[black 3]QC[1+0 60000 4000];B[hh])";
    driver.complete(qiyuan_session::Command::Paste(sgf.to_owned()));
    driver.send(Action::Pause);
    driver.await_reply();
    assert_eq!((driver.board().as_str(), driver.game().phase()), ("h8 a1", Phase::Turn(Black)));
    assert!(driver.game().time_left(White) <= Some(Duration::from_millis(3800)));
}

#[test]
fn a_swap_and_the_clocks_come_back_paused_from_the_autosave_and_from_files() {
    let home = tempdir().unwrap();
    let mut driver = Driver::at(home.path());
    let terms = timed(Mode::TwoPlayers, Opening::Swap2);
    driver.send(Command::New(terms));
    driver.play("h8 h9 i9");
    driver.send(Command::Choose(AddTwo));
    driver.wait(7);
    driver.play("g7 j7");
    driver.send(Command::Choose(Take(White)));
    driver.wait(3);
    let files = ["game.sgf", "game.qiyuan"].map(|name| home.path().join(name));
    files.iter().for_each(|file| driver.complete(qiyuan_session::Command::SaveAs(file.clone())));
    drop(driver);

    let mut driver = Driver::at(home.path());
    for file in [None, Some(&files[0]), Some(&files[1])] {
        if let Some(file) = file {
            driver.start(Mode::Computer);
            driver.complete(qiyuan_session::Command::Open(file.clone()));
        }
        driver.wait(100);
        assert_eq!(driver.seats(), "Second player 0:55, First player 0:59", "{file:?}");
        assert_eq!((driver.game().setup(), driver.game().phase()), (terms, Phase::Paused(White)));
        driver.send(Action::Undo);
        assert_eq!((driver.game().choices(), driver.answers().len()), (&[AddTwo][..], 2));
    }
}

#[test]
fn terms_that_do_not_fit_the_moves_leave_a_plain_game() {
    for terms in
        ["QO[swap2 add white]", "QO[swap add]", "QO[free black]", "QO[x]", "QC[0+0 1 1]", "QC[5+3 -1]"]
    {
        let mut driver = Driver::playing(Mode::Computer);
        let sgf = format!("(;FF[4]GM[4]SZ[15]QY[two-players]{terms};B[hh];W[hg])");
        driver.complete(qiyuan_session::Command::Paste(sgf));
        assert_eq!((driver.board().as_str(), driver.game().phase()), ("h8 h9", Phase::Turn(Black)));
        assert!(!driver.game().setup().is_tournament(), "{terms}");
    }
}
