//! `qiyuan gomoku bench`: the engine's speed on fixed positions, and another engine's beside it.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use qiyuan_engine::bench::{self, Work};
use qiyuan_engine::piskvork::Client;
use qiyuan_language::tr;
use serde_json::json;

use crate::console::Console;

/// For each position. A peer that stops sooner seems faster than it is.
const PEER_NODES: u64 = 300_000;

#[derive(Args)]
pub struct Arguments {
    #[arg(long, value_name = "N", default_value_t = bench::DEPTH, hide_default_value = true)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=40))]
    depth: u32,
    #[arg(long, value_name = "PROGRAM")]
    peer: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<()> {
        let spawn = |path| {
            Client::spawn(path, &[])
                .map(|client| (path, client))
                .map_err(|error| console.file_error(path, &error))
        };
        let peer = self.peer.as_deref().map(spawn).transpose()?;
        self.print("qiyuan", bench::run(self.depth), console)?;
        if let Some((path, mut client)) = peer {
            let work =
                bench::run_peer(&mut client, PEER_NODES).map_err(|fault| console.file_error(path, &fault))?;
            self.print(&path.display().to_string(), work, console)?;
        }
        Ok(())
    }

    fn print(&self, engine: &str, work: Work, console: &Console) -> Result<()> {
        let (nodes, ms, speed) = (work.nodes, work.elapsed.as_millis() as u64, work.nodes_per_second());
        if self.json {
            console.print_json(
                &json!({ "engine": engine, "nodes": nodes, "ms": ms, "nodes_per_second": speed }),
            )?;
        } else {
            console.print(tr!(
                console.language,
                "bench-result",
                engine = engine,
                nodes = nodes,
                ms = ms,
                speed = speed
            ))?;
        }
        Ok(())
    }
}
