//! `qiyuan` with no subcommand: play.

use std::time::Instant;

use anyhow::Result;
use qiyuan_session::{Options, Session};

use crate::console::Console;

pub fn run(console: &Console) -> Result<()> {
    let options = Options { language: console.language_flag, ..Options::default() };
    qiyuan_desktop::run(&mut Session::new(options, Instant::now())).map_err(|error| console.error(&error))
}
