//! The file that `-o` names.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use clap::Args;
use qiyuan_drawing::{Drawing, Format, Paper};
use qiyuan_language::tr;
use qiyuan_maze::{BookletWriter, Cell, Maze, Picture, USUAL_THICKNESS};

use crate::console::Console;

#[derive(Args)]
pub struct Destination {
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long, default_value = "a4", value_parser = super::one_of(Paper::ALL, Paper::name))]
    paper: Paper,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Text,
    Json,
    Picture(Format),
}

#[derive(Clone)]
pub struct Output {
    pub path: PathBuf,
    pub kind: Kind,
    pub paper: Paper,
    pub thickness: u32,
}

impl Destination {
    /// The file to write a maze to. `-` is no file: the result goes to standard output.
    pub fn choose(&self, fits_a_level: bool, console: &Console) -> Result<Option<Output>> {
        let Some(path) = self.output.as_deref().filter(|&path| path != "-") else { return Ok(None) };
        let refuse = |cause: String| anyhow!(console.in_file(path, &cause));
        let kind = match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "txt" if fits_a_level => Kind::Text,
            "txt" => return Err(refuse(tr!(console.language, "maze-cli-text-is-square"))),
            "json" => Kind::Json,
            other => Kind::Picture(
                Format::from_extension(other)
                    .ok_or_else(|| refuse(tr!(console.language, "maze-cli-extension")))?,
            ),
        };
        Ok(Some(Output { path: path.to_owned(), kind, paper: self.paper, thickness: USUAL_THICKNESS }))
    }
}

impl Output {
    /// `maze.svg` becomes `maze-07.svg`, with as many digits as `count` has.
    pub fn numbered(&self, number: u32, count: u32) -> Output {
        let mut name = self.path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number:0digits$}.", digits = count.to_string().len()));
        name.push(self.path.extension().unwrap_or_default());
        Output { path: self.path.with_file_name(Path::new(&name)), ..*self }
    }

    /// Only a PDF shows the caption.
    pub fn write(&self, maze: &Maze, solution: &[Cell], caption: &str, console: &Console) -> Result<()> {
        let picture = || {
            Picture::with_thickness(maze, solution, self.thickness)
                .map_err(|error| console.file_error(&self.path, &error))
        };
        match self.kind {
            Kind::Text => console.write_file(&self.path, |file| maze.write_text(solution, file)),
            Kind::Json => console.write_file(&self.path, |file| maze.write_json(file)),
            Kind::Picture(Format::Pdf) => {
                let picture = picture()?;
                console.write_file(&self.path, |file| {
                    let mut booklet = BookletWriter::new(self.paper, file)?;
                    booklet.add_page(picture, caption)?;
                    booklet.finish().map(drop)
                })
            }
            Kind::Picture(format) => {
                let picture = picture()?;
                console.write_file(&self.path, |file| picture.write_as(format, file))
            }
        }
    }
}
