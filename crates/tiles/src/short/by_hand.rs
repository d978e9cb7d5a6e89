//! Finishing a row one tile at a time. It is quick, and never fails.

use crate::hand::Hand;
use crate::{Board, Direction};

/// Moves that complete the top row of a board with three rows or more.
pub(super) fn top_row(board: &Board) -> Vec<Direction> {
    let width = board.size().width();
    let mut hand = Hand::new(board);
    for home in 0..width - 2 {
        hand.bring(home as u16 + 1, home, |cell| cell == home);
        hand.locked[home] = true;
    }
    // The last two go in together, from anywhere in the two columns and three rows of their corner.
    let pair = [width as u16 - 1, width as u16];
    if hand.board.tiles()[width - 2..width] == pair {
        return hand.moves;
    }
    let in_corner = |cell: usize| cell % width >= width - 2 && cell / width < 3;
    if !in_corner(hand.board.gap()) || !pair.iter().all(|&tile| in_corner(hand.cell_of(tile))) {
        hand.bring(pair[0], width - 1, |cell| cell == width - 1);
        hand.locked[width - 1] = true;
        hand.bring(pair[1], 3 * width - 2, in_corner);
        let second = hand.cell_of(pair[1]);
        hand.locked[second] = true;
        hand.lead_gap(in_corner);
    }
    hand.arrange(pair, [width - 2, width - 1], in_corner);
    hand.moves
}

/// Moves that solve a solvable 2×2 board.
pub(super) fn last_square(board: &Board) -> Vec<Direction> {
    let mut hand = Hand::new(board);
    hand.arrange([1, 2], [0, 1], |_| true);
    hand.lead_gap(|cell| cell == 3);
    hand.moves
}
