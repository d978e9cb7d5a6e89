//! The built-in opponent's jobs.

use std::collections::VecDeque;
use std::time::Duration;

use qiyuan_engine::{Engine, Level, Strength};
use qiyuan_gomoku::opening::{self, Choice, Opening, OpeningState, Task};
use qiyuan_gomoku::{Move, Position};
use qiyuan_play::*;
use serde::{Deserialize, Serialize};

/// The computer takes a draw when its chances are below the first, or after a long game below the second.
const DRAW_CHANCES: [f32; 2] = [0.4, 0.6];
const LONG_GAME: usize = 60;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Step {
    Move(Move),
    Choose(Choice),
    AcceptDraw,
}

impl From<opening::Step> for Step {
    fn from(step: opening::Step) -> Step {
        match step {
            opening::Step::Move(turn) => Step::Move(turn),
            opening::Step::Choose(choice) => Step::Choose(choice),
        }
    }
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
    /// The opening rule, and the steps that have been made under it.
    pub opening: (Opening, Vec<opening::Step>),
    /// The step that would end the game in a draw, if there is one.
    pub draw: Option<Step>,
    pub level: u8,
    /// Takes the place of `level` for moves, but not for an opening's choices.
    pub strength: Option<Strength>,
    pub seed: u64,
    pub budget: Option<Duration>,
}

impl ComputerTurn {
    /// If so, the job belongs in the game's own queue.
    pub fn keeps_engine(&self) -> bool {
        Level::new(self.level).is_some_and(Level::keeps_engine) && self.strength.is_none()
    }

    pub fn opening_state(&self) -> OpeningState {
        let mut state = OpeningState::new(self.opening.0, self.position.variant());
        self.opening.1.iter().for_each(|&step| state.play(step).expect("the game has checked each step"));
        state
    }
}

impl Job for ComputerTurn {
    type Answer = Result<Turn, Message>;

    fn run(self, worker: &mut Worker<Self::Answer>) -> Self::Answer {
        let ComputerTurn { ref position, seed, budget, .. } = self;
        let level = Level::new(self.level).expect("a game's level is one of LEVELS");
        let (engine, stop) = (worker.cache.get_or_insert_with(Engine::new), worker.stop);
        engine.set_threads(if level == Level::BEST { worker.threads } else { 1 });
        let mut limits = level.opening_limits();
        limits.time = budget;
        let wants_draw = |_: &Step| {
            let chances = Engine::new()
                .analyze(position, &limits, stop)
                .lines
                .first()
                .map_or(0.0, |line| line.win_rate());
            chances < DRAW_CHANCES[usize::from(position.stone_count() >= LONG_GAME)]
        };
        let steps = match (self.task, self.draw.filter(wants_draw)) {
            (_, Some(draw)) => [draw].into(),
            (Task::Move, None) => {
                let (strength, time) =
                    (self.strength.unwrap_or(level.into()), budget.unwrap_or(Duration::MAX));
                [Step::Move(engine.choose_at(position, strength, seed, time, stop))].into()
            }
            _ => engine
                .play_opening(&self.opening_state(), &limits, seed, stop)
                .into_iter()
                .map(Step::from)
                .collect(),
        };
        Ok(Turn { steps, took: worker.elapsed() })
    }
}

/// It gets an engine of its own, so that the opponent does not find a hint's deep search in its hash table.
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
