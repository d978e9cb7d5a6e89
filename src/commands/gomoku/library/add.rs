use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use qiyuan_game_gomoku::library::{AddFiles, Added, Input};
use qiyuan_gomoku::Rule;
use qiyuan_gomoku::format::MAX_MEGABYTES;
use qiyuan_language::{Explain, tr};
use qiyuan_store::Blob;
use serde_json::json;

use super::Home;

const STEPS: u64 = 1000;

#[derive(Args)]
pub struct Arguments {
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[arg(long, value_name = "freestyle|standard|renju|caro")]
    #[arg(value_parser = crate::usage::rule(), hide_possible_values = true)]
    rule: Option<Rule>,
    #[arg(long, value_name = "freestyle|standard|renju|caro", conflicts_with = "rule")]
    #[arg(value_parser = crate::usage::rule(), hide_possible_values = true)]
    default_rule: Option<Rule>,
    #[arg(long, value_name = "N")]
    size: Option<u64>,
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub(super) fn run(self, home: &Home) -> Result<()> {
        let (console, language) = (home.console, home.console.language);
        let input = |path: &PathBuf| match path.to_str() {
            Some("-") => Ok(Input::Bytes(
                tr!(language, "cli-standard-input"),
                Blob::new(console.read_file(path, MAX_MEGABYTES)?),
            )),
            _ => path
                .metadata()
                .map(|_| Input::File(path.into()))
                .map_err(|error| console.file_error(path, &error)),
        };
        let inputs = self.paths.iter().map(input).collect::<Result<_>>()?;
        let (rule, size, encoding) = (self.rule, self.size, console.decoding.encoding);
        let job = AddFiles { inputs, rule, default_rule: self.default_rule, size, encoding, language };

        let bar = console.progress(STEPS, String::new());
        let tell = |so_far: &mut Added| {
            so_far.problems.drain(..).for_each(|problem| console.warn(&problem.explain(language)))
        };
        let mut watch = |so_far: &mut Added| {
            if !so_far.problems.is_empty() {
                bar.suspend(|| tell(so_far));
            }
            bar.set_position((so_far.progress * STEPS as f32) as u64);
            true
        };
        let done = home.library(|library| job.add(library, &home.disk, &mut watch));
        bar.finish_and_clear();
        let mut done = done?.unwrap_or_default();
        tell(&mut done);
        let Added { added, duplicates, skipped, .. } = done;
        if self.json {
            console.print_json(&json!({ "added": added, "duplicates": duplicates, "skipped": skipped }))?;
        } else {
            console.print(done.explain(language))?;
        }
        ensure!(added + duplicates > 0 || skipped == 0, tr!(language, "library-nothing-read"));
        Ok(())
    }
}
