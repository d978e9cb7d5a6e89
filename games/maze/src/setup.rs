//! The choices for a maze.

use qiyuan_drawing::Paper;
use qiyuan_maze::{Algorithm, Ends, Mask, Maze, Recipe, Shape, Size};
use qiyuan_play::*;
use serde::{Deserialize, Serialize};

use crate::theme::Theme;

/// The longest side in play. A circle can have half as many rings.
pub const MAX_SIDE: u32 = 1000;
/// The sizes to offer, for [`Setup::with_side`].
pub const SIDES: [u32; 10] = [5, 10, 15, 20, 30, 50, 100, 200, 500, 1000];
/// The values of [`Setup::loops`] to offer.
pub const LOOPS: [u8; 5] = [0, 10, 25, 50, 100];
/// The values of [`Setup::weave`] to offer, and the most [`Setup::floors`].
pub const WEAVES: [u8; 4] = [0, 25, 60, 100];
pub const MOST_FLOORS: u8 = 6;
/// A maze with no side longer than this is made between two frames.
const QUICK_SIDE: u32 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub shape: Shape,
    pub width: u32,
    /// For a circle, the number of rings.
    pub height: u32,
    pub algorithm: Algorithm,
    /// The percentage of dead ends to remove.
    pub loops: u8,
    /// In per cent, for square cells.
    pub weave: u8,
    pub floors: u8,
    /// Whether the start and the exit lie as far apart as the maze allows.
    pub far_ends: bool,
    pub fog: bool,
    pub trail: bool,
    /// Whether a key runs on to the next junction.
    pub run_to_junction: bool,
    #[serde(with = "paper_name")]
    pub paper: Paper,
    /// Outside the course, whose worlds have their own.
    pub theme: Theme,
}

impl Default for Setup {
    fn default() -> Setup {
        let Recipe { shape, size: Size { width, height }, algorithm, .. } = Recipe::default();
        let paper = Paper::A4;
        Setup {
            shape,
            width,
            height,
            algorithm,
            loops: 0,
            weave: 0,
            floors: 1,
            far_ends: false,
            fog: false,
            trail: true,
            run_to_junction: false,
            paper,
            theme: Theme::Mouse,
        }
    }
}

impl Section for Setup {
    const KEY: &str = "maze";
}

pub(crate) mod paper_name {
    use qiyuan_drawing::Paper;
    use serde::{Deserializer, Serializer};

    pub fn serialize<S: Serializer>(paper: &Paper, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(paper.name())
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Paper, D::Error> {
        qiyuan_play::stored::named(from, |name| Paper::ALL.iter().copied().find(|paper| paper.name() == name))
    }
}

impl Setup {
    /// The nearest recipe that can be made and played.
    pub fn recipe(self) -> Recipe {
        let floors =
            if self.shape == Shape::Circle { 1 } else { u32::from(self.floors.clamp(1, MOST_FLOORS)) };
        // Floors lie side by side, up to three across.
        let longest = if floors > 1 { MAX_SIDE / 3 - 3 } else { longest_side(self.shape) };
        let side = |length: u32| length.clamp(2, longest);
        let width = if self.shape == Shape::Circle { self.height } else { self.width };
        let algorithm = if self.algorithm.suits(self.shape) { self.algorithm } else { Algorithm::default() };
        Recipe::new(self.shape, Size::new(side(width), side(self.height)))
            .with_algorithm(algorithm)
            .with_loops(f64::from(self.loops.min(100)) / 100.0)
            .with_weave(if self.shape == Shape::Square {
                f64::from(self.weave.min(100)) / 100.0
            } else {
                0.0
            })
            .with_floors(floors)
            .with_ends(Ends::default(), self.far_ends)
    }

    /// The choices that give this recipe.
    pub fn with_recipe(self, recipe: Recipe) -> Setup {
        let (Recipe { shape, algorithm, .. }, percent) = (recipe, |part: f64| (part * 100.0).round() as u8);
        let (loops, weave, floors) = (percent(recipe.loops), percent(recipe.weave), recipe.floors as u8);
        Setup {
            shape,
            algorithm,
            loops,
            weave,
            floors,
            far_ends: recipe.is_longest,
            ..self.with_size(recipe.size)
        }
    }

    /// The recipe for a maze of about as many cells within `mask`.
    pub(crate) fn recipe_within(self, mask: &Mask) -> Recipe {
        self.with_size(mask.size_like(self.shape, self.like_side())).recipe()
    }

    /// The side of a square maze with about as many cells.
    fn like_side(self) -> u32 {
        self.side()
            .unwrap_or_else(|| self.recipe().with_floors(1).check().map_or(15, |cells| cells.isqrt() as u32))
    }

    /// Square cells on one floor with no crossings, which is what a terminal draws.
    pub fn plain(self) -> Setup {
        Setup { weave: 0, floors: 1, ..self.with_shape(Shape::Square) }
    }

    pub fn with_size(self, size: Size) -> Setup {
        Setup { width: size.width, height: size.height, ..self }
    }

    /// About as many cells as a square maze with this side has, and about as wide as high.
    pub fn with_side(self, side: u32) -> Setup {
        self.with_size(self.with_size(self.shape.size_like(side)).recipe().size)
    }

    /// The one of [`SIDES`] that gives this size.
    pub fn side(self) -> Option<u32> {
        SIDES.into_iter().find(|&side| self.with_side(side).recipe().size == self.recipe().size)
    }

    /// Another shape, with about as many cells.
    pub fn with_shape(self, shape: Shape) -> Setup {
        if shape == self.shape { self } else { Setup { shape, ..self }.with_side(self.like_side()) }
    }

    pub fn size_text(self, language: Language) -> String {
        size_text(self.shape, self.recipe().size, language)
    }

    pub(crate) fn is_quick(self) -> bool {
        self.width.max(self.height) <= QUICK_SIDE
    }
}

fn longest_side(shape: Shape) -> u32 {
    if shape == Shape::Circle { MAX_SIDE / 2 } else { MAX_SIDE }
}

/// Refuses a size that cannot be played, and says what can.
pub fn check_size(shape: Shape, size: Size) -> Result<(), Message> {
    let (most, width) = (longest_side(shape), if shape == Shape::Circle { size.height } else { size.width });
    if [width, size.height].iter().all(|side| (2..=most).contains(side)) {
        return Ok(());
    }
    Err(message!("maze-size-limits", most = most))
}

/// A level may be as large as the largest maze is when it is written as one.
pub(crate) fn check_playable(maze: &Maze) -> Result<(), Message> {
    let (size, most) =
        (maze.size(), if maze.is_level() { 2 * MAX_SIDE + 1 } else { longest_side(maze.shape()) });
    if size.height <= most && (size.width <= most || maze.shape() == Shape::Circle) {
        return Ok(());
    }
    Err(message!("maze-too-large-to-play", size = size.to_string(), most = most))
}

pub(crate) fn size_text(shape: Shape, size: Size, language: Language) -> String {
    if shape == Shape::Circle { tr!(language, "maze-rings", rings = size.height) } else { size.to_string() }
}

pub fn loops_text(percent: u8, language: Language) -> String {
    if percent == 0 { tr!(language, "maze-no-loops") } else { format!("{percent}%") }
}
