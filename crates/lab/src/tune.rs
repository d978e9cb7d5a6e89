//! Tunes every search parameter at once by games: simultaneous perturbation stochastic approximation.

use std::fs;
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::thread;

use anyhow::{Context, Result};
use clap::Args;
use qiyuan_engine::tuning::{self, Dice, Parameters};
use qiyuan_engine::{Engine, Limits};
use qiyuan_gomoku::{Position, Variant};

use crate::variation::Variation;

/// The two players' parameters are this far above and below the current ones, as a logarithm.
const PERTURBATION: f32 = 0.3;
/// The part of that by which a game won moves every parameter towards the winner's.
const GAIN: f32 = 0.005;
const MOST_MOVES: usize = 100;

/// Tune the search parameters by pairs of games. To go on after an interruption, give the output to --engine
#[derive(Args)]
pub struct Arguments {
    /// Rewritten after each pair, in the form that --engine and a duel take
    #[arg(short, long)]
    output: PathBuf,
    #[arg(long, default_value = "default")]
    engine: Variation,
    #[arg(long, default_value_t = 2000)]
    pairs: u64,
    #[arg(long, default_value_t = 8000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let current = Mutex::new(self.engine.parameters.clone());
        let work = |thread: u64| -> Result<()> {
            let mut engines = [(); 2].map(|()| self.engine.engine(self.nodes));
            for pair in (thread..self.pairs).step_by(self.threads.max(1)) {
                let mut dice = Dice::new(self.seed, pair);
                let signs: Vec<f32> = Parameters::NAMES.iter().map(|_| [-1.0, 1.0][dice.below(2)]).collect();
                let centre = current.lock().expect("no panic").clone();
                for (engine, way) in engines.iter_mut().zip([PERTURBATION, -PERTURBATION]) {
                    *tuning::parameters(engine) = moved(&centre, &signs, way);
                }
                let (start, _) =
                    tuning::level_opening(&mut engines[0], Variant::default(), 1500, 0.2, &mut dice);
                let lead: f32 =
                    [0, 1].map(|first| play(&mut engines, first, &start, self.nodes)).iter().sum();
                let mut current = current.lock().expect("no panic");
                *current = moved(&current, &signs, lead * GAIN * PERTURBATION);
                fs::write(&self.output, describe(&current))
                    .with_context(|| self.output.display().to_string())?;
            }
            Ok(())
        };
        thread::scope(|scope| {
            let workers: Vec<_> =
                (0..self.threads.max(1) as u64).map(|thread| scope.spawn(move || work(thread))).collect();
            workers.into_iter().try_for_each(|worker| worker.join().expect("no panic"))
        })
    }
}

fn moved(parameters: &Parameters, signs: &[f32], by: f32) -> Parameters {
    let mut moved = parameters.clone();
    for (name, sign) in Parameters::NAMES.iter().zip(signs) {
        *moved.named(name).expect("its own name") *= (sign * by).exp();
    }
    moved
}

fn describe(parameters: &Parameters) -> String {
    let mut parameters = parameters.clone();
    let setting = |name: &&str| format!("{name}={:.3}", parameters.named(name).expect("its own name"));
    Parameters::NAMES.iter().map(setting).collect::<Vec<_>>().join(",")
}

/// 1 if engine 0 wins, and -1 if it loses. A game ends as soon as a result is proven.
fn play(engines: &mut [Engine; 2], first: usize, start: &Position, nodes: u64) -> f32 {
    let mut position = start.clone();
    engines.iter_mut().for_each(Engine::clear);
    for mover in (first..MOST_MOVES).map(|turn| turn % 2) {
        let analysis = engines[mover].analyze(&position, &Limits::nodes(nodes), &AtomicBool::new(false));
        let Some(best) = analysis.lines.first() else { break };
        if let Some(plies) = best.mate() {
            return if (plies > 0) == (mover == 0) { 1.0 } else { -1.0 };
        }
        position.play(best.point().into()).expect("the engine's moves are legal");
    }
    0.0
}
