//! Making moves and taking them back, by people and by the computer.

use std::sync::Arc;
use std::time::Duration;

use qiyuan_gomoku::{Color, IllegalMove, Move, Point};
use qiyuan_language::{Explain, tr};

use super::line::Line;
use super::{Ending, Gomoku, Mode, Phase, Placed, Reply, Setup, Strength};
use crate::context::Context;
use crate::job::Job;
use crate::{Cue, Message, Tone};

/// The least time before the computer's stone, so that it is seen and heard as a move of its own.
const REPLY_PACE: Duration = Duration::from_millis(200);
const WATCH_PACE: Duration = Duration::from_millis(600);

impl Gomoku {
    pub(super) fn place(&mut self, point: Point, context: &mut Context) {
        if !matches!(self.phase(), Phase::Turn(_)) {
            return;
        }
        if self.variant().contains(point) {
            self.cursor = point;
        }
        match self.play(point.into(), context) {
            Ok(()) => context.notices.clear_latest(),
            Err(refusal) => {
                context.cue(Cue::Bump);
                context.tell(Tone::Warning, Message::of(refusal));
            }
        }
    }

    fn play(&mut self, turn: Move, context: &mut Context) -> Result<(), IllegalMove> {
        self.position().check(turn)?;
        // Following a file's line is only looking, and the computer's opening stone is nobody's loss.
        let follows = self.opened && self.line.branch(turn).is_some();
        let opens =
            self.setup.mode == Mode::Computer && self.setup.color == Color::White && self.moves().is_empty();
        if follows || opens {
            self.sheet.touch();
        } else {
            self.sheet.changed();
        }
        if !self.opened {
            self.drop_undone_moves();
        }
        self.resigned = None;
        self.line.play(turn)?;
        self.leave_position();
        self.show_placed(context);
        if let Phase::Over(ending) = self.phase() {
            self.cue_ending(ending, context);
        }
        Ok(())
    }

    /// In a game of one's own, what was taken back is gone once play goes on.
    fn drop_undone_moves(&mut self) {
        if self.opened {
            self.line.cut();
        } else if !self.line.at_end() {
            self.sheet.undone = true;
            self.line = Line::new(Arc::new(self.line.shown_game()));
        }
    }

    /// Drops all that belonged to the position before. This is what keeps a late answer off the board.
    fn leave_position(&mut self) {
        self.reply = Reply::None;
        self.hint = None;
        self.hint_job = None;
        self.placed = None;
    }

    fn show_placed(&mut self, context: &mut Context) {
        if let Some(point) = self.last_move() {
            self.placed = Some(Placed { point, at: context.now });
            context.cue(Cue::Stone);
        }
    }

    fn cue_ending(&self, ending: Ending, context: &mut Context) {
        let lost = self.setup.mode == Mode::Computer && ending.winner() != Some(self.setup.color);
        if ending.winner().is_some() && !lost {
            context.cue(Cue::Win);
        }
    }

    pub(super) fn go_to(&mut self, count: usize, context: &mut Context) {
        let (from, to) = (self.line.shown(), count.min(self.moves().len()));
        if to == from {
            return;
        }
        self.line.show(to);
        self.sheet.touch();
        self.leave_position();
        context.notices.clear_latest();
        if to > from {
            self.show_placed(context);
        }
        self.hold_computer();
    }

    /// Looking back must not set the computer playing over the moves that follow.
    pub(super) fn hold_computer(&mut self) {
        if !self.line.at_end() || self.setup.mode == Mode::Watch {
            self.reply = Reply::Paused;
        }
    }

    /// Whether undo and redo stop after `count` moves. Against the computer, only the person's turns count.
    fn is_stop(&self, count: usize) -> bool {
        self.setup.mode != Mode::Computer || self.line.to_move_after(count) == self.setup.color
    }

    pub(super) fn undo_target(&self) -> Option<usize> {
        (0..self.line.shown()).rev().find(|&count| self.is_stop(count))
    }

    pub(super) fn undo(&mut self, context: &mut Context) {
        if let Phase::Over(Ending::Resigned(_)) = self.phase() {
            self.resigned = None;
            self.note_resignation();
        } else if let Some(count) = self.undo_target() {
            self.go_to(count, context);
        }
    }

    pub(super) fn redo(&mut self, context: &mut Context) {
        let end = self.moves().len();
        let next = (self.line.shown() + 1..end).find(|&count| self.is_stop(count));
        self.go_to(next.unwrap_or(end), context);
    }

    pub(super) fn resign(&mut self, context: &mut Context) {
        let loser =
            if self.setup.mode == Mode::Computer { self.setup.color } else { self.position().to_move() };
        self.drop_undone_moves();
        self.leave_position();
        self.resigned = Some(loser);
        self.note_resignation();
        context.notices.clear_latest();
        self.cue_ending(Ending::Resigned(loser), context);
    }

    /// In a file that is being looked through it changes nothing that Save would write.
    fn note_resignation(&mut self) {
        if self.is_study() { self.sheet.touch() } else { self.sheet.changed() }
    }

    pub(super) fn play_on(&mut self, setup: Setup, context: &mut Context) {
        let setup = setup.on(self.variant());
        self.ranked &= setup == self.setup || self.moves().is_empty();
        self.setup = setup;
        self.sheet.touch();
        self.leave_position();
        context.notices.clear_latest();
    }

    pub(super) fn toggle_pause(&mut self) {
        self.reply = if matches!(self.reply, Reply::Paused) { Reply::None } else { Reply::Paused };
    }

    pub(super) fn ask(&self, strength: Strength, context: &mut Context) -> Job<Move> {
        let (opponent, seed) = (Arc::clone(&context.opponent), context.seed());
        let position = self.position().clone();
        context.spawn(move |worker| opponent.choose(&position, strength, seed, &worker.stop))
    }

    pub(super) fn collect_hint(&mut self, context: &mut Context) {
        let Some(turn) = context.answer(&mut self.hint_job) else { return };
        self.hint = turn.point().filter(|&point| self.position().check(point.into()).is_ok());
        match self.hint {
            Some(point) => self.cursor = point,
            None => context.tell(Tone::Info, Message::new(|language| tr!(language, "play-no-hint"))),
        }
    }

    /// Takes the computer's turn as far as it can go now. After a failure the game waits, paused.
    pub(super) fn drive_computer(&mut self, context: &mut Context) {
        while let Phase::Thinking(_) = self.phase() {
            match &mut self.reply {
                Reply::None => {
                    let pace = if self.setup.mode == Mode::Watch { WATCH_PACE } else { REPLY_PACE };
                    let job = Some(self.ask(Strength::Level(self.setup.level), context));
                    self.reply = Reply::Thinking { job, not_before: context.now + pace };
                    return;
                }
                Reply::Thinking { job, not_before } => match context.answer(job) {
                    Some(turn) => self.reply = Reply::Ready { turn, at: *not_before },
                    None if job.is_none() => self.reply = Reply::Paused,
                    None => return,
                },
                &mut Reply::Ready { turn, at } if at <= context.now => self.play_reply(turn, context),
                Reply::Ready { .. } | Reply::Paused => return,
            }
        }
    }

    fn play_reply(&mut self, turn: Move, context: &mut Context) {
        if let Err(refusal) = self.play(turn, context) {
            self.reply = Reply::Paused;
            let message = move |language| tr!(language, "play-bad-reply", cause = refusal.explain(language));
            context.tell(Tone::Error, Message::new(message));
        }
    }
}
