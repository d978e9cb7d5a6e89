//! The tools that make the engine's weights and test changes to it. They are not shipped.

mod adaptive;
mod book;
mod calibrate;
mod duel;
mod first_puzzles;
mod fit;
mod flags;
mod openings;
mod output;
mod play;
mod problems;
mod proofs;
mod puzzles;
mod record;
mod reviews;
mod samples;
mod tactics;
mod train;
mod tune;
mod variation;
mod workers;

use anyhow::Result;
use clap::Parser;

/// Self-play, fitting and tuning for Qiyuan's Gomoku engine
#[derive(Parser)]
enum Command {
    Play(play::Arguments),
    Fit(fit::Arguments),
    Train(train::Arguments),
    Tune(tune::Arguments),
    Duel(duel::Arguments),
    Tactics(tactics::Arguments),
    Proofs(proofs::Arguments),
    Puzzles(puzzles::Arguments),
    FirstPuzzles(first_puzzles::Arguments),
    Adaptive(adaptive::Arguments),
    Calibrate(calibrate::Arguments),
    Book(book::Arguments),
    Openings(openings::Arguments),
    Reviews(reviews::Arguments),
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Play(arguments) => arguments.run(),
        Command::Fit(arguments) => arguments.run(),
        Command::Train(arguments) => arguments.run(),
        Command::Tune(arguments) => arguments.run(),
        Command::Duel(arguments) => arguments.run(),
        Command::Tactics(arguments) => arguments.run(),
        Command::Proofs(arguments) => arguments.run(),
        Command::Puzzles(arguments) => arguments.run(),
        Command::FirstPuzzles(arguments) => arguments.run(),
        Command::Adaptive(arguments) => arguments.run(),
        Command::Calibrate(arguments) => arguments.run(),
        Command::Book(arguments) => arguments.run(),
        Command::Openings(arguments) => arguments.run(),
        Command::Reviews(arguments) => arguments.run(),
    }
}
