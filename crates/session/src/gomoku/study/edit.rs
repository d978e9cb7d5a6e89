//! Walking and changing the tree of variations. Every change can be undone.

use std::mem;

use qiyuan_gomoku::{Move, NodeId, Point, Symmetry};

use super::desk::Desk;
use super::{Command, Gomoku, Report, signed};
use crate::Action;
use crate::gomoku::line::Line;

const MOST_UNDOS: usize = 200;
/// Each step back holds a whole tree, so a large library has fewer of them.
const MOST_NODES_HELD: usize = 8_000_000;

struct Snapshot {
    line: Line,
    report: Option<Report>,
}

#[derive(Default)]
pub(super) struct History {
    undo: Vec<Snapshot>,
    redo: Vec<Snapshot>,
    /// Where the last edit was to the comment. More typing there is part of the same step.
    typing_at: Option<NodeId>,
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }
}

impl Desk {
    fn snapshot(&self, game: &Gomoku) -> Snapshot {
        Snapshot { line: game.line.clone(), report: self.report.clone().filter(|_| self.reviewing.is_none()) }
    }

    /// To be called before each change.
    pub fn remember(&mut self, game: &Gomoku) {
        let snapshot = self.snapshot(game);
        let room = (MOST_NODES_HELD / (game.line.tree().move_count() + 1)).clamp(1, MOST_UNDOS);
        let History { undo, redo, typing_at } = &mut self.history;
        undo.drain(..(undo.len() + 1).saturating_sub(room));
        undo.push(snapshot);
        redo.clear();
        *typing_at = None;
    }

    pub fn undo_or_redo(&mut self, game: &mut Gomoku, action: Action) {
        let present = self.snapshot(game);
        let History { undo, redo, typing_at } = &mut self.history;
        let (from, to) = if action == Action::Undo { (undo, redo) } else { (redo, undo) };
        let Some(other) = from.pop() else { return };
        to.push(present);
        (game.line, self.report, self.reviewing, *typing_at) = (other.line, other.report, None, None);
        game.leave_position();
        game.sheet.changed();
    }

    pub fn edit(&mut self, game: &mut Gomoku, command: Command) {
        let typing_at = matches!(command, Command::Comment(_)).then(|| game.line.node());
        if typing_at.is_none() || typing_at != self.history.typing_at {
            self.remember(game);
        }
        self.history.typing_at = typing_at;
        let node = game.line.node();
        match command {
            Command::Promote => game.line.tree_mut().make_main_line(node),
            Command::Prune => {
                let before = game.moves()[..game.shown() - 1].to_vec();
                game.line.tree_mut().prune(node);
                game.follow(&before, before.len());
                if self.report.take_if(|report| report.end_in(game.line.tree()).is_none()).is_some() {
                    self.reviewing = None;
                }
            }
            Command::Comment(text) => {
                let comment = signed::rewritten(game.line.tree().comment(node).unwrap_or_default(), &text);
                game.line.tree_mut().set_comment(node, comment);
            }
            Command::Label(point, text) => game.toggle_label(point, text.trim()),
            Command::Transform(symmetry) => {
                game.transform(symmetry);
                (self.report, self.reviewing, self.source) = (Report::read(game.line.tree()), None, None);
            }
            Command::KeepLine => {
                if let Some(detour) = self.detour.take() {
                    let (before, added) = detour.board.moves().split_at(detour.from);
                    game.follow(before, before.len());
                    game.lay_out(added.iter().copied(), detour.board.shown() - detour.from);
                }
            }
            _ => {}
        }
        game.sheet.changed();
    }
}

impl Gomoku {
    pub(super) fn follow(&mut self, moves: &[Move], shown: usize) {
        self.line.follow(moves, shown);
        self.leave_position();
        self.sheet.touch();
    }

    /// The moves that the tree has in place of the one with this index, itself among them.
    pub(super) fn branches_at(&self, index: usize) -> impl Iterator<Item = (NodeId, Move)> {
        let tree = self.line.tree();
        tree.children(self.line.node_after(index)).filter_map(move |node| Some((node, tree.move_at(node)?)))
    }

    pub(super) fn branch_off(&mut self, index: usize, turn: Move) {
        let mut moves = self.moves().to_vec();
        if mem::replace(&mut moves[index], turn) != turn {
            moves.truncate(index + 1);
        }
        self.follow(&moves, index + 1);
    }

    pub(super) fn next_branch(&self) -> Option<Move> {
        let index = self.shown().checked_sub(1)?;
        let (played, all) = (self.moves()[index], || self.branches_at(index).map(|(_, turn)| turn));
        all().skip_while(|&turn| turn != played).chain(all()).find(|&turn| turn != played)
    }

    pub(super) fn is_on_main_line(&self) -> bool {
        self.shown() == 0 || self.line.tree().main_line().nth(self.shown() - 1) == Some(self.line.node())
    }

    fn toggle_label(&mut self, point: Point, text: &str) {
        let labels = self.labels();
        let is_free = |letter: &String| labels.iter().all(|(_, label)| label != letter);
        let text = match text {
            _ if labels.iter().any(|label| label.0 == point) => String::new(),
            "" => ('A'..='Z').chain('a'..='z').map(String::from).find(is_free).unwrap_or("•".to_owned()),
            text => crate::notice::printable(text),
        };
        let node = self.line.node();
        self.line.tree_mut().set_label(node, point, text);
    }

    fn transform(&mut self, symmetry: Symmetry) {
        let size = self.variant().size();
        let image = |turn: &Move| turn.point().map_or(Move::Pass, |point| symmetry.point(point, size).into());
        let moves: Vec<Move> = self.moves().iter().map(image).collect();
        let tree = self.line.tree_mut();
        tree.transform(symmetry);
        Report::turn_notes(tree, symmetry);
        self.follow(&moves, self.shown());
    }
}
