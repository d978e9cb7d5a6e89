mod book;
mod design;
mod generate;
mod output;
mod play;
mod solve;

use anyhow::{Result, anyhow};
use clap::{Args, Subcommand};
use qiyuan_language::tr;
use qiyuan_maze::Size;

use crate::console::Console;
use crate::usage::one_of;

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
    Book(book::Arguments),
    Solve(solve::Arguments),
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<()> {
        let Some(command) = self.command else { return self.play.run(console) };
        match command {
            Command::Generate(arguments) => arguments.run(console),
            Command::Book(arguments) => arguments.run(console),
            Command::Solve(arguments) => arguments.run(console),
        }
    }
}

/// Refuses at once what would end the program later, when a list cannot grow.
fn check_memory(bytes: u64, console: &Console) -> Result<()> {
    let mut trial = Vec::<u8>::new();
    let is_free = usize::try_from(bytes).is_ok_and(|bytes| trial.try_reserve_exact(bytes).is_ok());
    // Or the compiler leaves out an allocation that is never used.
    std::hint::black_box(&trial);
    let refusal = || anyhow!(tr!(console.language, "maze-cli-memory", megabytes = (bytes >> 20).to_string()));
    is_free.then_some(()).ok_or_else(refusal)
}

fn parse_size(text: &str) -> Result<Size, String> {
    text.parse().map_err(|_| crate::usage::such_as("20x15"))
}

fn parse_place(text: &str) -> Result<(u32, u32), String> {
    let place =
        text.split_once([',', '，']).and_then(|(x, y)| x.trim().parse().ok().zip(y.trim().parse().ok()));
    place.ok_or_else(|| crate::usage::such_as("3,0"))
}
