//! The changes to the analysis board's tree. Every one can be undone.

use qiyuan_gomoku::{Game, Move, Point, Rule};
use qiyuan_library::NoteChange;
use qiyuan_play::*;

use super::report::Report;
use super::state::Analysis;
use super::{review_comments, tree_edits};
use crate::board::Board;
use crate::command::StudyCommand;

const MOST_UNDOS: usize = 200;
/// Each step back holds a whole tree, so a large library has fewer of them.
const MOST_NODES_HELD: usize = 8_000_000;

pub struct Snapshot {
    board: Board,
    report: Option<Report>,
    /// If the edit that it undoes or redoes was a comment or a label, the line that ends there.
    noted: Option<Vec<Move>>,
}

impl Analysis {
    fn snapshot(&self, noted: Option<Vec<Move>>) -> Snapshot {
        Snapshot {
            noted,
            board: self.board.clone(),
            report: self.report.clone().filter(|_| self.reviewing.is_none()),
        }
    }

    /// To be called before each change to the tree.
    pub(super) fn begin_edit(&mut self) {
        self.begin_edit_of(None);
    }

    fn begin_edit_of(&mut self, noted: Option<Vec<Move>>) {
        self.history.record(self.snapshot(noted));
        self.history.keep_last((MOST_NODES_HELD / (self.board.tree().move_count() + 1)).clamp(1, MOST_UNDOS));
        self.typing_at = None;
        self.meta.changed();
    }

    pub(super) fn undo_or_redo(&mut self, goes_back: bool) {
        let done = self.history.done().len();
        let noted =
            self.history.all().nth(done.wrapping_sub(goes_back.into())).and_then(|other| other.noted.clone());
        let present = self.snapshot(noted);
        let other = if goes_back { self.history.undo_from(present) } else { self.history.redo_from(present) };
        if let Some(Snapshot { board, report, noted }) = other {
            noted.iter().for_each(|line| self.notes.follow_undo(line, self.board.tree(), board.tree()));
            let cursor = self.board.cursor;
            (self.board, self.report, self.reviewing, self.typing_at) = (board, report, None, None);
            (self.board.cursor, self.board.placed) = (cursor, None);
            self.meta.changed();
        }
    }

    pub(super) fn edit(&mut self, command: StudyCommand) {
        let node = self.board.node();
        let is_note = matches!(command, StudyCommand::Comment(_) | StudyCommand::Label(..));
        if is_note {
            self.take_notes_into_tree();
        }
        let typing_at = matches!(command, StudyCommand::Comment(_)).then_some(node);
        if typing_at.is_some() && typing_at == self.typing_at {
            self.meta.changed()
        } else {
            self.begin_edit_of(is_note.then(|| self.board.played().to_vec()))
        }
        self.typing_at = typing_at;
        let board = &mut self.board;
        match command {
            StudyCommand::Promote => board.tree_mut().make_main_line(node),
            StudyCommand::Prune => {
                tree_edits::prune(board);
                if self.report.take_if(|report| report.end_in(board.tree()).is_none()).is_some() {
                    self.reviewing = None;
                }
            }
            StudyCommand::Comment(new) => {
                set_comment(board, &new);
                let old = self.notes.note().own_comment().to_owned();
                self.notes.change(board.position(), NoteChange::Comment { old, new });
            }
            StudyCommand::Label(point, text) => {
                let text = tree_edits::toggle_label(board, point, text.trim());
                self.notes.change(board.position(), NoteChange::Label(point, text));
            }
            StudyCommand::SetDetails(details) => details.write_to(board.tree_mut().info_mut()),
            StudyCommand::Transform(symmetry) => {
                tree_edits::transform(board, symmetry);
                self.reread_report();
            }
            StudyCommand::KeepLine => {
                if let Some(scratch) = self.scratch.take() {
                    let tree = scratch.board.tree();
                    let ends = tree.walk().filter(|&(node, _)| tree.children(node).next().is_none());
                    ends.for_each(|(end, _)| board.add_line(tree.moves_to(end)));
                    board.follow(scratch.board.moves(), scratch.board.shown());
                }
            }
            _ => {}
        }
    }

    /// The player edits what is shown, and an undo must bring that back.
    fn take_notes_into_tree(&mut self) {
        self.follow_board();
        let (node, comment) = (self.board.node(), self.comment());
        set_comment(&mut self.board, &comment);
        for (point, text) in self.notes.with_labels(self.board.labels()) {
            self.board.tree_mut().set_label(node, point, text);
        }
    }

    pub(super) fn set_rule(&mut self, rule: Rule, context: &mut Context) {
        let mut board = self.board.clone();
        match board.set_rule(rule) {
            Err(cause) => context.tell(Tone::Error, Message::of(cause)),
            Ok(()) if rule == self.board.variant().rule() => {}
            Ok(()) => self.become_another_game(board),
        }
    }

    /// Puts a stone on `point` in place of the last move, and keeps the moves after it.
    pub(super) fn correct(&mut self, point: Point, context: &mut Context) {
        let (mut board, mut moves) = (self.board.clone(), self.board.moves().to_vec());
        let (node, shown) = (board.node(), board.shown());
        if let Err(cause) = board.tree_mut().correct_move(node, point.into()) {
            context.cue(Cue::Bump);
            return context.tell(Tone::Warning, Message::of(cause));
        }
        self.is_correcting = false;
        if std::mem::replace(&mut moves[shown - 1], point.into()) != point.into() {
            board.follow(&moves, shown);
            board.announce_stone(context);
            context.notices.clear_latest();
            self.become_another_game(board);
        }
    }

    /// Adds another game's lines and notes, and shows the end of its main line.
    pub(crate) fn merge(&mut self, other: &Game, context: &mut Context) {
        let mut board = self.board.clone();
        if let Err(cause) = board.tree_mut().merge(other) {
            return context.tell(Tone::Error, message!("library-not-merged", cause = Message::of(cause)));
        }
        let added = board.tree().move_count() - self.board.tree().move_count();
        context.tell(Tone::Info, message!("library-merged", count = added));
        if board.tree() != self.board.tree() {
            self.begin_edit();
        }
        let moves = other.moves_to(other.end());
        board.follow(&moves, moves.len());
        (self.board, self.scratch) = (board, None);
    }

    /// A review's verdicts hold only for the moves and the rule that it was made for.
    fn become_another_game(&mut self, mut board: Board) {
        self.begin_edit();
        Report::erase(board.tree_mut());
        self.board = board;
        self.reread_report();
    }

    /// After a change that makes the tree another game than the one that was played.
    fn reread_report(&mut self) {
        (self.report, self.reviewing) = (Report::read(self.board.tree()), None);
        self.origin.iter_mut().for_each(|origin| origin.moves = None);
    }
}

/// A review's notes stay.
fn set_comment(board: &mut Board, text: &str) {
    let node = board.node();
    let comment = review_comments::rewritten(board.tree().comment(node).unwrap_or_default(), text);
    board.tree_mut().set_comment(node, comment);
}
