//! One module for each subcommand.

mod gomoku;
#[cfg(feature = "window")]
pub mod play;

use anyhow::Result;
use clap::Subcommand;

use crate::console::Console;

#[derive(Subcommand)]
pub enum Command {
    Gomoku(gomoku::Arguments),
}

impl Command {
    pub fn run(self, console: &Console) -> Result<()> {
        match self {
            Command::Gomoku(arguments) => arguments.run(console),
        }
    }
}
