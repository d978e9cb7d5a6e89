//! Mazes: walking, guidance, levels, films, the editor and printing.

use std::fs;
use std::time::Duration;

use qiyuan_language::Language::English;
use qiyuan_maze::{Algorithm, Cell, Search, Shape, Size};
use qiyuan_session::Direction::{self, Down, Left, Right, Up};
use qiyuan_session::maze::{Brush, COURSE_LENGTH, Command, MazeGame, Phase, Print, Setup, Subject};
use qiyuan_session::{Action, Command as Any, Folders, GameKind, Options};

use crate::driver::{Driver, first_free, options};

/// The short way is along the top, and the long one round the bottom. The border has gaps.
const RING: &str = "#.#####\n.P...E#\n#.###.#\n#.....#\n#######\n";

impl Driver {
    fn in_maze(options: Options) -> Driver {
        let mut driver = Driver::with(Options { game: Some(GameKind::Gomoku), ..options });
        driver.send(Any::Switch(GameKind::Maze));
        driver.made();
        driver
    }

    fn on_level(text: &str) -> Driver {
        let mut driver = Driver::in_maze(options(first_free));
        driver.session.paste_now(text).unwrap();
        driver
    }

    fn made(&mut self) {
        self.until(|session| session.maze().is_some_and(|game| game.phase() != Phase::Making));
    }

    fn maze(&self) -> &MazeGame {
        self.session.maze().unwrap()
    }

    fn walk(&mut self, directions: &[Direction]) {
        directions.iter().for_each(|&direction| self.send(Command::Move(direction)));
    }

    fn place(&self) -> (u32, u32) {
        self.maze().maze().place(self.maze().player())
    }

    fn cell(&self, x: u32, y: u32) -> Cell {
        self.maze().maze().cell(x, y).unwrap()
    }

    fn lit(&mut self, count: usize) -> Vec<(u32, u32)> {
        self.until(|session| session.maze().unwrap().lit().len() == count);
        self.maze().lit().iter().rev().map(|&cell| self.maze().maze().place(cell)).collect()
    }

    fn trace_to_exit(&mut self) {
        let path = self.maze().maze().shortest_path(self.maze().player()).unwrap();
        path.into_iter().for_each(|cell| self.send(Command::Drag(cell)));
        assert_eq!(self.maze().phase(), Phase::Finished);
    }
}

fn on_disk(home: &tempfile::TempDir) -> Driver {
    Driver::in_maze(Options { folders: Some(Folders::inside(home.path())), ..options(first_free) })
}

#[test]
fn the_first_maze_is_15_by_15_and_the_next_is_another() {
    let mut driver = Driver::in_maze(options(first_free));
    let first = driver.maze().maze().clone();
    assert_eq!(
        (first.size(), driver.place(), first.place(first.exits()[0])),
        (Size::new(15, 15), (0, 0), (14, 14))
    );
    driver.walk(&[Up, Left]);
    assert_eq!(driver.maze().steps(), 0);
    driver.trace_to_exit();
    assert!(driver.maze().result(English).unwrap().1.ends_with("the shortest way."));
    driver.send(Command::Confirm);
    assert!(driver.maze().phase() == Phase::Walking && *driver.maze().maze() != first);
}

#[test]
fn walls_and_the_edge_stop_the_player_and_the_exit_stops_the_clock() {
    let mut driver = Driver::on_level(RING);
    driver.pass(Duration::from_secs(9));
    driver.walk(&[Left, Left, Up, Right, Up, Up]);
    assert_eq!((driver.place(), driver.maze().steps()), ((1, 0), 3));
    driver.pass(Duration::from_secs(7));
    driver.send(Action::Pause);
    driver.pass(Duration::from_secs(60));
    driver.walk(&[Down, Right, Right, Right, Right, Left]);
    driver.pass(Duration::from_secs(60));
    assert_eq!(
        driver.maze().result(English).unwrap().1,
        "8 steps in 0:07, 4 more than the shortest way (4)."
    );
    assert_eq!(driver.maze().trail().len(), 5);
    driver.send(Command::Restart);
    assert_eq!((driver.place(), driver.maze().steps(), driver.maze().time()), ((1, 1), 0, Duration::ZERO));
}

#[test]
fn a_run_ends_at_a_junction_or_the_exit_and_is_undone_whole() {
    let mut driver = Driver::on_level(RING);
    driver.session.change_settings(|settings| settings.maze.run_to_junction = true);
    driver.walk(&[Up, Down]);
    assert_eq!(driver.place(), (1, 1));
    driver.walk(&[Down]);
    assert_eq!((driver.maze().phase(), driver.maze().steps()), (Phase::Finished, 10));
    driver.send(Action::Undo);
    assert_eq!((driver.place(), driver.maze().trail().len()), ((1, 1), 1));
    driver.send(Action::Redo);
    assert_eq!(driver.place(), (5, 1));
}

#[test]
fn the_pointer_leads_round_a_corner_but_not_through_a_wall() {
    let mut driver = Driver::on_level(RING);
    driver.send(Command::Press(driver.cell(3, 3)));
    assert_eq!(driver.place(), (3, 3));
    driver.send(Command::Drag(driver.cell(3, 1)));
    driver.send(Command::Drag(driver.cell(3, 2)));
    assert_eq!(driver.place(), (3, 3));
}

#[test]
fn the_keys_reach_the_exit_on_every_shape() {
    let keys = Direction::ALL.map(Command::Move).into_iter();
    let slants =
        [(Up, Left), (Up, Right), (Down, Left), (Down, Right)].map(|(one, other)| Command::Slant(one, other));
    let keys: Vec<Command> = keys.chain(slants).collect();
    let mut driver = Driver::in_maze(options(first_free));
    for &shape in Shape::ALL {
        driver.send(Command::New(
            Setup { algorithm: Algorithm::Prim, ..Setup::default() }.with_shape(shape),
            Some(3),
        ));
        for pair in driver.maze().maze().shortest_path(driver.maze().player()).unwrap().windows(2) {
            // Each key twice, because at a fork the second try takes the other branch.
            let reached = keys.iter().flat_map(|key| [key, key]).any(|key| {
                driver.send(Command::Drag(pair[0]));
                driver.send(key.clone());
                driver.maze().player() == pair[1]
            });
            assert!(reached, "{shape:?}");
        }
    }
}

#[test]
fn hint_and_solve_start_from_the_player() {
    let mut driver = Driver::on_level(RING);
    driver.walk(&[Down]);
    driver.send(Command::Solve);
    assert_eq!(driver.lit(6)[..2], [(1, 2), (1, 1)]);
    driver.walk(&[Down, Right]);
    assert_eq!(driver.lit(6)[..2], [(2, 3), (3, 3)]);

    driver.send(Command::New(Setup::default(), Some(1)));
    driver.send(Action::Hint);
    let (x, y) = driver.lit(9)[1];
    driver.send(Command::Press(driver.cell(x, y)));
    assert_eq!(driver.lit(8)[0], (x, y));
}

#[test]
fn a_level_with_no_way_out_says_so() {
    let mut driver = Driver::on_level("#####\n#P#E#\n#####");
    assert_eq!((driver.banners().as_str(), driver.maze().shortest()), ("This level has no way out", None));
    driver.send(Any::Dismiss);
    driver.send(Action::Hint);
    driver.until(|session| !session.banners().is_empty());
}

#[test]
fn fog_hides_what_is_far() {
    let mut driver = Driver::in_maze(options(first_free));
    driver.send(Command::New(Setup { fog: true, ..Setup::default() }, None));
    assert!(driver.maze().is_visible(driver.cell(1, 1)) && !driver.maze().is_visible(driver.cell(9, 9)));
}

#[test]
fn a_folder_is_played_in_natural_order_and_a_bad_file_is_passed() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in
        [("Level10.txt", "P..E"), ("level2.txt", "P.E"), ("level3.txt", "#P#\n#?E"), ("level1.txt", "PE")]
    {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut driver = Driver::in_maze(options(first_free));
    driver.send(Command::Open(folder.path().to_owned()));
    for (heading, warning) in
        [("level1.txt (1/4)", ""), ("level2.txt (2/4)", ""), ("Level10.txt (4/4)", "line 2, column 2")]
    {
        driver.made();
        assert_eq!(driver.maze().heading(English), heading);
        assert!(driver.banners().contains(warning));
        if heading.ends_with("(4/4)") {
            for (index, reached) in [(2, "level2.txt (2/4)"), (2, heading)] {
                driver.send(Command::GoToLevel(index));
                driver.made();
                assert_eq!(driver.maze().heading(English), reached);
            }
        }
        driver.trace_to_exit();
        driver.send(Command::Confirm);
    }
    assert!(driver.maze().series().is_none());
}

#[test]
fn the_course_gets_longer_and_remembers_progress() {
    let home = tempfile::tempdir().unwrap();
    let mut driver = on_disk(&home);
    driver.send(Command::Course);
    driver.send(Command::GoToLevel(1));
    let mut before = 0;
    for index in 0..COURSE_LENGTH {
        if index == 3 {
            driver.send(Action::NewGame);
            driver.session.close(driver.now).unwrap();
            driver = on_disk(&home);
            driver.send(Command::Course);
        }
        assert_eq!(driver.maze().series().unwrap().index, index);
        assert!(
            driver.maze().shortest().unwrap()
                > std::mem::replace(&mut before, driver.maze().shortest().unwrap())
        );
        driver.trace_to_exit();
        driver.send(Command::Confirm);
    }
}

#[test]
fn the_largest_maze_is_resumed_with_its_steps_and_its_redo() {
    let home = tempfile::tempdir().unwrap();
    let mut driver = on_disk(&home);
    driver.send(Command::New(Setup::default().with_side(1000), Some(5)));
    assert_eq!(driver.maze().phase(), Phase::Making);
    driver.made();
    let maze = driver.maze().maze().clone();
    let path = maze.shortest_path(maze.start()).unwrap();
    path[..40].iter().for_each(|&cell| driver.send(Command::Drag(cell)));
    driver.send(Action::Undo);
    driver.session.close(driver.now).unwrap();

    let mut driver = on_disk(&home);
    assert_eq!((driver.maze().maze(), driver.maze().trail()), (&maze, &path[..39]));
    driver.send(Action::Redo);
    assert_eq!(driver.maze().player(), path[39]);
}

#[test]
fn a_film_runs_pauses_steps_and_ends_in_the_maze() {
    let mut driver = Driver::in_maze(options(first_free));
    let maze = driver.maze().maze().clone();
    let frame = |driver: &Driver| driver.maze().watch().unwrap().film().unwrap().frame();
    let start = |driver: &mut Driver, subject| {
        driver.send(Command::Watch(subject));
        driver.until(|session| session.maze().unwrap().watch().unwrap().film().is_some());
    };
    start(&mut driver, Subject::Making(Algorithm::Backtracker));
    driver.send(Command::Speed(1));
    driver.pass(Duration::from_secs(1));
    driver.send(Action::Pause);
    driver.pass(Duration::from_secs(1));
    assert_eq!((frame(&driver), driver.session.next_wake()), (5, None));
    driver.walk(&[Right, Right, Left]);
    assert_eq!(frame(&driver), 6);
    driver.send(Command::Seek(usize::MAX));
    assert_eq!(*driver.maze().maze(), maze);

    start(&mut driver, Subject::Search(Search::AStar));
    let ways: Vec<_> = driver.maze().watch().unwrap().comparison().iter().map(|row| row.2).collect();
    assert_eq!(ways, [driver.maze().shortest(); 3]);
    driver.send(Command::Leave);
    assert_eq!((driver.maze().phase(), driver.place()), (Phase::Walking, (0, 0)));
}

#[test]
fn the_editor_paints_judges_undoes_and_saves() {
    let home = tempfile::tempdir().unwrap();
    let mut driver = on_disk(&home);
    let judged = |driver: &mut Driver, shortest| {
        driver.until(|session| session.maze().unwrap().shortest() == shortest)
    };
    [Command::Edit, Command::Resize(Size::new(7, 5)), Command::ClearLevel]
        .into_iter()
        .for_each(|command| driver.send(command));
    judged(&mut driver, Some(6));
    driver.send(Command::Press(driver.cell(3, 1)));
    driver.send(Command::Drag(driver.cell(3, 3)));
    judged(&mut driver, None);
    driver.send(Action::Undo);
    judged(&mut driver, Some(6));
    driver.send(Action::Redo);
    driver.send(Command::Confirm);
    driver.send(Command::Brush(Brush::Exit));
    driver.send(Command::Press(driver.cell(5, 1)));
    driver.session.close(driver.now).unwrap();

    let (mut driver, file) = (on_disk(&home), home.path().join("own.txt"));
    driver.send(Any::SaveAs(file.clone()));
    driver.until(|session| !session.is_busy());
    assert_eq!(fs::read_to_string(file).unwrap(), "#######\n#P.#.E#\n#..#..#\n#.....#\n#######\n");
    driver.send(Command::Leave);
    driver.trace_to_exit();
    assert_eq!(driver.maze().steps(), 8);
}

#[test]
fn printing_writes_a_booklet_or_says_why_not() {
    let (mut driver, folder) = (Driver::in_maze(options(first_free)), tempfile::tempdir().unwrap());
    let mut print = |name: &str| {
        driver.send(Command::Print(
            Print { count: 4, solution: true, language: English },
            folder.path().join(name),
        ));
        driver.until(|session| !session.maze().unwrap().is_printing());
        (fs::read(folder.path().join(name)).ok(), driver.banners())
    };
    assert!(String::from_utf8_lossy(&print("book.pdf").0.unwrap()).contains("/Count 5"));
    let (file, banner) = print("book.png");
    assert!(file.is_none() && banner.contains("must end in .pdf"), "{banner}");
}

#[test]
fn any_command_is_safe_at_any_time() {
    let mut driver = Driver::in_maze(options(first_free));
    let (mut state, mut cells) = (1u64, Vec::new());
    let mut below = |bound: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % bound
    };
    for _ in 0..4000 {
        // Cells of earlier mazes are sent too.
        cells.extend(
            driver.maze().maze().cell(below(12) as u32, below(12) as u32).or(Some(driver.maze().player())),
        );
        let (cell, size) = (cells[below(cells.len())], Size::new(below(9) as u32, below(9) as u32));
        let setup =
            Setup { shape: Shape::ALL[below(4)], algorithm: Algorithm::ALL[below(11)], ..Setup::default() };
        let subjects = driver.maze().subjects();
        let commands = [
            Command::New(Setup { run_to_junction: below(2) == 0, fog: true, ..setup.with_size(size) }, None),
            Command::Watch(subjects[below(subjects.len())]),
            Command::Brush(Brush::ALL[below(4)]),
            Command::Resize(size),
            Command::Seek(below(99)),
            Command::Press(cell),
            Command::Drag(cell),
            Command::Slant(Direction::ALL[below(4)], Direction::ALL[below(4)]),
            Command::Confirm,
            Command::Course,
            Command::Edit,
            Command::Leave,
            Command::Restart,
            Command::Solve,
        ];
        match below(3) {
            0 => driver.send(commands[below(commands.len())].clone()),
            1 => driver.send([Action::Undo, Action::Redo, Action::Hint, Action::Pause][below(4)]),
            _ => driver.walk(&[Direction::ALL[below(4)]]),
        }
        driver.pass(Duration::from_millis(100));
        let game = driver.maze();
        assert!(game.maze().has(game.focus()) && game.trail().last() == Some(&game.player()));
        assert!(game.lit().last().is_none_or(|&cell| cell == game.player()));
    }
}
