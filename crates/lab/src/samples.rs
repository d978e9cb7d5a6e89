//! Turns games into examples for the evaluation and the policy, and measures how well they are learned.

use std::fmt;
use std::sync::Arc;

use qiyuan_engine::Engine;
use qiyuan_engine::tuning::{self, Features, Weights};
use qiyuan_gomoku::{Position, Rule};

use crate::record::Record;

/// One game in this many is kept out of the learning, to measure it.
const HELD_OUT_ONE_IN: usize = 23;

pub struct Sample {
    /// How many moves of its game have been played.
    pub turn: usize,
    pub features: Features,
    /// The expected result for the side to move.
    pub target: f32,
    /// The search's choice among the features' moves.
    pub best: Option<usize>,
}

impl Sample {
    /// The colour whose view is the mover's, for `owner` 0, or the opponent's.
    #[inline(always)]
    pub fn view(&self, owner: usize) -> usize {
        (self.turn + owner) % 2
    }
}

pub fn is_held_out(game: usize) -> bool {
    (game + 1).is_multiple_of(HELD_OUT_ONE_IN)
}

pub struct Sampler {
    /// By rule. They have no network, because the features need none.
    engines: Vec<Engine>,
    /// How much of a target comes from later in the game rather than from the position's own search.
    hindsight: f32,
}

impl Sampler {
    pub fn new(weights: &Weights, hindsight: f32) -> Sampler {
        let weights = Arc::new(Weights { network: None, ..weights.clone() });
        let engine = |_| tuning::engine(Arc::clone(&weights), Default::default());
        Sampler { engines: Rule::ALL.iter().map(engine).collect(), hindsight }
    }

    /// The game's positions that a search would evaluate, in order.
    pub fn samples(&mut self, game: &Record) -> Vec<Sample> {
        let (targets, mut samples) = (targets(game, self.hindsight), Vec::new());
        let engine = &mut self.engines[game.variant.rule() as usize];
        tuning::walk(engine, &Position::new(game.variant), &game.points(), |index, mut features| {
            let turn = game.turns[index];
            if index >= game.opening.into() {
                // In a lost position the choice is only the longest way to lose.
                let instructive =
                    turn.chosen && tuning::win_rate(turn.score.into()) > 0.0 && features.moves.len() > 1;
                let best = features.moves.iter().position(|known| instructive && known.point == turn.point);
                if best.is_none() {
                    features.moves = Vec::new();
                }
                samples.push(Sample { turn: index, features, target: targets[index], best });
            }
        });
        samples
    }
}

/// Blends each score with those that follow and with the result, but never across a careless move.
fn targets(record: &Record, hindsight: f32) -> Vec<f32> {
    let for_black = f32::from(record.black_half_points) / 2.0;
    let mut next = if record.turns.len().is_multiple_of(2) { for_black } else { 1.0 - for_black };
    let mut targets = vec![0.0; record.turns.len()];
    for (target, turn) in targets.iter_mut().zip(&record.turns).rev() {
        let own = tuning::win_rate(turn.score.into());
        let settled = !turn.chosen || tuning::mate(turn.score.into()).is_some();
        next = if settled { own } else { (1.0 - hindsight) * own + hindsight * (1.0 - next) };
        *target = next;
    }
    targets
}

/// Sums of cross-entropies, and counts.
#[derive(Default)]
pub struct Errors {
    value: f64,
    positions: f64,
    policy: f64,
    choices: f64,
    hits: f64,
}

impl Errors {
    pub fn add(&mut self, other: Errors) {
        self.value += other.value;
        self.positions += other.positions;
        self.policy += other.policy;
        self.choices += other.choices;
        self.hits += other.hits;
    }

    #[cfg(test)]
    pub fn total(&self) -> f64 {
        self.value + self.policy
    }

    /// Returns how much the error rises with `log_odds`.
    pub fn count_value(&mut self, log_odds: f32, target: f32) -> f32 {
        let expected = (1.0 / (1.0 + (-log_odds).exp())).clamp(1e-6, 1.0 - 1e-6);
        self.value -= f64::from(target * expected.ln() + (1.0 - target) * (1.0 - expected).ln());
        self.positions += 1.0;
        expected - target
    }

    /// Replaces each move's log-odds with how much the error rises with them.
    pub fn count_policy(&mut self, moves: &mut [f32], best: usize) {
        let highest = moves.iter().copied().fold(f32::MIN, f32::max);
        self.hits += f64::from(moves[best] == highest);
        // The floor keeps later products clear of subnormal floats, which are very slow.
        moves.iter_mut().for_each(|odds| *odds = (*odds - highest).max(-20.0).exp());
        let total: f32 = moves.iter().sum();
        moves.iter_mut().for_each(|odds| *odds /= total);
        self.policy -= f64::from(moves[best].ln());
        self.choices += 1.0;
        moves[best] -= 1.0;
    }
}

impl fmt::Display for Errors {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (value, policy, hits) =
            (self.value / self.positions, self.policy / self.choices, self.hits / self.choices);
        write!(out, "value loss {value:.4}, policy loss {policy:.4}, best move first {:.1}%", 100.0 * hits)
    }
}
