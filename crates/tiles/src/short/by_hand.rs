//! Solving as a person does, one tile at a time. It is quick, and never fails.

use std::collections::VecDeque;
use std::collections::hash_map::{Entry, HashMap};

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
    hand.arrange(pair, in_corner);
    hand.moves
}

/// Moves that solve a solvable 2×2 board.
pub(super) fn last_square(board: &Board) -> Vec<Direction> {
    let mut hand = Hand::new(board);
    hand.arrange([1, 2], |_| true);
    hand.lead_gap(|cell| cell == 3);
    hand.moves
}

struct Hand {
    board: Board,
    sources: Vec<[Option<u16>; 4]>,
    /// The cells that the gap must go round.
    locked: Vec<bool>,
    moves: Vec<Direction>,
}

impl Hand {
    fn new(board: &Board) -> Hand {
        let size = board.size();
        Hand {
            board: board.clone(),
            sources: size.sources(),
            locked: vec![false; size.cells()],
            moves: Vec::new(),
        }
    }

    fn cell_of(&self, tile: u16) -> usize {
        self.board.tiles().iter().position(|&other| other == tile).expect("every tile is on the board")
    }

    fn around(&self, cell: usize) -> impl Iterator<Item = (Direction, usize)> + use<> {
        let sources = Direction::ALL.into_iter().zip(self.sources[cell]);
        sources.filter_map(|(direction, source)| Some((direction, usize::from(source?))))
    }

    /// Plays moves that are listed last first.
    fn play_backwards(&mut self, moves: Vec<Direction>) {
        for direction in moves.into_iter().rev() {
            self.board.slide(direction);
            self.moves.push(direction);
        }
    }

    /// Takes a tile step by step towards `target`, until it has `arrived`.
    fn bring(&mut self, tile: u16, target: usize, arrived: impl Fn(usize) -> bool) {
        let size = self.board.size();
        let mut cell = self.cell_of(tile);
        while !arrived(cell) {
            self.locked[cell] = true;
            let is_ahead = |next| {
                size.distance(next, cell) == 1 && size.distance(next, target) < size.distance(cell, target)
            };
            assert!(self.lead_gap(is_ahead), "three rows leave a way round a tile");
            self.locked[cell] = false;
            let next = self.board.gap();
            self.play_backwards(
                self.board.push_from(cell).map(|(direction, _)| direction).into_iter().collect(),
            );
            cell = next;
        }
    }

    /// Takes the gap by the shortest way to a cell that is `wanted`, if there is a way.
    fn lead_gap(&mut self, wanted: impl Fn(usize) -> bool) -> bool {
        let start = self.board.gap();
        let mut came_by = vec![None; self.locked.len()];
        let mut queue = VecDeque::from([start]);
        while let Some(mut cell) = queue.pop_front() {
            if wanted(cell) {
                let mut moves = Vec::new();
                while let Some((direction, before)) = came_by[cell] {
                    moves.push(direction);
                    cell = usize::from(before);
                }
                self.play_backwards(moves);
                return true;
            }
            for (direction, next) in self.around(cell) {
                if !self.locked[next] && next != start && came_by[next].is_none() {
                    came_by[next] = Some((direction, cell as u16));
                    queue.push_back(next);
                }
            }
        }
        false
    }

    /// Takes two tiles home in the fewest moves that keep to the `allowed` cells.
    fn arrange(&mut self, pair: [u16; 2], allowed: impl Fn(usize) -> bool) {
        let start = (pair.map(|tile| self.cell_of(tile)), self.board.gap());
        let mut came_by = HashMap::from([(start, None)]);
        let mut queue = VecDeque::from([start]);
        let mut state = loop {
            let state @ (cells, gap) = queue.pop_front().expect("the corner has room for any arrangement");
            if cells == pair.map(|tile| usize::from(tile) - 1) {
                break state;
            }
            for (direction, from) in self.around(gap).filter(|&(_, from)| allowed(from)) {
                let next = (cells.map(|cell| if cell == from { gap } else { cell }), from);
                if let Entry::Vacant(entry) = came_by.entry(next) {
                    entry.insert(Some((direction, state)));
                    queue.push_back(next);
                }
            }
        };
        let mut moves = Vec::new();
        while let Some((direction, before)) = came_by[&state] {
            moves.push(direction);
            state = before;
        }
        self.play_backwards(moves);
    }
}
