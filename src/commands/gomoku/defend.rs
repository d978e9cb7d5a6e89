//! `qiyuan gomoku defend`: the moves after which the opponent has no forced win.

use std::num::NonZero;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use qiyuan_engine::solve::{Defences, Kind};
use qiyuan_engine::{Engine, Limits};
use qiyuan_gomoku::Color;
use qiyuan_language::{Explain, Language, tr};
use serde_json::json;

use super::names;
use super::source::Source;
use crate::console::Console;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    #[arg(long)]
    fours: bool,
    #[arg(long, value_name = "MS", default_value_t = 10_000, hide_default_value = true)]
    time: u64,
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<()> {
        let game = self.source.load(console)?.game;
        let (position, mut engine) = (game.position_at(game.end()), Engine::new());
        engine.set_threads(crate::commands::threads(self.threads));
        engine.set_hash_bytes(super::SOLVER_HASH_BYTES);
        let (kind, limits) = (
            if self.fours { Kind::Fours } else { Kind::Threats },
            Limits::time(Duration::from_millis(self.time)),
        );
        let found = console.while_timing(self.time, || {
            engine.defences(&position, kind, &limits, &AtomicBool::new(false), |_| {})
        });
        if self.json {
            console.print_json(&json!({ "holds": names(&found.holds), "unknown": names(&found.unknown), "loses": found.loses.len() }))?;
        } else if position.outcome().is_some() {
            console.print(super::show::standing(&position, console.language))?;
        } else {
            console.print(as_text(&found, !position.to_move(), console.language))?;
        }
        Ok(())
    }
}

fn as_text(Defences { holds, loses, unknown, .. }: &Defences, attacker: Color, language: Language) -> String {
    if loses.is_empty() && unknown.is_empty() {
        return tr!(language, "defend-all-hold", color = attacker.explain(language));
    }
    let mut lines = vec![match holds[..] {
        [] => tr!(language, "defend-none-holds"),
        _ => tr!(language, "defend-holds", points = names(holds).join(" ")),
    }];
    lines.extend(
        (!unknown.is_empty()).then(|| tr!(language, "defend-unknown", points = names(unknown).join(" "))),
    );
    lines.push(tr!(language, "defend-loses", count = loses.len()));
    lines.join("\n")
}
