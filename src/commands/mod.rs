//! One module for each subcommand.

mod gomoku;
mod maze;
pub mod play;
mod records;
mod shell;
mod tiles;

use std::num::NonZero;

use anyhow::Result;
use clap::Subcommand;

use crate::console::Console;

#[derive(Subcommand)]
pub enum Command {
    Gomoku(gomoku::Arguments),
    Tiles(tiles::Arguments),
    Maze(maze::Arguments),
    Records(records::Arguments),
    Completions(shell::Completions),
    Manual,
}

impl Command {
    pub fn run(self, console: &Console) -> Result<()> {
        match self {
            Command::Gomoku(arguments) => arguments.run(console),
            Command::Tiles(arguments) => arguments.run(console),
            Command::Maze(arguments) => arguments.run(console),
            Command::Records(arguments) => arguments.run(console),
            Command::Completions(arguments) => arguments.run(console),
            Command::Manual => shell::print_man_page(console),
        }
    }
}

/// What `--threads` says, or else all cores.
fn threads(flag: Option<NonZero<usize>>) -> usize {
    flag.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZero::get)
}
