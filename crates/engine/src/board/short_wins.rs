//! Wins within five plies, which need no search.

use qiyuan_gomoku::Color;

use super::Board;
use crate::cell::Cell;
use crate::pattern::{Pattern, Threat};

impl Board {
    /// The plies to a five for the side to move, if the counts of threats alone prove one.
    #[inline(always)]
    pub fn quick_win(&self) -> Option<u32> {
        let (own, other) = (self.tally(self.to_move), self.tally(!self.to_move));
        if own.fives() > 0 {
            Some(1)
        } else if own.open_fours() > 0 && other.fives() == 0 {
            Some(3)
        } else if own.forks() > 0 && other.fours() == 0 && !self.fouls_may_upset_a_fork() {
            // With no four to answer with, the opponent stops one line of the fork and loses to the other.
            Some(5)
        } else {
            None
        }
    }

    /// Black's own fork may be forbidden. White's may take a point from one of two fours that Black may not
    /// play together, which leaves Black a legal four.
    pub(super) fn fouls_may_upset_a_fork(&self) -> bool {
        let opponent = !self.to_move;
        self.has_fouls(self.to_move)
            || self.has_fouls(opponent) && !self.points_making(opponent, Threat::Foul).is_empty()
    }

    /// Whether the side to move has a five within three plies. Beyond [`Board::quick_win`], it sees a block
    /// that makes an open four, and the fours that turn on a forbidden point.
    pub fn wins_in_three(&mut self) -> bool {
        matches!(self.quick_win(), Some(1 | 3))
            || self.tally(self.to_move).fours() > 0
                && self.playable_fours().iter().any(|four| self.is_unstoppable(four))
    }

    fn is_unstoppable(&mut self, four: Cell) -> bool {
        let own = self.to_move;
        // Looking is much cheaper than playing the four.
        let possible =
            self.threat(four, own) == Threat::OpenFour || self.is_doubtful(four) || self.four_may_trap(four);
        let cannot_block = |board: &mut Board| {
            board.tally(!own).fives() == 0 && board.blocks().iter().all(|block| !board.allows(block))
        };
        possible && self.allows(four) && self.after(four, cannot_block)
    }

    /// Whether the opponent would win in three plies after a pass.
    pub fn faces_win_in_three(&mut self) -> bool {
        self.pass();
        let wins = self.wins_in_three();
        self.pass();
        wins
    }

    /// Whether the legal move on `cell`, which makes no five, wins within five plies.
    pub fn wins_in_five_by(&mut self, cell: Cell) -> bool {
        // Looking is much cheaper than playing the move. Fouls can turn any four into a win.
        let own = self.tally(self.to_move);
        let may_threaten = own.fives() + own.open_fours() > 0
            || own.fours() > 0 && self.has_fouls(Color::Black)
            || (0..4).any(|direction| self.pattern(cell, self.to_move, direction) >= Pattern::Three);
        may_threaten
            && self.after(cell, |board| {
                if board.tally(board.to_move).fives() > 0 || !board.faces_win_in_three() {
                    return false;
                }
                let replies = if board.must_block() {
                    board.blocks()
                } else if board.faces_three() {
                    board.defences_to_three()
                } else {
                    board.empties
                };
                replies.iter().all(|reply| !board.allows(reply) || board.after(reply, Board::wins_in_three))
            })
    }

    /// What `look` finds with a stone on `cell`.
    pub fn after<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Board) -> T) -> T {
        self.place(cell);
        let found = look(self);
        self.undo();
        found
    }
}
