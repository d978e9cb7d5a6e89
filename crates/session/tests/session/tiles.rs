use std::fs;
use std::time::Duration;

use qiyuan_language::Language::English;
use qiyuan_pictures::Scene;
use qiyuan_session::Command::{Open, Paste, SaveAs};
use qiyuan_session::tiles::{Command, Face, Phase, Switch, Tiles};
use qiyuan_session::{Action, Direction, Folders, GameKind, Options, Session};
use qiyuan_tiles::{Board, Control, Solver};

use crate::driver::{Driver, first_free, options};

/// Three moves from solved: `UL2`.
const EASY: &str = "1 2 3/0 5 6/4 7 8";

impl Driver {
    fn at_tiles(folders: Option<Folders>) -> Driver {
        let mut driver =
            Driver::with(Options { folders, game: Some(GameKind::Gomoku), ..options(first_free) });
        driver.send(qiyuan_session::Command::Switch(GameKind::Tiles));
        driver.until(|session| session.tiles().is_some());
        driver
    }

    fn given(board: &str) -> Driver {
        let mut driver = Driver::at_tiles(None);
        driver.complete(Paste(board.to_owned()));
        driver
    }

    fn tiles(&self) -> &Tiles {
        self.session.tiles().unwrap()
    }

    fn shuffle(&mut self, size: &str, seed: u64) {
        self.send(Command::Shuffle { size: size.parse().ok(), seed: Some(seed) });
    }

    fn rows(&self) -> String {
        self.tiles().board().to_string()
    }

    fn told(&self) -> String {
        self.session.banners().iter().map(|banner| banner.text.as_str()).collect()
    }

    /// Solves the board as a perfect player would, with the time passing after the first click.
    fn solve_by_hand(&mut self, seconds: u64) {
        let solution = Solver::new(None).optimal(self.tiles().board(), &Control::default()).unwrap();
        for (index, &way) in solution.moves.iter().enumerate() {
            let board = self.tiles().board();
            self.send(Command::Push(board.size().source(board.gap(), way).unwrap()));
            self.pass(Duration::from_secs(if index == 0 { seconds } else { 0 }));
        }
    }

    fn watch_to_the_end(&mut self) {
        self.until(|session| session.tiles().unwrap().status(English) == "Playing the moves…");
        while self.tiles().phase() == Phase::Showing {
            self.pass(Duration::from_millis(50));
        }
    }
}

fn detail(session: &Session) -> String {
    session.tiles().unwrap().result(English).unwrap().detail
}

#[test]
fn a_click_pushes_a_row_that_one_undo_takes_back() {
    let mut driver = Driver::given(EASY);
    driver.send(Command::Push(1));
    assert_eq!((driver.rows().as_str(), driver.tiles().phase()), (EASY, Phase::Ready));
    driver.send(Command::Push(5));
    assert_eq!((driver.rows().as_str(), driver.tiles().moves().len()), ("1 2 3/5 6 0/4 7 8", 2));
    driver.send(Action::Undo);
    assert_eq!(driver.rows(), EASY);
    driver.send(Action::Redo);
    assert_eq!(driver.session.copy().unwrap(), format!("{EASY}\nL2"));
    driver.send(Command::Restart);
    assert_eq!((driver.rows().as_str(), driver.session.can(Action::Undo)), (EASY, false));
}

#[test]
fn arrows_move_the_tile_or_else_the_gap() {
    let mut driver = Driver::given(EASY);
    driver.send(Command::Arrow(Direction::Left));
    driver.send(Command::Flip(Switch::ReverseArrows));
    driver.send(Command::Arrow(Direction::Up));
    assert_eq!(driver.rows(), "1 0 3/5 2 6/4 7 8");
}

#[test]
fn hovering_leads_the_gap_once_the_pointer_has_been_in_it() {
    let mut driver = Driver::given(EASY);
    driver.send(Command::Flip(Switch::Hover));
    for cell in [Some(0), Some(3), Some(4), Some(1), None, Some(2)] {
        driver.send(Command::Hover(cell));
    }
    assert_eq!(driver.tiles().moves().to_string(), "LD");
}

#[test]
fn the_clock_runs_from_the_first_move_to_the_last_and_the_board_then_locks() {
    let mut driver = Driver::given(EASY);
    let steps: [qiyuan_session::Command; 4] =
        [Command::Push(6).into(), Action::Pause.into(), Command::Push(8).into(), Command::Push(8).into()];
    for step in steps {
        driver.pass(Duration::from_secs(3));
        driver.send(step);
    }
    driver.pass(Duration::from_secs(3));
    driver.send(Command::Push(7));
    assert!(driver.tiles().board().is_solved() && !driver.session.can(Action::Undo));
    assert_eq!(driver.tiles().result(English).unwrap().headline, "Solved in 0:06.00");
    driver.until(|session| detail(session) == "3 moves: the fewest possible!");
}

#[test]
fn following_hints_solves_any_board_even_after_straying() {
    let mut driver = Driver::at_tiles(None);
    for (size, words) in [("3x3", "the fewest possible is"), ("7x5", "the fewest found is")] {
        driver.shuffle(size, 4);
        for step in 0..1000 {
            if driver.tiles().phase() == Phase::Solved {
                break;
            }
            driver.send(Action::Hint);
            driver.until(|session| session.tiles().unwrap().hint().is_some());
            driver.send(Command::Confirm);
            if step == 5 {
                [Direction::Up, Direction::Down].into_iter().for_each(|way| driver.send(Command::Arrow(way)));
            }
        }
        assert_eq!(driver.tiles().result(English).unwrap().headline, "Solved, with help");
        driver.until(|session| detail(session).contains(words));
    }
}

#[test]
fn moves_left_follow_the_board() {
    let mut driver = Driver::given(EASY);
    driver.send(Command::Flip(Switch::MovesLeft));
    for (cell, left) in [(0, 4), (3, 3), (6, 2)] {
        driver.send(Command::Push(cell));
        driver.until(|session| session.tiles().unwrap().moves_left().is_some());
        assert_eq!(driver.tiles().moves_left(), Some(left));
    }
}

#[test]
fn the_solution_plays_and_can_be_stopped() {
    let mut driver = Driver::given("8 6 7/2 5 4/3 0 1");
    driver.send(Command::Solve);
    driver.until(|session| session.tiles().unwrap().moves_left().is_some());
    driver.pass(Duration::from_millis(250));
    driver.send(Command::Solve);
    driver.pass(Duration::from_secs(5));
    assert_eq!((driver.tiles().moves().len(), driver.tiles().phase()), (1, Phase::Ready));
    driver.send(Command::Solve);
    driver.watch_to_the_end();
    assert_eq!((driver.tiles().moves().len(), driver.tiles().phase()), (31, Phase::Solved));
}

#[test]
fn pasted_moves_play_and_a_bad_paste_changes_nothing() {
    let mut driver = Driver::given(&format!("{EASY}\r\nU"));
    driver.watch_to_the_end();
    for (text, cause) in [
        ("2 1/3 0", "swapping any two tiles"),
        ("1 2 3/4 4 6/7 8 0", "tile 4 is there twice"),
        ("1 2 3/4 5/7 8 0", "row 2"),
        ("LU", "move 2, U, has no tile"),
        ("1 2/0 3 LL", "move 2, L, has no tile"),
    ] {
        driver.complete(Paste(text.to_owned()));
        assert!(driver.told().contains(cause), "{text}: {}", driver.told());
        assert_eq!(driver.rows(), "1 2 3/4 5 6/0 7 8");
    }
    driver.complete(Paste("UL2".to_owned()));
    driver.watch_to_the_end();
    assert_eq!(driver.tiles().phase(), Phase::Solved);
}

#[test]
fn only_unaided_first_tries_at_a_shuffle_set_records() {
    let mut driver = Driver::given(EASY);
    driver.solve_by_hand(1);
    for (seed, seconds) in [(1, 10), (2, 20), (3, 30), (4, 70), (5, 90)] {
        driver.shuffle("3x2", seed);
        driver.solve_by_hand(seconds);
    }
    driver.send(Command::Restart);
    driver.solve_by_hand(2);
    let rows = driver.records().figures(GameKind::Tiles, English).unwrap().rows;
    assert_eq!(rows.len(), 1);
    assert_eq!(
        [0, 1, 2, 4, 5].map(|column| rows[0][column].as_str()),
        ["3×2", "6", "0:10.00", "0:40.00", "-"]
    );
}

#[test]
fn a_game_and_its_photo_outlive_the_photos_file() {
    let home = tempfile::tempdir().unwrap();
    let (photo, saved) = (home.path().join("photo.jpg"), home.path().join("game.qiyuan"));
    let jpeg = Scene::Reef.draw(60).fitted(1.5, [60, 40]).to_jpeg();
    fs::write(&photo, &jpeg).unwrap();
    let mut driver = Driver::at_tiles(Some(Folders::inside(home.path())));
    driver.complete(Open(photo.clone()));
    driver.shuffle("5x3", 9);
    assert_eq!(*driver.tiles().board(), Board::shuffled("5x3".parse().unwrap(), 9));
    Direction::ALL.into_iter().for_each(|way| driver.send(Command::Arrow(way)));
    driver.send(Action::Undo);
    let before = driver.session.copy();

    for (bytes, cause) in [(&jpeg[..30], "damaged"), (b"not a photo", "not a JPEG")] {
        fs::write(&photo, bytes).unwrap();
        driver.complete(Open(photo.clone()));
        assert!(driver.told().contains("photo.jpg") && driver.told().contains(cause), "{}", driver.told());
    }
    fs::remove_file(&photo).unwrap();
    driver.complete(SaveAs(saved.clone()));
    drop(driver);

    let mut elsewhere = Driver::at_tiles(None);
    elsewhere.complete(Open(saved));
    for driver in [Driver::at_tiles(Some(Folders::inside(home.path()))), elsewhere] {
        assert_eq!((driver.session.copy(), driver.session.can(Action::Redo)), (before.clone(), true));
        assert_eq!(
            (driver.tiles().face(), driver.tiles().picture().unwrap().size()),
            (Face::Photo, [60, 40])
        );
    }
}

#[test]
fn a_saved_game_with_impossible_moves_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut driver) = (folder.path().join("game.qiyuan"), Driver::given(EASY));
    driver.send(Command::Push(5));
    driver.complete(SaveAs(path.clone()));
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("\"L2 \"", "\"L3 \"")).unwrap();
    driver.complete(Open(path));
    assert!(driver.told().contains("move 3, L, has no tile"), "{}", driver.told());
}
