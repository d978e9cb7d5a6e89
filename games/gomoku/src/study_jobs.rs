//! The searches of the analysis board. Those of one [`JobQueue`] share an engine, so that each
//! finds what the one before has learnt.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use qiyuan_engine::puzzle::Puzzle;
use qiyuan_engine::review::{self, Review, ReviewedMove};
use qiyuan_engine::solve::{Defences, Kind, Proof};
use qiyuan_engine::{Engine, Limits};
use qiyuan_gomoku::{Color, Move, Point, Position};
use qiyuan_play::{Job, Worker};
use serde::{Deserialize, Serialize};

const JUDGING_NODES: u64 = 2 * review::QUICK_NODES;
/// The hash table grows with the cores, up to so many.
const MOST_HASH_SHARES: usize = 16;
pub const PROOF_TIME: Duration = Duration::from_secs(10);
/// A win that was missed again and again would fill the list with one puzzle.
const MOST_PUZZLES_A_GAME: usize = 3;
const PUZZLE_NODES: u64 = 500_000;

pub fn engine<'a, Answer>(worker: &'a mut Worker<Answer>) -> (&'a mut Engine, &'a AtomicBool) {
    let engine = worker.cache.get_or_insert_with(|| {
        let mut engine = Engine::new();
        engine.set_threads(worker.cores);
        engine.set_hash_bytes(Engine::DEFAULT_HASH_BYTES * worker.cores.min(MOST_HASH_SHARES));
        engine
    });
    (engine, worker.stop)
}

/// Reports the review so far. The last answer also has the puzzles made of the wins that `own` missed.
#[derive(Serialize, Deserialize)]
pub struct ReviewGame {
    pub start: Position,
    pub moves: Vec<Move>,
    pub opening_moves: usize,
    /// For each move.
    pub nodes: u64,
    pub own: Vec<Color>,
}

impl Job for ReviewGame {
    type Answer = (Review, Vec<Puzzle>);

    fn run(self, worker: &mut Worker<Self::Answer>) -> Self::Answer {
        let (ReviewGame { start, moves, opening_moves, nodes, own }, report, (engine, stop)) =
            (self, worker.report, engine(worker));
        let review = engine.review_after_opening(
            &start,
            &moves,
            opening_moves,
            &Limits::nodes(nodes),
            stop,
            |so_far| report((so_far.clone(), Vec::new())),
        );
        let missed = review.judged().filter(|(_, judged)| judged.missed_win && own.contains(&judged.color));
        let made = missed.take(MOST_PUZZLES_A_GAME).filter_map(|(index, _)| {
            let mut position = start.clone();
            moves[..index].iter().try_for_each(|&turn| position.replay(turn)).ok()?;
            Some(engine.make_puzzle(&position, &Limits::nodes(PUZZLE_NODES), stop)?.0)
        });
        let made = made.collect();
        (review, made)
    }
}

/// Reports the outcome, and then answers with the variations too.
#[derive(Serialize, Deserialize)]
pub struct Prove(pub Position, pub Kind);

impl Job for Prove {
    type Answer = Proof;

    fn run(self, worker: &mut Worker<Proof>) -> Proof {
        let (report, (engine, stop)) = (worker.report, engine(worker));
        engine.prove_tree(&self.0, self.1, &Limits::time(PROOF_TIME), stop, |outcome| {
            report(outcome.clone().into())
        })
    }
}

/// Reports what is known after each round, and goes on until every point is settled.
#[derive(Serialize, Deserialize)]
pub struct FindDefences(pub Position);

impl Job for FindDefences {
    type Answer = Defences;

    fn run(self, worker: &mut Worker<Defences>) -> Defences {
        let (report, (engine, stop)) = (worker.report, engine(worker));
        engine.defences(&self.0, Kind::Threats, &Limits::default(), stop, |so_far| report(so_far.clone()))
    }
}

#[derive(Serialize, Deserialize)]
pub struct JudgeMove(pub Position, pub Point);

impl Job for JudgeMove {
    type Answer = Option<ReviewedMove>;

    fn run(self, worker: &mut Worker<Self::Answer>) -> Self::Answer {
        let (engine, stop) = engine(worker);
        engine.review(&self.0, &[self.1.into()], &Limits::nodes(JUDGING_NODES), stop, |_| {}).moves.pop()?
    }
}
