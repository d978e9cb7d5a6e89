//! A Gomoku, Renju and Caro engine.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use qiyuan_engine::{Engine, Level, Limits};
//! use qiyuan_gomoku::{Position, Variant};
//!
//! let mut position = Position::new(Variant::default());
//! for turn in ["h8", "a1", "i8", "a3", "j8", "a5"] {
//!     position.play(turn.parse()?)?;
//! }
//! let (mut engine, stop) = (Engine::new(), AtomicBool::new(false));
//!
//! let analysis = engine.analyze(&position, &Limits::nodes(10_000), &stop);
//! assert_eq!(analysis.lines[0].mate(), Some(3));
//!
//! let seed = 1;
//! let reply = engine.choose(&position, Level::ALL[0], seed, &stop);
//! position.play(reply)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
pub mod bench;
mod board;
mod cell;
mod dice;
mod engine;
mod level;
mod limits;
pub mod matches;
mod model;
mod parameters;
mod pattern;
pub mod piskvork;
mod score;
mod search;
mod simd;
mod table;
#[doc(hidden)]
pub mod tuning;
mod weights;

pub use analysis::{Analysis, Line};
pub use engine::Engine;
pub use level::Level;
pub use limits::Limits;

#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
