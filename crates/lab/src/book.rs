//! Makes the book of Renju openings.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::sync::Mutex;

use anyhow::Result;
use clap::Args;
use qiyuan_engine::tuning::Book;

use crate::output::Output;
use crate::workers;

/// Analyse the fifth moves of every Renju opening. Run it again to go on after an interruption
#[derive(Args)]
pub struct Arguments {
    file: PathBuf,
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let output = Output::claim(&self.file, "a book", |bytes| {
            str::from_utf8(bytes).ok().and_then(Book::read).is_some()
        })?;
        let text = fs::read_to_string(&self.file).unwrap_or_default();
        let missing = Book::read(&text).unwrap_or_default().missing();
        println!("{} positions to analyse", missing.len());
        let lines = Mutex::new(text.lines().map(|line| format!("{line}\n")).collect::<BTreeSet<_>>());
        workers::map(self.threads, missing, |state| {
            let line = Book::analyse(&state) + "\n";
            let mut lines = lines.lock().expect("no panic");
            lines.insert(line);
            output.write(lines.iter().map(String::as_str).collect::<String>().as_bytes())
        })
        .map(drop)
    }
}
