//! Lazy SMP: every thread searches the whole tree, and helps the others by what it leaves in the hash table
//! and the position cache.

use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use super::{Finding, Memory, RootMove, Searcher};
use crate::score::{is_loss, is_win};

impl Searcher<'_> {
    /// As [`Searcher::deepen`], helped by a thread for each of `memories`.
    pub fn deepen_with_helpers(
        &mut self,
        moves: Vec<RootMove>,
        memories: &mut [Memory],
        report: impl FnMut(u32, u64, &[RootMove]),
    ) -> Finding {
        let (shared, threads) = (self.shared, memories.len() + 1);
        thread::scope(|scope| {
            let start = |(index, memory)| {
                let (board, moves) = (self.board.clone(), moves.clone());
                // Each thread's depths lie between the others', so that their trees differ.
                let extra_depth = (index + 1) as f32 / threads as f32;
                let help = move || {
                    let mut helper = Searcher { extra_depth, ..Searcher::new(shared, board, memory) };
                    helper.deepen(moves, |_, _, _| {})
                };
                thread::Builder::new().spawn_scoped(scope, help).ok()
            };
            let helpers: Vec<_> = memories.iter_mut().enumerate().filter_map(start).collect();
            let mut findings = vec![self.deepen(moves, report)];
            shared.finished.store(true, Relaxed);
            findings
                .extend(helpers.into_iter().map(|helper| helper.join().expect("a search does not panic")));
            // Several lines are those that have been reported, which are the first thread's.
            if shared.limits.lines == 1 { combine(findings) } else { findings.swap_remove(0) }
        })
    }

    pub(super) fn is_helper(&self) -> bool {
        self.extra_depth > 0.0
    }
}

/// The best-informed thread's finding, with every loss that the others have proven.
fn combine(mut findings: Vec<Finding>) -> Finding {
    let reported_depth = findings[0].depth;
    let mut best = findings.swap_remove(best_informed(&findings));
    findings
        .iter()
        .flat_map(|other| &other.moves)
        .filter(|known| known.lost)
        .for_each(|lost| best.learn_loss(lost));
    Finding { depth: best.depth.max(reported_depth), ..best }
}

/// A proof by any thread outweighs a deeper guess by another.
fn best_informed(findings: &[Finding]) -> usize {
    let worth = |finding: &Finding| {
        let RootMove { cell, score, .. } = finding.moves[0];
        let refuted =
            findings.iter().flat_map(|any| &any.moves).any(|known| known.cell == cell && known.lost);
        // Among refuted moves, one that comes with its loss was chosen as the longest defence.
        (is_win(score).then_some(score), !refuted, is_loss(score), finding.best_move_depth)
    };
    (1..findings.len())
        .fold(0, |best, other| if worth(&findings[other]) > worth(&findings[best]) { other } else { best })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cell::Cell;
    use crate::score::{Score, win_in};

    /// Its moves are given by cell and score, best first.
    fn finding<const N: usize>(best_move_depth: f32, moves: [(usize, Score); N]) -> Finding {
        let moves = moves.map(|(index, score)| {
            let mut known = RootMove::new(Cell::from_index(index), score, 0.0);
            known.lost = is_loss(score);
            known
        });
        Finding { moves: moves.to_vec(), depth: best_move_depth as u32, best_move_depth }
    }

    #[test]
    fn the_deepest_thread_answers_unless_another_has_a_proof() {
        let deep = || finding(9.5, [(1, 40), (2, 10)]);
        for (shallow, is_preferred) in [
            ([(2, 300), (1, 40)], false),
            ([(1, 40), (2, -win_in(8))], false),
            ([(2, win_in(9)), (1, 40)], true),
            ([(2, -300), (1, -win_in(8))], true),
            ([(1, -win_in(10)), (2, -win_in(8))], true),
        ] {
            assert_eq!(best_informed(&[deep(), finding(7.0, shallow)]), usize::from(is_preferred));
            assert_eq!(best_informed(&[finding(7.0, shallow), deep()]), usize::from(!is_preferred));
        }
    }

    #[test]
    fn where_threads_have_refuted_each_others_moves_a_third_is_played() {
        let first = finding(9.0, [(1, 40), (2, -win_in(8)), (3, 5)]);
        let second = finding(9.5, [(2, 30), (1, -win_in(10)), (3, 5)]);
        let moves = combine(vec![first, second]).moves;
        assert_eq!((moves[0].cell, moves[0].lost), (Cell::from_index(3), false));
        assert!(moves[1..].iter().all(|known| known.lost));
    }
}
