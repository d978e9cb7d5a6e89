//! The built-in course: four worlds of nine levels, and the stars that the player has earned in them.

use qiyuan_maze::Algorithm::{self, *};
use qiyuan_maze::Shape::{self, Circle, Hex, Triangle};
use qiyuan_maze::{Mask, Plan, Recipe};
use qiyuan_play::Context;

use crate::map::Source;
use crate::outline::Outline;
use crate::theme::Theme;

pub const COURSE_LENGTH: usize = STAGES.len();
pub const WORLDS: [Theme; 4] = [Theme::Mouse, Theme::Bee, Theme::Turtle, Theme::Rocket];
pub const WORLD_LENGTH: usize = COURSE_LENGTH / WORLDS.len();

/// The names of the progress: with a level's id, its stars; and from before there were stars, how many ids are done.
const STARS: &str = "maze-stars-";
const DONE: &str = "maze-course";

const WHOLE: &str = "#";
const CROSS: &str = ".#.\n###\n.#.";
const RING: &str = "###\n#.#\n###";
const STAIRS: &str = "##..\n###.\n.###\n..##";
const HEART: &str = ".##.##.\n#######\n#######\n#######\n.#####.\n..###..\n...#...";
const WINDOW: &str = "#####\n#.#.#\n#####\n#.#.#\n#####";
const SPIRAL: &str = "#####\n....#\n###.#\n#...#\n#####";

#[derive(Clone, Copy)]
pub struct Stage {
    /// Names it in saved games, records and progress, whatever its place in the course.
    pub id: usize,
    pub shape: Shape,
    side: u32,
    outline: &'static str,
    pub algorithm: Algorithm,
    seed: u64,
    pub has_fog: bool,
    pub doors: usize,
}

const fn square(id: usize, side: u32, outline: &'static str, algorithm: Algorithm, seed: u64) -> Stage {
    Stage { id, shape: Shape::Square, side, outline, algorithm, seed, has_fog: false, doors: 0 }
}

const fn shaped(id: usize, shape: Shape, side: u32, algorithm: Algorithm, seed: u64) -> Stage {
    Stage { shape, ..square(id, side, WHOLE, algorithm, seed) }
}

impl Stage {
    const fn in_fog(self) -> Stage {
        Stage { has_fog: true, ..self }
    }

    const fn with_doors(self, doors: usize) -> Stage {
        Stage { doors, ..self }
    }

    pub fn with_id(id: usize) -> Stage {
        STAGES[place_of(id).expect("a saved game's level is checked")]
    }

    pub(crate) fn source(self) -> Source {
        let recipe = Recipe::new(self.shape, self.shape.size_like(self.side)).with_algorithm(self.algorithm);
        let outline =
            if self.outline == WHOLE { Outline::None } else { Outline::Drawn(self.outline.to_owned()) };
        Source { recipe, outline, seed: self.seed }
    }

    pub fn plan(self, algorithm: Algorithm) -> (Plan, u64) {
        let recipe = self.source().recipe.with_algorithm(algorithm);
        let mask = Mask::read(self.outline.as_bytes()).expect("the outlines are sound");
        let plan = if self.outline == WHOLE { recipe.plan() } else { recipe.plan_within(&mask) };
        (plan.expect("the stages are sound"), self.seed)
    }
}

/// In the order of play. A stage must never change, for players have records in it.
pub const STAGES: [Stage; 36] = [
    square(0, 4, WHOLE, Backtracker, 3),
    square(1, 6, WHOLE, BinaryTree, 1),
    square(2, 7, WHOLE, Prim, 4),
    shaped(20, Hex, 5, Backtracker, 1),
    square(3, 9, CROSS, Backtracker, 3),
    shaped(21, Circle, 7, Backtracker, 2),
    square(4, 9, WHOLE, Sidewinder, 73),
    shaped(22, Triangle, 7, Backtracker, 3),
    square(5, 10, WHOLE, Division, 1),
    square(6, 12, RING, Kruskal, 33),
    shaped(23, Hex, 9, GrowingTree, 4),
    square(7, 14, HEART, HuntAndKill, 16),
    square(24, 8, WHOLE, GrowingTree, 5).with_doors(1),
    square(8, 13, WHOLE, Eller, 46),
    shaped(25, Circle, 11, GrowingTree, 6).with_doors(1),
    square(9, 12, WHOLE, Backtracker, 26).in_fog(),
    shaped(26, Triangle, 11, GrowingTree, 7).with_doors(1),
    square(10, 20, STAIRS, Wilson, 18),
    shaped(27, Hex, 12, GrowingTree, 8).with_doors(2),
    square(11, 20, WHOLE, GrowingTree, 13),
    shaped(28, Circle, 15, HuntAndKill, 9).with_doors(2),
    square(12, 25, WINDOW, AldousBroder, 6),
    square(29, 15, WHOLE, GrowingTree, 10).with_doors(2),
    square(13, 18, WHOLE, HuntAndKill, 147).in_fog(),
    shaped(30, Triangle, 16, HuntAndKill, 11).with_doors(2),
    square(14, 28, HEART, Backtracker, 3),
    square(15, 30, WHOLE, Kruskal, 21),
    shaped(31, Hex, 18, HuntAndKill, 12).with_doors(3),
    square(16, 30, SPIRAL, Backtracker, 3),
    shaped(32, Circle, 21, HuntAndKill, 13).with_doors(3),
    square(17, 36, RING, HuntAndKill, 131),
    shaped(33, Triangle, 22, HuntAndKill, 14).with_doors(3),
    square(18, 28, WHOLE, Backtracker, 10).in_fog(),
    square(34, 24, HEART, HuntAndKill, 15).with_doors(3),
    square(19, 45, WHOLE, Backtracker, 41),
    shaped(35, Circle, 30, HuntAndKill, 16).with_doors(3),
];

/// From 0.
pub fn place_of(id: usize) -> Option<usize> {
    STAGES.iter().position(|stage| stage.id == id)
}

/// The stars of each level, in the order of play. A level with none is not done.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Course(Vec<u8>);

impl Course {
    pub(crate) fn read(context: &Context) -> Course {
        let done = context.progress(DONE) as usize;
        let stars = |stage: &Stage| {
            context.progress(&format!("{STARS}{}", stage.id)).max((stage.id < done).into()).min(3) as u8
        };
        Course(STAGES.iter().map(stars).collect())
    }

    pub(crate) fn earn(id: usize, stars: u8, context: &mut Context) {
        context.advance(&format!("{STARS}{id}"), stars.into());
    }

    pub fn stars(&self, place: usize) -> u8 {
        self.0.get(place).copied().unwrap_or(0)
    }

    /// The level after the furthest that is done.
    pub fn next(&self) -> usize {
        self.0.iter().rposition(|&stars| stars > 0).map_or(0, |last| last + 1).min(COURSE_LENGTH - 1)
    }

    /// How many levels can be chosen: as far as the next square one, because a terminal cannot play the others.
    pub fn open(&self) -> usize {
        Course::square_from(self.next()).map_or(COURSE_LENGTH, |place| place + 1)
    }

    pub(crate) fn square_from(place: usize) -> Option<usize> {
        (place..COURSE_LENGTH).find(|&place| STAGES[place].shape == Shape::Square)
    }
}

/// One for the way out, two without a hint, and three for a way at most a third longer than the shortest.
pub fn stars(steps: usize, shortest: usize, is_hinted: bool) -> u8 {
    if is_hinted { 1 } else { 2 + u8::from(3 * steps <= 4 * shortest) }
}
