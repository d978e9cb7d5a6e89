use qiyuan_game_maze::{MazeCommand, MazeGame, Setup};
use qiyuan_maze::Shape;

use super::{NARROW, Player};

fn in_maze(setup: Setup) -> Player {
    let mut player = Player::at(80, 24, NARROW);
    player.apply(MazeCommand::New(setup, Some(1)));
    player
}

fn on_level(text: &str) -> Player {
    let mut player = in_maze(Setup::default());
    player.paste(text);
    player.awaits("##");
    player
}

#[test]
fn the_usual_maze_fits_whole_and_has_the_walls_of_the_game() {
    let player = in_maze(Setup::default());
    let (maze, (left, top)) = (player.inner.get::<MazeGame>().maze(), player.find("@"));
    let rows: Vec<Vec<char>> = player.screen().lines().map(|line| line.chars().collect()).collect();
    for (x, y) in (0..15).flat_map(|x| (0..15).map(move |y| (x, y))) {
        let is_open = |to: Option<_>| maze.ways(maze.cell(x, y).unwrap()).any(|way| Some(way) == to);
        let at =
            |offset: usize| rows[usize::from(top) + y as usize][usize::from(left) + 3 * x as usize + offset];
        assert_eq!(
            (at(1) == '_', at(2) == '|'),
            (!is_open(maze.cell(x, y + 1)), !is_open(maze.cell(x + 1, y)))
        );
    }
    player.sees("Steps 0");
}

#[test]
fn keys_and_clicks_walk_to_the_exit() {
    let mut player = on_level("#######\n#P....#\n#####E#");
    player.press("w Right d");
    player.sees("##. . @ ");
    player.click("E ##");
    player.sees("5 steps in 0:00: the shortest way.");
    player.press("Space");
    player.sees("15 × 15");
}

#[test]
fn a_large_maze_scrolls_with_the_player() {
    let mut player = in_maze(Setup::default().with_side(200));
    // Too narrow for the column beside the board, whose words have an @ in them.
    player.resize(60, 24);
    player.awaits("200 × 200");
    let maze = player.inner.get::<MazeGame>().maze().clone();
    for &cell in &maze.shortest_path(maze.start()).unwrap()[..600] {
        player.apply(MazeCommand::Drag(cell));
        player.sees("@");
    }
    let (x, y) = maze.place(player.inner.get::<MazeGame>().player());
    assert!(x.max(y) > 24);
}

#[test]
fn another_shape_offers_a_square_maze() {
    let mut player = in_maze(Setup::default().with_shape(Shape::Circle));
    player.sees("This shape needs the window");
    player.press("Space");
    player.sees("15 × 15");
}

#[test]
fn searches_are_watched_and_a_level_is_edited() {
    let mut player = on_level("#####\n#P.E#\n#####");
    player.press("b b");
    player.sees("Depth-first search");
    player.awaits("Explored 3");
    player.press("Backspace i Right Space");
    player.awaits("has no way");
}

#[test]
fn esc_leaves_a_film_and_not_the_program() {
    let mut player = on_level("#####\n#P.E#\n#####");
    player.press("b");
    player.misses("Esc Quit");
    player.press("Esc");
    assert!(!player.app.has_quit() && player.inner.get::<MazeGame>().film_player().is_none());
}

#[test]
fn a_level_is_resized_to_fit() {
    let mut player = in_maze(Setup::default());
    player.press("i x Backspace Backspace 2 1 Down Backspace Backspace 9 Enter");
    assert_eq!(player.inner.get::<MazeGame>().maze().size(), qiyuan_maze::Size::new(21, 9));
}
