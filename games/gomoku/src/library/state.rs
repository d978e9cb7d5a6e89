//! The library's commands and its jobs. It outlasts any game on the board.

use std::collections::VecDeque;

use qiyuan_gomoku::format::{self, ReadOptions};
use qiyuan_gomoku::{Game, Position};
use qiyuan_library::{GameId, Query, Stones};
use qiyuan_play::*;

use super::command::LibraryCommand;
use super::import::{AddFiles, Added, Input};
use super::jobs::{ChangeGames, ExportGames, KeepGame, ReadGame};
use super::list::GameList;
use super::lookup::LookUps;
use super::own_games::OwnGames;
use crate::analysis::PositionNotes;
use crate::setup::Setup;

type Answer<T> = Pending<Result<T, Message>>;

#[derive(Default)]
pub struct LibraryState {
    pub(crate) is_open: bool,
    pub list: GameList,
    queue: JobQueue,
    look_ups: LookUps,
    own_games: OwnGames,
    adding: Answer<Added>,
    /// While files are added, and afterwards if there were problems.
    added: Option<Added>,
    /// They wait for their turn here, because the jobs of a queue may run in any order.
    changes: VecDeque<ChangeGames>,
    changing: Answer<Message>,
    exporting: Answer<Result<Message, Message>>,
    keeping: Answer<Result<GameId, Message>>,
    being_kept: Slot,
    /// The game on the board that is in the library too, and as which.
    kept: Option<(Slot, GameId)>,
    opening: Answer<Option<String>>,
    opened_hit: (GameId, Option<usize>),
}

/// A game for the analysis board.
pub struct Opened {
    pub game: Game,
    pub id: GameId,
    /// How many of its moves to show.
    pub moves: Option<usize>,
}

impl LibraryState {
    pub fn is_adding(&self) -> bool {
        self.adding.is_running()
    }

    /// How far the adding has come, or what it had to skip.
    pub fn added(&self) -> Option<&Added> {
        self.added.as_ref()
    }

    /// Whether the game with this id came from the library, or went into it.
    pub(crate) fn has(&self, game: Slot) -> bool {
        self.kept.is_some_and(|kept| kept.0 == game)
    }

    pub(crate) fn note_opened(&mut self, game: Slot, id: GameId) {
        self.kept = Some((game, id));
    }

    pub(crate) fn is_storing(&self) -> bool {
        self.look_ups.is_storing()
            || !self.changes.is_empty()
            || self.changing.is_running()
            || self.exporting.is_running()
            || self.keeping.is_running()
    }

    /// To be called before the library is looked at.
    pub(crate) fn take_in_records(&mut self, context: &Context) {
        self.own_games.fetch(context);
    }

    pub(crate) fn keep(&mut self, game: Slot, sgf: Blob, context: &Context) {
        if !self.keeping.is_running() {
            let replaces = self.kept.filter(|kept| kept.0 == game).map(|kept| kept.1);
            self.being_kept = game;
            self.keeping = context.start_in(&self.queue, InLibrary(KeepGame { sgf, replaces }));
        }
    }

    /// `position` is the one on the board.
    pub(crate) fn apply(&mut self, command: LibraryCommand, position: &Position, context: &mut Context) {
        let by_stones = |stones| Query { stones: Some(stones), ..self.list.unfiltered() };
        match command {
            LibraryCommand::Open => self.open(self.list.query().clone(), context),
            LibraryCommand::FindPosition => {
                self.open(by_stones(Stones::Position(position.clone().into())), context)
            }
            LibraryCommand::FindShape => {
                self.open(by_stones(Stones::Shape(position.clone().into())), context)
            }
            LibraryCommand::Close => (self.is_open, self.opening) = (false, Pending::default()),
            LibraryCommand::Search(query) => self.list.search(query),
            LibraryCommand::See(index) => self.list.see(index),
            LibraryCommand::Select(index) => self.list.select(index),
            LibraryCommand::SelectAll(is_on) => self.list.select_all(is_on),
            LibraryCommand::OpenGame(index) => {
                if let Some(hit) = self.list.hit(index).filter(|_| !self.opening.is_running()) {
                    (self.opened_hit, self.opening) =
                        (hit, context.start_in(&self.queue, InLibrary(ReadGame(hit.0))));
                }
            }
            LibraryCommand::Add(file) if !self.is_adding() => self.add(file, context),
            LibraryCommand::EndAdding => {
                // It may have ended just before.
                self.list.refresh();
                (self.adding, self.added) = Default::default();
            }
            LibraryCommand::UndoDeletion if self.list.can_undo_deletion() => {
                self.changes.push_back(ChangeGames::UndoDeletion)
            }
            _ if self.list.selected_count() == 0 => {}
            LibraryCommand::Tag(tag, is_on) => {
                self.changes.push_back(ChangeGames::Tag(self.list.selection(), tag, is_on))
            }
            LibraryCommand::Delete => {
                self.changes.push_back(ChangeGames::Delete(self.list.selection()));
                self.list.select_all(false);
            }
            LibraryCommand::Export(file) if !self.exporting.is_running() => {
                self.exporting =
                    context.start_in(&self.queue, InLibrary(ExportGames(self.list.selection(), file)));
            }
            _ => {}
        }
    }

    fn open(&mut self, query: Query, context: &mut Context) {
        self.is_open = true;
        self.list.search(query);
        // Another instance may have changed it.
        self.list.refresh();
        self.take_in_records(context);
        context.notices.clear_latest();
    }

    fn add(&mut self, file: FileId, context: &Context) {
        let (inputs, default_rule) = (vec![Input::File(file)], Some(context.settings.get::<Setup>().rule));
        let job = AddFiles {
            inputs,
            rule: None,
            default_rule,
            size: None,
            encoding: None,
            language: context.language,
        };
        (self.adding, self.added) = (context.start_in(&self.queue, InLibrary(job)), Some(Added::default()));
    }

    /// `notes` are those of the analysis board, if there is one.
    pub(crate) fn poll(
        &mut self,
        mut notes: Option<&mut PositionNotes>,
        context: &mut Context,
    ) -> Option<Opened> {
        if self.poll_adding(context) | self.poll_changes(context) | self.own_games.poll(&self.queue, context)
        {
            self.list.refresh();
            notes.iter_mut().for_each(|notes| notes.refresh());
        }
        self.look_ups.poll(notes, &self.queue, context);
        if self.is_open {
            self.list.poll(&self.queue, context);
        }
        match context.outcome(&mut self.exporting) {
            Some(Ok(news)) => context.tell(Tone::Info, news),
            Some(Err(cause)) => context.tell(Tone::Error, cause),
            None => {}
        }
        let sgf = context.outcome(&mut self.opening)?.ok_or_else(|| message!("library-game-gone"));
        let read = sgf
            .and_then(|sgf| format::read_game(sgf.as_bytes(), &ReadOptions::default()).map_err(Message::of));
        let game = read.map_err(|cause| context.tell(Tone::Error, cause)).ok()?.game;
        Some(Opened { game, id: self.opened_hit.0, moves: self.opened_hit.1 })
    }

    /// Returns whether it has just ended.
    fn poll_adding(&mut self, context: &mut Context) -> bool {
        let was_adding = self.is_adding();
        let answer = context.outcome(&mut self.adding);
        if self.is_adding() || !was_adding {
            self.added = answer.or(self.added.take());
            return false;
        }
        if let Some(added) = &answer {
            context
                .tell(if added.skipped > 0 { Tone::Warning } else { Tone::Info }, Message::of(added.clone()));
        }
        self.added = answer.filter(|added| !added.problems.is_empty());
        true
    }

    /// Returns whether games have just changed.
    fn poll_changes(&mut self, context: &mut Context) -> bool {
        let mut news = context.outcome(&mut self.changing);
        if !self.changing.is_running()
            && let Some(change) = self.changes.pop_front()
        {
            self.changing = context.start_in(&self.queue, InLibrary(change));
        }
        match context.outcome(&mut self.keeping) {
            Some(Ok(id)) => {
                self.kept = Some((self.being_kept, id));
                news = Some(message!("library-kept"));
            }
            Some(Err(cause)) => context.tell(Tone::Error, cause),
            None => {}
        }
        news.map(|news| context.tell(Tone::Info, news)).is_some()
    }
}
