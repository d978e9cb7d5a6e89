//! Mazes on paper.

use std::io::{self, Write};

use qiyuan_drawing::{Color, MAX_PIXELS, Paper, Pdf, Point, Rect, Scene, Shape as Figure, Stroke};

use crate::{Cell, Maze, Shape};

/// The largest maze that is drawn.
pub const MAX_DRAWN_CELLS: u64 = 20_000_000;

/// Light enough that the picture reader takes all three for floor.
const SOLUTION: Color = Color(200, 69, 45);
const START: Color = Color(49, 98, 200);
const EXIT: Color = Color(47, 170, 120);
/// The pixels for a cell and for a wall's width, from the best to the smallest. Whole numbers keep a square
/// maze sharp, so that it can be read back.
const SCALES: [(f32, f32); 5] = [(32.0, 4.0), (20.0, 2.0), (10.0, 2.0), (5.0, 2.0), (3.0, 1.0)];
const LEVEL_SCALES: [(f32, f32); 5] = [(16.0, 0.0), (10.0, 0.0), (5.0, 0.0), (2.0, 0.0), (1.0, 0.0)];
/// Each scale is used up to this many pixels.
const BUDGETS: [u64; 5] = [2_000_000, 20_000_000, 100_000_000, MAX_PIXELS, MAX_PIXELS];
const CAPTION_SIZE: f32 = 13.0;
/// Answers up to this many corridors across are printed four to a page.
const SMALL_ANSWER: f32 = 45.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a picture can show at most {MAX_DRAWN_CELLS} cells in {MAX_PIXELS} pixels")]
pub struct TooLargeToDraw;

/// The maze, black on white and measured in pixels, with `solution` drawn in unless that is empty.
pub fn picture(maze: &Maze, solution: &[Cell]) -> Result<Scene, TooLargeToDraw> {
    let bounds = maze.bounds();
    let size_at = |(cell, wall): (f32, f32)| {
        [bounds.width(), bounds.height()].map(|side| ((side + 2.0) * cell + wall).ceil())
    };
    let scales = if maze.is_level() { LEVEL_SCALES } else { SCALES };
    let fits =
        |&(scale, budget): &(_, u64)| size_at(scale).map(f64::from).iter().product::<f64>() <= budget as f64;
    let ((cell, wall), _) = scales
        .into_iter()
        .zip(BUDGETS)
        .find(fits)
        .filter(|_| maze.cells() <= MAX_DRAWN_CELLS)
        .ok_or(TooLargeToDraw)?;

    let [width, height] = size_at((cell, wall));
    let mut scene = Scene::new(width, height);
    let placed = |figure: Figure| figure.transformed(cell, Point::new(cell + wall / 2.0, cell + wall / 2.0));
    if let (Some(&first), Some(&last)) = (solution.first(), solution.last()) {
        let points: Vec<Point> =
            maze.door(first).into_iter().chain(maze.line(solution)).chain(maze.door(last)).collect();
        // In short pieces, because a PNG is drawn in bands and viewers slow down on one long line.
        let pieces = (0..points.len()).step_by(64).map(|at| points[at..points.len().min(at + 65)].to_vec());
        scene.stroke(Stroke::round(SOLUTION, cell * 0.2), pieces.map(Figure::Polyline).map(placed));
    }
    // An end with no opening of its own needs a mark.
    let marks = |cells: &[Cell]| -> Vec<Point> {
        cells.iter().filter(|&&cell| maze.door(cell).is_none()).map(|&cell| maze.center(cell)).collect()
    };
    scene.fill(
        START,
        marks(&[maze.start()]).into_iter().map(|center| placed(Figure::Circle { center, radius: 0.3 })),
    );
    scene.fill(EXIT, marks(maze.exits()).into_iter().map(|at| placed(Figure::Rect(Rect::around(at, 0.3)))));
    scene.fill(Color::BLACK, maze.blocks(bounds).into_iter().map(Figure::Rect).map(placed));
    let pen = if maze.shape() == Shape::Square { Stroke::square } else { Stroke::round };
    scene.stroke(pen(Color::BLACK, wall), maze.walls(bounds).into_iter().map(placed));
    Ok(scene)
}

/// A PDF with a maze on each page, and their answers at the back.
pub struct Booklet {
    paper: Paper,
    pdf: Pdf,
    answers: Vec<(Maze, String)>,
}

impl Booklet {
    pub fn new(paper: Paper) -> Booklet {
        Booklet { paper, pdf: Pdf::new(), answers: Vec::new() }
    }

    /// Adds a page, with `solution` drawn in unless that is empty.
    pub fn add_page(&mut self, maze: &Maze, solution: &[Cell], caption: &str) -> Result<(), TooLargeToDraw> {
        let mut page = self.paper.page();
        put(&mut page, picture(maze, solution)?, caption, self.paper.printable());
        self.pdf.add_page(&page);
        Ok(())
    }

    /// Keeps a maze to be shown solved, after the last page.
    pub fn add_answer(&mut self, maze: Maze, caption: String) {
        self.answers.push((maze, caption));
    }

    pub fn write(mut self, out: &mut dyn Write) -> io::Result<()> {
        let is_small = |maze: &Maze| maze.bounds().width().max(maze.bounds().height()) <= SMALL_ANSWER;
        let across =
            if self.answers.len() > 1 && self.answers.iter().all(|(maze, _)| is_small(maze)) { 2 } else { 1 };
        let area = self.paper.printable();
        let (width, height) = (area.width() / across as f32, area.height() / across as f32);
        for answers in self.answers.chunks(across * across) {
            let mut page = self.paper.page();
            for (index, (maze, caption)) in answers.iter().enumerate() {
                let (column, row) = ((index % across) as f32, (index / across) as f32);
                let frame = Rect::new(area.min.x + column * width, area.min.y + row * height, width, height);
                let solution = maze.shortest_path(maze.start()).unwrap_or_default();
                put(&mut page, picture(maze, &solution).map_err(io::Error::other)?, caption, frame);
            }
            self.pdf.add_page(&page);
        }
        self.pdf.write(out)
    }
}

/// Puts a picture in the middle of `frame`, with its caption just above it.
fn put(page: &mut Scene, picture: Scene, caption: &str, frame: Rect) {
    let band = 2.0 * CAPTION_SIZE;
    let height = (frame.height() - band).min(frame.width() * picture.height() / picture.width());
    let top = frame.min.y + (frame.height() - band - height) / 2.0;
    let above = Point::new(frame.min.x.midpoint(frame.max.x), top + band / 2.0);
    page.text(above, CAPTION_SIZE, Color::BLACK, caption);
    page.place(picture, Rect::new(frame.min.x, top + band, frame.width(), height));
}
