//! Turns a proof into a line: the shortest win against the longest defence, as far as the limits allow.

use super::numbers::Plies;
use super::prover::Prover;
use super::{Found, Win};
use crate::cell::Cell;
use crate::pattern::Threat;

impl Prover<'_> {
    /// The attacker is known to win within `plies`. Up to `nodes` go into finding better moves for both
    /// sides. `None` if the caller stopped it.
    pub fn play_out(&mut self, mut plies: Plies, nodes: u64) -> Option<Win> {
        let mut win = Win { line: Vec::new(), plies: 0, shortest: false };
        while plies > 0 {
            // Each move may use half of what is left, so that the later ones get their share.
            self.allowance = self.nodes + nodes.saturating_sub(self.nodes) / 2;
            let (length, best, shortest) = self.shorten(plies)?;
            if win.line.is_empty() {
                (win.plies, win.shortest) = (length.into(), shortest);
            }
            let Some(cell) = Some(best).filter(|&cell| cell != Cell::NONE).or_else(|| self.last_stand())
            else {
                break;
            };
            win.line.push(cell.point());
            self.board.place(cell);
            plies = length - 1;
        }
        Some(win)
    }

    /// The length of the shortest win found, the best move, and whether no win is shorter.
    fn shorten(&mut self, plies: Plies) -> Option<(Plies, Cell, bool)> {
        self.obeys_limits = false;
        let known = self.widen(plies)?;
        let (mut plies, mut best) = (known.plies?, known.best);
        self.obeys_limits = true;
        while plies > 2 {
            match self.decide(plies - 2) {
                Some(Found { plies: Some(shorter), best: better }) => (plies, best) = (shorter, better),
                Some(Found { plies: None, best: defence }) => {
                    // The defence that refutes every shorter win is the longest.
                    let defends = !self.is_attacking() && defence != Cell::NONE;
                    return Some((plies, if defends { defence } else { best }, true));
                }
                None => return Some((plies, best, false)),
            }
        }
        Some((plies, best, true))
    }

    /// For a defender whom no move helps: something that at least meets one threat. `None` against a
    /// four that Black may not block.
    fn last_stand(&mut self) -> Option<Cell> {
        let attacker = self.shared.attacker;
        let threats = [Threat::Five, Threat::OpenFour].map(|least| self.board.points_making(attacker, least));
        let choices = [threats[0], threats[1], self.board.candidates(), *self.board.empties()];
        let choices = if self.board.must_block() { &choices[..1] } else { &choices[1..] };
        choices.iter().flat_map(|cells| cells.iter()).find(|&cell| self.board.allows(cell))
    }
}
