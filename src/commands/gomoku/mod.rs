mod analyze;
mod bench;
mod contest;
mod convert;
mod defend;
mod fifths;
mod library;
mod play;
mod review;
mod show;
mod solve;
mod source;
mod worksheet;

use anyhow::Result;
use clap::{Args, Subcommand};

use crate::console::Console;

/// The solver's most. It takes less for a short time.
const SOLVER_HASH_BYTES: usize = 128 << 20;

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
    Defend(defend::Arguments),
    Fifths(fifths::Arguments),
    Review(review::Arguments),
    Convert(convert::Arguments),
    Library(library::Arguments),
    Worksheet(worksheet::Arguments),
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
            Command::Defend(arguments) => arguments.run(console),
            Command::Fifths(arguments) => arguments.run(console),
            Command::Review(arguments) => arguments.run(console),
            Command::Convert(arguments) => arguments.run(console),
            Command::Library(arguments) => arguments.run(console),
            Command::Worksheet(arguments) => arguments.run(console),
            Command::Match(arguments) => arguments.run(console),
            Command::Bench(arguments) => arguments.run(console),
        }
    }
}

fn names(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

/// As JSON gives chances: to three places.
fn rounded(chances: f32) -> f64 {
    (f64::from(chances) * 1000.0).round() / 1000.0
}
