//! Iterative deepening over the moves at the root.

use std::cmp::Reverse;

use super::node::Node;
use super::root_moves::{IGNORES_THREAT, RootMove, prefer_a_move_that_may_hold, prefer_the_longest_defence};
use super::{Finding, Searcher};
use crate::Limits;
use crate::pattern::Threat;
use crate::score::{INFINITE, MOST_GUESSED, Score, is_loss, is_proven, win_in};

pub(super) const MOST_DEPTH: u32 = 60;
/// Iterations spent looking for a shorter win or a longer defence, once the result is proven.
const ITERATIONS_AFTER_PROOF: u32 = 3;

impl Searcher<'_> {
    /// Searches ever deeper, keeping the best moves first. `report` is told of each depth and of the nodes so far.
    pub(super) fn deepen(
        &mut self,
        mut moves: Vec<RootMove>,
        mut report: impl FnMut(u32, u64, &[RootMove]),
    ) -> Finding {
        let limits = self.shared.limits;
        let lines = limits.lines.min(moves.len());
        let (mut completed, mut best_move_depth, mut proven_for, mut unrest) = (0, 0.0, 0, 1.0);
        // The first depth is never cut short, for without it not even a five would be seen.
        self.next_check = u64::MAX;
        let last_depth = limits.depth.unwrap_or(MOST_DEPTH).clamp(1, MOST_DEPTH);
        for depth in 1..=last_depth {
            let previous_best = moves[0].cell;
            for line in 0..lines {
                // Where all the moves get a line, the first depth is quicker if it does not compare them.
                let end = if depth == 1 && lines == moves.len() { line + 1 } else { moves.len() };
                self.aspire(&mut moves[line..end], (depth as f32 + self.extra_depth).min(last_depth as f32));
            }
            if !self.aborted || moves[0].cell != previous_best {
                best_move_depth = moves[0].best_at_depth;
            }
            if self.aborted {
                if moves[0].lost {
                    prefer_the_longest_defence(&mut moves);
                }
                break;
            }
            moves[..lines].sort_by_key(|known| Reverse(known.score));
            completed = depth;
            report(depth, self.count_nodes(), &moves);
            self.check_limits();

            proven_for =
                if moves[..lines].iter().all(|known| is_proven(known.score)) { proven_for + 1 } else { 0 };
            unrest = unrest / 2.0 + f32::from(moves[0].cell != previous_best);
            let only_move = limits.playing && !moves[0].lost && moves[1..].iter().all(|other| other.lost);
            // A best move that keeps changing deserves more of the clock. Helpers go on until the first thread ends.
            let target = limits.target.filter(|_| !self.is_helper);
            let time_up =
                target.is_some_and(|time| self.shared.started.elapsed() > time.mul_f32(0.6 + unrest));
            if proven_for > ITERATIONS_AFTER_PROOF || only_move || time_up || self.aborted {
                break;
            }
        }
        self.count_nodes();
        Finding { moves, depth: completed, best_move_depth }
    }

    /// Brings the best of `moves` to the front, first trying a narrow window around the last score.
    fn aspire(&mut self, moves: &mut [RootMove], depth: f32) {
        let expected = moves[0].score;
        let mut width = self.parameters.aspiration as Score;
        let (mut alpha, mut beta) = if depth < 4.0 || is_proven(expected) {
            (-INFINITE, INFINITE)
        } else {
            (expected - width, expected + width)
        };
        while !self.aborted {
            let score = self.search_root(moves, Node { ply: 0, depth, alpha, beta, cut: false });
            width *= 2;
            if score <= alpha {
                alpha = if score - width < -MOST_GUESSED { -INFINITE } else { score - width };
            } else if score >= beta {
                beta = if score + width > MOST_GUESSED { INFINITE } else { score + width };
            } else {
                break;
            }
        }
    }

    fn search_root(&mut self, moves: &mut [RootMove], mut node: Node) -> Score {
        let (mut best, p) = (-INFINITE, &self.parameters);
        let widest_gap = match self.shared.limits {
            Limits { lines: 1, only, .. } if only.is_empty() => {
                p.root_gap + p.root_gap_per_ply_squared * node.depth * node.depth
            }
            _ => f32::INFINITY,
        };
        for index in 0..moves.len() {
            let RootMove { cell, bias, gap, lost, known_win, far, .. } = moves[index];
            // A move that ignores a threat is refuted at once, which is worth knowing.
            let waits = index > 0 && known_win.is_none() && (widest_gap..IGNORES_THREAT).contains(&gap);
            if (lost || far || waits) && !is_loss(best) {
                continue;
            }
            let shift = |score: Score, by: Score| if is_proven(score) { score } else { score + by };
            let window = Node { alpha: shift(node.alpha, -bias), beta: shift(node.beta, -bias), ..node };
            let reduction = (index > 0).then(|| self.reduction(&node, index, gap));
            let searched = if self.board.threat(cell, self.board.to_move()) == Threat::Five {
                self.plies[1].line.clear();
                win_in(1)
            } else {
                shift(self.score_move(&window, cell, node.depth - 1.0, reduction), bias)
            };
            let score = searched.max(known_win.unwrap_or(-INFINITE));
            if self.aborted {
                break;
            }
            best = best.max(score);
            // Only an upper bound or an exact score proves a loss.
            moves[index].lost |= is_loss(score) && score < node.beta;
            if score > node.alpha {
                let found = &mut moves[index];
                (found.score, found.far, found.best_at_depth) = (score, false, node.depth);
                let rest = &self.plies[1].line;
                let has_better_line = match known_win {
                    Some(known) => searched > known || searched == known && rest.len() >= found.line.len(),
                    // A score above the window comes with no line, and the search may end before it has another.
                    None => score < node.beta || is_proven(score) || !rest.is_empty(),
                };
                if has_better_line {
                    found.line.truncate(1);
                    found.line.extend(rest);
                }
                moves[..=index].rotate_right(1);
                node.alpha = score;
                if score >= node.beta {
                    break;
                }
            } else if index == 0 || moves[index].lost {
                moves[index].score = score;
            }
        }
        prefer_a_move_that_may_hold(moves);
        best
    }
}
