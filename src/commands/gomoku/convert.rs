//! `qiyuan gomoku convert`: writes a game in the format that OUT's extension names.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::Args;
use qiyuan_gomoku::Game;
use qiyuan_gomoku::format::{self, Format};
use qiyuan_language::{Explain, tr};

use super::source::{Loaded, Source};
use crate::console::Console;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    #[arg(value_name = "OUT")]
    out: PathBuf,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<()> {
        let Some(format) = Format::from_path(&self.out) else {
            return Err(anyhow!(console.in_file(&self.out, &tr!(console.language, "convert-extension"))));
        };
        let Loaded { game, games } = self.source.load(console)?;
        self.write_game(&game, format, console)?;
        if games > 1 && !self.source.is_chosen() {
            console.warn(&tr!(console.language, "convert-first-of", games = games));
        }
        Ok(())
    }

    fn write_game(&self, game: &Game, format: Format, console: &Console) -> Result<()> {
        let written = format::write(game, format).map_err(|error| console.file_error(&self.out, &error))?;
        console.write_file(&self.out, |file| file.write_all(&written.bytes))?;
        for loss in written.losses {
            console.warn(&console.in_file(&self.out, &loss.explain(console.language)));
        }
        Ok(())
    }
}
