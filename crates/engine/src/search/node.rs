//! One node below the root. A proven score never rests on a guess: nothing is pruned until a move that
//! does not lose has been found, and a loss counts the moves that were never listed.

use super::{MOST_PLIES, Searcher};
use crate::board::WinByFours;
use crate::cell::{Cell, CellSet};
use crate::rough;
use crate::score::{self, INFINITE, SCALE, Score, is_loss, is_proven, win_in};
use crate::table::{Bound, Entry};

#[derive(Clone, Copy)]
pub struct Node {
    pub ply: usize,
    pub depth: f32,
    pub alpha: Score,
    pub beta: Score,
    /// Whether a cut-off is expected here.
    pub cut: bool,
}

impl Node {
    fn is_principal(&self) -> bool {
        self.beta - self.alpha > 1
    }

    fn child(&self, depth: f32) -> Node {
        let cut = !self.is_principal() && !self.cut;
        Node { ply: self.ply + 1, depth, alpha: -self.beta, beta: -self.alpha, cut }
    }

    /// A child that only asks whether the move beats alpha.
    fn scout(&self, depth: f32, cut: bool) -> Node {
        Node { ply: self.ply + 1, depth, alpha: -self.alpha - 1, beta: -self.alpha, cut }
    }
}

/// The moves worth trying in a position.
pub struct Choices {
    pub moves: CellSet,
    /// Under a threat, every other move is proven to lose within this many plies.
    pub others_lose_in: Option<usize>,
    /// The depth that one of them uses up.
    cost: f32,
}

impl Choices {
    pub fn threatened(&self) -> bool {
        self.others_lose_in.is_some()
    }
}

/// For a side that has no four to block: its move, an open four, a block and the five.
const QUICKEST_LOSS: usize = 4;

/// The best of the moves tried so far.
struct Progress {
    node: Node,
    /// The evaluation.
    guess: Score,
    score: Score,
    best: Cell,
    count: usize,
    /// The first few moves that caused no cut-off.
    failures: [Cell; 8],
}

impl Searcher<'_> {
    pub(super) fn search(&mut self, mut node: Node) -> Score {
        let ply = node.ply;
        self.plies[ply].line.clear();

        // 1. Ends that need no search.
        let quick_win = self.board.quick_win();
        if quick_win != Some(1) && node.beta > win_in(ply + 5) && self.board.wins_in_three() {
            return win_in(ply + 3);
        }
        if let Some(plies) = quick_win {
            return win_in(ply + plies as usize);
        }
        if self.board.is_full() || ply >= MOST_PLIES || self.should_abort() {
            return 0;
        }
        if self.board.must_block() {
            return self.block(node);
        }

        // 2. At the horizon, the evaluation stands unless fours win.
        if node.depth <= 0.0 {
            let guess = self.evaluate();
            let win = if guess < node.beta { self.win_by_fours() } else { None };
            return win.map_or(guess, |win| win_in(ply + win.plies as usize));
        }

        // 3. A shorter win is known elsewhere.
        if node.alpha >= win_in(ply + 5) {
            return node.alpha;
        }

        // 4. The hash table.
        let (hash, may_guess) = (self.board.hash(), !node.is_principal());
        let entry = self.shared.table.find(hash);
        let entry = entry.map(|entry| Entry { score: score::later(entry.score, -(ply as i32)), ..entry });
        let least_depth = node.depth - self.parameters.hash_slack;
        if let Some(entry) = entry.filter(|entry| may_guess && settles(entry, node.beta, least_depth)) {
            return entry.score;
        }

        // 5. Futility: so far ahead that the opponent will not come here.
        let guess = self.evaluate();
        let p = &self.parameters;
        let under_three = if self.board.faces_three() { p.futility_under_three } else { 0.0 };
        let futility = (p.futility_margin + p.futility_per_ply * node.depth + under_three) as Score;
        let razor = (p.razor_margin + p.razor_per_ply_squared * node.depth * node.depth) as Score;
        if may_guess && guess - futility >= node.beta && !is_proven(node.beta) && !self.faces_trap() {
            return guess - futility;
        }

        // 6. A win by fours.
        if (entry.is_none() || node.is_principal())
            && let Some(WinByFours { plies, .. }) = self.win_by_fours()
        {
            let score = win_in(ply + plies as usize);
            if score >= node.beta || node.depth < plies as f32 {
                return score;
            }
        }

        // 7. Razoring: so far behind that only those fours could have helped.
        if may_guess && guess + razor <= node.alpha && !is_proven(node.alpha) {
            return guess;
        }

        // 8. The moves.
        let choices = self.choices();
        let hash_move = entry.map_or(Cell::NONE, |entry| entry.best);
        if hash_move == Cell::NONE && node.depth >= 3.0 {
            node.depth -= self.parameters.unknown_node_reduction;
        }
        self.plies[ply + 2].killer = Cell::NONE;
        let mut progress =
            Progress { node, guess, score: -INFINITE, best: Cell::NONE, count: 0, failures: [Cell::NONE; 8] };
        if choices.moves.contains(hash_move) && self.board.allows(hash_move) {
            self.try_move(&mut progress, hash_move, choices.cost, 0.0);
        }
        if progress.score < node.beta {
            self.try_other_moves(&mut progress, &choices, hash_move);
        }
        if is_loss(progress.score) && progress.score < node.beta && !self.aborted {
            self.confirm_loss(&mut progress, &choices);
        }
        if self.aborted {
            return 0;
        }
        if progress.count == 0 {
            return choices.others_lose_in.map_or(0, |plies| -win_in(ply + plies));
        }
        self.remember(&node, &progress)
    }

    /// Stores the result of a node's moves, and returns its score.
    fn remember(&mut self, node: &Node, &Progress { guess, mut score, best, .. }: &Progress) -> Score {
        let (bound, refutes_guess) = match score {
            _ if score >= node.beta => (Bound::Lower, score > guess),
            _ if score > node.alpha => (Bound::Exact, true),
            _ => (Bound::Upper, score < guess),
        };
        if refutes_guess && !is_proven(score) {
            self.memory.corrections.record(&self.board, score - guess, node.depth);
        }
        // A shallow search that ends far above beta has often been lucky.
        if bound == Bound::Lower && !is_proven(score) && !is_proven(node.beta) {
            score -=
                ((score - node.beta) as f32 * self.parameters.surplus_doubt / (node.depth + 1.0)) as Score;
        }
        let stored = score::later(score, node.ply as i32);
        self.shared.table.store(self.board.hash(), Entry { best, score: stored, depth: node.depth, bound });
        score
    }

    /// Whether White threatens a four that Black may not block, of which the evaluation knows little.
    fn faces_trap(&mut self) -> bool {
        self.board.has_fouls(self.board.to_move())
            && !self.board.faces_three()
            && self.board.faces_win_in_three()
    }

    /// All the `choices` lose, but another move may last longer, or, with no threat on the board, even hold.
    fn confirm_loss(&mut self, progress: &mut Progress, choices: &Choices) {
        let Node { ply, alpha, .. } = progress.node;
        let at_best = choices.others_lose_in.map_or(INFINITE, |plies| -win_in(ply + plies));
        if at_best <= alpha || choices.others_lose_in == Some(QUICKEST_LOSS) {
            progress.score = progress.score.max(at_best);
        } else {
            let moves = self.board.empties().iter().filter(|&cell| !choices.moves.contains(cell)).collect();
            self.try_other_moves(progress, &Choices { moves, ..*choices }, Cell::NONE);
            progress.score = progress.score.min(at_best);
        }
    }

    /// Blocking a four is no choice, so it uses no depth.
    fn block(&mut self, mut node: Node) -> Score {
        let mut best = -win_in(node.ply + 2);
        for cell in self.board.blocks().iter() {
            if best < node.beta && self.board.allows(cell) {
                self.place(cell);
                let score = -self.search(node.child(node.depth));
                self.board.undo();
                best = best.max(score);
                if score > node.alpha {
                    self.extend_line(&node, cell);
                    node.alpha = score;
                }
            }
        }
        best
    }

    /// For a side that has no four to block.
    pub fn choices(&mut self) -> Choices {
        if self.board.faces_three() {
            Choices {
                moves: self.board.defences_to_three(),
                others_lose_in: Some(QUICKEST_LOSS),
                cost: self.parameters.three_reply_cost,
            }
        } else if let Some((moves, plies)) = self.defences_to_fours() {
            Choices {
                moves,
                others_lose_in: Some(1 + plies as usize),
                cost: self.parameters.fours_reply_cost,
            }
        } else {
            let moves = self.board.cpu.run(
                #[inline(always)]
                || self.board.candidates(),
            );
            Choices { moves, others_lose_in: None, cost: 1.0 }
        }
    }

    fn try_other_moves(&mut self, progress: &mut Progress, choices: &Choices, skipped: Cell) {
        let node = progress.node;
        let p = &self.parameters;
        let most_moves = (p.move_count + p.move_count_per_ply * node.depth) as usize;
        let widest_gap = p.prune_gap + p.prune_gap_per_ply * node.depth;
        let behind = if is_proven(node.alpha) { 0.0 } else { (node.alpha - progress.guess) as f32 / SCALE };
        let by_position = p.reduction_when_behind * behind.clamp(-1.0, 1.5);
        let (cost_by_doubt, usual_doubt) = (p.cost_by_doubt, p.usual_doubt);
        let mut list = self.order_moves(&choices.moves, choices.threatened(), self.plies[node.ply].killer);
        while let Some((cell, gap)) = self.next_move(&mut list) {
            if cell == skipped || !self.board.allows(cell) {
                continue;
            }
            if !is_loss(progress.score) && (progress.count >= most_moves || gap > widest_gap) {
                break;
            }
            let (cost, reduction) = match progress.count {
                0 => ((choices.cost + cost_by_doubt * (self.doubt(&list) - usual_doubt)).max(0.0), 0.0),
                count => (choices.cost, (self.reduction(&node, count, gap) + by_position).max(0.0)),
            };
            self.try_move(progress, cell, cost, reduction);
            if progress.score >= node.beta || self.aborted {
                break;
            }
        }
        self.release_moves(list);
    }

    /// For a move that has `count` before it.
    pub(super) fn reduction(&self, node: &Node, count: usize, gap: f32) -> f32 {
        let p = &self.parameters;
        let by_count = p.reduction_by_count * rough::ln(node.depth.max(1.0)) * rough::ln(count as f32 + 1.0);
        let by_node = match (node.is_principal(), node.cut) {
            (true, _) => -p.reduction_relief,
            (false, true) => p.reduction_at_cut,
            (false, false) => 0.0,
        };
        (by_count + p.reduction_by_gap * gap + by_node).max(0.0)
    }

    fn try_move(&mut self, progress: &mut Progress, cell: Cell, cost: f32, reduction: f32) {
        let node = progress.node;
        let score =
            self.score_move(&node, cell, node.depth - cost, (progress.count > 0).then_some(reduction));
        if self.aborted {
            return;
        }
        progress.score = progress.score.max(score);
        if score > node.alpha {
            progress.best = cell;
            progress.node.alpha = score;
            self.extend_line(&node, cell);
        }
        if score >= node.beta {
            let color = self.board.to_move();
            self.plies[node.ply].killer = cell;
            self.memory.history.record(color, cell, node.depth, true);
            for &failure in progress.failures.iter().take(progress.count) {
                self.memory.history.record(color, failure, node.depth, false);
            }
        } else if let Some(slot) = progress.failures.get_mut(progress.count) {
            *slot = cell;
        }
        progress.count += 1;
    }

    /// A move with a `reduction` is expected to fail, so it is first searched cheaply to confirm that.
    #[inline(always)]
    pub(super) fn score_move(
        &mut self,
        node: &Node,
        cell: Cell,
        depth: f32,
        reduction: Option<f32>,
    ) -> Score {
        self.shared.positions.prefetch(self.board.hash_after(cell));
        if depth > 0.0 {
            self.shared.table.prefetch(self.board.hash_after(cell));
        }
        self.place(cell);
        let mut score = INFINITE;
        if let Some(reduction) = reduction {
            if reduction > 0.25 && depth > 0.0 {
                score = -self.search(node.scout(depth - reduction, true));
            }
            if score > node.alpha && node.is_principal() {
                score = -self.search(node.scout(depth, true));
            }
        }
        if score > node.alpha {
            score = -self.search(node.child(depth));
        }
        self.board.undo();
        score
    }

    fn extend_line(&mut self, node: &Node, cell: Cell) {
        if node.is_principal() {
            let [here, next] = self.plies.get_disjoint_mut([node.ply, node.ply + 1]).expect("two plies");
            here.line.clear();
            here.line.push(cell);
            here.line.extend(&next.line);
        }
    }
}

/// Whether a stored result says on which side of `beta` the score is. A proof holds at any depth.
fn settles(entry: &Entry, beta: Score, least_depth: f32) -> bool {
    let deep_enough = entry.depth >= least_depth;
    if entry.score >= beta {
        entry.bound != Bound::Upper && (deep_enough || score::is_win(entry.score))
    } else {
        entry.bound != Bound::Lower && (deep_enough || is_loss(entry.score))
    }
}
