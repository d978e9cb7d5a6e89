//! Mazes on the pages of a book, with their answers at the back.

use std::io::{self, Write};

use qiyuan_drawing::{Figure, PageLayout, Paper, PdfWriter, Scene, can_write};
use qiyuan_maze::{Maze, Picture, USUAL_THICKNESS};
use qiyuan_play::{Language, tr};
use serde::{Deserialize, Serialize};

pub const MOST_ON_A_PAGE: usize = 6;

/// In points: the narrowest corridor that a printer keeps open, and that an answer is given.
const NARROWEST: f32 = 1.8;
const NARROWEST_ANSWER: f32 = 5.0;
/// What a page's words take at most of its height, and a caption of its frame's, in points.
const WORDS: f32 = 76.0;
const CAPTION: f32 = 26.0;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pages {
    /// It may be empty.
    pub title: String,
    pub per_page: usize,
    pub is_sideways: bool,
    pub has_name_line: bool,
    pub has_answers: bool,
    /// See [`Picture::with_thickness`].
    pub thickness: u32,
    #[serde(with = "crate::setup::paper_name")]
    pub paper: Paper,
}

impl Default for Pages {
    fn default() -> Pages {
        Pages {
            title: String::new(),
            per_page: 1,
            is_sideways: false,
            has_name_line: false,
            has_answers: false,
            thickness: USUAL_THICKNESS,
            paper: Paper::A4,
        }
    }
}

impl Pages {
    /// The page of the maze with this index, from 1.
    pub fn page_of(&self, index: usize) -> usize {
        index / self.per_page + 1
    }

    /// Whether a font here has all the letters of the title.
    pub fn has_font(&self) -> bool {
        can_write(&self.title)
    }

    /// About the width and the height that a maze gets, in points.
    fn frame(&self, (columns, rows): (usize, usize)) -> [f32; 2] {
        let area = self.paper.printable();
        let (width, height) =
            if self.is_sideways { (area.height(), area.width()) } else { (area.width(), area.height()) };
        [width / columns as f32, (height - WORDS) / rows as f32 - CAPTION]
    }

    /// The columns and rows in which `picture` comes out largest, and the points from one of its walls to the next.
    fn grid(&self, per_page: usize, picture: Option<&Picture>) -> ((usize, usize), f32) {
        let grids = (1..=per_page).map(|columns| (columns, per_page.div_ceil(columns)));
        let sized = grids
            .map(|grid| (grid, picture.map_or(0.0, |picture| picture.corridor_within(self.frame(grid)))));
        // A fuller page is worth a little of the size.
        let worth = |&((columns, rows), corridor): &((usize, usize), f32)| {
            corridor * per_page as f32 / (columns * rows) as f32
        };
        sized.max_by(|one, other| worth(one).total_cmp(&worth(other))).unwrap_or(((1, 1), 0.0))
    }
}

pub struct Book<'a> {
    pages: &'a Pages,
    count: usize,
    /// Makes the maze with an index. They are made twice, which takes less than keeping them all.
    maze: &'a dyn Fn(usize) -> Maze,
    language: Language,
    answers_per_page: usize,
    /// The columns and rows of the mazes' pages, and of the answers'.
    grids: [(usize, usize); 2],
    is_too_fine: bool,
}

impl<'a> Book<'a> {
    /// The last of the `count` mazes is the largest. The book's own words are in English if no font here can write
    /// `language`.
    pub fn new(
        pages: &'a Pages,
        count: usize,
        maze: &'a dyn Fn(usize) -> Maze,
        language: Language,
    ) -> Book<'a> {
        let largest = maze(count - 1);
        let picture = Picture::new(&largest, &[]).map(|picture| picture.for_paper(pages.frame((1, 1)))).ok();
        let corridor = |per_page| pages.grid(per_page, picture.as_ref()).1;
        let suits = |&per_page: &usize| {
            (pages.per_page..count + 3).contains(&per_page)
                && count > 1
                && corridor(per_page) >= NARROWEST_ANSWER
        };
        let answers_per_page = [MOST_ON_A_PAGE, 4].into_iter().find(suits).unwrap_or(pages.per_page);
        Book {
            pages,
            count,
            maze,
            language: if can_write(&tr!(language, "worksheet-name")) { language } else { Language::English },
            answers_per_page,
            grids: [pages.per_page, answers_per_page]
                .map(|per_page| pages.grid(per_page, picture.as_ref()).0),
            is_too_fine: corridor(pages.per_page) < NARROWEST,
        }
    }

    /// Whether the walls of the largest maze would run together.
    pub fn is_too_fine(&self) -> bool {
        self.is_too_fine
    }

    fn maze_pages(&self) -> usize {
        self.count.div_ceil(self.pages.per_page)
    }

    pub fn page_count(&self) -> usize {
        self.maze_pages()
            + if self.pages.has_answers { self.count.div_ceil(self.answers_per_page) } else { 0 }
    }

    /// `done` is called after each page.
    pub fn write(&self, out: &mut dyn Write, mut done: impl FnMut(usize)) -> io::Result<()> {
        let mut pdf = PdfWriter::new(out)?;
        for page in 0..self.page_count() {
            self.with_page(page, |layout, figures| layout.add_page(figures, &mut pdf))??;
            done(page + 1);
        }
        pdf.finish().map(drop)
    }

    /// One page, counted from 0.
    pub fn scene(&self, page: usize) -> io::Result<Scene> {
        self.with_page(page, |layout, figures| layout.scene(figures, page + 1))?
    }

    fn with_page<T>(&self, page: usize, draw: impl FnOnce(&PageLayout, &[Figure]) -> T) -> io::Result<T> {
        let (language, answer_page) = (self.language, page.checked_sub(self.maze_pages()));
        let per_page = if answer_page.is_some() { self.answers_per_page } else { self.pages.per_page };
        let (first, grid) =
            (answer_page.unwrap_or(page) * per_page, self.grids[usize::from(answer_page.is_some())]);
        let mut layout = PageLayout::new(self.pages.paper, grid.0, grid.1);
        (layout.is_sideways, layout.title) = (self.pages.is_sideways, self.pages.title.trim().to_owned());
        layout.has_numbers = self.page_count() > 1;
        match answer_page {
            Some(_) if layout.title.is_empty() => layout.title = tr!(language, "book-answers"),
            Some(_) => layout.title = tr!(language, "worksheet-answers", title = &layout.title),
            None if self.pages.has_name_line => {
                layout.blanks = vec![tr!(language, "worksheet-name"), tr!(language, "worksheet-date")]
            }
            None => {}
        }
        let make = |index| {
            let maze = (self.maze)(index);
            let way = answer_page.and_then(|_| maze.shortest_path(maze.start())).unwrap_or_default();
            let caption = if self.count > 1 {
                tr!(language, "book-caption", number = index + 1)
            } else {
                String::new()
            };
            (maze, way, caption)
        };
        let mazes: Vec<_> = (first..self.count.min(first + per_page)).map(make).collect();
        let mut pictures = Vec::new();
        for (maze, way, caption) in &mazes {
            let picture =
                Picture::with_thickness(maze, way, self.pages.thickness).map_err(io::Error::other)?;
            pictures.push((picture.for_paper(self.pages.frame(grid)), caption));
        }
        Ok(draw(
            &layout,
            &pictures.iter().map(|(drawing, caption)| Figure { drawing, caption }).collect::<Vec<_>>(),
        ))
    }
}
