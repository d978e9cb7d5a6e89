//! What a package installs for the shell: completions and the man page.

use std::io::{self, Write};

use anyhow::Result;
use clap::{Args, Command};
use clap_complete::Shell;
use clap_mangen::Man;

use crate::console::Console;
use crate::help;

#[derive(Args)]
pub struct Completions {
    #[arg(value_name = "SHELL")]
    shell: Shell,
}

impl Completions {
    pub fn run(self, console: &Console) -> Result<()> {
        // The generator panics when it cannot write, as on a closed pipe.
        let mut script = Vec::new();
        let mut command = help::command::<crate::Arguments>(console.language);
        clap_complete::generate(self.shell, &mut command, "qiyuan", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}

/// One page for the program, with a section for each command.
pub fn print_man_page(console: &Console) -> Result<()> {
    let mut command = help::command::<crate::Arguments>(console.language);
    command.build();
    let (out, page) = (&mut io::stdout().lock(), Man::new(command.clone()));
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    Ok(command.get_subcommands().try_for_each(|subcommand| print_section(subcommand, out))?)
}

fn print_section(command: &Command, out: &mut dyn Write) -> io::Result<()> {
    let (page, mut parts) = (Man::new(command.clone()), Vec::new());
    page.render_description_section(&mut parts)?;
    page.render_synopsis_section(&mut parts)?;
    page.render_options_section(&mut parts)?;
    writeln!(out, ".SH \"{}\"", command.get_bin_name().unwrap_or_default().to_uppercase())?;
    for line in String::from_utf8_lossy(&parts).lines() {
        writeln!(out, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
    }
    command.get_subcommands().try_for_each(|subcommand| print_section(subcommand, out))
}
