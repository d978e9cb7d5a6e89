//! How well `Maze::difficulty` ranks mazes as a simulated walker's steps do: `cargo bench -p qiyuan-maze`.

use std::collections::HashSet;

use qiyuan_maze::{Algorithm, Cell, Maze, Recipe, Shape, Size};
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

const MAZES: u64 = 300;
const WALKS: usize = 40;

/// Tries one new passage after another, and goes back from a dead end. With the chance `aim` it takes the passage
/// that is nearest to the exit as the crow flies, and otherwise any.
fn walk(maze: &Maze, aim: f64, random: &mut Random) -> usize {
    let away = |cell: &Cell| maze.center(*cell).distance(maze.center(maze.exits()[0]));
    let (mut trail, mut seen, mut steps) = (vec![maze.start()], HashSet::from([maze.start()]), 0);
    while let Some(&cell) = trail.last().filter(|&&cell| !maze.is_exit(cell)) {
        let mut ways: Vec<Cell> = maze.ways(cell).filter(|way| !seen.contains(way)).collect();
        ways.sort_by(|one, other| away(one).total_cmp(&away(other)));
        if ways.is_empty() {
            trail.pop();
        } else {
            let aims = f64::from(random.next_u32()) < aim * f64::from(u32::MAX);
            let next = ways[if aims { 0 } else { random.next_u32() as usize % ways.len() }];
            seen.insert(next);
            trail.push(next);
        }
        steps += 1;
    }
    steps
}

/// Equal values share the mean of their ranks.
fn ranks(values: &[f64]) -> Vec<f64> {
    let rank = |value: &f64| values.iter().map(|other| (value.total_cmp(other) as i8 + 1) as f64 / 2.0).sum();
    values.iter().map(rank).collect()
}

/// Spearman's.
fn correlation(one: &[f64], other: &[f64]) -> f64 {
    let [one, other] = [one, other].map(ranks);
    let mean = one.len() as f64 / 2.0;
    let product =
        |one: &[f64], other: &[f64]| one.iter().zip(other).map(|(a, b)| (a - mean) * (b - mean)).sum::<f64>();
    product(&one, &other) / (product(&one, &one) * product(&other, &other)).sqrt()
}

fn report(name: &str, mazes: impl Iterator<Item = Maze>) {
    let (mazes, mut random): (Vec<Maze>, _) = (mazes.collect(), Random::seed_from_u64(1));
    let difficulties: Vec<f64> = mazes.iter().filter_map(Maze::difficulty).collect();
    let [aiming, blind] = [0.6, 0.0].map(|aim| {
        let steps = |maze| (0..WALKS).map(|_| walk(maze, aim, &mut random)).sum::<usize>() as f64;
        correlation(&difficulties, &mazes.iter().map(steps).collect::<Vec<_>>())
    });
    println!("{name:<52}{aiming:.2} with a walker who heads for the exit, {blind:.2} with one who does not");
}

fn main() {
    let make = |recipe: Recipe, seed| recipe.plan().expect("a sound recipe").generate(seed);
    let (usual, first) = (Recipe::default(), Recipe::new(Shape::Square, Size::new(6, 6)));
    let book = first
        .series(Size::new(24, 24), &|recipe| recipe.plan(), 30, 1, &mut |_| true)
        .ok()
        .flatten()
        .expect("a sound recipe");
    report("a book of 30, from 6×6 to 24×24", book.iter().map(|pick| pick.maze()));
    let any = |seed: u64| {
        let shape = Shape::ALL[seed as usize % Shape::ALL.len()];
        let algorithm = Some(Algorithm::ALL[seed as usize % Algorithm::ALL.len()])
            .filter(|algorithm| algorithm.suits(shape));
        make(
            Recipe::new(shape, shape.size_like(6 + seed as u32 % 25))
                .with_algorithm(algorithm.unwrap_or_default()),
            seed,
        )
    };
    report("all shapes and algorithms, 6 to 30 cells a side", (0..MAZES).map(any));
    report("15×15 by the backtracker", (0..MAZES).map(|seed| make(usual, seed)));
    report(
        "15×15 by Kruskal's algorithm",
        (0..MAZES).map(|seed| make(usual.with_algorithm(Algorithm::Kruskal), seed)),
    );
}
