//! Fits the evaluation by logistic regression, and the policy by softmax regression.

mod factors;

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use qiyuan_engine::tuning::{Dice, Features, MoveFeatures, OWNERS};

use self::factors::{Factors, Flat, Slot};
use crate::output::Output;
use crate::samples::{self, Errors, Sample};
use crate::{flags, record};

const BATCH: usize = 2048;
const LEARNING_RATE: f32 = 0.03;
const HINDSIGHT: f32 = 0.6;

/// Fit the sums over shapes to self-play games, with no network. With no games, write weights to start from
#[derive(Args)]
pub struct Arguments {
    files: Vec<PathBuf>,
    #[arg(short, long)]
    output: PathBuf,
    #[arg(long, default_value_t = 6, value_parser = flags::count)]
    epochs: usize,
    /// How many examples it takes to move a weight away from zero
    #[arg(long, default_value_t = 4.0, value_parser = flags::amount)]
    caution: f32,
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let output = Output::for_weights(&self.output)?;
        let games = record::read_all(&self.files)?;
        let (mut training, held_out) =
            samples::split(&games, &"default".parse()?, HINDSIGHT, |_, sample| sample);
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
            println!("epoch {epoch}: {}", measure(&factors.flat(), &held_out).1);
        }
        output.write(&factors.flat().quantised().into_bytes())
    }
}

/// The mean gradient of the errors, and the errors.
fn measure(weights: &Flat, samples: &[Sample]) -> (Flat, Errors) {
    let (mut gradient, mut errors) = (Flat::zero(), Errors::default());
    let share = 1.0 / samples.len() as f32;
    let mut odds = Vec::new();
    for Sample { features, target, best, .. } in samples {
        let mut log_odds = 0.0;
        value_terms(features, |slot, count| log_odds += count * weights.get(slot));
        let error = share * errors.count_value(log_odds, *target);
        value_terms(features, |slot, count| gradient.add(slot, count * error));

        let Some(best) = *best else { continue };
        odds.clear();
        odds.extend(features.moves.iter().map(|known| {
            let mut log_odds = 0.0;
            policy_terms(features, known, |slot| log_odds += weights.get(slot));
            log_odds
        }));
        errors.count_policy(&mut odds, best);
        for (known, error) in features.moves.iter().zip(&odds) {
            policy_terms(features, known, |slot| gradient.add(slot, share * error));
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
