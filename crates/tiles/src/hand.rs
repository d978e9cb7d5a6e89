//! Moving one tile at a time, round those that must stay.

use std::collections::VecDeque;
use std::collections::hash_map::{Entry, HashMap};

use crate::{Board, Direction};

pub(crate) struct Hand {
    pub board: Board,
    sources: Vec<[Option<u16>; 4]>,
    /// The cells that the gap must go round.
    pub locked: Vec<bool>,
    pub moves: Vec<Direction>,
}

impl Hand {
    pub fn new(board: &Board) -> Hand {
        let size = board.size();
        Hand {
            board: board.clone(),
            sources: size.sources(),
            locked: vec![false; size.cells()],
            moves: Vec::new(),
        }
    }

    pub fn cell_of(&self, tile: u16) -> usize {
        self.board.tiles().iter().position(|&other| other == tile).expect("every tile is on the board")
    }

    fn around(&self, cell: usize) -> impl Iterator<Item = (Direction, usize)> + use<> {
        let sources = Direction::ALL.into_iter().zip(self.sources[cell]);
        sources.filter_map(|(direction, source)| Some((direction, usize::from(source?))))
    }

    /// Slides the tile in `cell`, which is beside the gap.
    pub fn slide(&mut self, cell: usize) {
        self.play_backwards(self.board.push_from(cell).map(|(direction, _)| direction).into_iter().collect());
    }

    /// Plays moves that are listed last first.
    fn play_backwards(&mut self, moves: Vec<Direction>) {
        for direction in moves.into_iter().rev() {
            self.board.slide(direction);
            self.moves.push(direction);
        }
    }

    /// Takes a tile step by step towards `target`, until it has `arrived`.
    pub fn bring(&mut self, tile: u16, target: usize, arrived: impl Fn(usize) -> bool) {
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
            self.slide(cell);
            cell = next;
        }
    }

    /// Takes the gap by the shortest way to a cell that is `wanted`, if there is a way.
    pub fn lead_gap(&mut self, wanted: impl Fn(usize) -> bool) -> bool {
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

    /// Takes two tiles to their `targets` in the fewest moves that keep to the `allowed` cells.
    pub fn arrange(&mut self, pair: [u16; 2], targets: [usize; 2], allowed: impl Fn(usize) -> bool) {
        let start = (pair.map(|tile| self.cell_of(tile)), self.board.gap());
        let mut came_by = HashMap::from([(start, None)]);
        let mut queue = VecDeque::from([start]);
        let mut state = loop {
            let state @ (cells, gap) = queue.pop_front().expect("the corner has room for any arrangement");
            if cells == targets {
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
