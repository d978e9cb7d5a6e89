//! The maze course: its stars, its keys and doors, and what is in the player's way.

use qiyuan_game_maze::{COURSE_LENGTH, MazeCommand, MazeGame, Obstacle, Phase, STAGES, Setup, Theme, text};
use qiyuan_maze::{Shape, Size};
use qiyuan_play::Language::English;
use qiyuan_play::{Command, CommonAction, Controls, FrontEnd, KeyCode};

use crate::driver::{Driver, new_host};

impl Driver {
    /// Follows Solve, which leads to each key in turn and then to the exit.
    fn follow_the_solution(&mut self) {
        self.send(MazeCommand::Solve);
        while self.maze().phase() != Phase::Finished {
            self.until(|session| session.game::<MazeGame>().unwrap().guide.lit().len() > 1);
            let way = self.maze().guide.lit().to_vec();
            way.into_iter().rev().for_each(|cell| self.send(MazeCommand::Drag(cell)));
        }
    }
}

#[test]
fn a_new_player_gets_the_course_and_one_with_a_chosen_maze_gets_that() {
    assert_eq!(text::heading(Driver::in_maze(&new_host()).maze(), English), "Course (1/36)");
    let mut driver = Driver::new();
    driver.send(Command::section(|setup: &mut Setup| setup.width = 8));
    driver.send(Command::Switch("maze"));
    driver.made();
    assert_eq!(driver.maze().maze().size(), Size::new(8, 15));
}

#[test]
fn every_level_can_be_done_in_its_shortest_and_no_door_opens_without_its_key() {
    let mut driver = Driver::in_maze(&new_host());
    for (place, stage) in STAGES.iter().enumerate() {
        let game = driver.maze();
        assert_eq!(
            (game.series().unwrap().index, game.maze().shape(), game.map.locks.len()),
            (place, stage.shape, stage.doors)
        );
        if let Some(lock) = game.next_lock() {
            let way = game.maze().shortest_path(game.player()).unwrap();
            let door = way.iter().position(|&cell| cell == lock.door).unwrap();
            way[..=door].iter().for_each(|&cell| driver.send(MazeCommand::Drag(cell)));
            assert_eq!(
                (driver.maze().player(), driver.maze().obstacle()),
                (way[door - 1], Some(&Obstacle::Door(lock)))
            );
            assert!(driver.banners().contains("locked") && lock.detour >= 4, "{place}");
            driver.send(MazeCommand::Restart);
        }
        driver.follow_the_solution();
        assert_eq!(
            (Some(driver.maze().walk.steps()), driver.maze().stars()),
            (driver.maze().map.shortest, Some(1)),
            "{place}"
        );
        driver.send(MazeCommand::Confirm);
    }
    assert!(Shape::ALL.iter().all(|&shape| STAGES.iter().any(|stage| stage.shape == shape)));
    assert_eq!(driver.maze().course().open(), COURSE_LENGTH);
}

#[test]
fn stars_are_kept_and_a_terminal_passes_the_levels_that_it_cannot_draw() {
    let mut driver = Driver::in_maze(&new_host());
    driver.send(CommonAction::Hint);
    driver.trace_to_exit();
    driver.send(MazeCommand::Confirm);
    let way = driver.maze().maze().shortest_path(driver.maze().player()).unwrap();
    (0..12).for_each(|step| driver.send(MazeCommand::Drag(way[(step + 1) % 2])));
    for _ in 0..2 {
        driver.trace_to_exit();
        let next = driver.maze().board_key(KeyCode::Enter, driver.session.ui(FrontEnd::Terminal)).unwrap();
        driver.send(next);
    }
    assert_eq!(driver.maze().series().unwrap().index, 4);
    let mut driver = Driver::in_maze(&driver.host.clone());
    assert_eq!([0, 1, 2, 3].map(|place| driver.maze().course().stars(place)), [1, 2, 3, 0]);
    driver.send(MazeCommand::PlayCourse(5));
    assert_eq!(
        (driver.maze().series().unwrap().index, driver.maze().theme(driver.session.settings())),
        (4, Theme::Mouse)
    );
}

#[test]
fn a_tap_behind_a_wall_shows_that_wall() {
    let mut driver = Driver::on_level("#######\n#P..#E#\n###...#\n#######");
    driver.point(MazeCommand::Press, 5, 1);
    let Some(Obstacle::Wall { approach, wall, .. }) = driver.maze().obstacle() else { panic!("no wall") };
    assert_eq!((approach.len(), wall.points(0.0)[0].x, driver.place()), (3, 4.0, (1, 1)));
    assert!(driver.banners().contains("wall"));
    driver.point(MazeCommand::Press, 2, 1);
    assert!(driver.maze().obstacle().is_none() && driver.banners().is_empty());
}
