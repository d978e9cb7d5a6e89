//! The `qiyuan` command: parse the arguments, call the libraries, print.

mod commands;
mod console;
mod files;
mod help;
mod mistyped;
mod table;
mod usage;

use std::process::ExitCode;

use clap::Parser;
use qiyuan_language::Language;
use qiyuan_text::Encoding;

use crate::console::Console;

// Help texts are messages in `crates/language`, so arguments carry no doc comments.
#[derive(Parser)]
#[command(name = "qiyuan", version, about = None)]
struct Arguments {
    #[arg(long, global = true, value_name = "en|zh-CN", value_parser = usage::language(), hide_possible_values = true)]
    lang: Option<Language>,
    #[arg(long, global = true, value_name = "NAME", value_parser = usage::encoding)]
    encoding: Option<&'static Encoding>,
    #[command(flatten)]
    play: commands::play::Arguments,
    #[command(subcommand)]
    command: Option<commands::Command>,
}

fn main() -> ExitCode {
    let arguments: Arguments = help::parse();
    let console = Console::new(arguments.lang, arguments.encoding);
    console.finish(match arguments.command {
        Some(command) => command.run(&console),
        None => arguments.play.run(&console),
    })
}
