//! Positions to win: on screen, from a file, and on paper.

mod grading;
mod solving;
mod worksheet;
mod worksheet_form;

pub use grading::{GradePuzzles, Graded, grade_positions};
pub(crate) use solving::add_own;
pub use solving::{Grade, Puzzles};
pub use worksheet::{PrintWorksheet, Worksheet};
