//! Printing.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use qiyuan_drawing::{Format, Paper};
use qiyuan_language::{Explain, Language, tr};
use qiyuan_maze::{Booklet, Maze, Recipe};

use super::map::Origin;
use super::{MazeGame, SEEDS};
use crate::Message;
use crate::context::Context;

pub const MOST_PAGES: u32 = 200;

/// What to print. The file's extension picks SVG, PNG or PDF.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Print {
    /// 1 is the maze on screen. More are a PDF booklet of mazes like it.
    pub count: u32,
    /// Drawn into a single maze, and at the back of a booklet.
    pub solution: bool,
    pub language: Language,
}

/// What a booklet says over a maze and over its answer; in English if no font here can write `language`.
pub fn captions(language: Language, number: u32, seed: u64) -> [String; 2] {
    let seed = seed.to_string();
    let words = |language: Language| {
        [
            tr!(language, "maze-caption", number = number, seed = &seed),
            tr!(language, "maze-caption-answer", number = number, seed = &seed),
        ]
    };
    let own = words(language);
    if own.iter().all(|caption| qiyuan_drawing::can_write(caption)) { own } else { words(Language::English) }
}

impl MazeGame {
    pub(super) fn print(&mut self, print: Print, path: PathBuf, context: &mut Context) {
        let (maze, setup, own_seed) = (Arc::clone(&self.map.maze), context.settings.maze, self.seed());
        let (recipe, seed) = match self.map.origin {
            Origin::Generated { recipe, seed } => (recipe, seed),
            _ => (setup.recipe(), context.seed() % SEEDS),
        };
        self.sheet.hinted |= print.solution && !self.is_finished();
        self.printing = Some(context.spawn(move |_| {
            let bytes = match (format_of(&path), print.count) {
                (Some(format), ..=1) => single(&maze, own_seed, print, format, setup.paper),
                (Some(Format::Pdf), _) => booklet(recipe, seed, print, setup.paper),
                (Some(_), _) => Err(Message::new(|language| tr!(language, "maze-booklet-is-pdf"))),
                (None, _) => Err(Message::new(|language| tr!(language, "maze-print-extension"))),
            };
            let written =
                bytes.and_then(|bytes| qiyuan_store::write_whole(&path, &bytes).map_err(Message::of));
            let file = path.display().to_string();
            written.map(|()| path).map_err(|cause| {
                Message::new(move |language| {
                    tr!(language, "keep-not-saved", file = &file, cause = cause.explain(language))
                })
            })
        }));
    }
}

fn format_of(path: &Path) -> Option<Format> {
    Format::from_extension(path.extension()?.to_str()?)
}

pub(super) fn bytes(write: impl FnOnce(&mut dyn io::Write) -> io::Result<()>) -> Result<Vec<u8>, Message> {
    let mut bytes = Vec::new();
    write(&mut bytes).map_err(Message::of).map(|()| bytes)
}

fn single(
    maze: &Maze,
    seed: Option<u64>,
    print: Print,
    format: Format,
    paper: Paper,
) -> Result<Vec<u8>, Message> {
    let solution = print.solution.then(|| maze.shortest_path(maze.start())).flatten().unwrap_or_default();
    if format != Format::Pdf {
        let picture = qiyuan_maze::picture(maze, &solution).map_err(Message::of)?;
        return bytes(|out| picture.write(format, out));
    }
    let [caption, _] = seed.map(|seed| captions(print.language, 1, seed)).unwrap_or_default();
    let mut booklet = Booklet::new(paper);
    booklet.add_page(maze, &solution, &caption).map_err(Message::of)?;
    bytes(|out| booklet.write(out))
}

fn booklet(recipe: Recipe, first_seed: u64, print: Print, paper: Paper) -> Result<Vec<u8>, Message> {
    let (plan, mut booklet) = (recipe.plan().map_err(Message::of)?, Booklet::new(paper));
    for number in 1..=print.count.min(MOST_PAGES) {
        let seed = first_seed.wrapping_add(u64::from(number - 1));
        let (maze, [caption, answer]) = (plan.generate(seed), captions(print.language, number, seed));
        booklet.add_page(&maze, &[], &caption).map_err(Message::of)?;
        if print.solution {
            booklet.add_answer(maze, answer);
        }
    }
    bytes(|out| booklet.write(out))
}
