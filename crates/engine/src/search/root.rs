//! Iterative deepening over the moves at the root.

use std::cmp::Reverse;

use super::node::Node;
use super::{Finding, Searcher};
use crate::Limits;
use crate::cell::Cell;
use crate::pattern::Threat;
use crate::score::{INFINITE, MOST_GUESSED, Score, is_loss, is_proven, win_in};

const MOST_DEPTH: u32 = 60;
/// Added to the gap of a move that is not among the [`Searcher::choices`], which reduces it to nothing.
const IGNORES_THREAT: f32 = MOST_DEPTH as f32;
/// Iterations spent looking for a shorter win or a longer defence, once the result is proven.
const ITERATIONS_AFTER_PROOF: u32 = 3;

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
    best_at_depth: f32,
    /// Proven to lose.
    pub lost: bool,
    /// Proven to win within five plies, however little the policy and the evaluation think of it.
    wins_soon: bool,
    /// Far from every stone, and searched only if all the other moves lose.
    far: bool,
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
            wins_soon: false,
            far: false,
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
                    moves.push(RootMove { wins_soon, far, ..RootMove::new(cell, guess, gap) });
                }
            }
            self.release_moves(list);
        }
        moves
    }

    /// Searches ever deeper, keeping the best moves first. `report` is told of each depth and of the nodes so far.
    pub(super) fn deepen(
        &mut self,
        mut moves: Vec<RootMove>,
        mut report: impl FnMut(u32, u64, &[RootMove]),
    ) -> Finding {
        let limits = self.shared.limits;
        let lines = limits.lines.min(moves.len());
        let (mut completed, mut best_move_depth, mut proven_for, mut unrest) = (0, 0.0, 0, 1.0);
        // The first depth takes microseconds, and without it not even a five would be seen.
        self.next_check = u64::MAX;
        let last_depth = limits.depth.unwrap_or(MOST_DEPTH).clamp(1, MOST_DEPTH);
        for depth in 1..=last_depth {
            let previous_best = moves[0].cell;
            for line in 0..lines {
                self.aspire(&mut moves[line..], (depth as f32 + self.extra_depth).min(last_depth as f32));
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
            let RootMove { cell, bias, gap, lost, wins_soon, far, .. } = moves[index];
            // A move that ignores a threat is refuted at once, which is worth knowing.
            let waits = index > 0 && !wins_soon && (widest_gap..IGNORES_THREAT).contains(&gap);
            if (lost || far || waits) && !is_loss(best) {
                continue;
            }
            let shift = |score: Score, by: Score| if is_proven(score) { score } else { score + by };
            let window = Node { alpha: shift(node.alpha, -bias), beta: shift(node.beta, -bias), ..node };
            let reduction = (index > 0).then(|| self.reduction(&node, index, gap));
            let score = if self.board.threat(cell, self.board.to_move()) == Threat::Five {
                self.plies[1].line.clear();
                win_in(1)
            } else {
                let searched = shift(self.score_move(&window, cell, node.depth - 1.0, reduction), bias);
                if wins_soon { searched.max(win_in(5)) } else { searched }
            };
            if self.aborted {
                break;
            }
            best = best.max(score);
            // Only an upper bound or an exact score proves a loss.
            moves[index].lost |= is_loss(score) && score < node.beta;
            if score > node.alpha {
                let found = &mut moves[index];
                (found.score, found.far, found.best_at_depth) = (score, false, node.depth);
                // A score above the window comes with no line, and the search may end before it has another.
                if score < node.beta || is_proven(score) || !self.plies[1].line.is_empty() {
                    found.line.truncate(1);
                    found.line.extend(&self.plies[1].line);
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

/// A move that has just been refuted must not stay in front while another may hold. Returns whether one has
/// taken its place.
pub(super) fn prefer_a_move_that_may_hold(moves: &mut [RootMove]) -> bool {
    let alive = moves[0].lost.then(|| moves.iter().position(|other| !other.lost && !other.far)).flatten();
    alive.inspect(|&alive| moves[..=alive].rotate_right(1)).is_some()
}

/// A search cut short must not claim a loss that the moves it did not reach may put off or avoid.
pub(super) fn prefer_the_longest_defence(moves: &mut [RootMove]) {
    let lost = (0..moves.len()).filter(|&index| moves[index].lost);
    let longest = lost.min_by_key(|&index| Reverse(moves[index].score)).unwrap_or(0);
    moves[..=longest].rotate_right(1);
    if moves.iter().any(|other| !other.lost) {
        moves[0].score = -MOST_GUESSED;
    }
}
