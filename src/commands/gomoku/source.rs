//! GAME: a file, `-` or a move string, with the flags that say how to read it.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Result, anyhow};
use clap::Args;
use qiyuan_gomoku::format::{self, Cause, Collection, Format, ReadError, ReadOptions};
use qiyuan_gomoku::{Game, Rule, Variant};
use qiyuan_language::{Explain, tr};

use crate::console::Console;

#[derive(Args)]
pub struct Source {
    #[arg(value_name = "GAME")]
    source: OsString,
    #[arg(long, value_name = "freestyle|standard|renju|caro")]
    #[arg(value_parser = crate::usage::rule(), hide_possible_values = true)]
    rule: Option<Rule>,
    #[arg(long, value_name = "N")]
    size: Option<u64>,
    #[arg(long, value_name = "N")]
    game: Option<usize>,
}

pub struct Loaded {
    pub game: Game,
    /// How many games the file holds.
    pub games: usize,
}

impl Source {
    /// Reads the game that the flags choose, and prints its warnings.
    pub fn load(&self, console: &Console) -> Result<Loaded> {
        let collection = self.collection(console)?;
        let games = collection.game_count();
        // Game 0 wraps round to an index that no file has.
        let index = self.game.unwrap_or(1).wrapping_sub(1);
        let opened = collection.into_game(index).map_err(|error| anyhow!(self.about(console, &error)))?;
        for warning in &opened.warnings {
            console.warn(&self.about(console, warning));
        }
        Ok(Loaded { game: opened.game, games })
    }

    pub fn collection(&self, console: &Console) -> Result<Collection> {
        let path = Path::new(&self.source);
        let Some(moves) = self.move_string() else {
            let mut options = ReadOptions::for_path(path);
            (options.rule, options.size) = (self.rule, self.size);
            let bytes = console.read_file(path, format::MAX_MEGABYTES)?;
            return format::read(&bytes, &options).map_err(|error| console.file_error(path, &error));
        };
        let size = self.size.unwrap_or(Variant::DEFAULT_SIZE.into());
        let variant =
            Variant::new(self.rule.unwrap_or_default(), size).map_err(|error| console.error(&error))?;
        match format::parse_moves(moves, variant) {
            Ok(game) => Ok(game.into()),
            Err(ReadError { cause: Cause::NotAMove(_), place, .. }) if place.move_number == Some(1) => {
                Err(anyhow!(console.in_file(path, &tr!(console.language, "source-neither"))))
            }
            Err(error) => Err(console.error(&error)),
        }
    }

    /// Whether `--game` chose a game.
    pub fn is_chosen(&self) -> bool {
        self.game.is_some()
    }

    /// Whether GAME is this file, under any name.
    pub fn is_file(&self, path: &Path) -> bool {
        Path::new(&self.source)
            .canonicalize()
            .is_ok_and(|own| path.canonicalize().is_ok_and(|other| other == own))
    }

    /// The argument, unless it names a file or was plainly meant to.
    fn move_string(&self) -> Option<&str> {
        let (text, path) = (self.source.to_str()?, Path::new(&self.source));
        let in_folder = path.parent().is_some_and(Path::is_dir);
        let is_file = text == "-" || path.exists() || in_folder || Format::from_path(path).is_some();
        (!is_file).then_some(text)
    }

    fn about(&self, console: &Console, cause: &impl Explain) -> String {
        let cause = cause.explain(console.language);
        if self.move_string().is_some() { cause } else { console.in_file(Path::new(&self.source), &cause) }
    }
}
