mod generate;
mod output;
mod play;
mod solve;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand};
use qiyuan_maze::Size;

use crate::console::Console;

/// The largest maze or mask file that is read.
const MOST_MEGABYTES: u64 = 1024;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    play: play::Arguments,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Generate(generate::Arguments),
    Solve(solve::Arguments),
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<()> {
        let Some(command) = self.command else { return self.play.run(console) };
        match command {
            Command::Generate(arguments) => arguments.run(console),
            Command::Solve(arguments) => arguments.run(console),
        }
    }
}

fn parse_size(text: &str) -> Result<Size, String> {
    text.parse().map_err(|_| crate::usage::such_as("20x15"))
}

/// Accepts the names of `values`, and lists them in the help.
fn one_of<T: Copy + Send + Sync + 'static>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let named =
        move |text: String| values.iter().copied().find(|&value| name(value) == text).ok_or("unknown");
    PossibleValuesParser::new(values.iter().copied().map(name)).try_map(named)
}
