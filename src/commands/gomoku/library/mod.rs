//! `qiyuan gomoku library`: the same library that the window has.

mod add;
mod explore;
mod search;

use anyhow::{Result, anyhow};
use clap::{Args, Subcommand};
use qiyuan_game_gomoku::Gomoku;
use qiyuan_game_gomoku::library::AddOwnGames;
use qiyuan_gomoku::Rule;
use qiyuan_host::native::Disk;
use qiyuan_language::{Explain, tr};
use qiyuan_library::Library;
use qiyuan_play::{Files, Persist, library_error, storage_error, storage_event};
use qiyuan_store::{Database, Folders};

use crate::console::Console;

#[derive(Args)]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Add(add::Arguments),
    Explore(explore::Arguments),
    Search(search::Arguments),
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<()> {
        let folders = Folders::find().ok_or_else(|| anyhow!(tr!(console.language, "keep-no-home")))?;
        let home = Home { disk: Disk::new(Some(&folders)), console };
        home.take_in_records(&folders);
        match self.command {
            Command::Add(arguments) => arguments.run(&home),
            Command::Explore(arguments) => arguments.run(&home),
            Command::Search(arguments) => arguments.run(&home),
        }
    }
}

struct Home<'a> {
    disk: Disk,
    console: &'a Console,
}

impl Home<'_> {
    fn library<T>(&self, work: impl FnOnce(&mut Library) -> qiyuan_library::Result<T>) -> Result<T> {
        self.disk.library().with(work).map_err(|error| self.console.error(&library_error(error)))
    }

    /// The command goes on without them if it must.
    fn take_in_records(&self, folders: &Folders) {
        if !folders.database_file().exists() {
            return;
        }
        let (report, events) = std::sync::mpsc::channel();
        let records =
            Database::new(Some(folders), move |event| drop(report.send(event))).finished(Gomoku::NAME, 0);
        let added = records
            .and_then(|records| self.disk.library().with(|library| AddOwnGames(records).add_to(library)));
        let problems = events
            .try_iter()
            .map(|event| storage_event(&event))
            .chain(added.err().as_ref().map(storage_error));
        problems.for_each(|problem| self.console.warn(&problem.explain(self.console.language)));
    }

    /// A move string names no rule, which is the likeliest reason for finding nothing.
    fn suggest_rules(&self, asked: Rule) -> Result<()> {
        let others = self.library(|library| library.rules())?.into_iter().filter(|&rule| rule != asked);
        let others: Vec<&str> = others.map(Rule::name).collect();
        if !others.is_empty() {
            self.console.note(&tr!(
                self.console.language,
                "library-other-rules",
                rule = asked.name(),
                others = others.join(", ")
            ));
        }
        Ok(())
    }
}
