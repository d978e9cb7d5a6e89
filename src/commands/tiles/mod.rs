mod boards;
mod goal;
mod play;
mod solve;
mod watch;

use std::hash::{BuildHasher, RandomState};

use anyhow::{Result, bail};
use clap::{Args, Subcommand};
use qiyuan_language::tr;
use qiyuan_tiles::{Board, Size, Solver, TableSet, TablesError};
use serde_json::json;

use crate::console::Console;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    play: play::Arguments,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Shuffle(Shuffle),
    Solve(solve::Arguments),
    Tables(Tables),
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<()> {
        let Some(command) = self.command else { return self.play.run(console) };
        match command {
            Command::Shuffle(arguments) => arguments.run(console),
            Command::Solve(arguments) => arguments.run(console),
            Command::Tables(arguments) => arguments.run(console),
        }
    }
}

#[derive(Args)]
struct Shuffle {
    #[arg(long, value_name = "WxH", default_value = "4x4")]
    size: String,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: u64,
    #[arg(long, value_name = "K")]
    moves: Option<usize>,
    #[arg(long)]
    json: bool,
}

impl Shuffle {
    fn run(self, console: &Console) -> Result<()> {
        let size: Size = self.size.parse().map_err(|error| console.error(&error))?;
        // Short enough for a JSON reader that keeps its numbers as floats.
        let first = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 12);
        let solver = Solver::new(qiyuan_store::cache_folder());
        for seed in (0..self.count).map(|index| first.wrapping_add(index)) {
            let board = match self.moves {
                Some(moves) => {
                    watch::work(console, false, |control| solver.shuffle(size, moves, seed, &control))
                        .map_err(|error| console.error(&error))?
                }
                None => Board::shuffled(size, seed),
            };
            if self.json {
                console.print_json(&json!({"seed": seed, "board": board.to_string()}))?;
            } else {
                console.print(board)?;
            }
        }
        Ok(())
    }
}

#[derive(Args)]
struct Tables {
    #[arg(long, conflicts_with = "remove")]
    large: bool,
    #[arg(long)]
    remove: bool,
}

impl Tables {
    fn run(self, console: &Console) -> Result<()> {
        let language = console.language;
        let Some(folder) = qiyuan_store::cache_folder() else { bail!(tr!(language, "tiles-no-cache")) };
        let solver = Solver::new(Some(folder.clone()));
        let (name, megabytes) = (folder.display().to_string(), |bytes: u64| bytes.div_ceil(1_000_000));
        let line = if self.remove {
            let freed = solver.remove_tables().map_err(|error| console.file_error(&folder, &error))?;
            tr!(language, "tiles-tables-removed", megabytes = megabytes(freed), folder = name)
        } else {
            let set = if self.large { TableSet::Large } else { TableSet::Standard };
            match watch::work(console, false, |control| solver.build_tables(set, &control)) {
                Ok(bytes) => tr!(language, "tiles-tables-ready", megabytes = megabytes(bytes), folder = name),
                Err(TablesError::Io(error)) => return Err(console.file_error(&folder, &error)),
                Err(error) => return Err(error.into()),
            }
        };
        Ok(console.print(line)?)
    }
}
