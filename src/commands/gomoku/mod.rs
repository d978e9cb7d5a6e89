use anyhow::Result;
use clap::Args;

use crate::console::Console;

#[derive(Args)]
pub struct Arguments {}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<()> {
        Ok(console.print(env!("CARGO_PKG_VERSION"))?)
    }
}
