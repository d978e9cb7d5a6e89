//! `qiyuan maze` with no subcommand: the last maze, or with any of these flags a new one.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use clap::Args;
use qiyuan_maze::{Shape, Size};
use qiyuan_session::GameKind;
use qiyuan_session::maze::{Command, Level, Setup, check_size};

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
        let level =
            self.level.as_deref().map(Level::open).transpose().map_err(|cause| console.error(&cause))?;
        self.size
            .map_or(Ok(()), |size| check_size(Shape::Square, size))
            .map_err(|cause| console.error(&cause))?;
        self.front.play(console, Some(GameKind::Maze), |session| {
            if let Some(level) = level {
                session.apply(Command::Start(level), Instant::now());
            } else if self.size.is_some() || self.seed.is_some() {
                session.apply(Command::New(self.setup(session.settings().maze), self.seed), Instant::now());
            }
            Ok(())
        })
    }

    /// The maze that `qiyuan maze generate` makes from the same flags, whatever was chosen last.
    fn setup(&self, last: Setup) -> Setup {
        let Setup { shape, width, height, algorithm, loops, .. } = Setup::default();
        Setup { shape, algorithm, loops, ..last }.with_size(self.size.unwrap_or(Size::new(width, height)))
    }
}
