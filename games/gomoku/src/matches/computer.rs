//! The built-in opponent's jobs. Each gets an engine of its own: a weak level must not find a hint's deep search
//! in its hash table.

use std::collections::VecDeque;
use std::iter;
use std::time::Duration;

use qiyuan_engine::{Engine, Level, Limits, swap};
use qiyuan_gomoku::{Move, Position};
use qiyuan_play::*;
use serde::{Deserialize, Serialize};

use crate::opening::{Choice, Task};

/// How far each level looks into an opening before it places stones or picks a colour.
const OPENING_NODES: [u64; 8] = [5_000, 10_000, 20_000, 50_000, 100_000, 300_000, 1_000_000, 3_000_000];

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Step {
    Move(Move),
    Choose(Choice),
}

#[derive(Serialize, Deserialize)]
pub struct Turn {
    /// More than one only in an opening.
    pub steps: VecDeque<Step>,
    pub took: Duration,
}

#[derive(Serialize, Deserialize)]
pub struct ComputerTurn {
    pub position: Position,
    pub task: Task,
    pub level: u8,
    pub seed: u64,
    pub budget: Option<Duration>,
}

impl Job for ComputerTurn {
    type Answer = Result<Turn, Message>;

    fn run(self, worker: &mut Worker<Self::Answer>) -> Self::Answer {
        let ComputerTurn { position, task, level, seed, budget } = self;
        let (mut engine, stop) = (Engine::new(), worker.stop);
        let mut limits = Limits::nodes(OPENING_NODES[usize::from(level) - 1]);
        limits.time = budget;
        let take = |color| [Step::Choose(Choice::Take(color))].into();
        let steps = match task {
            Task::Move => {
                let level = Level::new(level).expect("a game's level is one of LEVELS");
                [Step::Move(engine.choose_within(
                    &position,
                    level,
                    seed,
                    budget.unwrap_or(Duration::MAX),
                    stop,
                ))]
                .into()
            }
            Task::Place(count) => {
                let points = engine.balance(&position, count, &limits, seed, stop);
                points.into_iter().map(|point| Step::Move(point.into())).collect()
            }
            Task::Choose { may_add: false } => take(engine.pick_color(&position, &limits, stop)),
            Task::Choose { may_add: true } => match engine.answer_swap2(&position, &limits, seed, stop) {
                swap::Answer::Take(color) => take(color),
                swap::Answer::Add(points) => adding(points.map(Move::from)),
            },
        };
        Ok(Turn { steps, took: worker.elapsed() })
    }
}

/// The choice to add two stones, and those stones.
pub fn adding(stones: [Move; 2]) -> VecDeque<Step> {
    iter::once(Step::Choose(Choice::AddTwo)).chain(stones.map(Step::Move)).collect()
}

#[derive(Serialize, Deserialize)]
pub struct FindHint {
    pub position: Position,
    pub seed: u64,
}

impl Job for FindHint {
    type Answer = Move;

    fn run(self, worker: &mut Worker<Move>) -> Move {
        Engine::new().choose(&self.position, Level::HINT, self.seed, worker.stop)
    }
}
