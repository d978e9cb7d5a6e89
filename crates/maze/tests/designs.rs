//! Crossings, floors, ends and outlines, and the searches through all of them.

use std::collections::{HashMap, VecDeque};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use qiyuan_drawing::{Color, Format, Point, Scene, Shape as Figure, Stroke};
use qiyuan_maze::{Algorithm, Cell, Ends, Mask, Maze, ReadError, Recipe, Search, Shape, Silhouette, Size};

fn cells(maze: &Maze) -> Vec<Cell> {
    let places =
        (0..maze.size().height).flat_map(|y| (0..maze.size().width).filter_map(move |x| maze.cell(x, y)));
    places.filter(|&cell| maze.is_floor(cell)).collect()
}

fn distances(maze: &Maze, from: Cell) -> HashMap<Cell, usize> {
    let (mut found, mut pending) = (HashMap::from([(from, 0)]), VecDeque::from([(from, 0)]));
    while let Some((cell, distance)) = pending.pop_front() {
        for next in maze.ways(cell) {
            assert!(maze.is_floor(next) && maze.ways(next).any(|back| back == cell));
            found.entry(next).or_insert_with(|| {
                pending.push_back((next, distance + 1));
                distance + 1
            });
        }
    }
    found
}

prop_compose! {
    fn recipes()(shape in 0..7usize, sides in (2..13u32, 2..13u32), algorithm in 0..16usize, weave in 0..3u8, floors in 1..5u32, loops in 0..3u8) -> Recipe {
        let shape = Shape::ALL.get(shape).copied().unwrap_or_default();
        let algorithm = Algorithm::ALL.get(algorithm).copied().filter(|algorithm| algorithm.suits(shape)).unwrap_or_default();
        Recipe::new(shape, Size::new(sides.0, if shape == Shape::Circle { 2 + sides.1 / 3 } else { sides.1 }))
            .with_algorithm(algorithm)
            .with_weave(if shape == Shape::Square { f64::from(weave) / 2.0 } else { 0.0 })
            .with_floors(if shape == Shape::Circle { 1 } else { floors })
            .with_loops(if loops == 0 { 0.7 } else { 0.0 })
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_cell_is_reached_and_the_counts_are_true(recipe in recipes(), seed: u64) {
        let plan = recipe.plan().unwrap();
        let maze = plan.generate(seed);
        let (all, reached) = (cells(&maze), distances(&maze, maze.start()));
        let ways = || all.iter().map(|&cell| maze.ways(cell).count() as u64);
        prop_assert_eq!((reached.len() as u64, maze.cells()), (maze.cells(), recipe.check().unwrap()));
        prop_assert_eq!(ways().sum::<u64>(), 2 * maze.passages());
        prop_assert_eq!(ways().filter(|&ways| ways == 1).count() as u64, maze.dead_ends());
        prop_assert!(recipe.loops > 0.0 || maze.passages() == maze.cells() - 1);
        prop_assert!(recipe.size.area() < 8 || maze.stairs_from(maze.start()).is_none());
        prop_assert_eq!(maze.floor_and_place(maze.exits()[0]).0 + 1, recipe.floors);
        prop_assert_eq!(maze.shortest_path(maze.start()).unwrap().len() - 1, reached[&maze.exits()[0]]);

        let mut file = Vec::new();
        maze.write_json(&mut file).unwrap();
        prop_assert_eq!(&Maze::read(&file).unwrap(), &maze);
        let mut film = plan.film_while(seed, &mut |_| true).unwrap();
        film.seek(usize::MAX);
        prop_assert_eq!(film.maze(), &maze);
    }

    #[test]
    fn each_search_finds_a_way_and_the_exact_ones_a_shortest(recipe in recipes(), seed: u64) {
        let maze = recipe.plan().unwrap().generate(seed);
        let shortest = distances(&maze, maze.start())[&maze.exits()[0]];
        for &search in Search::KINDS {
            let (explored, way) = maze.search(search, maze.start());
            prop_assert!(explored <= maze.cells());
            if search == Search::WallFollower && recipe.loops > 0.0 && way.is_empty() {
                continue;
            }
            prop_assert!(way[0] == maze.start() && maze.is_exit(way[way.len() - 1]), "{:?}", search);
            prop_assert!(way.windows(2).all(|pair| maze.ways(pair[0]).any(|next| next == pair[1])));
            let may_stray = recipe.loops > 0.0 && matches!(search, Search::DepthFirst | Search::Greedy | Search::WallFollower);
            prop_assert!(may_stray || way.len() - 1 == shortest, "{:?}", search);
        }
    }

    #[test]
    fn the_longest_way_is_the_longest_of_all(recipe in recipes(), seed: u64) {
        let recipe = recipe.with_floors(recipe.floors.min(2)).with_size(Size::new(recipe.size.width.min(7), recipe.size.height.min(7)));
        let maze = recipe.with_ends(Ends::default(), true).plan().unwrap().generate(seed);
        let longest = cells(&maze).into_iter().flat_map(|cell| distances(&maze, cell).into_values()).max();
        prop_assert_eq!(maze.shortest_path(maze.start()).map(|way| way.len() - 1), longest);
    }
}

#[test]
fn more_weave_gives_more_crossings_with_every_algorithm() {
    for &algorithm in Algorithm::ALL {
        let recipe = Recipe::new(Shape::Square, Size::new(30, 30)).with_algorithm(algorithm);
        let [none, few, many] =
            [0.0, 0.2, 1.0].map(|weave| recipe.with_weave(weave).plan().unwrap().generate(1).crossings());
        assert!(none == 0 && few > 0 && many > 2 * few, "{algorithm:?}: {few} {many}");
    }
}

#[test]
fn json_with_impossible_crossings_or_stairs_is_refused() {
    let maze = Recipe::new(Shape::Square, Size::new(8, 8))
        .with_weave(1.0)
        .with_floors(2)
        .plan()
        .unwrap()
        .generate(1);
    for (field, value) in [
        ("crossings", serde_json::json!([[0, 0]])),
        ("stairs", serde_json::json!([[12, 3]])),
        ("floors", serde_json::json!({"count": 3, "size": {"width": 8, "height": 8}})),
    ] {
        let mut json = serde_json::to_value(&maze).unwrap();
        json[field] = value;
        assert_eq!(Maze::read(json.to_string().as_bytes()), Err(ReadError::Field(field)));
    }
}

#[test]
fn a_wall_follower_keeps_its_right_hand_on_the_wall() {
    let maze = Maze::read(b"#####\n#P..#\n#.#.#\n#..E#\n#####").unwrap();
    assert_eq!(maze.place(maze.search(Search::WallFollower, maze.start()).1[1]), (1, 2));
}

fn filling(mask: &Mask, shape: Shape) -> Maze {
    let maze = Recipe::new(shape, mask.size_for(shape)).plan_within(mask).unwrap().generate(1);
    assert_eq!(distances(&maze, maze.start()).len() as u64, maze.cells());
    maze
}

#[test]
fn all_the_letters_of_a_text_are_in_one_maze() {
    let count = |text| filling(&Mask::of_text(text).unwrap(), Shape::Square).cells();
    assert!(count("LILY") > 3 * count("L"));
    for &shape in Shape::ALL {
        assert!(!filling(&Mask::of_text("i O").unwrap(), shape).holes().is_empty(), "{shape:?}");
    }
    for &silhouette in Silhouette::ALL {
        assert!(filling(&Mask::of_silhouette(silhouette), Shape::Square).cells() > 200, "{silhouette:?}");
    }
}

#[test]
fn an_outline_is_filled_and_a_solid_figure_stays() {
    let drawn = |width: f32, sweep: f32| {
        let (mut scene, mut file, center) = (Scene::new(600.0, 600.0), Vec::new(), Point::new(200.0, 300.0));
        scene.stroke(
            Stroke::round(Color::BLACK, width),
            [Figure::Arc { center, radius: 130.0, start: 0.0, sweep }],
        );
        scene.write(Format::Png, &mut file).unwrap();
        Mask::read(&file).unwrap()
    };
    // Two have a gap, as a line drawn by hand does.
    for sweep in [6.3, 6.2, 6.05] {
        let maze = filling(&drawn(4.0, sweep).mended(Shape::Square, None), Shape::Square);
        assert!(maze.size().width == 40 && (1200..1300).contains(&maze.cells()), "{}", maze.cells());
    }
    let ring = drawn(25.0, 6.3);
    assert_eq!(
        filling(&ring.clone().mended(Shape::Square, None), Shape::Square),
        filling(&ring, Shape::Square)
    );
}

#[test]
fn a_series_of_one_size_gets_harder_too() {
    let recipe = Recipe::new(Shape::Hex, Size::new(12, 12));
    let picks = recipe.series(recipe.size, &|recipe| recipe.plan(), 20, 1, &mut |_| true).unwrap().unwrap();
    assert!(
        picks.is_sorted_by(|one, next| one.difficulty < next.difficulty)
            && picks[19].difficulty > picks[0].difficulty + 0.4
    );
    assert!((picks[7].maze().difficulty().unwrap() - picks[7].difficulty).abs() < 0.001);
}
