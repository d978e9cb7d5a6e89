//! `qiyuan gomoku convert`: writes a game in the format that OUT's extension names.

use std::ffi::OsStr;
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::Args;
use qiyuan_game_gomoku::{Picture, PictureFormat};
use qiyuan_gomoku::format::{self, Format, WriteOptions};
use qiyuan_gomoku::{Game, NodeId};
use qiyuan_language::{Explain, tr};
use qiyuan_text::Encoding;

use super::source::{Loaded, Source};
use crate::console::Console;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    #[arg(value_name = "OUT")]
    out: PathBuf,
    #[arg(long, value_name = "NAME", value_parser = crate::usage::encoding)]
    out_encoding: Option<&'static Encoding>,
    #[arg(long, value_name = "N")]
    at: Option<usize>,
}

enum Target {
    Game(Format),
    Picture(PictureFormat),
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<()> {
        let extension = self.out.extension().and_then(OsStr::to_str).unwrap_or_default();
        let target = Format::from_extension(extension)
            .map(Target::Game)
            .or(PictureFormat::from_extension(extension).map(Target::Picture))
            .ok_or_else(|| {
                anyhow!(console.in_file(&self.out, &tr!(console.language, "convert-extension")))
            })?;
        if self.out_encoding.is_some() && !matches!(target, Target::Game(Format::Lib)) {
            return Err(anyhow!(
                console.in_file(&self.out, &tr!(console.language, "convert-encoding-needs-lib"))
            ));
        }
        if self.at.is_some() && matches!(target, Target::Game(_)) {
            return Err(anyhow!(
                console.in_file(&self.out, &tr!(console.language, "convert-at-needs-picture"))
            ));
        }
        let Loaded { game, games } = self.source.load(console)?;
        if games > 1 && self.source.is_file(&self.out) {
            if matches!(target, Target::Game(Format::Sgf)) {
                return self.source.save_in_place(&game, games, console);
            }
            let cause = tr!(console.language, "convert-over-collection", games = games);
            return Err(anyhow!(console.in_file(&self.out, &cause)));
        }
        let mut warnings = match target {
            Target::Game(format) => self.write_game(&game, format, console)?,
            Target::Picture(format) => self.write_diagram(&game, format, console)?,
        };
        if games > 1 && !self.source.is_chosen() {
            warnings.push(tr!(console.language, "convert-first-of", games = games));
        }
        for warning in warnings {
            console.warn(&console.in_file(&self.out, &warning));
        }
        Ok(())
    }

    /// Returns the warnings.
    fn write_game(&self, game: &Game, format: Format, console: &Console) -> Result<Vec<String>> {
        let mut options = WriteOptions::default();
        (options.lib_encoding, options.country) = (self.out_encoding, console.decoding.country);
        let written = format::write_with(game, format, &options)
            .map_err(|error| console.file_error(&self.out, &error))?;
        console.write_file(&self.out, |file| file.write_all(&written.bytes))?;
        Ok(written.losses.iter().map(|loss| loss.explain(console.language)).collect())
    }

    /// Returns the warnings.
    fn write_diagram(&self, game: &Game, format: PictureFormat, console: &Console) -> Result<Vec<String>> {
        let after = |count| [NodeId::ROOT].into_iter().chain(game.main_line()).nth(count);
        let too_far =
            || anyhow!(tr!(console.language, "convert-at-too-far", moves = game.main_line().count()));
        let node = self.at.map_or(Some(game.end()), after).ok_or_else(too_far)?;
        let picture = Picture { game, node, language: console.language };
        console.write_file(&self.out, |file| picture.write(format, file))?;
        Ok(picture.warnings().iter().map(|warning| warning.explain(console.language)).collect())
    }
}
