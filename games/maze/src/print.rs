//! Printing the maze on screen, or a book of others like it, and the preview of either.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use qiyuan_drawing::{Drawing, Format, Scene};
use qiyuan_maze::{Ends, Maze, Picture, Recipe, Size};
use qiyuan_play::*;
use serde::{Deserialize, Serialize};

use crate::book::{Book, Pages};
use crate::map::{Map, Source};

pub const MOST_MAZES: usize = 1000;

/// The pixels along a preview's longer side.
const PREVIEW_SIDE: f32 = 1100.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileKind {
    Pdf,
    Svg,
    Png,
}

impl FileKind {
    pub const ALL: [FileKind; 3] = [FileKind::Pdf, FileKind::Svg, FileKind::Png];

    pub fn extension(self) -> &'static str {
        ["pdf", "svg", "png"][self as usize]
    }
}

/// What to print.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Print {
    /// Whether it is a book of mazes like the one on screen, which is not among them.
    pub is_book: bool,
    pub count: usize,
    /// The last maze's sides, in per cent of the first one's.
    pub growth: u32,
    /// A picture has only the walls' thickness of these, and shows the answer in the maze.
    pub pages: Pages,
    /// The kind to suggest for one maze. The file's extension decides.
    pub kind: FileKind,
    /// The page that the preview shows, from 0.
    pub page: usize,
}

impl Default for Print {
    fn default() -> Print {
        Print {
            is_book: false,
            count: 12,
            growth: 150,
            pages: Pages { per_page: 4, ..Pages::default() },
            kind: FileKind::Pdf,
            page: 0,
        }
    }
}

impl Print {
    pub fn kind(&self) -> FileKind {
        if self.is_book { FileKind::Pdf } else { self.kind }
    }

    /// Whether it shows the way through the maze on screen.
    pub fn gives_away(&self) -> bool {
        self.pages.has_answers && !self.is_book
    }

    pub fn last_size(&self, first: Size) -> Size {
        Size::new(first.width * self.growth / 100, first.height * self.growth / 100)
    }
}

/// What `maze generate` writes over a maze and over its answer; in English if no font here can write `language`.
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

/// All that goes on the paper.
#[derive(Serialize, Deserialize)]
pub struct Matter {
    print: Print,
    maze: Arc<Maze>,
    source: Source,
    language: Language,
}

impl Matter {
    pub fn new(print: Print, map: &Map, language: Language) -> Matter {
        Matter { print, maze: Arc::clone(&map.maze), source: map.source(), language }
    }

    fn with_book<T>(
        &self,
        stop: &AtomicBool,
        work: impl FnOnce(&Book) -> io::Result<T>,
    ) -> Result<T, Message> {
        let Matter { print, source: Source { recipe, outline, seed }, language, .. } = self;
        if !print.is_book {
            let pages = Pages { per_page: 1, ..print.pages.clone() };
            return work(&Book::new(&pages, 1, &|_| Maze::clone(&self.maze), *language)).map_err(Message::of);
        }
        // Ends that were placed by hand suit only their own maze.
        let recipe: Recipe = recipe.with_ends(Ends::default(), recipe.is_longest);
        let (count, go_on) = (print.count.clamp(1, MOST_MAZES), &mut |_| !stop.load(Ordering::Relaxed));
        let mask = outline.mask()?;
        let plan = |recipe: Recipe| recipe.plan_with(mask.as_ref());
        let picks = recipe.series(print.last_size(recipe.size), &plan, count, seed.wrapping_add(1), go_on);
        let picks = picks
            .map_err(Message::of)?
            .ok_or_else(|| Message::of(io::Error::from(io::ErrorKind::Interrupted)))?;
        let maze = |index: usize| picks[index].maze();
        let book = Book::new(&print.pages, count, &maze, *language);
        if book.is_too_fine() {
            return Err(message!("book-too-fine"));
        }
        work(&book).map_err(Message::of)
    }

    fn with_picture<T>(&self, work: impl FnOnce(Picture) -> io::Result<T>) -> Result<T, Message> {
        let way = self
            .print
            .gives_away()
            .then(|| self.maze.shortest_path(self.maze.start()))
            .flatten()
            .unwrap_or_default();
        work(Picture::with_thickness(&self.maze, &way, self.print.pages.thickness).map_err(Message::of)?)
            .map_err(Message::of)
    }
}

#[derive(Serialize, Deserialize)]
pub struct PrintJob(pub Matter, pub FileId);

impl Job for PrintJob {
    /// What to tell the player.
    type Answer = Result<Message, Message>;

    fn run(self, worker: &mut Worker<Self::Answer>) -> Self::Answer {
        let (PrintJob(matter, file), mut bytes) = (self, Vec::new());
        let format = Format::from_extension(&file.extension());
        let drawn = match format {
            Some(Format::Pdf) => matter.with_book(worker.stop, |book| book.write(&mut bytes, drop)),
            Some(_) if matter.print.is_book => Err(message!("maze-booklet-is-pdf")),
            Some(format) => matter.with_picture(|picture| picture.write_as(format, &mut bytes)),
            None => Err(message!("maze-print-extension")),
        };
        match drawn.and_then(|()| worker.files.write(&file, &bytes).map_err(Message::of)) {
            Ok(()) if format == Some(Format::Pdf) && !matter.print.pages.has_font() => {
                Err(message!("convert-no-font"))
            }
            written => save_message(&file, written),
        }
    }
}

/// One page, as it will be printed in black and white.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Preview {
    pub size: [usize; 2],
    /// A byte a pixel, where black is 0.
    pub greys: Arc<Blob>,
    /// From 0.
    pub page: usize,
    pub pages: usize,
}

#[derive(Serialize, Deserialize)]
pub struct MakePreview(pub Matter);

impl Job for MakePreview {
    type Answer = Result<Preview, Message>;

    fn run(self, worker: &mut Worker<Self::Answer>) -> Self::Answer {
        let (matter, wanted) = (&self.0, self.0.print.page);
        let (scene, page, pages): (Scene, _, _) = match matter.print.kind() {
            FileKind::Pdf => matter.with_book(worker.stop, |book| {
                let page = wanted.min(book.page_count() - 1);
                Ok((book.scene(page)?, page, book.page_count()))
            })?,
            _ => matter.with_picture(|picture| Ok((picture.scene(), 0, 1)))?,
        };
        let (width, height, greys) =
            scene.greys(PREVIEW_SIDE / scene.width().max(scene.height())).unwrap_or_default();
        Ok(Preview {
            size: [width as usize, height as usize],
            greys: Arc::new(Blob::new(greys)),
            page,
            pages,
        })
    }
}

/// The choices while a window shows the preview.
pub struct PrintPanel {
    pub print: Print,
    /// The last that was made, or why there can be none.
    pub preview: Option<Result<Preview, Message>>,
    /// What the last job was started for. The next waits for it, so that typing does not start one for each letter.
    started: Option<(Print, Language)>,
    job: Pending<Result<Preview, Message>>,
}

impl PrintPanel {
    pub(crate) fn new(print: Print) -> PrintPanel {
        PrintPanel { print, preview: None, started: None, job: Pending::default() }
    }

    pub(crate) fn poll(&mut self, map: &Map, context: &mut Context) {
        self.preview = context.answer(&mut self.job).or(self.preview.take());
        let wanted = Some((self.print.clone(), context.language));
        if self.started != wanted && !self.job.is_running() {
            (self.started, self.job) =
                (wanted, context.start(MakePreview(Matter::new(self.print.clone(), map, context.language))));
        }
    }

    /// Whether the preview shows the way through the maze on screen.
    pub(crate) fn gives_away(&self) -> bool {
        self.print.gives_away() && (self.print.page > 0 || self.print.kind() != FileKind::Pdf)
    }
}
