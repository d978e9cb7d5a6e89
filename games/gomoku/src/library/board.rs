//! The ways between the library and the board.

use std::sync::Arc;

use qiyuan_gomoku::Game;
use qiyuan_play::*;

use super::command::LibraryCommand;
use crate::analysis::{Analysis, Preferences};
use crate::board::Board;
use crate::gomoku::Gomoku;
use crate::matches::Match;

impl Gomoku {
    pub(crate) fn use_library(&mut self, command: LibraryCommand, context: &mut Context) {
        match command {
            LibraryCommand::NewGame(game) => {
                self.analyse(*game, context).meta.changed();
                self.use_library(LibraryCommand::Keep, context);
            }
            LibraryCommand::Keep => {
                if let Some(analysis) = self.analysis.as_ref().filter(|_| self.puzzles.is_none()) {
                    self.library.keep(analysis.meta.slot, analysis.board.sgf(), context);
                }
            }
            command => {
                let (position, was_open) = (self.board().position().clone(), self.library.is_open);
                self.library.apply(command, &position, context);
                if self.library.is_open && !was_open {
                    self.stand_by();
                }
            }
        }
    }

    pub(crate) fn poll_library(&mut self, context: &mut Context) {
        let notes = self.analysis.as_mut().map(|analysis| &mut analysis.notes);
        let Some(opened) = self.library.poll(notes, context) else { return };
        let analysis = self.analyse(opened.game, context);
        opened.moves.into_iter().for_each(|count| analysis.board.show(count));
        let game = analysis.meta.slot;
        self.library.note_opened(game, opened.id);
    }

    /// What was on the board stays in the records.
    fn analyse(&mut self, game: Game, context: &mut Context) -> &mut Analysis {
        context.notices.clear_latest();
        self.leave_analysis(context);
        self.replace_with(Match::opened(context.settings.get(), Board::new(Arc::new(game))));
        self.analyse_in_place(context.settings.get::<Preferences>().best_lines)
    }
}
