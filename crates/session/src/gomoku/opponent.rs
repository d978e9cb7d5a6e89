use std::sync::atomic::AtomicBool;

use qiyuan_engine::{Engine, Level, Limits, swap};
use qiyuan_gomoku::{Move, Point, Position};

/// How far each level looks into an opening before it places stones or picks a colour.
const OPENING_NODES: [u64; 8] = [5_000, 10_000, 20_000, 50_000, 100_000, 300_000, 1_000_000, 3_000_000];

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
    /// Once `stop` is set, the answer is wanted at once or not at all.
    fn choose(&self, position: &Position, strength: Strength, seed: u64, stop: &AtomicBool) -> Move;

    /// `count` stones of an opening, after which the other player picks a colour.
    fn propose(
        &self,
        position: &Position,
        count: usize,
        level: u8,
        seed: u64,
        stop: &AtomicBool,
    ) -> Vec<Point> {
        Engine::new().balance(position, count, &opening_limits(level), seed, stop)
    }

    /// Picks a colour, or if it `may_add` perhaps places two more stones.
    fn decide(
        &self,
        position: &Position,
        may_add: bool,
        level: u8,
        seed: u64,
        stop: &AtomicBool,
    ) -> swap::Answer {
        let (mut engine, limits) = (Engine::new(), opening_limits(level));
        match may_add {
            true => engine.answer_swap2(position, &limits, seed, stop),
            false => swap::Answer::Take(engine.pick_color(position, &limits, stop)),
        }
    }
}

fn opening_limits(level: u8) -> Limits {
    Limits::nodes(OPENING_NODES[usize::from(level).clamp(1, OPENING_NODES.len()) - 1])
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
