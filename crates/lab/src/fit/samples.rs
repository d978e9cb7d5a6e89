//! Turns games into examples for the evaluation and the policy.

use qiyuan_engine::Engine;
use qiyuan_engine::tuning::{self, Features};
use qiyuan_gomoku::{Point, Position};

use crate::record::Record;

/// How much of a position's target comes from later in the game rather than from its own search.
const HINDSIGHT: f32 = 0.6;

pub struct Sample {
    pub features: Features,
    /// The expected result for the side to move.
    pub target: f32,
    /// The search's choice among the features' moves.
    pub best: Option<usize>,
}

pub fn add(samples: &mut Vec<Sample>, engine: &mut Engine, record: &Record) {
    let targets = targets(record);
    let points: Vec<Point> = record.turns.iter().map(|turn| turn.point).collect();
    tuning::walk(engine, &Position::new(record.variant), &points, |index, mut features| {
        let turn = record.turns[index];
        if index >= record.opening.into() {
            // In a lost position the choice is only the longest way to lose.
            let instructive =
                turn.chosen && tuning::win_rate(turn.score.into()) > 0.0 && features.moves.len() > 1;
            let best = features.moves.iter().position(|known| instructive && known.point == turn.point);
            if best.is_none() {
                features.moves = Vec::new();
            }
            samples.push(Sample { features, target: targets[index], best });
        }
    });
}

/// Blends each score with those that follow and with the result, but never across a careless move.
fn targets(record: &Record) -> Vec<f32> {
    let for_black = f32::from(record.black_half_points) / 2.0;
    let mut next = if record.turns.len().is_multiple_of(2) { for_black } else { 1.0 - for_black };
    let mut targets = vec![0.0; record.turns.len()];
    for (target, turn) in targets.iter_mut().zip(&record.turns).rev() {
        let own = tuning::win_rate(turn.score.into());
        let settled = !turn.chosen || tuning::mate(turn.score.into()).is_some();
        next = if settled { own } else { (1.0 - HINDSIGHT) * own + HINDSIGHT * (1.0 - next) };
        *target = next;
    }
    targets
}
