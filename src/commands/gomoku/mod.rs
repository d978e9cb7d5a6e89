mod analyze;
mod bench;
mod contest;
mod convert;
mod play;
mod review;
mod show;
mod solve;
mod source;

use anyhow::Result;
use clap::{Args, Subcommand};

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
    Show(show::Arguments),
    Analyze(analyze::Arguments),
    Solve(solve::Arguments),
    Review(review::Arguments),
    Convert(convert::Arguments),
    Match(contest::Arguments),
    Bench(bench::Arguments),
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<()> {
        let Some(command) = self.command else { return self.play.run(console) };
        match command {
            Command::Show(arguments) => arguments.run(console),
            Command::Analyze(arguments) => arguments.run(console),
            Command::Solve(arguments) => arguments.run(console),
            Command::Review(arguments) => arguments.run(console),
            Command::Convert(arguments) => arguments.run(console),
            Command::Match(arguments) => arguments.run(console),
            Command::Bench(arguments) => arguments.run(console),
        }
    }
}
