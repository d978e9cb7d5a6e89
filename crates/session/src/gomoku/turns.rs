//! Making moves and taking them back, by people and by the computer.

use std::sync::Arc;
use std::time::Duration;

use qiyuan_gomoku::{Color, IllegalMove, Move, Point};
use qiyuan_language::tr;

use super::line::Line;
use super::opening::{Player, Task};
use super::{Choice, Ending, Gomoku, Mode, Opening, Phase, Placed, Reply, Setup, Strength};
use crate::context::Context;
use crate::{Cue, Message, Tone};

impl Gomoku {
    /// How many moves and choices are made, at the position on the board.
    pub(super) fn step(&self) -> usize {
        self.line.shown() + self.decided
    }

    pub(super) fn at_end(&self) -> bool {
        self.line.at_end() && self.decided == self.choices.len()
    }

    /// The moves and the choices among the first `steps` steps.
    fn split(&self, steps: usize) -> (usize, usize) {
        let is_made = |&index: &usize| self.setup.opening.moves_before(index) + index < steps;
        let choices = (0..self.choices.len()).filter(is_made).count();
        (steps - choices, choices)
    }

    fn duty_after(&self, (moves, choices): (usize, usize)) -> (Player, Task) {
        self.setup.opening.duty(&self.choices[..choices], moves, self.line.to_move_after(moves))
    }

    /// Who does what next.
    pub(super) fn duty(&self) -> (Player, Task) {
        self.duty_after((self.line.shown(), self.decided))
    }

    /// The colour of the player whose turn it is. In an opening that need not be the next stone's.
    pub(super) fn acting(&self) -> Color {
        self.duty().0.color(&self.choices)
    }

    pub(super) fn holder(&self, color: Color) -> Player {
        Player::with(color, &self.choices)
    }

    pub(super) fn is_computer(&self, player: Player) -> bool {
        self.setup.computer_plays(player.color(&[]))
    }

    pub(super) fn place(&mut self, point: Point, context: &mut Context) {
        match self.phase() {
            Phase::Turn(_) => {}
            Phase::Paused(_) if self.clocks_are_live() => return self.toggle_pause(context),
            Phase::Choosing(_) => {
                return context
                    .tell(Tone::Info, Message::new(|language| tr!(language, "tournament-choose-first")));
            }
            _ => return,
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

    pub(super) fn play(&mut self, turn: Move, context: &mut Context) -> Result<(), IllegalMove> {
        self.position().check(turn)?;
        let (player, follows) = (self.duty().0, self.opened && self.line.branch(turn).is_some());
        if !self.opened {
            self.drop_undone_steps();
        }
        self.line.play(turn)?;
        // Following a file's line is only looking, and the computer's opening stones are nobody's loss.
        if follows || (self.setup.mode == Mode::Computer && self.is_untouched()) {
            self.sheet.touch();
        } else {
            self.sheet.changed();
        }
        self.end_step(player);
        self.show_placed(context);
        if let Phase::Over(ending) = self.phase() {
            self.cue_ending(ending, context);
        }
        Ok(())
    }

    pub(super) fn choose(&mut self, choice: Choice, context: &mut Context) {
        let (player, task) = self.duty();
        if task.choices().contains(&choice) {
            context.tell(Tone::Info, self.choice_news(choice));
            self.drop_undone_steps();
            self.choices.push(choice);
            self.decided += 1;
            self.sheet.changed();
            self.end_step(player);
        }
    }

    /// A turn may have several steps, and earns one increment.
    fn end_step(&mut self, player: Player) {
        let increment = if self.duty().0 == player { Duration::ZERO } else { self.setup.increment_time() };
        if let Some(clocks) = &mut self.clocks {
            clocks.end_step(player, increment);
        }
        self.stopped = None;
        self.leave_position();
    }

    /// In a game of one's own, what was taken back is gone once play goes on.
    fn drop_undone_steps(&mut self) {
        if self.opened {
            self.line.cut();
        } else if !self.at_end() {
            self.sheet.undone = true;
            self.line = Line::new(Arc::new(self.line.shown_game()));
        }
        self.choices.truncate(self.decided);
        let step = self.step();
        if let Some(clocks) = &mut self.clocks {
            clocks.cut(step);
        }
    }

    /// Drops all that belonged to the position before. This is what keeps a late answer off the board.
    pub(super) fn leave_position(&mut self) {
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
        let person_lost = |winner| self.setup.mode == Mode::Computer && self.computer_plays(winner);
        if ending.winner().is_some_and(|winner| !person_lost(winner)) {
            context.cue(Cue::Win);
        }
    }

    pub(super) fn go_to(&mut self, count: usize, context: &mut Context) {
        let moves = count.min(self.moves().len());
        let choices =
            (0..self.choices.len()).filter(|&index| self.setup.opening.moves_before(index) <= moves);
        self.go_to_step(moves + choices.count(), context);
    }

    fn go_to_step(&mut self, step: usize, context: &mut Context) {
        if step == self.step() {
            return;
        }
        let (from, (to, decided)) = (self.line.shown(), self.split(step));
        self.line.show(to);
        self.decided = decided;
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
        if !self.at_end() || self.setup.mode == Mode::Watch {
            self.reply = Reply::Paused;
        }
    }

    /// Whether undo and redo stop after so many steps. Against the computer, only the person's turns count.
    fn is_stop(&self, steps: usize) -> bool {
        self.setup.mode != Mode::Computer || !self.is_computer(self.duty_after(self.split(steps)).0)
    }

    pub(super) fn undo_target(&self) -> Option<usize> {
        (0..self.step()).rev().find(|&steps| self.is_stop(steps))
    }

    /// Whether the game is over by resignation or on time, which Undo takes back before any move.
    pub(super) fn is_stopped(&self) -> bool {
        matches!(self.phase(), Phase::Over(Ending::Resigned(_) | Ending::OutOfTime(_)))
    }

    pub(super) fn undo(&mut self, context: &mut Context) {
        if self.is_stopped() {
            if let Some(Ending::OutOfTime(_)) = self.stopped.take() {
                self.refund();
            }
            self.note_stop();
        } else if let Some(step) = self.undo_target() {
            self.go_to_step(step, context);
        }
    }

    pub(super) fn redo(&mut self, context: &mut Context) {
        let end = self.moves().len() + self.choices.len();
        let next = (self.step() + 1..end).find(|&steps| self.is_stop(steps));
        self.go_to_step(next.unwrap_or(end), context);
    }

    pub(super) fn resign(&mut self, context: &mut Context) {
        self.drop_undone_steps();
        let acting = self.acting();
        let loser = if self.computer_plays(acting) { !acting } else { acting };
        self.stop(Ending::Resigned(loser), context);
    }

    pub(super) fn stop(&mut self, ending: Ending, context: &mut Context) {
        self.leave_position();
        self.stopped = Some(ending);
        self.note_stop();
        context.notices.clear_latest();
        self.cue_ending(ending, context);
    }

    /// In a file that is being looked through it changes nothing that Save would write.
    fn note_stop(&mut self) {
        if self.is_study() { self.sheet.touch() } else { self.sheet.changed() }
    }

    /// Whether the game is under way, and `chosen` would hand it to other players.
    pub fn can_play_on(&self, chosen: Setup) -> bool {
        let players =
            |setup: Setup| (setup.mode, setup.level, setup.color, setup.engine, setup.engine_seconds);
        !self.is_untouched()
            && players(chosen) != players(self.setup)
            && !matches!(self.phase(), Phase::Over(_))
    }

    pub(super) fn play_on(&mut self, chosen: Setup, context: &mut Context) {
        let before = (self.setup, self.other_engine().cloned());
        // With a free opening the form asked for a colour, and not for the first or the second player.
        let color =
            if chosen.opening == Opening::Free { self.holder(chosen.color).color(&[]) } else { chosen.color };
        self.setup = Setup { color, ..chosen.on(self.variant()).with_terms_of(self.setup) };
        self.engage(chosen.engine, &context.settings);
        self.ranked &= (self.setup, self.other_engine().cloned()) == before || self.moves().is_empty();
        self.sheet.touch();
        self.leave_position();
        context.notices.clear_latest();
    }

    pub(super) fn toggle_pause(&mut self, context: &mut Context) {
        self.reply = if matches!(self.reply, Reply::Paused) { Reply::None } else { Reply::Paused };
        context.notices.clear_latest();
    }

    pub(super) fn ask_for_hint(&mut self, context: &mut Context) {
        let (opponent, seed) = (Arc::clone(&context.opponent), context.seed());
        let position = self.position().clone();
        self.hint_job =
            Some(context.spawn(move |worker| opponent.choose(&position, Strength::Hint, seed, &worker.stop)));
    }

    pub(super) fn collect_hint(&mut self, context: &mut Context) {
        let Some(turn) = context.answer(&mut self.hint_job) else { return };
        self.hint = turn.point().filter(|&point| self.position().check(point.into()).is_ok());
        match self.hint {
            Some(point) => self.cursor = point,
            None => context.tell(Tone::Info, Message::new(|language| tr!(language, "play-no-hint"))),
        }
    }
}
