//! Fits the evaluation by logistic regression, and the policy by softmax regression.

mod factors;
mod samples;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use qiyuan_engine::Engine;
use qiyuan_engine::tuning::{Dice, Features, MoveFeatures, OWNERS};
use qiyuan_gomoku::Rule;

use self::factors::{Factors, Flat, Slot};
use self::samples::Sample;
use crate::record;

const BATCH: usize = 2048;
const LEARNING_RATE: f32 = 0.03;
/// One game in this many is kept out of the fit, to measure it.
const HELD_OUT_ONE_IN: usize = 23;

/// Fit the engine's weights to self-play games. With no games, write weights to start from
#[derive(Args)]
pub struct Arguments {
    files: Vec<PathBuf>,
    #[arg(short, long)]
    output: PathBuf,
    #[arg(long, default_value_t = 6)]
    epochs: usize,
    /// How many examples it takes to move a weight away from zero
    #[arg(long, default_value_t = 4.0)]
    caution: f32,
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let mut engines = Rule::ALL.map(|_| Engine::new());
        let (mut training, mut held_out) = (Vec::new(), Vec::new());
        for path in &self.files {
            for (number, game) in (1..).zip(record::read(path)?) {
                let samples = if number % HELD_OUT_ONE_IN == 0 { &mut held_out } else { &mut training };
                samples::add(samples, &mut engines[game.variant.rule() as usize], &game);
            }
        }
        println!("{} positions to fit, {} held out", training.len(), held_out.len());

        let mut factors = Factors::new();
        let (mut step, steps) = (0, self.epochs * training.len().div_ceil(BATCH));
        for epoch in (1..=self.epochs).filter(|_| steps > 0) {
            Dice::new(0, epoch as u64).shuffle(&mut training);
            for batch in training.chunks(BATCH) {
                let (gradient, _) = measure(&factors.flat(), batch);
                let rate = LEARNING_RATE * (1.0 - step as f32 / steps as f32);
                factors.step(&gradient, rate, self.caution / training.len() as f32);
                step += 1;
            }
            let (_, errors) = measure(&factors.flat(), &held_out);
            println!(
                "epoch {epoch}: value loss {:.4}, policy loss {:.4}, best move first {:.1}%",
                errors.value / held_out.len() as f32,
                errors.policy / errors.choices,
                100.0 * errors.hits / errors.choices,
            );
        }
        fs::write(&self.output, factors.flat().quantised().into_bytes())
            .with_context(|| self.output.display().to_string())
    }
}

/// Sums of cross-entropies, and counts.
#[derive(Default)]
struct Errors {
    value: f32,
    policy: f32,
    choices: f32,
    hits: f32,
}

/// The mean gradient of the errors, and the errors.
fn measure(weights: &Flat, samples: &[Sample]) -> (Flat, Errors) {
    let (mut gradient, mut errors) = (Flat::zero(), Errors::default());
    let share = 1.0 / samples.len() as f32;
    let mut odds = Vec::new();
    for Sample { features, target, best } in samples {
        let mut log_odds = 0.0;
        value_terms(features, |slot, count| log_odds += count * weights.get(slot));
        let expected = (1.0 / (1.0 + (-log_odds).exp())).clamp(1e-6, 1.0 - 1e-6);
        errors.value -= target * expected.ln() + (1.0 - target) * (1.0 - expected).ln();
        value_terms(features, |slot, count| gradient.add(slot, share * count * (expected - target)));

        let Some(best) = *best else { continue };
        odds.clear();
        odds.extend(features.moves.iter().map(|known| {
            let mut log_odds = 0.0;
            policy_terms(features, known, |slot| log_odds += weights.get(slot));
            log_odds.exp()
        }));
        let total: f32 = odds.iter().sum();
        errors.policy -= (odds[best] / total).ln();
        errors.choices += 1.0;
        errors.hits += f32::from(odds.iter().all(|&other| other <= odds[best]));
        for (index, known) in features.moves.iter().enumerate() {
            let error = share * (odds[index] / total - f32::from(index == best));
            policy_terms(features, known, |slot| gradient.add(slot, error));
        }
    }
    (gradient, errors)
}

#[inline(always)]
fn value_terms(features: &Features, mut term: impl FnMut(Slot, f32)) {
    term(Slot::Standing { role: features.roles[0], standing: features.standing }, 1.0);
    for owner in 0..OWNERS {
        for &(shape, count) in &features.shape_counts[owner] {
            term(
                Slot::Value { role: features.roles[owner], shape, mood: features.value_mood, owner },
                count.into(),
            );
        }
    }
}

#[inline(always)]
fn policy_terms(features: &Features, known: &MoveFeatures, mut term: impl FnMut(Slot)) {
    let mood = features.policy_mood;
    for owner in 0..OWNERS {
        term(Slot::Policy { role: features.roles[owner], shape: known.shapes[owner], mood, owner });
        if let Some(distance) = known.distances[owner] {
            term(Slot::Nearness { mood, owner, distance });
        }
    }
}
