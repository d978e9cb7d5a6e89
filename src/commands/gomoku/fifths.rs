//! `qiyuan gomoku fifths`: the fifth moves that Black should offer.

use std::num::NonZero;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Args;
use qiyuan_engine::{Engine, Limits};
use qiyuan_gomoku::{Color, Rule};
use qiyuan_language::tr;
use serde_json::json;

use super::source::Source;
use super::{analyze, rounded};
use crate::console::Console;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    #[arg(long, value_name = "N")]
    count: NonZero<usize>,
    #[arg(long, value_name = "MS", default_value_t = 5_000, hide_default_value = true)]
    time: u64,
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<()> {
        let game = self.source.with_default_rule(Rule::Renju).load(console)?.game;
        let position = game.position_at(game.end());
        let blacks = position.stones().filter(|stone| stone.1 == Color::Black).count();
        let is_fifth = (position.stone_count(), blacks, position.to_move()) == (4, 2, Color::Black);
        ensure!(is_fifth, tr!(console.language, "fifths-needs-four", stones = position.stone_count()));

        let (mut engine, limits) = (Engine::new(), Limits::time(Duration::from_millis(self.time)));
        engine.set_threads(crate::commands::threads(self.threads));
        let found = console.while_timing(self.time, || {
            engine.fifths(&position, self.count.get(), &limits, &AtomicBool::new(false))
        });
        if found.lines.len() < self.count.get() {
            console.warn(&tr!(console.language, "fifths-too-few", count = found.lines.len()));
        }
        if self.json {
            let offers = found.lines.iter().map(
                |line| json!({ "move": line.point().to_string(), "win_rate": rounded(line.win_rate()) }),
            );
            return Ok(console.print_json(&json!({ "offers": offers.collect::<Vec<_>>() }))?);
        }
        Ok(console.print(analyze::as_text(&found, console.language))?)
    }
}
