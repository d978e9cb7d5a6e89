use std::time::Duration;

use qiyuan_app::Session;
use qiyuan_game_tiles::{Face, Phase, Switch, Tiles, TilesCommand, status};
use qiyuan_pictures::Scene;
use qiyuan_play::Command::{self, Open, Paste, SaveAs};
use qiyuan_play::Language::English;
use qiyuan_play::{CommonAction, Direction, FileId, FrontEnd};
use qiyuan_testing::FakeHost;
use qiyuan_tiles::{Board, Control, Solver};

use crate::driver::{Driver, new_host};

/// Three moves from solved: `UL2`.
const EASY: &str = "1 2 3/0 5 6/4 7 8";

impl Driver {
    pub fn at_tiles(host: &FakeHost) -> Driver {
        let mut driver = Driver::on(host);
        driver.send(Command::Switch("tiles"));
        driver.until(|session| session.game::<Tiles>().is_some());
        driver
    }

    pub fn given(board: &str) -> Driver {
        let mut driver = Driver::at_tiles(&new_host());
        driver.complete(Paste(board.to_owned()));
        driver
    }

    pub fn tiles(&self) -> &Tiles {
        self.session.game::<Tiles>().unwrap()
    }

    pub fn shuffle(&mut self, size: &str, seed: u64) {
        self.send(TilesCommand::Shuffle { size: size.parse().ok(), seed: Some(seed) });
    }

    pub fn rows(&self) -> String {
        self.tiles().board().to_string()
    }

    /// Solves the board as a perfect player would, with the time passing after the first click.
    pub fn solve_by_hand(&mut self, seconds: u64) {
        let solution = Solver::new(None).optimal(self.tiles().board(), &Control::default()).unwrap();
        for (index, &way) in solution.moves.iter().enumerate() {
            let board = self.tiles().board();
            let cell = board.size().source(board.gap(), way).unwrap();
            self.send(TilesCommand::Push(cell));
            self.pass(Duration::from_secs(if index == 0 { seconds } else { 0 }));
        }
    }

    pub fn watch_to_the_end(&mut self) {
        self.until(|session| status(session.game().unwrap(), English) == "Playing the moves…");
        while self.tiles().phase() == Phase::Showing {
            self.pass(Duration::from_millis(50));
        }
    }
}

fn detail(session: &Session) -> String {
    session.controls().unwrap().result(session.ui(FrontEnd::Window)).unwrap().detail
}

#[test]
fn a_click_pushes_a_row_that_one_undo_takes_back() {
    let mut driver = Driver::given(EASY);
    driver.send(TilesCommand::Push(1));
    assert_eq!((driver.rows().as_str(), driver.tiles().phase()), (EASY, Phase::Ready));
    driver.send(TilesCommand::Push(5));
    assert_eq!((driver.rows().as_str(), driver.tiles().moves().len()), ("1 2 3/5 6 0/4 7 8", 2));
    driver.send(CommonAction::Undo);
    assert_eq!(driver.rows(), EASY);
    driver.send(CommonAction::Redo);
    assert_eq!(driver.session.copy().unwrap(), format!("{EASY}\nL2"));
    driver.send(TilesCommand::Restart);
    assert_eq!((driver.rows().as_str(), driver.session.can(CommonAction::Undo)), (EASY, false));
}

#[test]
fn arrows_move_the_tile_or_else_the_gap() {
    let mut driver = Driver::given(EASY);
    driver.send(TilesCommand::Arrow(Direction::Left));
    driver.send(TilesCommand::Flip(Switch::ReverseArrows));
    driver.send(TilesCommand::Arrow(Direction::Up));
    assert_eq!(driver.rows(), "1 0 3/5 2 6/4 7 8");
}

#[test]
fn hovering_leads_the_gap_once_the_pointer_has_been_in_it() {
    let mut driver = Driver::given(EASY);
    driver.send(TilesCommand::Flip(Switch::Hover));
    for cell in [Some(0), Some(3), Some(4), Some(1), None, Some(2)] {
        driver.send(TilesCommand::Hover(cell));
    }
    assert_eq!(driver.tiles().moves().to_string(), "LD");
}

#[test]
fn the_clock_runs_from_the_first_move_to_the_last_and_the_board_then_locks() {
    let mut driver = Driver::given(EASY);
    let steps: [Command; 4] = [
        TilesCommand::Push(6).into(),
        CommonAction::Pause.into(),
        TilesCommand::Push(8).into(),
        TilesCommand::Push(8).into(),
    ];
    for step in steps {
        driver.pass(Duration::from_secs(3));
        driver.send(step);
    }
    driver.pass(Duration::from_secs(3));
    driver.send(TilesCommand::Push(7));
    assert!(driver.tiles().board().is_solved() && !driver.session.can(CommonAction::Undo));
    assert_eq!(driver.result().unwrap().headline, "Solved in 0:06.000");
    driver.until(|session| detail(session) == "3 moves: the fewest possible!");
}

#[test]
fn following_hints_solves_any_board_even_after_straying() {
    let mut driver = Driver::at_tiles(&new_host());
    for (size, words) in [("3x3", "the fewest possible is"), ("7x5", "the fewest found is")] {
        driver.shuffle(size, 4);
        for step in 0..1000 {
            if driver.tiles().phase() == Phase::Solved {
                break;
            }
            driver.send(CommonAction::Hint);
            driver.until(|session| session.game::<Tiles>().unwrap().hint().is_some());
            driver.send(TilesCommand::Confirm);
            if step == 5 {
                [Direction::Up, Direction::Down]
                    .into_iter()
                    .for_each(|way| driver.send(TilesCommand::Arrow(way)));
            }
        }
        assert_eq!(driver.result().unwrap().headline, "Solved, with help");
        driver.until(|session| detail(session).contains(words));
    }
}

#[test]
fn moves_left_follow_the_board() {
    let mut driver = Driver::given(EASY);
    driver.send(TilesCommand::Flip(Switch::MovesLeft));
    for (cell, left) in [(0, 4), (3, 3), (6, 2)] {
        driver.send(TilesCommand::Push(cell));
        driver.until(|session| session.game::<Tiles>().unwrap().moves_left().is_some());
        assert_eq!(driver.tiles().moves_left(), Some(left));
    }
}

#[test]
fn the_solution_plays_and_can_be_stopped() {
    let mut driver = Driver::given("8 6 7/2 5 4/3 0 1");
    driver.send(TilesCommand::Solve);
    driver.until(|session| session.game::<Tiles>().unwrap().moves_left().is_some());
    driver.pass(Duration::from_millis(250));
    driver.send(TilesCommand::Solve);
    driver.pass(Duration::from_secs(5));
    assert_eq!((driver.tiles().moves().len(), driver.tiles().phase()), (1, Phase::Ready));
    driver.send(TilesCommand::Solve);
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
        assert!(driver.banners().contains(cause), "{text}: {}", driver.banners());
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
        driver.solve_by_hand(1);
        driver.send(CommonAction::NewGame);
        driver.solve_by_hand(seconds);
    }
    driver.send(TilesCommand::Restart);
    driver.solve_by_hand(2);
    let rows = driver.records().figures("tiles", English).unwrap().rows;
    assert_eq!(rows.len(), 1);
    assert_eq!(
        [0, 1, 2, 4, 5].map(|column| rows[0][column].as_str()),
        ["3×2", "6", "0:10.000", "0:40.000", "-"]
    );
}

#[test]
fn a_game_and_its_photo_outlive_the_photos_file() {
    let host = new_host();
    let (photo, saved) = (FileId::from("/photo.jpg"), FileId::from("/game.qiyuan"));
    let jpeg = Scene::Reef.draw(60).fitted(1.5, [60, 40]).to_jpeg();
    host.write(photo.clone(), &jpeg);
    let mut driver = Driver::at_tiles(&host);
    driver.complete(Open(photo.clone()));
    driver.shuffle("5x3", 9);
    assert_eq!(*driver.tiles().board(), Board::shuffled("5x3".parse().unwrap(), 9));
    Direction::ALL.into_iter().for_each(|way| driver.send(TilesCommand::Arrow(way)));
    driver.send(CommonAction::Undo);
    let before = driver.session.copy();

    for (bytes, cause) in [(&jpeg[..30], "damaged"), (b"not a photo", "not a JPEG")] {
        host.write(photo.clone(), bytes);
        driver.complete(Open(photo.clone()));
        assert!(
            driver.banners().contains("photo.jpg") && driver.banners().contains(cause),
            "{}",
            driver.banners()
        );
    }

    driver.complete(SaveAs(saved.clone()));
    drop(driver);

    let mut elsewhere = Driver::at_tiles(&new_host());
    let copy = elsewhere.host.write("copy.qiyuan", host.read(saved).unwrap());
    elsewhere.complete(Open(copy));
    for driver in [Driver::at_tiles(&host), elsewhere] {
        assert_eq!((driver.session.copy(), driver.session.can(CommonAction::Redo)), (before.clone(), true));
        assert_eq!(
            (driver.tiles().faces().chosen(), driver.tiles().faces().picture().unwrap().size()),
            (Face::Photo, [60, 40])
        );
    }
}

#[test]
fn a_saved_game_with_impossible_moves_is_refused() {
    let (path, mut driver) = (FileId::from("/game.qiyuan"), Driver::given(EASY));
    driver.send(TilesCommand::Push(5));
    driver.complete(SaveAs(path.clone()));
    driver.host.write(path.clone(), driver.host.read_text(path.clone()).replace("\"L2 \"", "\"L3 \""));
    driver.complete(Open(path));
    assert!(driver.banners().contains("move 3, L, has no tile"), "{}", driver.banners());
}
