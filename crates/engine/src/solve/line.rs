//! Turns a proof into a line: the shortest win against the longest defence, as far as the limits allow.
//! When the attacker finds a shorter way against one defence, the others are looked at again, so that the
//! line is always as long as the win is said to be.

use std::collections::HashMap;

use super::moves::{Scope, Visit};
use super::numbers::Plies;
use super::prover::Prover;
use super::{Found, Win};
use crate::cell::{Cell, CellSet};

/// Every search for a shorter win gets a few nodes even past the limits, until this many have been cut short.
const MOST_CUT_SHORT: u32 = 48;

/// The attacker is known to win within `plies`. Up to `nodes` go into finding better moves for both sides.
/// `None` if the caller stopped it.
pub fn play_out(prover: &mut Prover, plies: Plies, nodes: u64) -> Option<Win> {
    let nodes = prover.nodes.saturating_add(nodes);
    Reader { prover, nodes, cut_short: 0, lines: HashMap::new() }.line(plies)
}

struct Reader<'a, 'b> {
    prover: &'a mut Prover<'b>,
    nodes: u64,
    cut_short: u32,
    /// By the hash of the position that each starts from.
    lines: HashMap<u64, Win>,
}

impl Reader<'_, '_> {
    /// From a position that is won within `plies`.
    fn line(&mut self, plies: Plies) -> Option<Win> {
        let hash = self.prover.board.hash();
        if let Some(known) = self.lines.get(&hash).filter(|known| known.plies <= plies.into()) {
            return Some(known.clone());
        }
        let (plies, best, shortest) = self.shorten(plies)?;
        let win = if self.prover.is_attacking() {
            self.line_after(best, plies)?
        } else {
            self.longest_defence(best, plies)?
        };
        Some(self.lines.entry(hash).insert_entry(Win { shortest, ..win }).get().clone())
    }

    /// `plies` counts the move on `cell`.
    fn line_after(&mut self, cell: Cell, plies: Plies) -> Option<Win> {
        let mut win = no_moves(0);
        if plies > 1 {
            self.prover.place(cell);
            let rest = self.line(plies - 1);
            self.prover.board.undo();
            win = rest?;
        }
        win.line.insert(0, cell.point());
        win.plies += 1;
        Some(win)
    }

    /// `expected` is thought to last the `plies`, or is `Cell::NONE`.
    fn longest_defence(&mut self, expected: Cell, plies: Plies) -> Option<Win> {
        self.prover.scope = Scope::AllThreats;
        (self.prover.obeys_limits, self.prover.aborted) = (false, false);
        let (defences, others_lose_in) = self.prover.defences(plies, Visit::First)?;
        let mut longest: Option<Win> = None;
        for cell in self.replies(expected, defences) {
            let at_most =
                if defences.contains(cell) { self.known_length(cell, plies) } else { others_lose_in };
            let beats = |plies: u32| longest.as_ref().is_none_or(|longest| plies > longest.plies);
            if beats(at_most.into()) && self.prover.board.allows(cell) {
                let win = self.line_after(cell, at_most)?;
                if beats(win.plies) {
                    longest = Some(win);
                }
            }
        }
        Some(longest.unwrap_or(no_moves(others_lose_in)))
    }

    /// The defender's moves, in the order in which a person would think of them. Against a four they are only
    /// the blocks, so a line ends where Black may not block.
    fn replies(&self, expected: Cell, defences: CellSet) -> Vec<Cell> {
        let board = &self.prover.board;
        let groups = [defences, board.last_stands(), board.candidates(), *board.empties()];
        let groups = if board.must_block() { &groups[..2] } else { &groups[..] };
        let mut seen = CellSet::from_iter([Cell::NONE]);
        let is_new = |&cell: &Cell| {
            let is_new = !seen.contains(cell);
            seen.insert(cell);
            is_new
        };
        [expected].into_iter().chain(groups.iter().flat_map(CellSet::iter)).filter(is_new).collect()
    }

    /// How long the defence on `cell` lasts by the table, or else `plies`.
    fn known_length(&self, cell: Cell, plies: Plies) -> Plies {
        let mut question = self.prover.question(plies - 1);
        (question.hash, question.attacker_to_move) = (self.prover.board.hash_after(cell), true);
        let known = self.prover.shared.table.find(question).filter(|&numbers| question.is_won(numbers));
        known.map_or(plies, |numbers| numbers.plies + 1)
    }

    /// The length of the shortest win found, the best move, and whether no win is shorter.
    fn shorten(&mut self, plies: Plies) -> Option<(Plies, Cell, bool)> {
        let prover = &mut self.prover;
        prover.obeys_limits = false;
        let known = prover.recall(plies)?;
        let (mut plies, mut best) = (known.plies?, known.best);
        prover.obeys_limits = true;
        // Each move may use half of what is left, so that the later ones get their share.
        prover.allowance = prover.nodes + self.nodes.saturating_sub(prover.nodes) / 2;
        while plies > 2 && self.cut_short < MOST_CUT_SHORT {
            match prover.decide(plies - 2) {
                Some(Found { plies: Some(shorter), best: better }) => (plies, best) = (shorter, better),
                Some(Found { plies: None, best: defence }) => {
                    // The defence that refutes every shorter win is the longest.
                    let defends = !prover.is_attacking() && defence != Cell::NONE;
                    return Some((plies, if defends { defence } else { best }, true));
                }
                None => {
                    self.cut_short += 1;
                    break;
                }
            }
        }
        Some((plies, best, plies <= 2))
    }
}

fn no_moves(plies: Plies) -> Win {
    Win { line: Vec::new(), plies: plies.into(), shortest: false }
}
