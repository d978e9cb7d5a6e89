//! The computer's turn: the question that goes to a background job, and what becomes of the answer.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{iter, mem, thread};

use qiyuan_engine::swap;
use qiyuan_gomoku::{Move, Position};
use qiyuan_language::{Explain, tr};

use super::engines::Running;
use super::opening::Task;
use super::{Choice, Gomoku, Mode, Opponent, Phase, Reply, Strength};
use crate::context::Context;
use crate::{Message, Tone};

/// The least time before the computer's stone, so that it is seen and heard as a move of its own.
const REPLY_PACE: Duration = Duration::from_millis(200);
const WATCH_PACE: Duration = Duration::from_millis(600);

#[derive(Clone, Copy, Debug)]
pub(super) enum Step {
    Move(Move),
    Choose(Choice),
}

pub(super) struct Question {
    pub position: Position,
    pub moves: Vec<Move>,
    pub task: Task,
    pub time_left: Option<Duration>,
    pub level: u8,
    budget: Option<Duration>,
    seed: u64,
    opponent: Arc<dyn Opponent>,
}

pub(super) struct Answer {
    /// More than one only in an opening.
    pub steps: VecDeque<Step>,
    pub took: Duration,
    /// Another engine's process, which is kept for its next move.
    pub running: Option<Running>,
}

impl Question {
    /// The built-in opponent's answer.
    pub fn answer(&self, stop: &AtomicBool) -> Answer {
        let Question { position, opponent, .. } = self;
        let (level, seed, began) = (self.level, self.seed, Instant::now());
        let steps = within(self.budget, stop, || match self.task {
            Task::Move => [Step::Move(opponent.choose(position, Strength::Level(level), seed, stop))].into(),
            Task::Place(count) => {
                let points = opponent.propose(position, count, level, seed, stop);
                points.into_iter().map(|point| Step::Move(point.into())).collect()
            }
            Task::Choose { may_add } => match opponent.decide(position, may_add, level, seed, stop) {
                swap::Answer::Take(color) => [Step::Choose(Choice::Take(color))].into(),
                swap::Answer::Add(points) => adding(points.map(Move::from)),
            },
        });
        Answer { steps, took: began.elapsed(), running: None }
    }
}

/// The choice to add two stones, and those stones.
pub(super) fn adding(stones: [Move; 2]) -> VecDeque<Step> {
    iter::once(Step::Choose(Choice::AddTwo)).chain(stones.map(Step::Move)).collect()
}

/// Sets `stop` if `work` takes longer than `budget`.
fn within(
    budget: Option<Duration>,
    stop: &AtomicBool,
    work: impl FnOnce() -> VecDeque<Step>,
) -> VecDeque<Step> {
    let Some(budget) = budget else { return work() };
    thread::scope(|scope| {
        let (_working, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            if ended.recv_timeout(budget) == Err(RecvTimeoutError::Timeout) {
                stop.store(true, Ordering::Relaxed);
            }
        });
        work()
    })
}

impl Gomoku {
    /// Takes the computer's turn as far as it can go now. After a failure the game waits, paused.
    pub(super) fn drive_computer(&mut self, context: &mut Context) {
        while let Phase::Thinking(_) = self.phase() {
            match &mut self.reply {
                Reply::None => return self.begin_thinking(context),
                &mut Reply::Thinking { ref mut job, not_before } => match context.answer(job) {
                    Some(Ok(answer)) => self.accept(answer, not_before, context),
                    Some(Err(cause)) => self.give_up(cause, context),
                    None if job.is_none() => self.reply = Reply::Paused,
                    None => return,
                },
                Reply::Ready { steps, at } if *at <= context.now => {
                    let steps = mem::take(steps);
                    self.take_step(steps, context);
                }
                Reply::Ready { .. } | Reply::Paused => return,
            }
        }
    }

    fn pace(&self) -> Duration {
        if self.setup.mode == Mode::Watch { WATCH_PACE } else { REPLY_PACE }
    }

    fn begin_thinking(&mut self, context: &mut Context) {
        // Thinking that was interrupted is lost, so it is not paid for.
        self.refund();
        let question = Question {
            position: self.position().clone(),
            moves: self.moves()[..self.shown()].to_vec(),
            task: self.duty().1,
            time_left: self.time_left(self.acting()),
            level: self.setup.level,
            budget: self.budget(),
            seed: context.seed(),
            opponent: Arc::clone(&context.opponent),
        };
        let job = match &mut self.rival {
            Some(rival) => rival.ask(question, self.setup, context),
            None => context.spawn(move |worker| Ok(question.answer(&worker.stop))),
        };
        self.reply = Reply::Thinking { job: Some(job), not_before: context.now + self.pace() };
    }

    /// The computer pays for its thinking alone, however late the answer is collected.
    fn accept(&mut self, answer: Answer, at: Instant, context: &mut Context) {
        if let Some(rival) = &mut self.rival {
            rival.running = answer.running;
        }
        self.refund();
        self.charge(answer.took);
        self.sheet.touch();
        if !self.call_time(context) {
            self.reply = Reply::Ready { steps: answer.steps, at };
        }
    }

    fn give_up(&mut self, cause: Message, context: &mut Context) {
        self.refund();
        self.sheet.touch();
        self.reply = Reply::Paused;
        context.tell(Tone::Error, cause);
    }

    fn take_step(&mut self, mut steps: VecDeque<Step>, context: &mut Context) {
        match steps.pop_front() {
            Some(Step::Choose(choice)) => self.choose(choice, context),
            Some(Step::Move(turn)) => {
                if let Err(refusal) = self.play(turn, context) {
                    let text =
                        move |language| tr!(language, "play-bad-reply", cause = refusal.explain(language));
                    return self.give_up(Message::new(text), context);
                }
            }
            None => self.reply = Reply::Paused,
        }
        if !steps.is_empty() {
            self.reply = Reply::Ready { steps, at: context.now + self.pace() };
        }
    }
}
