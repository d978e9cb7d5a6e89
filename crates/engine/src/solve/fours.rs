//! Wins by continuous fours (VCF). They end most proofs, and they are what makes a move a threat.

use std::collections::HashSet;

use super::moves::{Scope, Visit};
use super::numbers::{Numbers, Plies, after};
use super::prover::Prover;
use super::table::Question;
use crate::board::{Effort, WinByFours};
use crate::cell::{CellSet, STEPS, STRIDE};
use crate::pattern::{Pattern, Threat};

/// For the quick searches of the attacker's win, of a threat, and of the threat of a move that looks good.
const WIN: Effort = Effort { tries: 50, jumps: 1 };
const THREAT: Effort = Effort { tries: 20, jumps: 0 };
const LIKELY_THREAT: Effort = Effort { tries: 80, jumps: 1 };
/// The defender seldom wins by fours, and each of them is searched as a defence anyway.
const DEFENDER_WIN: Effort = Effort { tries: 8, jumps: 0 };
/// Sees only a five or an open four.
const NO_SEARCH: Effort = Effort { tries: 0, jumps: 0 };
/// Keeps what is known of fours apart from what is known of threats in the same position.
const FOURS_KEY: u64 = 0x5851_F42D_4C95_7F2D;
const EVERYWHERE: CellSet = CellSet { rows: [u32::MAX; STRIDE] };

impl Prover<'_> {
    /// A win within `left` plies for the side to move, if it is easy to find.
    pub fn quick_fours(&mut self, left: Plies) -> Option<WinByFours> {
        let effort = match self.scope {
            // Each four is a move of the proof itself.
            Scope::Fours => NO_SEARCH,
            _ if self.is_attacking() => WIN,
            _ => DEFENDER_WIN,
        };
        self.board.win_by_fours(left.into(), effort, &mut self.nodes)
    }

    /// If the attacker would win by fours within `left` plies after a pass: the moves that might prevent it, and
    /// its plies. Only [`Scope::AllThreats`] misses no such win.
    pub fn defences_to_fours(&mut self, left: Plies, visit: Visit) -> Option<(CellSet, Plies)> {
        let effort = if visit == Visit::FirstAfterLikelyMove { LIKELY_THREAT } else { THREAT };
        let quick = self.board.defences_to_fours(left.into(), effort, &mut self.nodes);
        if quick.is_some() || self.scope != Scope::AllThreats {
            return quick.map(|(defences, plies)| (defences, plies as Plies));
        }
        let mut zone = CellSet::default();
        self.board.pass();
        let plies = self.try_every_four(left, &mut zone);
        self.board.pass();
        plies.map(|plies| (self.board.defences_in(zone), plies))
    }

    /// The plies of a win for the side to move, whose `zone` it adds to.
    fn try_every_four(&mut self, left: Plies, zone: &mut CellSet) -> Option<Plies> {
        let own = self.board.to_move();
        let tally = *self.board.tally(own);
        if tally.fours() == 0 || left == 0 {
            return None;
        }
        if tally.fives() > 0 {
            return Some(1);
        }
        if left >= 3 && !self.board.must_block() && tally.open_fours() > 0 {
            let four = self.board.points_making(own, Threat::OpenFour).iter().next()?;
            self.board.note_four(four, own, zone);
            return Some(3);
        }
        let question =
            Question { hash: self.board.hash() ^ FOURS_KEY, scope: Scope::Fours, ..self.question(left) };
        if left < 3 || self.should_abort() || self.shared.table.find(question).is_some() {
            return None;
        }

        let (fours, nodes_before) = (self.board.playable_fours(), self.nodes);
        for forks in [true, false] {
            for four in fours.iter() {
                if (self.board.threat(four, own) >= Threat::FourThree) != forks || !self.board.allows(four) {
                    continue;
                }
                self.place(four);
                let plies = self.try_every_block(after(left, 2), zone);
                self.board.undo();
                if let Some(plies) = plies {
                    self.board.note_four(four, own, zone);
                    return Some(plies + 2);
                }
            }
        }
        if !self.aborted {
            self.shared.table.store(question, Numbers::settled(false, 0), (self.nodes - nodes_before) / 16);
        }
        None
    }

    /// The plies that are left to the five after the block that lasts longest.
    fn try_every_block(&mut self, left: Plies, zone: &mut CellSet) -> Option<Plies> {
        let defender = self.board.to_move();
        if self.board.tally(defender).fives() > 0 {
            return None;
        }
        self.board.blocks().iter().try_fold(1, |longest, block| {
            if !self.board.allows(block) {
                self.board.note_foul(block, zone);
                return Some(longest);
            }
            self.place(block);
            let plies = self.try_every_four(left, zone);
            if plies.is_some() {
                self.board.note_block(block, defender, zone);
            }
            self.board.undo();
            Some(plies?.max(longest))
        })
    }

    /// The attacker's fours, and every point where a stone could give the attacker a win by fours within
    /// `left` plies. Such a stone has to change something in the tree of fours that fails without it.
    pub fn possible_threats(&mut self, left: Plies) -> CellSet {
        let mut cells = self.points_building(Pattern::Three);
        self.gather(left, &mut cells, &mut HashSet::new());
        cells &= *self.board.empties();
        cells
    }

    fn gather(&mut self, left: Plies, cells: &mut CellSet, seen: &mut HashSet<u64>) {
        let attacker = self.shared.attacker;
        if left < 3 || !seen.insert(self.board.hash()) || self.should_abort() {
            return;
        }
        *cells |= self.board.points_making(!attacker, Threat::Five);
        for four in self.board.points_making(attacker, Threat::Foul).iter() {
            if self.board.ends_matter() || !self.board.allows(four) {
                *cells = EVERYWHERE;
            }
        }
        for four in self.board.playable_fours().iter() {
            if *cells == EVERYWHERE {
                return;
            }
            self.place(four);
            let in_line =
                STEPS.into_iter().flat_map(|step| (-4..=4).map(move |steps| four.shifted(steps * step)));
            for cell in in_line.filter(|&cell| self.builds(cell, Pattern::Three)) {
                cells.insert(cell);
            }
            for block in self.board.blocks().iter() {
                if self.board.is_doubtful(block) {
                    *cells = EVERYWHERE;
                }
                self.place(block);
                self.gather(after(left, 2), cells, seen);
                self.board.undo();
            }
            self.board.undo();
        }
    }
}
