//! The solver's part in an exercise: it judges each move, and finds the solution.

use std::sync::atomic::AtomicBool;

use qiyuan_engine::solve::{Defence, Kind};
use qiyuan_engine::{Engine, Limits};
use qiyuan_gomoku::{Move, Point, Position};
use qiyuan_play::{Job, Worker};
use serde::{Deserialize, Serialize};

use super::exercise::Goal;
use crate::study_jobs::engine;
use crate::threats::{after, fives};

const NODES: u64 = 3_000_000;
/// For what is plain to see: a child should not wait for it.
const FEW_NODES: u64 = 200_000;
const SHORT_WIN: u32 = 3;
const SOLUTION_NODES: u64 = 1_000_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Answer {
    /// So far so good. A win then takes so many more moves.
    GoesOn { reply: Move, moves_left: Option<u32> },
    /// The threat is stopped.
    Held,
    /// After this reply no win is in sight.
    Escapes(Move),
    /// The opponent now wins by this line.
    Punished(Vec<Point>),
}

/// The position is the one after the player's move.
#[derive(Serialize, Deserialize)]
pub struct Judge(pub Position, pub Goal);

impl Judge {
    pub(super) fn judge(self, engine: &mut Engine, stop: &AtomicBool) -> Answer {
        let Judge(position, goal) = self;
        let nodes = if goal == Goal::Defend { NODES } else { FEW_NODES };
        if let Some(win) = engine.solve(&position, Kind::Threats, &Limits::nodes(nodes), stop).win() {
            return Answer::Punished(win.line);
        }
        let Goal::Win(moves) = goal else {
            // A four of one's own only puts the question off.
            let block = fives(&position, !position.to_move())
                .into_iter()
                .find(|&point| after(&position, point).is_some());
            return block
                .map_or(Answer::Held, |block| Answer::GoesOn { reply: block.into(), moves_left: None });
        };
        match engine.defend(
            &position,
            &Limits::nodes(if moves > SHORT_WIN { NODES } else { 3 * FEW_NODES }),
            stop,
        ) {
            Defence { reply, lost_in: Some(plies), .. } => {
                Answer::GoesOn { reply, moves_left: Some(plies.div_ceil(2)) }
            }
            Defence { reply, .. } => Answer::Escapes(reply),
        }
    }
}

impl Job for Judge {
    type Answer = Answer;

    fn run(self, worker: &mut Worker<Answer>) -> Answer {
        let (engine, stop) = engine(worker);
        self.judge(engine, stop)
    }
}

/// Answers with a winning line, or with the one right point.
#[derive(Serialize, Deserialize)]
pub struct FindSolution(pub Position, pub Goal);

impl FindSolution {
    pub(super) fn find(self, engine: &mut Engine, stop: &AtomicBool) -> Vec<Point> {
        let (FindSolution(position, goal), limits) = (self, Limits::nodes(SOLUTION_NODES));
        let best_line = |engine: &mut Engine, limits: &Limits| {
            engine
                .analyze(&position, limits, stop)
                .lines
                .first()
                .map(|line| line.points().to_vec())
                .unwrap_or_default()
        };
        match goal {
            // After a quiet move, the win need not be one by threats.
            Goal::Win(_) => engine
                .make_puzzle(&position, &limits, stop)
                .map_or_else(|| best_line(engine, &limits), |(_, win)| win.line),
            Goal::Defend => {
                let is_quiet = |&point: &Point| {
                    after(&position, point).is_some_and(|next| fives(&next, position.to_move()).is_empty())
                };
                let holds =
                    engine.defences(&position, Kind::Threats, &Limits::nodes(NODES), stop, |_| {}).holds;
                let (quiet, fours): (Vec<_>, _) = holds.into_iter().partition(is_quiet);
                let mut among = Limits::nodes(FEW_NODES / 10);
                among.only = if quiet.is_empty() { fours } else { quiet };
                best_line(engine, &among).into_iter().take(1).collect()
            }
            Goal::FindFoul => position.forbidden_points().map(|(point, _)| point).take(1).collect(),
        }
    }
}

impl Job for FindSolution {
    type Answer = Vec<Point>;

    fn run(self, worker: &mut Worker<Vec<Point>>) -> Vec<Point> {
        let (engine, stop) = engine(worker);
        self.find(engine, stop)
    }
}
