//! `qiyuan maze` with no subcommand: the last maze, or with any of these flags a new one.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use qiyuan_game_maze::{Level, MazeCommand, MazeGame, Setup, check_size};
use qiyuan_maze::{Shape, Size};
use qiyuan_play::Persist;

use crate::commands::play::Front;
use crate::console::Console;

#[derive(Args)]
#[group(id = "playing")]
pub struct Arguments {
    #[command(flatten)]
    front: Front,
    #[arg(long, value_name = "WxH", value_parser = super::parse_size)]
    size: Option<Size>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "FILE_OR_FOLDER", conflicts_with_all = ["size", "seed"])]
    level: Option<PathBuf>,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<()> {
        self.size
            .map_or(Ok(()), |size| check_size(Shape::Square, size))
            .map_err(|cause| console.error(&cause))?;
        self.front.play(console, Some(MazeGame::NAME), |session| {
            if let Some(file) = &self.level {
                let level = Level::open(&file.into(), console.decoding, &*session.host().files);
                session.apply(MazeCommand::Start(level.map_err(|cause| console.error(&cause))?));
            } else if self.size.is_some() || self.seed.is_some() {
                session.apply(MazeCommand::New(self.setup(session.settings().get()), self.seed));
            }
            Ok(())
        })
    }

    /// The maze that `qiyuan maze generate` makes from the same flags, whatever was chosen last.
    fn setup(&self, last: Setup) -> Setup {
        let usual = Setup::default().recipe();
        last.with_recipe(usual.with_size(self.size.unwrap_or(usual.size)))
    }
}
