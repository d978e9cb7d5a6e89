//! What each thread has found, and how the threads' findings become one answer.

use super::RootMove;
use super::root_moves::{prefer_a_move_that_may_hold, prefer_the_longest_defence};
use crate::score::{MOST_GUESSED, is_loss, is_win};

/// Where one thread's search has ended.
pub struct Finding {
    /// Best first.
    pub moves: Vec<RootMove>,
    /// The last iteration that was completed.
    pub depth: u32,
    /// The depth that chose the best move, which may be that of an iteration cut short.
    pub(super) best_move_depth: f32,
}

impl Finding {
    /// Takes over another thread's proof that a move loses.
    fn learn_loss(&mut self, lost: &RootMove) {
        let Some(index) = self.moves.iter().position(|own| own.cell == lost.cell && !own.lost) else {
            return;
        };
        self.moves[index] = lost.clone();
        if self.moves[0].lost && !prefer_a_move_that_may_hold(&mut self.moves) {
            prefer_the_longest_defence(&mut self.moves);
        }
    }
}

/// The best-informed thread's finding, with every loss that the others have proven.
pub(super) fn combine(mut findings: Vec<Finding>) -> Finding {
    let reported_depth = findings[0].depth;
    let mut best = findings.swap_remove(best_informed(&findings));
    findings
        .iter()
        .flat_map(|other| &other.moves)
        .filter(|known| known.lost)
        .for_each(|lost| best.learn_loss(lost));
    // A search cut short must not claim a loss that the moves it did not reach may put off or avoid.
    if best.moves[0].lost && best.moves.iter().any(|other| !other.lost) {
        best.moves[0].score = -MOST_GUESSED;
    }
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

    #[test]
    fn a_loss_is_claimed_only_once_every_move_is_refuted() {
        let cut_short = || finding(9.0, [(1, -win_in(8)), (2, 5)]);
        assert_eq!(combine(vec![cut_short()]).moves[0].score, -MOST_GUESSED);
        let other = finding(7.0, [(2, -win_in(12)), (1, 5)]);
        assert_eq!(combine(vec![cut_short(), other]).moves[0].score, -win_in(12));
    }
}
