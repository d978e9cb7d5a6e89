mod convert;
mod show;
mod source;

use anyhow::Result;
use clap::{Args, Subcommand};

use crate::console::Console;

#[derive(Args)]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Show(show::Arguments),
    Convert(convert::Arguments),
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<()> {
        match self.command {
            Command::Show(arguments) => arguments.run(console),
            Command::Convert(arguments) => arguments.run(console),
        }
    }
}
