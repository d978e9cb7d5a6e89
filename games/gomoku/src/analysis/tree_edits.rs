//! Walking and changing the tree of variations.

use std::mem;

use qiyuan_gomoku::{Game, Move, NodeId, Point, Symmetry};
use qiyuan_play::printable;

use super::report::Report;
use crate::board::Board;
use crate::matches::sgf::turn_offers;

/// The moves that the tree has in place of the one with this index, itself among them.
pub fn branches_at(board: &Board, index: usize) -> impl Iterator<Item = (NodeId, Move)> {
    let tree = board.tree();
    tree.children(board.node_after(index)).filter_map(move |node| Some((node, tree.move_at(node)?)))
}

/// Where these moves lead, if the tree has them.
pub fn node_at(tree: &Game, moves: &[Move]) -> Option<NodeId> {
    moves.iter().try_fold(NodeId::ROOT, |node, &turn| {
        tree.children(node).find(|&child| tree.move_at(child) == Some(turn))
    })
}

pub fn branch_off(board: &mut Board, index: usize, turn: Move) {
    let mut moves = board.moves().to_vec();
    if mem::replace(&mut moves[index], turn) != turn {
        moves.truncate(index + 1);
    }
    board.follow(&moves, index + 1);
}

pub fn next_branch(board: &Board) -> Option<Move> {
    let index = board.shown().checked_sub(1)?;
    let (played, all) = (board.moves()[index], || branches_at(board, index).map(|(_, turn)| turn));
    all().skip_while(|&turn| turn != played).chain(all()).find(|&turn| turn != played)
}

pub fn is_on_main_line(board: &Board) -> bool {
    board.shown() == 0 || board.tree().main_line().nth(board.shown() - 1) == Some(board.node())
}

/// Removes the last move on the board, and all that follows it.
pub fn prune(board: &mut Board) {
    let (node, before) = (board.node(), board.moves()[..board.shown() - 1].to_vec());
    board.tree_mut().prune(node);
    board.follow(&before, before.len());
}

/// Returns the point's new label, which is empty if it has none.
pub fn toggle_label(board: &mut Board, point: Point, text: &str) -> String {
    let labels = board.labels();
    let is_free = |letter: &String| labels.iter().all(|(_, label)| label != letter);
    let text = match text {
        _ if labels.iter().any(|label| label.0 == point) => String::new(),
        "" => ('A'..='Z').chain('a'..='z').map(String::from).find(is_free).unwrap_or("•".to_owned()),
        text => printable(text),
    };
    let node = board.node();
    board.tree_mut().set_label(node, point, text.clone());
    text
}

pub fn transform(board: &mut Board, symmetry: Symmetry) {
    let size = board.variant().size();
    let image = |turn: &Move| turn.point().map_or(Move::Pass, |point| symmetry.point(point, size).into());
    let moves: Vec<Move> = board.moves().iter().map(image).collect();
    let tree = board.tree_mut();
    tree.transform(symmetry);
    Report::turn_notes(tree, symmetry);
    turn_offers(tree, symmetry);
    board.follow(&moves, board.shown());
}
