//! Counts the known wins that the solver proves, and checks that it finds none in a lost position.

use std::fs;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use qiyuan_engine::solve::{Kind, Outcome};
use qiyuan_engine::{Engine, Limits};

/// Run the threat solver on labelled positions, in the same form as for tactics
#[derive(Args)]
pub struct Arguments {
    file: PathBuf,
    /// Milliseconds for each position
    #[arg(long, default_value_t = 600)]
    time: u64,
    /// Nodes for each position, in place of the time
    #[arg(long)]
    nodes: Option<u64>,
    /// Allow only continuous fours
    #[arg(long)]
    fours: bool,
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let text = fs::read_to_string(&self.file).with_context(|| self.file.display().to_string())?;
        let limits = self.nodes.map_or(Limits::time(Duration::from_millis(self.time)), Limits::nodes);
        let kind = if self.fours { Kind::Fours } else { Kind::Threats };
        let mut engine = Engine::new();
        engine.set_threads(self.threads);
        let (mut counts, mut nodes, mut elapsed) = ([[0; 3]; 2], 0, Duration::ZERO);
        let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
        for (number, line) in lines.filter(|(_, line)| !line.trim().is_empty()) {
            let (position, is_win) = crate::tactics::read(line).with_context(|| format!("line {number}"))?;
            let solution = engine.solve(&position, kind, &limits, &AtomicBool::new(false));
            let column = match solution.outcome {
                Outcome::Win(_) => 0,
                Outcome::None => 1,
                Outcome::Unknown => 2,
            };
            ensure!(is_win || column > 0, "line {number}: claimed a win in a lost position");
            counts[usize::from(!is_win)][column] += 1;
            (nodes, elapsed) = (nodes + solution.nodes, elapsed + solution.elapsed);
        }
        for (label, [win, none, unknown]) in ["won", "lost"].into_iter().zip(counts) {
            println!("{} {label} positions: {win} win, {none} none, {unknown} unknown", win + none + unknown);
        }
        println!("{nodes} nodes in {} ms", elapsed.as_millis());
        Ok(())
    }
}
