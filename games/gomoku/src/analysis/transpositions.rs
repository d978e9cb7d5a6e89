//! The other lines of the tree that reach the positions of the line on the board.

use qiyuan_gomoku::{Move, NodeId, Orientation};

use crate::board::Board;

/// A file's line may be of any length, and no opening is so long.
const MOST_MOVES: usize = 120;

#[derive(Default)]
pub struct Transpositions {
    /// The line, and what tells that the tree has changed: its number of edits and of moves.
    known_for: (Vec<Move>, u64, usize),
    /// For each move, the other nodes at which its position stands, each with what turns it into the board's.
    others: Vec<Vec<(NodeId, Orientation)>>,
}

impl Transpositions {
    pub fn follow(&mut self, board: &Board, edits: u64) {
        let (tree, (line, known_edits, known_moves)) = (board.tree(), &self.known_for);
        if (&line[..], *known_edits, *known_moves) == (board.moves(), edits, tree.move_count()) {
            return;
        }
        let has_variations = tree.move_count() > board.moves().len();
        let mut position = tree.start().clone();
        let others = |(index, &turn): (usize, &Move)| {
            position.replay(turn).ok()?;
            let found = tree.find_position(&position).into_iter();
            let others =
                found.filter(|&(node, _)| (0..=index + 1).all(|count| node != board.node_after(count)));
            Some(others.map(|(node, orientation)| (node, orientation.inverse())).collect())
        };
        self.others = board
            .moves()
            .iter()
            .take(if has_variations { MOST_MOVES } else { 0 })
            .enumerate()
            .map_while(others)
            .collect();
        self.known_for = (board.moves().to_vec(), edits, tree.move_count());
    }

    /// Of the position after so many moves.
    pub fn after(&self, count: usize) -> &[(NodeId, Orientation)] {
        count.checked_sub(1).and_then(|index| self.others.get(index)).map_or(&[], Vec::as_slice)
    }
}
