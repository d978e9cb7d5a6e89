//! `qiyuan maze solve`

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::Args;
use clap::builder::NonEmptyStringValueParser;
use qiyuan_language::{Explain, Language, tr};
use qiyuan_maze::{Assumption, Ends, Fault, Maze, ReadError, ReadOptions, Reading, Search};
use serde::Serialize;
use serde_json::{Value, json};

use super::{MOST_MEGABYTES, check_memory, one_of, output, parse_place};
use crate::console::Console;

/// A maze up to this size is shown with its answer.
const LARGEST_SHOWN: u32 = 120;
/// What a search that is named keeps for each place, at most.
const SEARCH_BYTES: u64 = 96;

#[derive(Args)]
pub struct Arguments {
    #[arg(value_name = "FILE")]
    file: PathBuf,
    #[arg(long, value_name = "X,Y", value_parser = parse_place)]
    from: Option<(u32, u32)>,
    #[arg(long, value_name = "X,Y", value_parser = parse_place)]
    to: Option<(u32, u32)>,
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new())]
    wall: Option<String>,
    #[arg(long)]
    diagonal: bool,
    #[arg(long, value_name = "NAME", conflicts_with = "diagonal", value_parser = one_of(Search::KINDS, search_name))]
    search: Option<Search>,
    #[arg(long)]
    path: bool,
    #[command(flatten)]
    output: output::Destination,
    #[arg(long)]
    json: bool,
}

fn search_name(search: Search) -> &'static str {
    match search {
        Search::BreadthFirst => "bfs",
        Search::DepthFirst => "dfs",
        _ => search.name(),
    }
}

#[derive(Serialize)]
struct Answer {
    solvable: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unit: Option<&'static str>,
    /// False where there is a way, and the search did not find it.
    #[serde(skip_serializing_if = "Option::is_none")]
    found: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    explored: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<Vec<(u32, u32)>>,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<()> {
        let Reading { maze, assumptions, .. } = self.read(console)?;
        let is_in_pixels = assumptions.contains(&Assumption::Pixels);
        let output = self.output.choose(maze.fits_a_level(), console)?;
        let mut explored = None;
        let found = if let Some(search) = self.search {
            check_memory(SEARCH_BYTES * maze.size().area(), console)?;
            let (cells, path) = maze.search(search, maze.start());
            explored = Some(cells);
            path.len().checked_sub(1).map(|moves| (path, moves as f64))
        } else if self.diagonal {
            // The search keeps a cost of eight bytes for each place.
            check_memory(8 * maze.size().area(), console)?;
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
        let is_missed = length.is_none()
            && self.search == Some(Search::WallFollower)
            && maze.shortest_path(maze.start()).is_some();
        let answer = Answer {
            solvable: length.is_some() || is_missed,
            unit: (is_in_pixels && length.is_some()).then_some("pixels"),
            found: is_missed.then_some(false),
            path: (self.path && length.is_some())
                .then(|| path.iter().map(|&cell| maze.place(cell)).collect()),
            length,
            explored,
        };
        Ok(if self.json { console.print_json(&answer) } else { self.tell(answer, console) }?)
    }

    fn tell(&self, answer: Answer, console: &Console) -> io::Result<()> {
        let (language, length) = (console.language, answer.length.map(|length| length.to_string()));
        console.print(match (length, self.search) {
            (None, _) if answer.solvable => tr!(language, "search-cli-missed"),
            (None, _) => tr!(language, "maze-cli-no-way"),
            (Some(length), Some(Search::DepthFirst | Search::Greedy | Search::WallFollower)) => {
                tr!(language, "search-cli-found", length = length)
            }
            (Some(length), _) if answer.unit.is_some() => {
                tr!(language, "maze-cli-solved-in-pixels", length = length)
            }
            (Some(length), _) => tr!(language, "maze-cli-solved", length = length),
        })?;
        let explored =
            answer.explored.map(|cells| tr!(language, "search-cli-explored", cells = cells.to_string()));
        let path = answer
            .path
            .map(|path| path.iter().map(|(x, y)| format!("{x},{y}")).collect::<Vec<_>>().join(" "));
        explored.into_iter().chain(path).try_for_each(|line| console.print(line))
    }

    fn read(&self, console: &Console) -> Result<Reading> {
        let (language, ends) = (console.language, Ends { from: self.from, to: self.to });
        let refuse = |cause: String| anyhow!(console.in_file(&self.file, &cause));
        let bytes = console.read_file(&self.file, MOST_MEGABYTES)?;
        // The rows of JSON are copied before they become bits.
        check_memory(bytes.len() as u64 / 4 * if bytes.starts_with(b"{") { 7 } else { 3 }, console)?;
        let options = ReadOptions::default().with_ends(ends).with_walls(self.wall.as_deref());
        let reading = Maze::read_with(&bytes, options.with_decoding(console.decoding))
            .map_err(|error| refuse(self.with_remedy(&error, language)))?;
        if self.diagonal && !reading.maze.fits_a_level() {
            return Err(refuse(tr!(language, "maze-cli-diagonal-is-square")));
        }
        for assumption in &reading.assumptions {
            let words = console.in_file(&self.file, &with_flag(assumption, language));
            if matches!(assumption, Assumption::Encoding(_)) {
                console.warn(&words)
            } else {
                console.note(&words)
            }
        }
        Ok(reading)
    }

    /// The error, and the flags that say what the file leaves open.
    fn with_remedy(&self, error: &ReadError, language: Language) -> String {
        let cause = error.explain(language);
        match error {
            ReadError::NoEnds | ReadError::Openings(_) => tr!(language, "maze-cli-name-ends", cause = cause),
            ReadError::NoBorder => tr!(language, "maze-cli-name-pixels", cause = cause),
            ReadError::At { fault, .. } => match fault {
                Fault::NoStart if self.to.is_none() => tr!(language, "maze-cli-name-both", cause = cause),
                Fault::NoStart => tr!(language, "maze-cli-name-start", cause = cause),
                Fault::NoExit => tr!(language, "maze-cli-name-exit", cause = cause),
                Fault::SecondStart { .. } => tr!(language, "maze-cli-choose-start", cause = cause),
                Fault::Unknown(_) | Fault::UnknownWord(_) if self.wall.is_none() => {
                    tr!(language, "maze-cli-name-walls", cause = cause)
                }
                Fault::WhichWall(..) => tr!(language, "maze-cli-name-walls-or-ends", cause = cause),
                _ => cause,
            },
            _ => cause,
        }
    }
}

/// An assumption, and the flag that says otherwise.
fn with_flag(assumption: &Assumption, language: Language) -> String {
    let flag = match assumption {
        Assumption::Walls(_) | Assumption::Floor(_) => "--wall",
        Assumption::StartMark(_) | Assumption::StartOpening(..) | Assumption::MouseStart => "--from",
        Assumption::ExitMark(_) | Assumption::ExitOpening(..) | Assumption::MouseExit => "--to",
        _ => return assumption.explain(language),
    };
    tr!(language, "maze-cli-change-with", assumption = assumption.explain(language), flag = flag)
}

/// A whole length as a whole number, and any other to the eight places of the Moving AI scenarios.
fn number(length: f64) -> Value {
    if length.fract() == 0.0 { json!(length as u64) } else { json!((length * 1e8).round() / 1e8) }
}
