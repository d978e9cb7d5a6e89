//! Counts the known wins that the search proves, and checks that it claims none that is false.

use std::fs;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use qiyuan_engine::Limits;
use qiyuan_gomoku::{Position, Variant, format};

use crate::variation::Variation;

/// Search labelled positions on 15×15. A line holds a rule, moves, and win or loss, with tabs between
#[derive(Args)]
pub struct Arguments {
    file: PathBuf,
    /// Milliseconds for each position
    #[arg(long, default_value_t = 500)]
    time: u64,
    /// Nodes for each position, in place of the time
    #[arg(long)]
    nodes: Option<u64>,
    /// Such as weights=FILE,futility_margin=30
    #[arg(long, default_value = "default")]
    engine: Variation,
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let text = fs::read_to_string(&self.file).with_context(|| self.file.display().to_string())?;
        let limits = self.nodes.map_or(Limits::time(Duration::from_millis(self.time)), Limits::nodes);
        let mut engine = self.engine.engine(u64::MAX);
        let (mut proven, mut totals, mut wrong) = ([0; 2], [0; 2], 0);
        for (number, line) in
            (1..).zip(text.trim_start_matches('\u{feff}').lines()).filter(|(_, line)| !line.trim().is_empty())
        {
            let (position, is_win) = read(line).with_context(|| format!("line {number}"))?;
            engine.clear();
            let analysis = engine.analyze(&position, &limits, &AtomicBool::new(false));
            totals[usize::from(is_win)] += 1;
            match analysis.lines.first().and_then(|line| line.mate()) {
                Some(plies) if (plies > 0) == is_win => proven[usize::from(is_win)] += 1,
                Some(plies) => {
                    println!("line {number}: claimed mate {plies}");
                    wrong += 1;
                }
                None => {}
            }
        }
        println!(
            "proved {} of {} wins and {} of {} losses; {wrong} false",
            proven[1], totals[1], proven[0], totals[0]
        );
        ensure!(wrong == 0, "a proof contradicts its label");
        Ok(())
    }
}

pub fn read(line: &str) -> Result<(Position, bool)> {
    let [rule, moves, label @ ("win" | "loss"), ..] = line.split('\t').map(str::trim).collect::<Vec<_>>()[..]
    else {
        bail!("expected a rule, moves, and win or loss");
    };
    let game = format::parse_moves(moves, Variant::new(rule.parse()?, Variant::DEFAULT_SIZE.into())?)?;
    Ok((game.position_at(game.end()), label == "win"))
}
