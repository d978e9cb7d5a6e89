use std::sync::atomic::AtomicBool;

use qiyuan_engine::{Engine, Level};
use qiyuan_gomoku::{Move, Position};

/// How well to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strength {
    /// One of [`LEVELS`](super::LEVELS).
    Level(u8),
    Hint,
}

/// Whatever chooses the computer's moves. It is asked on a background thread, and may take its time.
pub trait Opponent: Send + Sync {
    /// Once `stop` is set, nobody wants the answer.
    fn choose(&self, position: &Position, strength: Strength, seed: u64, stop: &AtomicBool) -> Move;
}

/// Each move gets an engine of its own: a weak level must not find a hint's deep search in its hash table.
pub(crate) struct BuiltIn;

impl Opponent for BuiltIn {
    fn choose(&self, position: &Position, strength: Strength, seed: u64, stop: &AtomicBool) -> Move {
        let level = match strength {
            Strength::Level(number) => Level::new(number).expect("a game's level is one of LEVELS"),
            Strength::Hint => Level::HINT,
        };
        Engine::new().choose(position, level, seed, stop)
    }
}
