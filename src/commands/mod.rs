//! One module for each subcommand.

mod gomoku;
mod maze;
pub mod play;
mod records;
mod tiles;

use anyhow::Result;
use clap::Subcommand;

use crate::console::Console;

#[derive(Subcommand)]
pub enum Command {
    Gomoku(gomoku::Arguments),
    Tiles(tiles::Arguments),
    Maze(maze::Arguments),
    Records(records::Arguments),
}

impl Command {
    pub fn run(self, console: &Console) -> Result<()> {
        match self {
            Command::Gomoku(arguments) => arguments.run(console),
            Command::Tiles(arguments) => arguments.run(console),
            Command::Maze(arguments) => arguments.run(console),
            Command::Records(arguments) => arguments.run(console),
        }
    }
}
