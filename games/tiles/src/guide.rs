//! The method that people use, followed one move at a time.

use std::collections::VecDeque;

use qiyuan_play::*;
use qiyuan_tiles::human::{self, Aim, Part};
use qiyuan_tiles::{Board, Direction as Way};

/// What is left of one step of the method. It is kept while it is followed, because a trick passes through
/// positions that the method would not choose to be in.
pub struct Guide {
    tiles: Vec<u16>,
    parts: VecDeque<Part>,
    /// Of the first part's moves.
    made: usize,
}

impl Guide {
    /// `None` for a solved board.
    pub(crate) fn for_board(board: &Board) -> Option<Guide> {
        let step = human::steps(board, &Board::solved(board.size())).ok()?.next()?;
        Some(Guide { tiles: step.tiles, parts: step.parts.into(), made: 0 })
    }

    /// `None` once the step is done, or if the move was another.
    pub(crate) fn follow(mut self, way: Way) -> Option<Guide> {
        if self.next_way() != way {
            return None;
        }
        self.made += 1;
        if self.made == self.parts[0].moves.len() {
            self.parts.pop_front();
            self.made = 0;
        }
        (!self.parts.is_empty()).then_some(self)
    }

    pub fn tile(&self) -> u16 {
        self.parts[0].tile
    }

    /// The cell that the tile is to reach.
    pub fn place(&self) -> usize {
        self.parts[0].place
    }

    pub fn next_way(&self) -> Way {
        self.parts[0].moves[self.made]
    }

    /// The cells that the gap passes, from its own until the tile has made its next move.
    pub fn route(&self, board: &Board) -> Vec<usize> {
        let mut route = vec![board.gap()];
        for &way in &self.parts[0].moves[self.made..] {
            let Some(cell) =
                board.size().source(route[route.len() - 1], way).filter(|cell| !route.contains(cell))
            else {
                break;
            };
            route.push(cell);
            if board.tiles()[cell] == self.tile() {
                break;
            }
        }
        route
    }
}

impl Explain for Guide {
    fn explain(&self, language: Language) -> String {
        let (first, second) = (self.tiles[0], self.tiles.get(1).copied().unwrap_or_default());
        let line = if second == first + 1 { "row" } else { "column" };
        match self.parts[0].aim {
            Aim::Park => tr!(language, "guide-park", first = first, second = second, line = line),
            Aim::LineUp => tr!(language, "guide-line-up", first = first, second = second, line = line),
            Aim::Free => tr!(language, "guide-free", first = first, second = second),
            Aim::TurnIn => tr!(language, "guide-turn-in", first = first, second = second),
            Aim::Rotate => tr!(language, "guide-rotate"),
            _ => tr!(language, "guide-home", tile = first),
        }
    }
}
