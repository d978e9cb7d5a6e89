//! Mazes on the pages of a PDF.

use std::io::{self, Write};

use qiyuan_drawing::{Figure, PageLayout, Paper, PdfWriter};

use crate::{Cell, Maze, Picture, TooLargeToDraw};

/// Answers up to this many corridors across are printed four to a page.
const SMALL_ANSWER: f32 = 45.0;

/// A PDF with a maze on each page, and their answers at the back. It is kept in memory until it is written.
pub struct Booklet {
    pages: BookletWriter<Vec<u8>>,
    answers: Vec<(Maze, String)>,
}

impl Booklet {
    pub fn new(paper: Paper) -> Booklet {
        Booklet {
            pages: BookletWriter::new(paper, Vec::new()).expect("a vector takes anything"),
            answers: Vec::new(),
        }
    }

    /// Adds a page, with `solution` drawn in unless that is empty.
    pub fn add_page(&mut self, maze: &Maze, solution: &[Cell], caption: &str) -> Result<(), TooLargeToDraw> {
        // A vector fails only when the file outgrows the format.
        self.pages.add_page(Picture::new(maze, solution)?, caption).map_err(|_| TooLargeToDraw)
    }

    /// Keeps a maze to be shown solved, after the last page.
    pub fn add_answer(&mut self, maze: Maze, caption: String) {
        self.answers.push((maze, caption));
    }

    pub fn write(mut self, out: &mut dyn Write) -> io::Result<()> {
        let are_small = self.answers.iter().all(|(maze, _)| is_small(maze));
        self.pages.lay_out_answers(self.answers.into_iter(), are_small)?;
        out.write_all(&self.pages.finish()?)
    }
}

/// A [`Booklet`] that goes to `out` a page at a time, so that its length costs no memory.
pub struct BookletWriter<W> {
    paper: Paper,
    pdf: PdfWriter<W>,
}

impl<W: Write> BookletWriter<W> {
    pub fn new(paper: Paper, out: W) -> io::Result<BookletWriter<W>> {
        Ok(BookletWriter { paper, pdf: PdfWriter::new(out)? })
    }

    pub fn add_page(&mut self, picture: Picture<'_>, caption: &str) -> io::Result<()> {
        self.lay_out(&[(picture, caption)], 1)
    }

    /// Adds pages that show these mazes solved, each with its caption. All are of the size of the first.
    pub fn add_answers(&mut self, answers: impl Iterator<Item = (Maze, String)>) -> io::Result<()> {
        let mut answers = answers.peekable();
        let are_small = answers.peek().is_some_and(|(maze, _)| is_small(maze));
        self.lay_out_answers(answers, are_small)
    }

    pub fn finish(self) -> io::Result<W> {
        self.pdf.finish()
    }

    fn lay_out_answers(
        &mut self,
        answers: impl Iterator<Item = (Maze, String)>,
        are_small: bool,
    ) -> io::Result<()> {
        let solve = |(maze, caption): (Maze, String)| {
            (maze.shortest_path(maze.start()).unwrap_or_default(), maze, caption)
        };
        let (mut answers, mut across) = (answers.map(solve), 1);
        loop {
            let page: Vec<_> = answers.by_ref().take(if are_small { 4 } else { 1 }).collect();
            match page.len() {
                0 => return Ok(()),
                1 => {}
                _ => across = 2,
            }
            let pictures = page
                .iter()
                .map(|(solution, maze, caption)| Ok((Picture::new(maze, solution)?, caption.as_str())));
            self.lay_out(
                &pictures.collect::<Result<Vec<_>, TooLargeToDraw>>().map_err(io::Error::other)?,
                across,
            )?;
        }
    }

    /// Adds a page with `across` × `across` frames.
    fn lay_out(&mut self, pictures: &[(Picture<'_>, &str)], across: usize) -> io::Result<()> {
        let figures: Vec<_> = pictures.iter().map(|(drawing, caption)| Figure { drawing, caption }).collect();
        PageLayout::new(self.paper, across, across).add_page(&figures, &mut self.pdf)
    }
}

fn is_small(maze: &Maze) -> bool {
    maze.bounds().width().max(maze.bounds().height()) <= SMALL_ANSWER
}
