//! What a package installs for the shell: completions and the man page.

use std::io::{self, Write};

use anyhow::Result;
use clap::{Args, Command};
use clap_complete::Shell;
use clap_mangen::Man;
use qiyuan_language::tr;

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
    let (out, language) = (&mut io::stdout().lock(), console.language);
    let page = Man::new(command.clone()).source(concat!("Qiyuan ", env!("CARGO_PKG_VERSION")));
    page.render_title(out)?;
    print_under(&tr!(language, "manual-name"), out, |text| page.render_name_section(text))?;
    print_under(&tr!(language, "manual-synopsis"), out, |text| print_usage(&command, text))?;
    command.get_subcommands().try_for_each(|subcommand| print_section(subcommand, out))?;
    print_under("PBRAIN-QIYUAN", out, |text| writeln!(text, "{}", tr!(language, "manual-engine")))?;
    print_under(&tr!(language, "manual-environment"), out, |text| {
        writeln!(text, ".TP\n.B QIYUAN_HOME\n{}", tr!(language, "manual-home"))
    })?;
    Ok(())
}

fn print_section(command: &Command, out: &mut dyn Write) -> io::Result<()> {
    print_under(&command.get_bin_name().unwrap_or_default().to_uppercase(), out, |text| {
        Man::new(command.clone()).render_description_section(text)?;
        print_usage(command, text)
    })?;
    command.get_subcommands().try_for_each(|subcommand| print_section(subcommand, out))
}

/// The usage as `--help` has it, since the library's synopsis leaves out the options' values, and then the options.
fn print_usage(command: &Command, out: &mut dyn Write) -> io::Result<()> {
    let usage = command.clone().render_usage().to_string();
    for line in usage.trim_start_matches("Usage:").lines() {
        writeln!(out, ".PP\n\\fB{}\\fR", line.trim().replace('-', "\\-"))?;
    }
    Man::new(command.clone()).render_options_section(out)
}

/// One section, without the English headings that the library puts in.
fn print_under(
    heading: &str,
    out: &mut dyn Write,
    render: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut text = Vec::new();
    render(&mut text)?;
    writeln!(out, ".SH \"{heading}\"")?;
    let is_repeated = |line: &&str| line.starts_with(".SH") || line.contains(".ds Aq");
    String::from_utf8_lossy(&text)
        .lines()
        .filter(|line| !is_repeated(line))
        .try_for_each(|line| writeln!(out, "{line}"))
}
