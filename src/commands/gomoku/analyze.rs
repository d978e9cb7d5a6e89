//! `qiyuan gomoku analyze`: the engine's best lines in a game's last position.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail, ensure};
use clap::Args;
use qiyuan_engine::matches::Control;
use qiyuan_engine::piskvork::{Client, Opinion};
use qiyuan_engine::{Analysis, Engine, Limits};
use qiyuan_gomoku::{Game, Point, Position};
use qiyuan_language::{Explain, Language, tr};
use serde_json::{Value, json};

use super::source::Source;
use super::{names, rounded};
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
    #[arg(long, value_name = "POINTS", value_delimiter = ',', value_parser = parse_point)]
    only: Vec<Point>,
    #[arg(long, value_name = "POINTS", value_delimiter = ',', value_parser = parse_point)]
    exclude: Vec<Point>,
    #[arg(long)]
    balance: bool,
    #[arg(long, value_name = "PATH", conflicts_with_all = ["only", "exclude", "balance"])]
    engine: Option<PathBuf>,
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
    #[arg(long)]
    json: bool,
}

fn parse_point(text: &str) -> Result<Point, String> {
    text.trim().parse().map_err(|_| tr!(crate::help::language(), "analyze-bad-point"))
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<()> {
        let game = self.source.load(console)?.game;
        let position = game.position_at(game.end());
        let mut limits = match self.nodes {
            Some(nodes) => Limits::nodes(nodes.get()),
            None => Limits::time(Duration::from_millis(self.time.unwrap_or(DEFAULT_MILLISECONDS))),
        };
        if let Some(program) = self.engine.as_deref().filter(|_| position.outcome().is_none()) {
            return self.ask(program, &game, &limits, console);
        }
        self.check_points(&position, console)?;
        (limits.lines, limits.only, limits.barred) =
            (self.lines.get(), self.only.clone(), self.exclude.clone());
        let analysis = self.search(&position, &limits, console);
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

    /// A point that is excluded need not be playable, but one off the board is surely mistyped.
    fn check_points(&self, position: &Position, console: &Console) -> Result<()> {
        let off_board = self.exclude.iter().filter(|&&point| !position.variant().contains(point));
        let checked = self
            .only
            .iter()
            .map(|point| ("--only", point))
            .chain(off_board.map(|point| ("--exclude", point)));
        for (flag, &point) in checked {
            if let Err(illegal) = position.check(point.into()) {
                bail!(tr!(
                    console.language,
                    "analyze-not-legal",
                    flag = flag,
                    cause = illegal.explain(console.language)
                ));
            }
        }
        let is_left = |point: &Point| {
            (self.only.is_empty() || self.only.contains(point)) && !self.exclude.contains(point)
        };
        let legal: Vec<Point> = position.legal_points().collect();
        ensure!(legal.is_empty() || legal.iter().any(is_left), tr!(console.language, "analyze-nothing-left"));
        Ok(())
    }

    fn search(&self, position: &Position, limits: &Limits, console: &Console) -> Analysis {
        let mut engine = Engine::new();
        engine.set_threads(crate::commands::threads(self.threads));
        if limits.time.is_some_and(|time| time >= LONG_SEARCH) {
            engine.set_hash_bytes(LONG_SEARCH_HASH_BYTES);
        }
        let length = limits.nodes.or(limits.time.map(|time| time.as_millis() as u64)).unwrap_or_default();
        let (bar, stop) = (console.progress(length, String::new()), AtomicBool::new(false));
        let progress = |so_far: &Analysis| {
            bar.set_position(if self.nodes.is_some() {
                so_far.nodes
            } else {
                so_far.elapsed.as_millis() as u64
            });
            if !self.json && so_far.elapsed >= QUIET_START {
                let printed = bar.suspend(|| console.print(as_text(so_far, console.language) + "\n"));
                stop.store(printed.is_err(), Ordering::Relaxed);
            }
        };
        let analysis = match self.balance {
            true => engine.most_even(position, limits, &stop, progress),
            false => engine.study(position, limits, &stop, progress),
        };
        bar.finish_and_clear();
        analysis
    }

    /// What another engine does not say is null.
    fn ask(&self, program: &Path, game: &Game, limits: &Limits, console: &Console) -> Result<()> {
        let (mut client, language) = (
            Client::spawn(program, &[]).map_err(|error| console.file_error(program, &error))?,
            console.language,
        );
        let mut control = Control::default();
        (control.per_move, control.nodes, control.threads) =
            (limits.time, limits.nodes, crate::commands::threads(self.threads));
        if self.lines.get() > 1 {
            console.warn(&tr!(language, "analyze-one-line"));
        }
        let (position, moves, started) =
            (game.position_at(game.end()), game.moves_to(game.end()), Instant::now());
        let ask = || client.analyze(&position, &moves, &control, &AtomicBool::new(false));
        let Opinion { line, depth, nodes, win_rate, mate, score, .. } = console
            .while_timing(limits.time.unwrap_or_default().as_millis() as u64, ask)
            .map_err(|fault| {
                anyhow!(console.in_file(
                    program,
                    &tr!(language, "analyze-engine-failed", cause = fault.explain(language))
                ))
            })?;
        let (ms, line) = (started.elapsed().as_millis() as u64, names(line));
        if self.json {
            let best = line.first().map(|point| json!({ "move": point, "win_rate": win_rate.map(rounded), "mate": mate, "score": score, "pv": line }));
            return Ok(console.print_json(
                &json!({ "depth": depth, "nodes": nodes, "ms": ms, "lines": Vec::from_iter(best) }),
            )?);
        }
        let known = |figure: Option<u64>| figure.map_or("?".to_owned(), |figure| figure.to_string());
        console.print(tr!(
            language,
            "analyze-effort",
            depth = known(depth.map(u64::from)),
            nodes = known(nodes),
            ms = ms
        ))?;
        let value = value_text(mate, win_rate, language)
            .or(score.map(|score| format!("{score:+}")))
            .unwrap_or_default();
        Ok(console.print(format_args!(
            "  {:3}  {value}  {}",
            line.first().map_or("pass", String::as_str),
            line.join(" ")
        ))?)
    }
}

fn as_json(analysis: &Analysis) -> Value {
    let lines = analysis.lines.iter().map(|line| {
        json!({ "move": line.point().to_string(), "win_rate": rounded(line.win_rate()), "mate": line.mate(), "pv": names(line.points()) })
    });
    let (ms, lines) = (analysis.elapsed.as_millis() as u64, lines.collect::<Vec<_>>());
    json!({ "depth": analysis.depth, "nodes": analysis.nodes, "ms": ms, "lines": lines })
}

pub fn as_text(analysis: &Analysis, language: Language) -> String {
    let ms = analysis.elapsed.as_millis() as u64;
    let mut text = tr!(language, "analyze-effort", depth = analysis.depth, nodes = analysis.nodes, ms = ms);
    for line in &analysis.lines {
        let value = value_text(line.mate(), Some(line.win_rate()), language).unwrap_or_default();
        text += &format!("\n  {:3}  {value}  {}", line.point(), names(line.points()).join(" "));
    }
    text
}

fn value_text(mate: Option<i32>, chances: Option<f32>, language: Language) -> Option<String> {
    match mate {
        Some(plies @ 0..) => Some(tr!(language, "analyze-wins", plies = plies)),
        Some(plies) => Some(tr!(language, "analyze-loses", plies = plies.unsigned_abs())),
        None => chances.map(|chances| format!("{:.1}%", 100.0 * chances)),
    }
}
