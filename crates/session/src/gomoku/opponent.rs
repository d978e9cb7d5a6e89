use std::sync::atomic::AtomicBool;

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

#[derive(Default)]
pub(crate) struct BuiltIn {}

impl Opponent for BuiltIn {
    fn choose(&self, position: &Position, _: Strength, seed: u64, _: &AtomicBool) -> Move {
        let points: Vec<_> = position.legal_points().collect();
        points.get(seed as usize % points.len().max(1)).map_or(Move::Pass, |&point| point.into())
    }
}
