//! The sliding tile puzzle: boards, shuffles, an optimal solver, and a solver for any size.
//!
//! ```
//! use qiyuan_tiles::{Board, Control, Solver};
//!
//! let board: Board = "1 2 3/4 0 6/7 5 8".parse()?;
//! let solution = Solver::new(None).optimal(&board, &Control::default())?;
//! assert_eq!(solution.moves.to_string(), "UL");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A board too large to solve optimally gets a short solution in the time that you allow.
//!
//! ```
//! use std::time::Duration;
//! use qiyuan_tiles::{Board, Control, Solver};
//!
//! let mut board = Board::shuffled("8x6".parse()?, 7);
//! let solution = Solver::new(None).within(&board, Duration::from_millis(20), &Control::default())?;
//! assert!(solution.moves.iter().all(|&direction| board.slide(direction)));
//! assert!(board.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod control;
mod depth;
mod goal;
mod hand;
pub mod human;
mod moves;
mod notation;
mod optimal;
mod puzzle;
mod read;
mod short;
mod size;
mod solver;

pub use board::{Board, BoardError};
pub use control::{Control, Progress};
pub use depth::DepthError;
pub use goal::Goal;
pub use moves::{Direction, Moves, ParseMovesError};
pub use optimal::TableSet;
pub use read::Boards;
pub use size::{Size, SizeError};
pub use solver::{Solution, SolveError, Solver, TablesError};
