//! The moves at the root, and what is known of each.

use std::cmp::Reverse;

use super::Searcher;
use super::root::MOST_DEPTH;
use crate::cell::Cell;
use crate::pattern::Threat;
use crate::score::{Score, mate, win_in};
use crate::table::Bound;

/// Added to the gap of a move that is not among the [`Searcher::choices`], which reduces it to nothing.
pub(super) const IGNORES_THREAT: f32 = MOST_DEPTH as f32;

#[derive(Clone, Debug)]
pub struct RootMove {
    pub cell: Cell,
    /// From the last search that gave the move one of the best lines, or else an upper bound. With the bias.
    pub score: Score,
    /// Added to any score that is not proven, so that games vary.
    pub bias: Score,
    /// How far the policy puts it behind its favourite, in log-odds.
    pub gap: f32,
    pub line: Vec<Cell>,
    /// The depth of the last search that made it the best move.
    pub(super) best_at_depth: f32,
    /// Proven to lose.
    pub lost: bool,
    /// A win that was proven before the search, and holds however little the search thinks of the move.
    pub(super) known_win: Option<Score>,
    /// Far from every stone, and searched only if all the other moves lose.
    pub(super) far: bool,
}

impl RootMove {
    pub(super) fn new(cell: Cell, score: Score, gap: f32) -> RootMove {
        RootMove {
            cell,
            score,
            bias: 0,
            gap,
            line: vec![cell],
            best_at_depth: 0.0,
            lost: false,
            known_win: None,
            far: false,
        }
    }

    /// Tells the one of `moves` that starts `line` that it wins within `plies`.
    pub fn learn_win(moves: &mut [RootMove], line: Vec<Cell>, plies: u32) {
        let score = Some(win_in(plies as usize));
        if let Some(own) = moves.iter_mut().find(|own| own.cell == line[0] && own.known_win < score) {
            (own.known_win, own.line, own.far) = (score, line, false);
        }
    }
}

impl Searcher<'_> {
    /// The legal moves, most promising first. Those that ignore a threat come last.
    pub fn root_moves(&mut self) -> Vec<RootMove> {
        let (own, limits) = (self.board.to_move(), self.shared.limits);
        let (mut urgent, threatened) = match self.board.quick_win() {
            Some(1) => (self.board.points_making(own, Threat::Five), true),
            Some(3) => (self.board.points_making(own, Threat::OpenFour), true),
            Some(_) => (self.board.points_making(own, Threat::DoubleThree), true),
            _ if self.board.must_block() => (self.board.blocks(), true),
            _ => {
                let choices = self.choices();
                (choices.moves, choices.threatened())
            }
        };
        if threatened && !urgent.iter().any(|cell| self.board.allows(cell)) {
            urgent = self.board.last_stands();
        }
        let (guess, winning) = (self.evaluate(), self.board.quick_win().is_some());
        let mut moves: Vec<RootMove> = Vec::new();
        for (rank, group) in [urgent, self.board.candidates(), *self.board.empties()].iter().enumerate() {
            // With enough near points, far ones serve only to confirm a loss, and a game has no need of that.
            let far = rank == 2 && moves.len() >= limits.lines && limits.only.is_empty();
            if far && limits.playing {
                break;
            }
            let mut list = self.order_moves(group, threatened, Cell::NONE);
            while let Some((cell, gap)) = self.next_move(&mut list) {
                let is_new = moves.iter().all(|known| known.cell != cell);
                if is_new && limits.allows(cell.point()) && self.board.allows(cell) {
                    let gap = match (rank, winning) {
                        // The policy never learns from positions that need no search.
                        (0, true) => 0.0,
                        (_, true) | (0, false) => gap,
                        _ => gap + IGNORES_THREAT,
                    };
                    let wins_soon = !far
                        && self.board.threat(cell, own) != Threat::Five
                        && self.board.wins_in_five_by(cell);
                    let known_win = wins_soon.then(|| win_in(5));
                    moves.push(RootMove { known_win, far, ..RootMove::new(cell, guess, gap) });
                }
            }
            self.release_moves(list);
        }
        self.recall_win(&mut moves);
        moves
    }

    /// Carries on a win that the last move's search has proven, even if there is time for the first depth alone.
    /// The table has it, unless it is by fours.
    fn recall_win(&mut self, moves: &mut [RootMove]) {
        if let Some(entry) = self.shared.table.find(self.board.hash())
            && entry.bound != Bound::Upper
            && let Some(plies) = mate(entry.score).and_then(|plies| plies.try_into().ok())
        {
            RootMove::learn_win(moves, vec![entry.best], plies);
        }
        if let Some(win) = self.win_by_fours() {
            RootMove::learn_win(moves, vec![win.first], win.plies);
        }
    }
}

/// A move that has just been refuted must not stay in front while another may hold. Returns whether one has
/// taken its place.
pub(super) fn prefer_a_move_that_may_hold(moves: &mut [RootMove]) -> bool {
    let alive = moves[0].lost.then(|| moves.iter().position(|other| !other.lost && !other.far)).flatten();
    if let Some(alive) = alive {
        moves[..=alive].rotate_right(1);
    }
    alive.is_some()
}

/// Among the moves that are proven to lose.
pub(super) fn prefer_the_longest_defence(moves: &mut [RootMove]) {
    let lost = (0..moves.len()).filter(|&index| moves[index].lost);
    let longest = lost.min_by_key(|&index| Reverse(moves[index].score)).unwrap_or(0);
    moves[..=longest].rotate_right(1);
}
