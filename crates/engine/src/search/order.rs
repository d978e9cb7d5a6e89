//! The order in which a node tries its moves.

use std::f32::consts::LOG2_E;
use std::ops::Range;

use super::Searcher;
use super::memory::History;
use crate::cell::{CELLS, Cell, CellSet};
use crate::rough;
use crate::simd::LANES;
use crate::weights::POLICY_SCALE;

/// A key is a move's score above its cell, made positive, so that keys are unique and sort as numbers.
const CELL_BITS: u32 = CELLS.ilog2();
const SCORE_OFFSET: i32 = 1 << 20;

/// Hands out moves, best first. Most nodes want only a few, so each is found by a scan instead of a sort.
pub struct MoveList {
    keys: Range<usize>,
    previous: u32,
    first: u32,
}

impl Searcher<'_> {
    /// Lists `moves` on top of the open lists. [`Searcher::release_moves`] must follow.
    pub(super) fn order_moves(&mut self, moves: &CellSet, threatened: bool, killer: Cell) -> MoveList {
        let start = self.keys.len();
        let history_weight = (self.parameters.history_weight * POLICY_SCALE) as i32;
        let killer_bonus = (self.parameters.killer_weight * POLICY_SCALE) as i32;
        if let Some(evaluator) = &mut self.evaluator {
            evaluator.policy(&self.board, moves, threatened, &mut self.network_policies);
        }
        let (board, keys, mut policies) = (&self.board, &mut self.keys, self.network_policies.iter());
        let history = self.memory.history.of(board.to_move());
        board.cpu.run(
            #[inline(always)]
            || {
                let policy = board.policy(threatened);
                for cell in moves.iter() {
                    let learned =
                        (i32::from(history[cell.index()]) * history_weight) >> History::FULL.ilog2();
                    let guess = policy(cell) + policies.next().unwrap_or(&0);
                    let score = guess + learned + i32::from(cell == killer) * killer_bonus;
                    keys.push(((score + SCORE_OFFSET) as u32) << CELL_BITS | cell.index() as u32);
                }
            },
        );
        let end = keys.len().next_multiple_of(LANES);
        keys.extend([0; LANES]);
        keys.truncate(end);
        MoveList { keys: start..end, previous: u32::MAX, first: 0 }
    }

    /// The next move, and how far it is behind the first in log-odds.
    #[inline(always)]
    pub(super) fn next_move(&self, list: &mut MoveList) -> Option<(Cell, f32)> {
        let key = self.board.cpu.next_below(&self.keys[list.keys.clone()], list.previous);
        list.previous = key;
        list.first = list.first.max(key);
        let gap = ((list.first >> CELL_BITS) - (key >> CELL_BITS)) as f32 / POLICY_SCALE;
        (key != 0).then_some((Cell::from_index(key as usize), gap))
    }

    /// How unsure the policy is: minus the logarithm of its favourite's chance. Odds are rounded to powers of two.
    pub(super) fn doubt(&self, list: &MoveList) -> f32 {
        const FAVOURITE: u32 = 1 << 20;
        const HALVINGS_PER_STEP: u32 = (65536.0 * LOG2_E / POLICY_SCALE) as u32;
        const MOST_GAP: u32 = 20 * POLICY_SCALE as u32;
        let keys = &self.keys[list.keys.clone()];
        let total: u32 = self.board.cpu.run(
            #[inline(always)]
            || {
                let favourite = keys.iter().fold(0, |best, &key| best.max(key)) >> CELL_BITS;
                let gaps = keys.iter().map(|key| (favourite - (key >> CELL_BITS)).min(MOST_GAP));
                gaps.map(|gap| FAVOURITE >> ((gap * HALVINGS_PER_STEP + 32768) >> 16)).sum()
            },
        );
        rough::ln(total.max(FAVOURITE) as f32 / FAVOURITE as f32)
    }

    pub(super) fn release_moves(&mut self, list: MoveList) {
        self.keys.truncate(list.keys.start);
    }
}
