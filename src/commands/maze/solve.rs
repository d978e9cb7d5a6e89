//! `qiyuan maze solve`

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::Args;
use qiyuan_language::{Explain, tr};
use qiyuan_maze::{Ends, Maze, ReadError, Shape};
use serde_json::{Value, json};

use super::{MOST_MEGABYTES, output};
use crate::console::Console;

/// A maze up to this size is shown with its answer.
const LARGEST_SHOWN: u32 = 120;

#[derive(Args)]
pub struct Arguments {
    #[arg(value_name = "FILE")]
    file: PathBuf,
    #[arg(long, value_name = "X,Y", value_parser = parse_place)]
    from: Option<(u32, u32)>,
    #[arg(long, value_name = "X,Y", value_parser = parse_place)]
    to: Option<(u32, u32)>,
    #[arg(long)]
    diagonal: bool,
    #[command(flatten)]
    output: output::Destination,
    #[arg(long)]
    json: bool,
}

fn parse_place(text: &str) -> Result<(u32, u32), String> {
    let place =
        text.split_once([',', '，']).and_then(|(x, y)| x.trim().parse().ok().zip(y.trim().parse().ok()));
    place.ok_or_else(|| crate::usage::such_as("3,0"))
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<()> {
        let maze = self.read(console)?;
        let output = self.output.choose(maze.shape(), console)?;
        let found = if self.diagonal {
            maze.diagonal_path(maze.start())
        } else {
            maze.shortest_path(maze.start()).map(|path| {
                let moves = path.len() - 1;
                (path, moves as f64)
            })
        };
        let (path, length) = found.map_or((Vec::new(), None), |(path, length)| (path, Some(number(length))));
        let size = maze.level_size();
        if let Some(output) = output {
            output.write(&maze, &path, "", console)?;
        } else if !self.json && size.width.max(size.height) <= LARGEST_SHOWN {
            let mut out = BufWriter::new(io::stdout().lock());
            maze.write_text(&path, &mut out)?;
            out.flush()?;
        }
        Ok(match (length, self.json) {
            (Some(length), true) => console.print_json(&json!({ "solvable": true, "length": length })),
            (None, true) => console.print_json(&json!({ "solvable": false })),
            (Some(length), false) => {
                console.print(tr!(console.language, "maze-cli-solved", length = length.to_string()))
            }
            (None, false) => console.print(tr!(console.language, "maze-cli-no-way")),
        }?)
    }

    fn read(&self, console: &Console) -> Result<Maze> {
        let refuse = |cause: String| anyhow!(console.in_file(&self.file, &cause));
        let bytes = console.read_file(&self.file, MOST_MEGABYTES)?;
        match Maze::read_between(&bytes, Ends { from: self.from, to: self.to }) {
            Ok(maze) if self.diagonal && maze.shape() != Shape::Square => {
                Err(refuse(tr!(console.language, "maze-cli-diagonal-is-square")))
            }
            Ok(maze) => Ok(maze),
            Err(error @ (ReadError::NoEnds | ReadError::Openings(_))) => Err(refuse(tr!(
                console.language,
                "maze-cli-name-ends",
                cause = error.explain(console.language)
            ))),
            Err(error) => Err(console.file_error(&self.file, &error)),
        }
    }
}

/// A whole length as a whole number, and any other to the eight places of the Moving AI scenarios.
fn number(length: f64) -> Value {
    if length.fract() == 0.0 { json!(length as u64) } else { json!((length * 1e8).round() / 1e8) }
}
