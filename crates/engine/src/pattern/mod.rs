//! What a stone would make: along one line, and along all four together.

mod line;
mod line_table;
mod shape;

pub use line::Pattern;
pub use line_table::{LineTable, REACH, WALL};
pub use shape::{SHAPES, Shape, Threat};
