//! Searches of fours, with their failures remembered.

use qiyuan_gomoku::Color;

use super::Searcher;
use crate::board::{Board, Effort, WinByFours};
use crate::cell::CellSet;

impl Searcher<'_> {
    /// For the side to move.
    #[inline(always)]
    pub fn win_by_fours(&mut self) -> Option<WinByFours> {
        self.search_fours(self.board.to_move(), Board::win_by_fours)
    }

    /// If the opponent would win by fours after a pass, every move that might prevent it, and its plies.
    pub fn defences_to_fours(&mut self) -> Option<(CellSet, u32)> {
        if self.board.ends_matter() {
            return None;
        }
        self.search_fours(!self.board.to_move(), Board::defences_to_fours)
    }

    #[inline(always)]
    fn search_fours<T>(
        &mut self,
        attacker: Color,
        search: fn(&mut Board, u32, Effort, &mut u64) -> Option<T>,
    ) -> Option<T> {
        if self.board.tally(attacker).fours() == 0 {
            return None;
        }
        let (positions, hash) = (self.shared.positions, self.board.hash());
        let known = positions.find(hash);
        if known.has_no_fours(attacker) {
            return None;
        }
        let effort = Effort { tries: self.parameters.fours_budget as u32, jumps: 0 };
        let win = search(&mut self.board, u32::MAX, effort, &mut self.uncounted);
        if win.is_none() {
            positions.store(hash, known.with_no_fours(attacker));
        }
        win
    }
}
