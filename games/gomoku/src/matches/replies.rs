//! Asking the computer for its turn, and playing its answer at a pace that the eye can follow.

use std::collections::VecDeque;
use std::mem;
use std::time::Duration;

use qiyuan_play::*;

use super::computer::{ComputerTurn, Step, Turn};
use super::external_engine::EngineTurn;
use super::game::{Match, Phase};
use crate::engines::Engines;
use crate::learning::Learning;
use crate::setup::Mode;

/// The least time before the computer's stone, so that it is seen and heard as a move of its own.
const REPLY_PACE: Duration = Duration::from_millis(200);
const WATCH_PACE: Duration = Duration::from_millis(600);

/// The computer's next move.
pub enum Reply {
    /// Not its turn, or not begun.
    None,
    /// In a game with clocks, this holds a person's turn too.
    Paused,
    Thinking {
        job: Pending<Result<Turn, Message>>,
        not_before: Instant,
    },
    /// Chosen, and held back so that the eye can follow the game.
    Ready {
        steps: VecDeque<Step>,
        at: Instant,
    },
}

impl Match {
    /// Takes the computer's turn as far as it can go now. After a failure the game waits, paused.
    pub(super) fn drive_computer(&mut self, context: &mut Context) {
        let pace = if self.setup().mode == Mode::Watch { WATCH_PACE } else { REPLY_PACE };
        while let Phase::Thinking(_) = self.phase() {
            let went_well = match &mut self.reply {
                Reply::None => {
                    // Thinking that was interrupted is lost, so it is not paid for.
                    self.timeline.refund();
                    start_thinking(self, context)
                        .map(|job| self.reply = Reply::Thinking { job, not_before: context.now + pace })
                }
                &mut Reply::Thinking { ref mut job, not_before } => {
                    let Some(turn) = job.take() else { return };
                    turn.flatten().map(|turn| self.accept(turn, not_before, context))
                }
                Reply::Ready { steps, at } if *at <= context.now => {
                    let steps = mem::take(steps);
                    self.take_step(steps, context.now + pace, context)
                }
                Reply::Ready { .. } | Reply::Paused => return,
            };
            if let Err(cause) = went_well {
                self.timeline.refund();
                self.meta.touch();
                self.reply = Reply::Paused;
                context.tell(Tone::Error, cause);
            }
        }
    }

    /// The computer pays for its thinking alone, however late the answer is collected.
    fn accept(&mut self, turn: Turn, at: Instant, context: &mut Context) {
        self.timeline.refund();
        self.timeline.charge(turn.took);
        self.meta.touch();
        if !self.call_time(context) {
            self.reply = Reply::Ready { steps: turn.steps, at };
        }
    }

    fn take_step(
        &mut self,
        mut steps: VecDeque<Step>,
        next_at: Instant,
        context: &mut Context,
    ) -> Result<(), Message> {
        match steps.pop_front() {
            Some(Step::Choose(choice)) => self.choose(choice, context),
            Some(Step::Move(turn)) => self
                .play(turn, context)
                .map_err(|refusal| message!("play-bad-reply", cause = Message::of(refusal)))?,
            Some(Step::AcceptDraw) => self.answer_draw(true, context),
            None => self.reply = Reply::Paused,
        }
        if !steps.is_empty() {
            self.reply = Reply::Ready { steps, at: next_at };
        }
        Ok(())
    }
}

fn start_thinking(game: &Match, context: &mut Context) -> Result<Pending<Result<Turn, Message>>, Message> {
    let (timeline, setup) = (&game.timeline, game.setup());
    let strength = setup.is_adaptive().then(|| context.settings.get::<Learning>().strength(setup));
    let turn = ComputerTurn {
        position: game.board().position().clone(),
        task: timeline.duty().1,
        opening: (setup.opening, timeline.opening().steps().to_vec()),
        draw: game.drawing_step(),
        level: strength.map_or(setup.level, |strength| strength.nearest_level().get()),
        strength,
        seed: context.seed(),
        budget: timeline.budget(),
    };
    let Some(engine) = game.engine.clone() else {
        return Ok(if turn.keeps_engine() {
            context.start_in(&game.engine_queue, turn)
        } else {
            context.start(turn)
        });
    };
    // A game may come from somebody else's file, and must never get to name a program to run.
    if context.settings.get::<Engines>().number_of(|known| known.path == engine.path).is_none() {
        return Err(message!(
            "tournament-engine-failed",
            name = engine.name,
            cause = message!("tournament-engine-unknown")
        ));
    }
    let (moves, time_left) = (game.board().played().to_vec(), timeline.time_left(timeline.acting()));
    Ok(context.start_in(&game.engine_queue, EngineTurn { engine, turn, moves, setup, time_left }))
}
