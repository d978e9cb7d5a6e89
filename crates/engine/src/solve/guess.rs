//! First guesses at the proof numbers of moves, from the engine's evaluation and policy.

use super::moves::OpenMoves;
use super::numbers::Numbers;
use super::prover::Child;
use crate::board::Board;
use crate::network::Evaluator;
use crate::pattern::Threat;
use crate::rough;
use crate::score::SCALE;
use crate::weights::POLICY_SCALE;

/// The logarithm of the work that a move is expected to take, as weights on two log-odds: how far the move
/// is behind the policy's favourite, and how far the mover is ahead.
struct Guess {
    to_confirm: [f32; 2],
    to_refute: [f32; 2],
}

const ATTACK: Guess = Guess { to_confirm: [0.7, -0.5], to_refute: [-0.3, 0.5] };
const DEFENCE: Guess = Guess { to_confirm: [0.7, -0.3], to_refute: [-0.3, 0.3] };
const MOST_GAP: f32 = 12.0;
const MOST_LEAD: f32 = 6.0;
/// In log-odds. The policy likes fours, but most are better kept for later.
const FOUR_PENALTY: f32 = 1.5;
/// The logarithm of how much harder a win is taken to be with each ply, so that the search does not sink into
/// one line.
const WORK_PER_PLY: f32 = 0.1;
const MOST_PLIES_COUNTED: usize = 100;

pub struct Guesser {
    evaluator: Option<Evaluator>,
    /// The moves that were on the board at the start.
    played: usize,
    policies: Vec<i32>,
}

impl Guesser {
    /// The board must not take back any move that it has now.
    pub fn new(board: &Board) -> Guesser {
        let evaluator = board.model.network.clone().map(|network| Evaluator::new(network, board));
        Guesser { evaluator, played: board.played().len(), policies: Vec::new() }
    }

    /// Adds a child for each of the `open` moves.
    pub fn list(&mut self, board: &Board, open: &OpenMoves, is_attacking: bool, children: &mut Vec<Child>) {
        let lead = self.judge(board, open).clamp(-MOST_LEAD, MOST_LEAD);
        for (cell, policy) in open.moves.iter().zip(&mut self.policies) {
            if is_attacking && board.threat(cell, board.to_move()) >= Threat::BareFour {
                *policy -= (FOUR_PENALTY * POLICY_SCALE) as i32;
            }
        }
        let by_depth = WORK_PER_PLY * (board.played().len() - self.played).min(MOST_PLIES_COUNTED) as f32;
        let (guess, to_refute, to_confirm) =
            if is_attacking { (ATTACK, 0.0, by_depth) } else { (DEFENCE, by_depth, 0.0) };
        children.extend(open.moves.iter().zip(self.gaps()).map(|(cell, gap)| {
            let work =
                |[by_gap, by_lead]: [f32; 2], more: f32| rough::exp(by_gap * gap + by_lead * lead + more);
            Child {
                cell,
                numbers: Numbers::open(work(guess.to_refute, to_refute), work(guess.to_confirm, to_confirm)),
            }
        }));
    }

    /// The log-odds that the mover wins, or 0 if the mover has a four to block. [`Guesser::gaps`] may follow.
    pub fn judge(&mut self, board: &Board, OpenMoves { moves, threatened, .. }: &OpenMoves) -> f32 {
        self.policies.clear();
        self.policies.resize(moves.iter().count(), 0);
        if board.must_block() || self.policies.is_empty() {
            return 0.0;
        }
        let mut score = board.evaluate();
        if let Some(evaluator) = &mut self.evaluator {
            evaluator.policy(board, moves, *threatened, &mut self.policies);
            score += evaluator.value(board);
        }
        let by_shapes = board.policy(*threatened);
        moves.iter().zip(&mut self.policies).for_each(|(cell, policy)| *policy += by_shapes(cell));
        score as f32 / SCALE
    }

    /// How far each move just judged is behind the policy's favourite, in log-odds.
    pub fn gaps(&self) -> impl Iterator<Item = f32> {
        let favourite = self.policies.iter().copied().max().unwrap_or(0);
        self.policies.iter().map(move |policy| ((favourite - policy) as f32 / POLICY_SCALE).min(MOST_GAP))
    }
}
