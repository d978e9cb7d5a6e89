//! Another engine's turn.

use std::collections::VecDeque;
use std::sync::atomic::Ordering;
use std::time::Duration;

use qiyuan_engine::matches::{Control, Fault, Request};
use qiyuan_gomoku::opening::{Choice, Opening, Task};
use qiyuan_gomoku::{Color, Move, Position};
use qiyuan_play::*;
use serde::{Deserialize, Serialize};

use super::computer::{ComputerTurn, Step, Turn};
use crate::engines::OtherEngine;
use crate::setup::Setup;

/// An engine counts as hung when it has taken half as long again as it may, and this much more.
const GRACE: Duration = Duration::from_secs(3);

/// The strongest quick level stands in for an engine that does not know the opening.
const STAND_IN_LEVEL: u8 = 7;

/// Between its turns the running program waits in the cache of the job's queue, and ends with that queue.
#[derive(Serialize, Deserialize)]
pub struct EngineTurn {
    pub engine: OtherEngine,
    pub turn: ComputerTurn,
    pub moves: Vec<Move>,
    pub setup: Setup,
    pub time_left: Option<Duration>,
}

type Running = Option<Box<dyn ExternalEngine>>;

impl Job for EngineTurn {
    type Answer = Result<Turn, Message>;

    fn run(self, worker: &mut Worker<Self::Answer>) -> Self::Answer {
        match self.ask(worker) {
            Ok(Some(turn)) => Ok(turn),
            Ok(None) => ComputerTurn { level: STAND_IN_LEVEL, ..self.turn }.run(worker),
            Err(cause) => Err(message!("tournament-engine-failed", name = self.engine.name, cause = cause)),
        }
    }
}

impl EngineTurn {
    /// `None` for a step of an opening that the program does not know.
    fn ask<Answer>(&self, worker: &mut Worker<Answer>) -> Result<Option<Turn>, Message> {
        let (ComputerTurn { position, task, .. }, stop) = (&self.turn, worker.stop);
        // The protocol has no words for another opening, or for one that is half placed.
        let is_swap2_question = matches!(task, Task::Choose { .. } | Task::Place { left: 3, .. });
        if *task != Task::Move && !(self.setup.opening == Opening::Swap2 && is_swap2_question) {
            return Ok(None);
        }
        let running =
            worker.cache.get_or_insert_with(Running::default).take().filter(|_| !self.moves.is_empty());
        let mut program = running.map_or_else(|| self.start(worker), Ok)?;
        let mut request = Request::new(position, &self.moves, self.setup.engine_time() * 3 / 2 + GRACE, stop);
        request.time_left = self.time_left;
        let before = worker.elapsed();
        let stones = match task {
            Task::Move => program.player().play(&request).map(|reply| Some(vec![reply.turn])),
            _ => program.swap2(&request),
        };
        let Some(stones) = stones.map_err(Message::of)? else { return Ok(None) };
        let steps = check(position, &stones).and_then(|()| steps_of(*task, &stones)).map_err(Message::of)?;
        // One that was stopped may yet send its move, which would pass for the next.
        if !stop.load(Ordering::Relaxed) {
            *worker.cache.get_or_insert_with(Running::default) = Some(program);
        }
        Ok(Some(Turn { steps, took: worker.elapsed() - before }))
    }

    fn start<Answer>(&self, worker: &Worker<Answer>) -> Result<Box<dyn ExternalEngine>, Message> {
        let mut program = worker.programs.start_engine(&self.engine.path).map_err(Message::of)?;
        let mut control = Control::default();
        (control.per_move, control.per_game) = (Some(self.setup.engine_time()), self.setup.game_time());
        program.player().new_game(self.setup.variant(), &control, worker.stop).map_err(Message::of)?;
        Ok(program)
    }
}

fn check(position: &Position, moves: &[Move]) -> Result<(), Fault> {
    let mut position = position.clone();
    moves.iter().try_for_each(|&turn| match turn {
        Move::Pass if position.legal_points().next().is_some() => Err(Fault::Passed),
        _ => position.play(turn).map_err(Fault::Illegal),
    })
}

/// White is to move at each choice of Swap2, so an engine takes White by moving, and Black by placing nothing.
fn steps_of(task: Task, stones: &[Move]) -> Result<VecDeque<Step>, Fault> {
    let take = |color| Step::Choose(Choice::Take(color));
    match (task, stones) {
        (Task::Move, &[turn]) => Ok([Step::Move(turn)].into()),
        (Task::Place { left, .. }, _) if stones.len() == left => {
            Ok(stones.iter().copied().map(Step::Move).collect())
        }
        (Task::Choose { .. }, []) => Ok([take(Color::Black)].into()),
        (Task::Choose { .. }, &[turn]) => Ok([take(Color::White), Step::Move(turn)].into()),
        (Task::Choose { or: Some(add) }, &[white, black]) => {
            Ok([Step::Choose(add), Step::Move(white), Step::Move(black)].into())
        }
        (_, []) => Err(Fault::Nonsense("SWAP".to_owned())),
        _ => Err(Fault::Nonsense(stones.iter().map(Move::to_string).collect::<Vec<_>>().join(" "))),
    }
}
