use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use qiyuan_drawing::{Point, Rect};
use qiyuan_maze::{Algorithm, Cell, Mask, Maze, Recipe, RecipeError, Search, Shape, Size};

fn recipe(shape: Shape, algorithm: Algorithm, width: u32, height: u32) -> Recipe {
    Recipe::new(shape, Size::new(width, height)).with_algorithm(algorithm)
}

fn every_kind(width: u32, height: u32) -> impl Iterator<Item = Recipe> {
    let kinds = Shape::ALL
        .iter()
        .copied()
        .flat_map(|shape| Algorithm::ALL.iter().copied().map(move |algorithm| (shape, algorithm)));
    kinds.filter(|(shape, algorithm)| algorithm.suits(*shape)).map(move |(s, a)| recipe(s, a, width, height))
}

/// Every cell's distance from the start, found the plain way.
fn distances(maze: &Maze) -> HashMap<Cell, usize> {
    let (mut distances, mut queue) = (HashMap::from([(maze.start(), 0)]), vec![maze.start()]);
    let mut done = 0;
    while let Some(&cell) = queue.get(done) {
        for next in maze.ways(cell) {
            assert!(maze.is_floor(next) && maze.ways(next).any(|back| back == cell));
            if !distances.contains_key(&next) {
                distances.insert(next, distances[&cell] + 1);
                queue.push(next);
            }
        }
        done += 1;
    }
    distances
}

fn assert_spanning_tree(maze: &Maze, recipe: Recipe) {
    let reached = distances(maze);
    let degrees: Vec<usize> = reached.keys().map(|&cell| maze.ways(cell).count()).collect();
    assert_eq!(reached.len() as u64, maze.cells(), "{recipe:?}");
    assert_eq!(degrees.iter().sum::<usize>(), 2 * (reached.len() - 1), "{recipe:?}");
    assert_eq!(maze.passages(), maze.cells() - 1, "{recipe:?}");
    assert_eq!(maze.dead_ends(), degrees.iter().filter(|&&degree| degree == 1).count() as u64, "{recipe:?}");
    assert!(!maze.is_exit(maze.start()) && reached.contains_key(&maze.exits()[0]), "{recipe:?}");
}

fn json(maze: &Maze) -> Vec<u8> {
    let mut file = Vec::new();
    maze.write_json(&mut file).unwrap();
    file
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn every_algorithm_on_every_shape_gives_a_spanning_tree(width in 1..14u32, height in 1..10u32, seed: u64) {
        for recipe in every_kind(width, height) {
            match recipe.plan() {
                Ok(plan) => assert_spanning_tree(&plan.generate(seed), recipe),
                Err(_) => prop_assert!(width == 1 || height == 1),
            }
        }
    }

    #[test]
    fn a_masked_maze_is_a_spanning_tree(rows in prop::collection::vec("#[###.]{9}", 9), seed: u64) {
        let mask = Mask::read(rows.join("\n").as_bytes()).unwrap();
        for recipe in every_kind(12, 9) {
            assert_spanning_tree(&recipe.plan_within(&mask).unwrap().generate(seed), recipe);
        }
    }

    #[test]
    fn searches_find_the_plain_distance(shape in select(Shape::ALL), loops in 0.0..=1.0, seed: u64) {
        let maze = recipe(shape, Algorithm::Prim, 17, 13).with_loops(loops).plan().unwrap().generate(seed);
        let shortest = distances(&maze)[&maze.exits()[0]];
        let mut paths = vec![(maze.shortest_path(maze.start()).unwrap(), true)];
        let films = Search::ALL.iter().copied().map(|search| maze.explore(search, maze.start())).collect::<Vec<_>>();
        prop_assert!(films[2].frames() <= films[0].frames());
        for (search, mut film) in Search::ALL.iter().copied().zip(films) {
            film.seek(usize::MAX);
            paths.push((film.path().to_vec(), search != Search::DepthFirst));
        }
        for (path, is_shortest) in paths {
            prop_assert!(path[0] == maze.start() && maze.is_exit(path[path.len() - 1]));
            prop_assert!(path.windows(2).all(|pair| maze.ways(pair[0]).any(|next| next == pair[1])));
            prop_assert!(!is_shortest || path.len() == shortest + 1);
        }
    }

    #[test]
    fn a_view_holds_every_cell_in_it(shape in select(Shape::ALL), x in -3.0..25f32, y in -3.0..25f32, side in 0.1..9f32) {
        let maze = recipe(shape, Algorithm::Backtracker, 20, 12).plan().unwrap().generate(1);
        let view = Rect::new(x, y, side, side);
        let listed = maze.cells_in(view);
        prop_assert_eq!(listed.iter().collect::<HashSet<_>>().len(), listed.len());
        let inside = |at: &Point| (x..x + side).contains(&at.x) && (y..y + side).contains(&at.y);
        for cell in distances(&maze).into_keys() {
            prop_assert!(listed.contains(&cell) || !maze.outline(cell).iter().any(inside));
            prop_assert_eq!(maze.cell_at(maze.center(cell)), Some(cell));
        }
    }
}

/// Pearson's statistic over the 192 mazes of 3 × 3, which is 191 ± 20 if each is equally likely.
fn chi_squared(algorithm: Algorithm) -> f64 {
    const EACH: u64 = 100;
    let plan = recipe(Shape::Square, algorithm, 3, 3).plan().unwrap();
    let mut counts: HashMap<Vec<u8>, f64> = HashMap::new();
    (0..192 * EACH).for_each(|seed| *counts.entry(json(&plan.generate(seed))).or_default() += 1.0);
    let missing = (192 - counts.len()) as f64 * EACH as f64;
    missing + counts.values().map(|count| (count - EACH as f64).powi(2) / EACH as f64).sum::<f64>()
}

#[test]
fn the_random_walks_are_uniform_and_prim_is_not() {
    assert!(chi_squared(Algorithm::Wilson) < 260.0);
    assert!(chi_squared(Algorithm::AldousBroder) < 260.0);
    assert!(chi_squared(Algorithm::Prim) > 400.0);
}

#[test]
fn loops_remove_their_part_of_the_dead_ends() {
    for shape in [Shape::Square, Shape::Hex, Shape::Circle] {
        let dead_ends = |loops| {
            recipe(shape, Algorithm::Kruskal, 30, 30)
                .with_loops(loops)
                .plan()
                .unwrap()
                .generate(3)
                .dead_ends()
        };
        assert!(dead_ends(0.5).abs_diff(dead_ends(0.0) / 2) <= 1);
        assert_eq!(dead_ends(1.0), 0);
    }
}

#[test]
fn a_film_ends_in_the_maze_and_can_be_rewound() {
    for recipe in every_kind(7, 5) {
        let plan = recipe.with_loops(0.3).plan().unwrap();
        let mut film = plan.film_while(5, &mut |_| true).unwrap();
        film.seek(film.frames());
        assert_eq!(film.maze(), &plan.generate(5), "{recipe:?}");
        film.seek(0);
        assert_eq!(film.maze().passages(), 0);
    }
}

#[test]
fn a_long_corridor_needs_no_deep_stack() {
    for recipe in every_kind(2, 100_000).filter(|recipe| recipe.shape == Shape::Square) {
        // A random walk takes the square of a corridor's length to cover it.
        if !matches!(recipe.algorithm, Algorithm::Wilson | Algorithm::AldousBroder) {
            assert_eq!(recipe.plan().unwrap().generate(1).passages(), 199_999);
        }
    }
}

#[test]
fn generating_can_be_stopped() {
    for recipe in every_kind(300, 300) {
        assert!(recipe.plan().unwrap().generate_while(1, &mut |_| false).is_none(), "{recipe:?}");
    }
}

#[test]
fn a_mask_in_pieces_keeps_the_largest() {
    let mask = Mask::read(b"##..###\r\n##..#.#\r\n....###\r\n").unwrap();
    let recipe = Recipe::new(Shape::Square, mask.size_for(Shape::Square));
    let plan = recipe.plan_within(&mask).unwrap();
    let maze = plan.generate(1);
    assert_eq!((plan.pieces(), maze.cells()), (2, 8));
    assert_eq!((maze.place(maze.start()), maze.place(maze.exits()[0])), ((4, 0), (6, 2)));
    assert_eq!(recipe.plan_within(&mask.inverted()).unwrap().generate(1).cells(), 8);
    let specks = Mask::read(b"#.#.#.#\n.......\n#.#.#.#").unwrap();
    assert_eq!(recipe.plan_within(&specks).unwrap_err(), RecipeError::EmptyMask);
}

#[test]
fn impossible_recipes_are_refused() {
    let error = |shape, width, height| recipe(shape, Algorithm::Division, width, height).check().unwrap_err();
    assert_eq!(error(Shape::Square, 20_001, 20_000), RecipeError::TooLarge);
    assert_eq!(error(Shape::Hex, u32::MAX, 0), RecipeError::TooLarge);
    assert_eq!(error(Shape::Circle, 1, u32::MAX), RecipeError::TooLarge);
    assert_eq!(error(Shape::Square, 0, 5), RecipeError::TooSmall);
    assert_eq!(error(Shape::Circle, 5, 0), RecipeError::TooSmall);
    assert_eq!(error(Shape::Triangle, 1, 5), RecipeError::TooNarrow);
    assert_eq!(error(Shape::Circle, 5, 5), RecipeError::Unsuited(Algorithm::Division, Shape::Circle));
}

/// People keep seeds, so these must never change.
#[test]
fn a_seed_gives_the_same_maze_in_every_release() {
    let hash = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(16_777_619);
    let pinned = Algorithm::ALL
        .iter()
        .copied()
        .map(|algorithm| {
            let recipes = every_kind(11, 9).filter(|recipe| recipe.algorithm == algorithm);
            recipes
                .flat_map(|recipe| json(&recipe.with_loops(0.2).plan().unwrap().generate(2024)))
                .fold(1, hash)
        })
        .collect::<Vec<_>>();
    assert_eq!(
        pinned,
        [
            1662438529, 2734772670, 2527615029, 126780976, 871687657, 629353868, 320272289, 2280216164,
            3804217928, 640153058, 3470312008
        ]
    );
}
