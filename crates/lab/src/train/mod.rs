//! Trains the network on self-play games, and quantises it.

mod examples;
mod float;
mod optimiser;
mod pass;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use qiyuan_engine::tuning::{self, Dice, Weights, layout};

use self::examples::Examples;
use self::float::Floats;
use self::optimiser::Optimiser;
use self::pass::Pass;
use crate::samples::Errors;
use crate::variation::Variation;

const BATCH: usize = 1024;
/// The part of all steps over which the learning rate rises from nothing.
const WARM_UP: f32 = 0.02;
/// Held-out positions on which the quantised network is compared with the trained one.
const QUANTISATION_CHECKS: usize = 1000;

/// Train the network on self-play games. Run it again to go on after an interruption
#[derive(Args)]
pub struct Arguments {
    #[arg(required = true)]
    files: Vec<PathBuf>,
    #[arg(short, long)]
    output: PathBuf,
    /// The engine whose sums over shapes the network is to correct, such as weights=FILE
    #[arg(long, default_value = "default")]
    engine: Variation,
    #[arg(long, default_value_t = 4)]
    epochs: usize,
    /// The highest learning rate
    #[arg(long, default_value_t = 0.003)]
    rate: f32,
    /// How strongly the weights that only one stretch uses are drawn to zero
    #[arg(long, default_value_t = 1.0)]
    decay: f32,
    /// How much of a position's target comes from later in the game rather than from its own search
    #[arg(long, default_value_t = 0.7)]
    hindsight: f32,
    /// The weight of the policy's error beside the value's
    #[arg(long, default_value_t = 0.15)]
    policy_weight: f32,
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let examples = Examples::read(&self.files, &self.engine, self.hindsight)?;
        let (training, held_out) = (&examples.training, &examples.held_out);
        ensure!(!training.is_empty() && !held_out.is_empty(), "these files hold too few games");
        println!("{} positions to train on, {} held out", training.len(), held_out.len());

        let (mut pass, mut optimiser) = (Pass::new(&examples), Optimiser::new());
        let (mut rows, mut gradient) = (vec![Floats::ZERO; layout::ROWS], vec![Floats::ZERO; layout::ROWS]);
        println!("without a network: {}", pass.measure(&rows, held_out));
        let checkpoint = self.output.with_added_extension("training");
        let settings =
            (training.len(), self.epochs, self.rate, self.decay, self.hindsight, self.policy_weight);
        let label = format!("qiyuan training 1 {settings:?}\n");
        optimiser.resume(&checkpoint, &label).with_context(|| checkpoint.display().to_string())?;

        let steps_per_epoch = training.len().div_ceil(BATCH);
        for epoch in 1 + optimiser.steps() / steps_per_epoch..=self.epochs {
            let mut order: Vec<_> = training.iter().collect();
            Dice::new(0, epoch as u64).shuffle(&mut order);
            let mut errors = Errors::default();
            for batch in order.chunks(BATCH) {
                optimiser.compose(&mut rows);
                pass.learn(&rows, batch, self.policy_weight, &mut gradient, &mut errors);
                let done = (optimiser.steps() as f32 + 0.5) / (self.epochs * steps_per_epoch) as f32;
                optimiser.step(&mut gradient, self.rate * (done / WARM_UP).min(1.0 - done), self.decay);
            }
            optimiser.compose(&mut rows);
            optimiser.save(&checkpoint, &label).with_context(|| checkpoint.display().to_string())?;
            println!("epoch {epoch}: {} (in training: {errors})", pass.measure(&rows, held_out));
        }

        optimiser.compose(&mut rows);
        let weights =
            Weights { network: Some(float::quantise(&rows)), ..Weights::clone(&self.engine.weights) };
        println!("quantising moves the log-odds by {:.3}", rounding_error(&weights, &rows, &examples)?);
        fs::write(&self.output, weights.into_bytes()).with_context(|| self.output.display().to_string())?;
        fs::remove_file(&checkpoint).with_context(|| checkpoint.display().to_string())
    }
}

/// The mean difference between the engine's evaluation and the trained network's.
fn rounding_error(weights: &Weights, rows: &[Floats], examples: &Examples) -> Result<f32> {
    let mut engine = tuning::engine(weights.clone().into(), Default::default());
    let mut checks: Vec<_> = examples.held_out.iter().take(QUANTISATION_CHECKS).collect();
    checks.sort_by_key(|example| examples.game(example).variant.rule() as usize);
    let (mut pass, mut sum) = (Pass::new(examples), 0.0);
    for example in &checks {
        let position = examples.game(example).position_before(example.turn.into())?;
        sum += (tuning::evaluate(&mut engine, &position) - pass.log_odds(rows, example)).abs();
    }
    Ok(sum / checks.len() as f32)
}
