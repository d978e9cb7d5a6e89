//! A maze as a picture.

use std::f32::consts::{FRAC_PI_2, PI};
use std::io;
use std::ops::Range;

use qiyuan_drawing::{Color, Drawing, Item, MAX_PIXELS, Point, Rect, Scene, Shape as Figure, Stroke, Visit};

use crate::geometry::star;
use crate::{Cell, Maze, Shape};

/// The largest maze that is drawn.
pub const MAX_DRAWN_CELLS: u64 = 20_000_000;

/// Light enough that the picture reader takes all three for floor.
const SOLUTION: Color = Color(200, 69, 45);
const START: Color = Color(49, 98, 200);
const EXIT: Color = Color(47, 170, 120);
const HOLE: Color = Color(226, 226, 226);
const STAIRS: Color = Color(90, 90, 90);

/// See [`Picture::with_thickness`].
pub const USUAL_THICKNESS: u32 = 4;
/// In points: a wall that any printer draws, and one of the usual thickness that still looks like a line.
const THINNEST_PRINTED: f32 = 0.6;
const THICKEST_PRINTED: f32 = 2.6;

/// The pixels for a cell and for a wall's width, from the best to the smallest. Whole numbers keep a square
/// maze sharp, so that it can be read back.
const SCALES: [(f32, f32); 5] = [(32.0, 4.0), (20.0, 2.0), (10.0, 2.0), (5.0, 2.0), (3.0, 1.0)];
const LEVEL_SCALES: [(f32, f32); 5] = [(16.0, 0.0), (10.0, 0.0), (5.0, 0.0), (2.0, 0.0), (1.0, 0.0)];
/// Each scale is used up to this many pixels.
const BUDGETS: [u64; 5] = [2_000_000, 20_000_000, 100_000_000, MAX_PIXELS, MAX_PIXELS];
/// A long solution is drawn this many cells at a time.
const SOLUTION_PIECE: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a picture can show at most {MAX_DRAWN_CELLS} cells in {MAX_PIXELS} pixels")]
pub struct TooLargeToDraw;

/// The maze, black on white and measured in pixels, with `solution` drawn in unless that is empty.
pub fn picture(maze: &Maze, solution: &[Cell]) -> Result<Scene, TooLargeToDraw> {
    Ok(Picture::new(maze, solution)?.scene())
}

/// The same as [`picture`], but drawn while it is written. It takes little memory however large the maze is.
#[derive(Clone)]
pub struct Picture<'a> {
    maze: &'a Maze,
    solution: &'a [Cell],
    /// The part of the maze that is shown, and the room round it, in corridors.
    bounds: Rect,
    margin: f32,
    holes: Vec<Cell>,
    /// In pixels.
    cell: f32,
    wall: f32,
    /// Whether the ends have arrows and black signs, which a photocopy keeps.
    is_for_paper: bool,
}

impl<'a> Picture<'a> {
    pub fn new(maze: &'a Maze, solution: &'a [Cell]) -> Result<Picture<'a>, TooLargeToDraw> {
        Picture::with_thickness(maze, solution, USUAL_THICKNESS)
    }

    /// The walls are `thickness` pixels wide where a corridor has 28, and in proportion in a larger maze.
    pub fn with_thickness(
        maze: &'a Maze,
        solution: &'a [Cell],
        thickness: u32,
    ) -> Result<Picture<'a>, TooLargeToDraw> {
        if maze.cells() > MAX_DRAWN_CELLS {
            return Err(TooLargeToDraw);
        }
        let (bounds, holes) = (maze.used_bounds(), maze.holes());
        let mut picture =
            Picture { maze, solution, bounds, margin: 1.0, holes, cell: 0.0, wall: 0.0, is_for_paper: false };
        for ((cell, usual), budget) in
            if maze.is_level() { LEVEL_SCALES } else { SCALES }.into_iter().zip(BUDGETS)
        {
            let wall = (usual * thickness as f32 / USUAL_THICKNESS as f32).ceil();
            (picture.cell, picture.wall) = (cell - usual + wall, wall);
            if picture.size().map(f64::from).iter().product::<f64>() <= budget as f64 {
                return Ok(picture);
            }
        }
        Err(TooLargeToDraw)
    }

    /// For a frame of this width and height, in points: with arrows at the ends, and with walls that a printer can draw.
    pub fn for_paper(mut self, [width, height]: [f32; 2]) -> Picture<'a> {
        let longest = self.bounds.width().max(self.bounds.height());
        (self.is_for_paper, self.margin) = (true, (0.045 * longest).max(1.2));
        let thickness = self.wall / self.cell;
        let corridor = self.corridor_within([width, height]);
        let wall =
            (thickness * corridor).clamp(THINNEST_PRINTED, THICKEST_PRINTED * (thickness * 8.0).max(1.0));
        (self.cell, self.wall) = (
            corridor,
            if self.maze.is_level() { 0.0 } else { wall.min(corridor * thickness.max(1.0 / 3.0)) },
        );
        self
    }

    /// The points from one wall to the next, if it fills a frame of this width and height.
    pub fn corridor_within(&self, [width, height]: [f32; 2]) -> f32 {
        (width / (self.bounds.width() + 2.0 * self.margin))
            .min(height / (self.bounds.height() + 2.0 * self.margin))
    }

    pub fn scene(&self) -> Scene {
        let [width, height] = self.size();
        let mut scene = Scene::new(width, height);
        let mut keep = |item: &Item| {
            scene.push(item.clone());
            Ok(())
        };
        self.visit(0.0..height, &mut keep).expect("a scene takes anything");
        scene
    }

    /// Where the maze's origin is, in pixels.
    fn origin(&self) -> Point {
        let margin = self.margin * self.cell + self.wall / 2.0;
        Point::new(margin - self.bounds.min.x * self.cell, margin - self.bounds.min.y * self.cell)
    }

    /// An arrow into the start's opening or out of the exit's, if there is one.
    fn arrow(&self, cell: Cell) -> Option<Figure> {
        let (door, center) = (self.maze.door(cell)?, self.maze.center(cell));
        let outwards = (door.y - center.y).atan2(door.x - center.x);
        // Beside a hole there is less room than in the margin.
        let is_on_maze = |step: u8| {
            self.maze
                .cell_at(door.towards(outwards, 0.6 + f32::from(step) * self.margin / 4.0))
                .is_some_and(|cell| self.maze.is_floor(cell))
        };
        let length = if (0..4).any(is_on_maze) { 0.7 } else { self.margin - 0.3 };
        let (tail, heading) = match cell == self.maze.start() {
            true => (door.towards(outwards, 0.15 + length), outwards + PI),
            false => (door.towards(outwards, 0.15), outwards),
        };
        let corners =
            [(0.0, -0.09), (0.5, -0.09), (0.5, -0.3), (1.0, 0.0), (0.5, 0.3), (0.5, 0.09), (0.0, 0.09)];
        let corner = |(along, aside): (f32, f32)| {
            tail.towards(heading, along * length).towards(heading + FRAC_PI_2, aside * length)
        };
        Some(Figure::Polygon(corners.map(corner).to_vec()))
    }

    /// An end with no opening of its own needs a mark: a disc for the start, and a square or on paper a star for an exit.
    fn visit_ends(&self, visit: Visit<'_>) -> io::Result<()> {
        let maze = self.maze;
        let sign = |&cell: &Cell| match (maze.center(cell), maze.door(cell)) {
            (_, Some(_)) => self.arrow(cell).filter(|_| self.is_for_paper),
            (center, None) if cell == maze.start() => Some(Figure::Circle { center, radius: 0.3 }),
            (center, None) if self.is_for_paper => Some(star(center, 0.42, 0.18)),
            (center, None) => Some(Figure::Rect(Rect::around(center, 0.3))),
        };
        let [start, exit] = if self.is_for_paper { [Color::BLACK; 2] } else { [START, EXIT] };
        visit(&Item::Fill { color: start, shapes: self.placed(sign(&maze.start())) })?;
        maze.exits().chunks(1 << 16).try_for_each(|exits| {
            visit(&Item::Fill { color: exit, shapes: self.placed(exits.iter().filter_map(sign)) })
        })
    }

    fn placed(&self, figures: impl IntoIterator<Item = Figure>) -> Vec<Figure> {
        figures.into_iter().map(|figure| figure.transformed(self.cell, self.origin())).collect()
    }

    /// In short pieces, because a PNG is drawn in bands and viewers slow down on one long line.
    fn visit_solution(&self, heights: &Range<f32>, visit: Visit<'_>) -> io::Result<()> {
        let Picture { maze, solution, .. } = *self;
        let stroke = Stroke::round(SOLUTION, self.cell * 0.2);
        if maze.floors() > 1 || maze.crossings() > 0 {
            let doors = [solution.first(), solution.last()]
                .into_iter()
                .flatten()
                .filter_map(|&end| Some(vec![maze.door(end)?, maze.center(end)]));
            let shapes = self.placed(maze.lines(solution).into_iter().chain(doors).map(Figure::Polyline));
            return visit(&Item::Stroke { stroke, shapes });
        }
        let reach = 2.0 * SOLUTION_PIECE as f32;
        let shows = |&first: &usize| {
            (heights.start - reach..heights.end + reach).contains(&maze.center(solution[first]).y)
        };
        let piece = |first: usize| {
            // A piece goes on into the next, where the line would otherwise end in the middle of a cell.
            let end = solution.len().min(first + SOLUTION_PIECE + 3);
            let (is_first, is_last) = (first == 0, end == solution.len());
            let mut points = maze.line(&solution[first..end]);
            if is_last {
                points.extend(maze.door(solution[end - 1]))
            } else {
                _ = points.pop()
            }
            if is_first {
                _ = points.splice(..0, maze.door(solution[0]))
            } else {
                _ = points.remove(0)
            }
            Figure::Polyline(points)
        };
        let is_needed = |&first: &usize| first == 0 || first + 3 < solution.len();
        let mut pieces =
            (0..solution.len()).step_by(SOLUTION_PIECE).filter(is_needed).filter(shows).map(piece).peekable();
        while pieces.peek().is_some() {
            let shapes = self.placed(pieces.by_ref().take(1 << 12));
            visit(&Item::Stroke { stroke, shapes })?;
        }
        Ok(())
    }
}

impl Drawing for Picture<'_> {
    fn size(&self) -> [f32; 2] {
        [self.bounds.width(), self.bounds.height()]
            .map(|side| ((side + 2.0 * self.margin) * self.cell + self.wall).ceil())
    }

    fn visit(&self, heights: Range<f32>, visit: Visit<'_>) -> io::Result<()> {
        let maze = self.maze;
        // In the maze's own measure, with room for the walls of the cells just outside.
        let top = self.origin().y;
        let heights = (heights.start - top) / self.cell - 3.0..(heights.end - top) / self.cell + 3.0;
        let holes = self.holes.iter().filter(|&&hole| heights.contains(&maze.center(hole).y));
        visit(&Item::Fill {
            color: HOLE,
            shapes: self.placed(holes.map(|&hole| Figure::Polygon(maze.outline(hole)))),
        })?;
        self.visit_solution(&heights, visit)?;
        self.visit_ends(visit)?;
        for (label, number) in maze.floor_labels().into_iter().zip(1..) {
            let Point { x, y } = self.origin();
            let center = Point::new(x + label.x * self.cell, y + label.y * self.cell);
            visit(&Item::Text {
                center,
                size: 0.9 * self.cell,
                color: Color::BLACK,
                text: format!("{number}"),
            })?;
        }
        let wall = if maze.crossings() > 0 { self.wall.min(0.2 * self.cell) } else { self.wall };
        let pen = if maze.shape() == Shape::Square { Stroke::square } else { Stroke::round };
        maze.batches(heights).try_for_each(|cells| {
            let signs = maze.stair_signs_of(&cells).into_iter().map(|sign| Figure::Polygon(sign.to_vec()));
            visit(&Item::Fill { color: STAIRS, shapes: self.placed(signs) })?;
            visit(&if maze.is_level() {
                Item::Fill {
                    color: Color::BLACK,
                    shapes: self.placed(maze.blocks_of(cells).into_iter().map(Figure::Rect)),
                }
            } else {
                Item::Stroke { stroke: pen(Color::BLACK, wall), shapes: self.placed(maze.walls_of(cells)) }
            })
        })
    }
}
