//! Walking a maze.

mod print;

pub use print::captions;

/// A random seed is below this, so that it is easy to read out and type.
pub const SEEDS: u64 = 1_000_000;
