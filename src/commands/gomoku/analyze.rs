//! `qiyuan gomoku analyze`: the engine's best lines in a game's last position.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use qiyuan_engine::{Analysis, Engine, Limits, Line};
use qiyuan_language::{Language, tr};
use serde_json::{Value, json};

use super::source::Source;
use crate::console::Console;

const DEFAULT_MILLISECONDS: u64 = 1000;
/// Earlier depths pass too quickly to read.
const QUIET_START: Duration = Duration::from_millis(250);
/// A search of more than a few seconds fills the default hash table.
const LONG_SEARCH: Duration = Duration::from_secs(3);
const LONG_SEARCH_HASH_BYTES: usize = 256 << 20;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    #[arg(long, value_name = "MS", conflicts_with = "nodes")]
    time: Option<u64>,
    #[arg(long, value_name = "N")]
    nodes: Option<NonZero<u64>>,
    #[arg(long, value_name = "K", default_value = "1", hide_default_value = true)]
    lines: NonZero<usize>,
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<()> {
        let game = self.source.load(console)?.game;
        let position = game.position_at(game.end());
        let mut limits = match self.nodes {
            Some(nodes) => Limits::nodes(nodes.get()),
            None => Limits::time(Duration::from_millis(self.time.unwrap_or(DEFAULT_MILLISECONDS))),
        };
        limits.lines = self.lines.get();
        let mut engine = Engine::new();
        engine.set_threads(crate::commands::threads(self.threads));
        if limits.time.is_some_and(|time| time >= LONG_SEARCH) {
            engine.set_hash_bytes(LONG_SEARCH_HASH_BYTES);
        }

        let length = limits.nodes.or(limits.time.map(|time| time.as_millis() as u64)).unwrap_or_default();
        let (bar, stop) = (console.progress(length, String::new()), AtomicBool::new(false));
        let analysis = engine.analyze_live(&position, &limits, &stop, |so_far| {
            bar.set_position(if self.nodes.is_some() {
                so_far.nodes
            } else {
                so_far.elapsed.as_millis() as u64
            });
            if !self.json && so_far.elapsed >= QUIET_START {
                let printed = bar.suspend(|| console.print(as_text(so_far, console.language) + "\n"));
                stop.store(printed.is_err(), Ordering::Relaxed);
            }
        });
        bar.finish_and_clear();
        if self.json {
            console.print_json(&as_json(&analysis))?;
        } else if position.outcome().is_some() {
            console.print(super::show::standing(&position, console.language))?;
        } else if analysis.lines.is_empty() {
            console.print(tr!(console.language, "analyze-no-move"))?;
        } else {
            console.print(as_text(&analysis, console.language))?;
        }
        Ok(())
    }
}

fn points(line: &Line) -> Vec<String> {
    line.points().iter().map(ToString::to_string).collect()
}

fn as_json(analysis: &Analysis) -> Value {
    let lines = analysis.lines.iter().map(|line| {
        let win_rate = (f64::from(line.win_rate()) * 1000.0).round() / 1000.0;
        json!({ "move": line.point().to_string(), "win_rate": win_rate, "mate": line.mate(), "pv": points(line) })
    });
    let (ms, lines) = (analysis.elapsed.as_millis() as u64, lines.collect::<Vec<_>>());
    json!({ "depth": analysis.depth, "nodes": analysis.nodes, "ms": ms, "lines": lines })
}

fn as_text(analysis: &Analysis, language: Language) -> String {
    let ms = analysis.elapsed.as_millis() as u64;
    let mut text = tr!(language, "analyze-effort", depth = analysis.depth, nodes = analysis.nodes, ms = ms);
    for line in &analysis.lines {
        let verdict = match line.mate() {
            Some(plies @ 0..) => tr!(language, "analyze-wins", plies = plies),
            Some(plies) => tr!(language, "analyze-loses", plies = -plies),
            None => format!("{:.1}%", 100.0 * line.win_rate()),
        };
        text += &format!("\n  {:3}  {verdict}  {}", line.point(), points(line).join(" "));
    }
    text
}
