//! Trains the network on self-play games, and quantises it.

mod examples;
mod float;
mod optimiser;
mod pass;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use qiyuan_engine::tuning::{self, Dice, Weights, layout};

use self::examples::Examples;
use self::float::Floats;
use self::optimiser::Optimiser;
use self::pass::Pass;
use crate::flags;
use crate::output::Output;
use crate::samples::Errors;
use crate::variation::Variation;

const BATCH: usize = 1024;
/// The part of all steps over which the learning rate rises from nothing.
const WARM_UP: f32 = 0.02;
/// Held-out positions on which the quantised network is compared with the trained one.
const QUANTISATION_CHECKS: usize = 1000;
/// In log-odds. More means that the network has outgrown what 16 bits hold.
const MOST_ROUNDING_ERROR: f32 = 0.2;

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
    #[arg(long, default_value_t = 4, value_parser = flags::count)]
    epochs: usize,
    /// The highest learning rate
    #[arg(long, default_value_t = 0.003, value_parser = flags::fraction)]
    rate: f32,
    /// How strongly the weights that only one stretch uses are drawn to zero
    #[arg(long, default_value_t = 1.0, value_parser = flags::amount)]
    decay: f32,
    /// How much of a position's target comes from later in the game rather than from its own search
    #[arg(long, default_value_t = 0.7, value_parser = flags::fraction)]
    hindsight: f32,
    /// The weight of the policy's error beside the value's
    #[arg(long, default_value_t = 0.15, value_parser = flags::amount)]
    policy_weight: f32,
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let output = Output::for_weights(&self.output)?;
        let examples = Examples::read(&self.files, &self.engine, self.hindsight)?;
        let (training, held_out) = (&examples.training, &examples.held_out);
        ensure!(!training.is_empty() && !held_out.is_empty(), "these files hold too few games");
        println!("{} positions to train on, {} held out", training.len(), held_out.len());

        let (mut pass, mut optimiser) = (Pass::new(&examples), Optimiser::new());
        let (mut rows, mut gradient) = (vec![Floats::ZERO; layout::ROWS], vec![Floats::ZERO; layout::ROWS]);
        println!("without a network: {}", pass.measure(&rows, held_out));
        let inputs = BuildHasherDefault::<DefaultHasher>::new().hash_one((&examples.games, &self.engine));
        let settings = (inputs, self.epochs, self.rate, self.decay, self.hindsight, self.policy_weight);
        let checkpoint = output.checkpoint(format!("qiyuan training 1 {settings:?}"));
        checkpoint.resume(|state| optimiser.restore(state))?;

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
            checkpoint.save(&optimiser.state())?;
            println!("epoch {epoch}: {} (in training: {errors})", pass.measure(&rows, held_out));
        }

        optimiser.compose(&mut rows);
        let weights =
            Weights { network: Some(float::quantise(&rows)), ..Weights::clone(&self.engine.weights) };
        let error = rounding_error(&weights, &rows, &examples)?;
        println!("quantising moves the log-odds by {error:.3}");
        ensure!(error <= MOST_ROUNDING_ERROR, "the network does not fit in 16 bits; try a lower --rate");
        output.write(&weights.into_bytes())?;
        checkpoint.remove()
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
