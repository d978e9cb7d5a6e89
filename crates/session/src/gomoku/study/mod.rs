//! Getting better at Gomoku: the review, the analysis board with its proofs, and the puzzles.
//!
//! Send a [`Command`]. While [`Gomoku::is_studying`], draw [`Gomoku::board`] and [`Gomoku::note`], with
//! [`Gomoku::analysis`] or [`Gomoku::puzzles`] beside them. Clicks, the cursor and stepping through moves use
//! the commands of play.
//!
//! A file is analysed in place. A game that was played is analysed in a copy, so that its record never changes.

mod analysis;
mod command;
mod desk;
mod detour;
mod edit;
mod kept;
mod live;
mod note;
mod puzzles;
mod report;
mod signed;

use std::sync::Arc;
use std::time::Instant;

use qiyuan_gomoku::format::Format;
use qiyuan_gomoku::{Color, Game, Move, Point, Position};
use qiyuan_language::{Language, tr};

use super::line::Line;
use super::{Command as PlayCommand, Gomoku, Mode, Phase, Reply, Setup};
use crate::context::Context;
use crate::{Action, Message, Tone, table};
use desk::Desk;
use detour::Detour;
pub(super) use kept::Kept;

pub use analysis::{Analysis, Branch};
pub use command::Command;
pub use note::{Mood, Note, line_text};
pub use puzzles::{Grade, Puzzles};
pub use qiyuan_engine::Line as BestLine;
pub use qiyuan_engine::review::{Verdict, percent};
pub use qiyuan_engine::solve::Kind;
pub use report::{Mark, Report, write_review};

#[derive(Default)]
pub(super) struct Study {
    desk: Option<Box<Desk>>,
    /// They lie over the game or the analysis, which waits.
    puzzles: Option<Box<Puzzles>>,
    /// This game's analysis, closed. It comes back unless play has gone on.
    shelved: Option<Box<Gomoku>>,
}

impl Gomoku {
    pub fn is_studying(&self) -> bool {
        self.study.desk.is_some() || self.study.puzzles.is_some()
    }

    pub fn puzzles(&self) -> Option<&Puzzles> {
        self.study.puzzles.as_deref()
    }

    pub fn analysis(&self) -> Option<Analysis<'_>> {
        let desk = self.study.desk.as_deref().filter(|_| self.study.puzzles.is_none())?;
        Some(Analysis { game: self, desk })
    }

    /// What to draw on the board: this game, a puzzle, or a line that is being tried out.
    pub fn board(&self) -> &Gomoku {
        match (self.puzzles(), self.detour()) {
            (Some(puzzles), _) => &puzzles.board,
            (None, Some(detour)) => &detour.board,
            (None, None) => self,
        }
    }

    /// How many of the moves of [`Gomoku::board`] are only the background to a line that is being tried out.
    pub fn first_step(&self) -> usize {
        self.detour().map_or(0, |detour| detour.from)
    }

    /// The first, previous, next and last move: each with its name, and its number of moves if it can be gone to.
    pub fn steps(&self, language: Language) -> [(String, Option<usize>); 4] {
        let (first, shown, last) = (self.first_step(), self.board().shown(), self.board().moves().len());
        let can_step = self.puzzles().is_none_or(|set| set.shows_solution());
        [
            (tr!(language, "play-first-move"), first),
            (tr!(language, "play-previous-move"), shown.saturating_sub(1).max(first)),
            (tr!(language, "play-next-move"), last.min(shown + 1)),
            (tr!(language, "play-last-move"), last),
        ]
        .map(|(name, count)| (name, Some(count).filter(|&count| can_step && count != shown)))
    }

    /// Whether the review deserves a button: after a game, and on a file.
    pub fn offers_review(&self) -> bool {
        (self.is_study() || matches!(self.phase(), Phase::Over(_))) && self.allows(&Command::Review)
    }

    /// Whether the command would do anything now.
    pub fn allows(&self, command: &Command) -> bool {
        match (command, self.puzzles(), &self.study.desk) {
            (Command::Close, None, Some(desk)) => desk.absent.is_none(),
            (Command::Close, ..) => self.is_studying(),
            (Command::Puzzles, puzzles, _) => puzzles.is_none(),
            (_, Some(puzzles), _) => puzzles.allows(command),
            (_, None, Some(desk)) => desk.allows(self, command),
            (Command::Review, None, None) => !self.moves().is_empty(),
            (_, None, None) => *command == Command::Analyse,
        }
    }

    fn detour(&self) -> Option<&Detour> {
        self.analysis()?.desk.detour.as_ref()
    }

    pub(super) fn apply_study(&mut self, command: Command, context: &mut Context) {
        if !self.allows(&command) {
            return;
        }
        context.notices.clear_latest();
        if let Some(puzzles) = &mut self.study.puzzles {
            match command {
                Command::Close => self.study.puzzles = None,
                command => puzzles.apply(&command, context),
            }
            return;
        }
        match command {
            Command::Puzzles => self.open_puzzles(context),
            Command::Analyse => self.open_analysis(context),
            Command::Close if self.detour().is_none() => self.close_analysis(context),
            Command::PlayOn => self.play_from_here(context),
            Command::FinishSetUp => self.finish_set_up(context),
            command => {
                self.open_analysis(context);
                self.at_desk(|desk, game| desk.apply(game, command, context));
            }
        }
    }

    /// Whether a command of play was the study's to deal with.
    pub(super) fn study_takes(&mut self, command: &PlayCommand, context: &mut Context) -> bool {
        if matches!(command, PlayCommand::New(_)) || !self.is_studying() {
            return false;
        }
        match &mut self.study.puzzles {
            Some(puzzles) => puzzles.handle(command, context),
            None => self.at_desk(|desk, game| desk.handle(game, command, context)),
        }
        true
    }

    pub(super) fn study_can(&self, action: Action) -> bool {
        match (self.puzzles(), &self.study.desk) {
            (Some(puzzles), _) => puzzles.can(action),
            (None, desk) => desk.as_ref().is_some_and(|desk| desk.can(action)),
        }
    }

    pub(super) fn study_act(&mut self, action: Action, context: &mut Context) {
        match &mut self.study.puzzles {
            Some(puzzles) => {
                // Help with a puzzle is no help with the game that waits under it.
                (self.sheet.hinted, self.sheet.undone) = puzzles.aids_of_game;
                puzzles.act(action, context);
            }
            None => self.at_desk(|desk, game| desk.act(game, action, context)),
        }
    }

    pub(super) fn poll_study(&mut self, context: &mut Context) {
        match &mut self.study.puzzles {
            Some(puzzles) => puzzles.poll(context),
            None => self.at_desk(|desk, game| desk.poll(game, context)),
        }
    }

    pub(super) fn study_wake(&self) -> Option<Instant> {
        self.puzzles()?.next_wake()
    }

    /// A file that was saved with a review opens with it.
    pub(super) fn show_saved_review(&mut self) {
        if self.is_study() && Report::read(self.line.tree()).is_some() {
            self.lay_desk();
        }
    }

    /// Lends the desk, and the game that it belongs to.
    fn at_desk(&mut self, work: impl FnOnce(&mut Desk, &mut Gomoku)) {
        if let Some(mut desk) = self.study.desk.take() {
            work(&mut desk, self);
            self.study.desk = Some(desk);
        }
    }

    fn lay_desk(&mut self) -> &mut Desk {
        // Any line may be continued, and the tree still has the result.
        (self.setup.mode, self.stopped) = (Mode::TwoPlayers, None);
        self.leave_position();
        self.sheet.touch();
        self.study.desk.insert(Box::new(Desk::new(Report::read(self.line.tree()))))
    }

    /// Stops the computer's thinking while the game is out of sight. A pause stays.
    fn stand_by(&mut self) {
        if !matches!(self.reply, Reply::Paused) {
            self.leave_position();
            self.hold_computer();
        }
    }

    fn open_puzzles(&mut self, context: &mut Context) {
        self.stand_by();
        self.at_desk(|desk, _| desk.search = None);
        self.study.puzzles = Some(Box::new(Puzzles::new((self.sheet.hinted, self.sheet.undone), context)));
    }

    fn open_analysis(&mut self, context: &mut Context) {
        if self.study.desk.is_some() {
            return;
        }
        if self.is_study() {
            self.lay_desk();
            return;
        }
        self.sheet.hinted |= self.last_ending().is_none() && !self.moves().is_empty();
        self.stand_by();
        let is_current = |desk: &Desk| desk.source.as_deref() == Some(self.moves());
        let shelved = self.study.shelved.as_ref().and_then(|analysis| analysis.study.desk.as_deref());
        let shelved = if shelved.is_some_and(is_current) { self.study.shelved.take() } else { None };
        let mut analysis = shelved.map_or_else(|| self.copy_for_analysis(), |analysis| *analysis);
        analysis.line.follow(self.moves(), self.shown());
        let game = self.give_way(analysis, context);
        self.at_desk(|desk, _| desk.origin = Some(Box::new(game)));
    }

    fn copy_for_analysis(&self) -> Gomoku {
        let tree =
            if self.opened { Arc::clone(self.line.tree()) } else { self.own_record(Format::Sgf).into() };
        let mut analysis = free_board(tree);
        let desk = analysis.lay_desk();
        desk.source = Some(self.moves().to_vec());
        desk.own = self.own_colors();
        analysis
    }

    fn own_colors(&self) -> Vec<Color> {
        Color::ALL.into_iter().filter(|&color| !self.computer_plays(color)).collect()
    }

    fn close_analysis(&mut self, context: &mut Context) {
        match self.take_origin() {
            Some(game) => {
                self.at_desk(|desk, _| desk.search = None);
                let analysis = self.give_way(*game, context);
                self.study.shelved = Some(Box::new(analysis));
            }
            None => {
                self.study.desk = None;
                self.sheet.touch();
            }
        }
    }

    fn take_origin(&mut self) -> Option<Box<Gomoku>> {
        self.study.desk.as_mut()?.origin.take()
    }

    /// A new game against the computer, from the position on the board, or from before the player's error there.
    fn play_from_here(&mut self, context: &mut Context) {
        let Some(analysis) = self.analysis() else { return };
        let (mut line, level) = (self.board().line.clone(), context.settings.gomoku.level);
        let color = analysis.own_error().inspect(|_| line.show(self.shown() - 1));
        let (color, mut tree) = (color.unwrap_or_else(|| analysis.side_to_take()), line.shown_game());
        *tree.info_mut() = Default::default();
        tree.info_mut().date = chrono::Local::now().format("%Y-%m-%d").to_string();
        let setup = Setup { mode: Mode::Computer, color, level, ..Setup::default() };
        let game = Gomoku { name: context.settings.name.clone(), ..Gomoku::new(setup, Arc::new(tree)) };
        self.leave_for(game, context);
    }

    fn finish_set_up(&mut self, context: &mut Context) {
        let mut analysis = board_at(self.board().position().clone());
        self.at_desk(|desk, _| desk.detour = None);
        let desk = analysis.lay_desk();
        desk.shows_lines = self.analysis().is_some_and(Analysis::shows_lines);
        desk.origin = self.take_origin();
        analysis.sheet.changed();
        self.leave_for(analysis, context);
    }

    /// Leaves this analysis for good, and says where its edits are if no file has them.
    fn leave_for(&mut self, next: Gomoku, context: &mut Context) {
        let left = self.give_way(next, context).sheet;
        if left.is_unsaved() || (left.file.is_none() && left.edits > 0) {
            context.tell(Tone::Info, Message::new(|language| tr!(language, "coach-analysis-kept")));
        }
    }

    /// Saves this game, puts `next` in its place, and hands this one back.
    fn give_way(&mut self, mut next: Gomoku, context: &Context) -> Gomoku {
        table::autosave(self, context);
        next.sheet.touch();
        std::mem::replace(self, next)
    }

    /// The cursor and the steps through the moves, on a board whose first `from` moves stay.
    fn look_about(&mut self, command: &PlayCommand, from: usize, context: &mut Context) {
        match *command {
            PlayCommand::MoveCursor(direction) => self.move_cursor(direction),
            PlayCommand::SetCursor(point) if self.variant().contains(point) => self.cursor = point,
            PlayCommand::GoTo(count) => self.go_to(count.max(from), context),
            _ => {}
        }
    }

    /// The point that a click, or Space or Enter, means.
    fn point_meant(&self, command: &PlayCommand) -> Option<Point> {
        match *command {
            PlayCommand::Place(point) => Some(point),
            PlayCommand::Confirm => Some(self.cursor),
            _ => None,
        }
    }

    /// Goes back to the position after `count` moves, and forgets the rest.
    fn rewind(&mut self, count: usize) {
        self.line.show(count);
        self.line = Line::new(Arc::new(self.line.shown_game()));
        self.leave_position();
    }

    /// Adds as much of a line as is legal, and shows `shown` moves of it.
    fn lay_out(&mut self, line: impl IntoIterator<Item = Move>, shown: usize) {
        let from = self.shown();
        let _ = line.into_iter().try_for_each(|turn| self.line.play(turn));
        self.line.show(self.shown().min(from + shown));
        self.leave_position();
    }
}

/// A board on which a person moves for both sides, with no clock.
fn free_board(tree: Arc<Game>) -> Gomoku {
    Gomoku { opened: true, ..Gomoku::new(Setup { mode: Mode::TwoPlayers, ..Setup::default() }, tree) }
}

fn board_at(position: Position) -> Gomoku {
    free_board(Arc::new(Game::from_position(position)))
}
