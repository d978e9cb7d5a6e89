//! Turns games into examples for the evaluation and the policy, and measures how well they are learned.

use std::fmt;

use qiyuan_engine::tuning::{self, Features};
use qiyuan_gomoku::{Point, Position, Rule};

use crate::record::Record;
use crate::variation::Variation;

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

/// What `keep` makes of each sample and its game's number: those to learn from, and those held out.
/// `hindsight` is how much of a target comes from later in the game rather than from the position's own search.
pub fn split<T>(
    games: &[Record],
    engine: &Variation,
    hindsight: f32,
    keep: impl Fn(usize, Sample) -> T,
) -> (Vec<T>, Vec<T>) {
    let mut engines = Rule::ALL.iter().map(|_| engine.engine(0)).collect::<Vec<_>>();
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    for (number, game) in games.iter().enumerate() {
        let kept = if (number + 1) % HELD_OUT_ONE_IN == 0 { &mut held_out } else { &mut training };
        let (engine, targets) = (&mut engines[game.variant.rule() as usize], targets(game, hindsight));
        let points: Vec<Point> = game.turns.iter().map(|turn| turn.point).collect();
        tuning::walk(engine, &Position::new(game.variant), &points, |index, mut features| {
            let turn = game.turns[index];
            if index >= game.opening.into() {
                // In a lost position the choice is only the longest way to lose.
                let instructive =
                    turn.chosen && tuning::win_rate(turn.score.into()) > 0.0 && features.moves.len() > 1;
                let best = features.moves.iter().position(|known| instructive && known.point == turn.point);
                if best.is_none() {
                    features.moves = Vec::new();
                }
                kept.push(keep(number, Sample { turn: index, features, target: targets[index], best }));
            }
        });
    }
    (training, held_out)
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
