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

mod adaptive;
mod analysis;
pub mod bench;
mod board;
mod cell;
mod chances;
mod engine;
mod even;
#[cfg(test)]
mod exhaustive;
mod level;
mod limits;
pub mod matches;
mod model;
mod network;
pub mod opening;
mod parameters;
mod pattern;
pub mod piskvork;
pub mod puzzle;
mod random;
pub mod review;
mod rough;
mod score;
mod search;
mod simd;
pub mod solve;
mod study;
pub mod swap;
mod table;
// For the lab and for tests. It is no part of the library's promise, and changes with the engine.
#[doc(hidden)]
pub mod tuning;
mod weights;

pub use adaptive::Strength;
pub use analysis::{Analysis, Line};
pub use engine::Engine;
pub use level::Level;
pub use limits::Limits;
#[cfg(feature = "external-weights")]
pub use weights::set_weights_source;

#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// The position after a move string, on 15×15.
#[cfg(test)]
fn position_after(rule: qiyuan_gomoku::Rule, moves: &str) -> qiyuan_gomoku::Position {
    let variant = qiyuan_gomoku::Variant::new(rule, 15).unwrap();
    let game = qiyuan_gomoku::format::parse_moves(moves, variant).unwrap();
    game.position_at(game.end())
}
