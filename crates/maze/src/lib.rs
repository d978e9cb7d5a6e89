//! Mazes: generate, solve, read, write and print them.
//!
//! ```
//! use qiyuan_maze::{Algorithm, Recipe, Shape, Size};
//!
//! let recipe = Recipe::new(Shape::Hex, Size::new(20, 15)).with_algorithm(Algorithm::Wilson);
//! let maze = recipe.plan()?.generate(7);
//! assert_eq!(maze.passages(), maze.cells() - 1);
//! let path = maze.shortest_path(maze.start()).expect("a generated maze has a way out");
//! let scene = qiyuan_maze::picture(&maze, &path)?;
//! scene.write(qiyuan_drawing::Format::Svg, &mut Vec::new())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! ```
//! let level = qiyuan_maze::Maze::read(b"#####\n#P#E#\n#...#\n#####")?;
//! assert_eq!(level.shortest_path(level.start()).map(|path| path.len() - 1), Some(4));
//! # Ok::<(), qiyuan_maze::ReadError>(())
//! ```
//!
//! A seed gives the same maze on every platform and in every release.

mod bits;
mod booklet;
mod carve;
mod film;
mod geometry;
mod grid;
mod json;
mod level;
mod links;
mod mask;
mod maze;
mod plan;
mod print;
mod random;
mod read;
mod recipe;
mod search;
mod series;
mod signs;
mod text;

pub use booklet::{Booklet, BookletWriter};
pub use carve::Algorithm;
pub use film::Film;
pub use grid::{Cell, Shape, Size};
pub use level::Square;
pub use links::MAX_FLOORS;
pub use mask::{MOST_LETTERS, Mask, Silhouette, TextError};
pub use maze::Maze;
pub use plan::Plan;
pub use print::{MAX_DRAWN_CELLS, Picture, TooLargeToDraw, USUAL_THICKNESS, picture};
pub use qiyuan_drawing::MAX_PIXELS;
pub use read::{Assumption, Ends, Fault, ReadError, ReadOptions, Reading, looks_like_maze};
pub use recipe::{Recipe, RecipeError};
pub use search::{Search, Value};
pub use series::Pick;

/// The largest maze that is generated or read. In a level, every square counts as a cell.
pub const MAX_CELLS: u64 = 400_000_000;
