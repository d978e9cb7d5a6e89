//! Where things are, for the files and the window alike. A corridor is about 1 wide.

use std::collections::HashMap;
use std::f32::consts::{FRAC_PI_2, PI};
use std::ops::Range;

use qiyuan_drawing::{Point, Rect, Shape as Figure};

use crate::grid::{EAST, NORTH, SOUTH, WEST};
use crate::{Cell, Maze, Shape};

/// How many cells of a large maze are drawn at a time.
const BATCH: usize = 1 << 18;
/// From a cell's edge to its corridor, in a weave.
const INSET: f32 = 0.16;

impl Maze {
    /// All of the maze, from the origin.
    pub fn bounds(&self) -> Rect {
        Rect { min: Point::default(), max: self.grid.extent() }
    }

    pub fn center(&self, cell: Cell) -> Point {
        self.grid.center(cell)
    }

    pub fn outline(&self, cell: Cell) -> Vec<Point> {
        self.grid.outline(cell)
    }

    /// The places that show in `view` and a few more, whether or not one can stand there. The work is in
    /// proportion to the view, not to the maze.
    pub fn cells_in(&self, view: Rect) -> Vec<Cell> {
        self.grid.near(view)
    }

    /// The place whose centre is nearest to `point`, unless the point is well outside the maze.
    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        let away = |cell: &Cell| self.center(*cell).distance(point);
        let nearest =
            self.cells_in(Rect::around(point, 0.5)).into_iter().min_by(|a, b| away(a).total_cmp(&away(b)));
        nearest.filter(|cell| away(cell) <= 1.0)
    }

    /// The walls of the cells in `view`, as lines and arcs. A level has blocks instead.
    pub fn walls(&self, view: Rect) -> Vec<Figure> {
        if self.is_level() { Vec::new() } else { self.walls_of(self.cells_in(view)) }
    }

    /// The places whose centres are within `heights`, and maybe others, a bounded number at a time.
    pub(crate) fn batches(&self, heights: Range<f32>) -> impl Iterator<Item = Vec<Cell>> {
        // A straight row is all at one height, and a ring is not.
        let is_round = self.shape() == Shape::Circle;
        let shows = move |cell: &Cell| (heights.start..heights.end).contains(&self.center(*cell).y);
        let rows = (0..self.size().height).map(|y| self.grid.row(y));
        let rows = rows.filter(move |row| is_round || shows(&Cell(row.start)));
        let mut cells = rows.flatten().map(Cell).filter(move |cell| !is_round || shows(cell));
        std::iter::from_fn(move || {
            Some(cells.by_ref().take(BATCH).collect::<Vec<Cell>>()).filter(|batch| !batch.is_empty())
        })
    }

    pub(crate) fn walls_of(&self, cells: Vec<Cell>) -> Vec<Figure> {
        let mut walls = Joiner::default();
        for cell in cells.into_iter().filter(|&cell| self.is_floor(cell)) {
            if self.links.crossings.is_some() {
                self.add_woven_walls(cell, &mut walls);
                continue;
            }
            for side in 0..self.grid.sides(cell) {
                let next = self.grid.neighbour(cell, side);
                let is_own = next > cell || !self.is_floor(next);
                if is_own && !self.is_open(cell, side) && !self.doors.contains(&(cell, side)) {
                    walls.add(self.grid.edge(cell, side));
                }
            }
        }
        walls.figures
    }

    /// In a weave each corridor has walls of its own, set in from the cell's edge, so that one can pass under another.
    fn add_woven_walls(&self, cell: Cell, walls: &mut Joiner) {
        let is_open = |side| {
            self.is_open(cell, side)
                || self.doors.contains(&(cell, side))
                || self.links.is_crossing(self.grid.neighbour(cell, side))
        };
        let goes_on = |side| is_open(side) || self.links.is_crossing(cell);
        let Rect { min, max } = Rect::around(self.center(cell), 0.5);
        let [xs, ys] =
            [(min.x, max.x), (min.y, max.y)].map(|(from, to)| [from, from + INSET, to - INSET, to]);
        for (line, level, upright) in [(1, NORTH, WEST), (2, SOUTH, EAST)] {
            for part in (0..3).filter(|&part| [goes_on(WEST), !is_open(level), goes_on(EAST)][part]) {
                walls.add(Figure::Line(Point::new(xs[part], ys[line]), Point::new(xs[part + 1], ys[line])));
            }
            for part in (0..3).filter(|&part| [goes_on(NORTH), !is_open(upright), goes_on(SOUTH)][part]) {
                walls.add(Figure::Line(Point::new(xs[line], ys[part]), Point::new(xs[line], ys[part + 1])));
            }
        }
    }

    /// A level's wall squares in `view`, joined along each row.
    pub fn blocks(&self, view: Rect) -> Vec<Rect> {
        if self.is_level() { self.blocks_of(self.cells_in(view)) } else { Vec::new() }
    }

    pub(crate) fn blocks_of(&self, cells: Vec<Cell>) -> Vec<Rect> {
        let mut runs: Vec<Rect> = Vec::new();
        for cell in cells.into_iter().filter(|&cell| self.is_block(cell)) {
            let square = Rect::around(self.center(cell), 0.5);
            match runs.last_mut() {
                Some(run) if run.max == Point::new(square.min.x, square.max.y) => run.max = square.max,
                _ => runs.push(square),
            }
        }
        runs
    }

    /// A line along `path` that touches no wall.
    pub fn line(&self, path: &[Cell]) -> Vec<Point> {
        let centers = path.iter().map(|&cell| self.center(cell));
        if matches!(self.shape(), Shape::Square | Shape::Hex) {
            return centers.collect();
        }
        // From gap to gap, since from centre to centre would zigzag and graze the ends of walls.
        let gaps = path.windows(2).filter_map(|pair| self.gap(pair[0], pair[1]));
        let last = path.last().filter(|_| path.len() > 1).map(|&cell| self.center(cell));
        centers.take(1).chain(gaps).chain(last).collect()
    }

    /// The same as [`Maze::line`], in pieces: it breaks off at stairs, and under a crossing.
    pub fn lines(&self, path: &[Cell]) -> Vec<Vec<Point>> {
        let is_beside = |from: &Cell, to: &Cell| self.links.is_empty() || self.gap(*from, *to).is_some();
        let (mut lines, mut before) = (Vec::<Vec<Point>>::new(), None);
        for stretch in path.chunk_by(is_beside) {
            let mut line = self.line(stretch);
            if let Some((from, last)) =
                before.filter(|&from| self.stairs_from(from) != Some(stretch[0])).zip(lines.last_mut())
            {
                let (from, to) = (self.center(from), line[0]);
                last.push(from.midpoint(from.midpoint(to)));
                line.insert(0, to.midpoint(to.midpoint(from)));
            }
            lines.push(line);
            before = stretch.last().copied();
        }
        lines
    }

    /// Each side of a cell that one can stand in: its line or arc, its middle, and the cell behind it unless it is a wall.
    pub fn sides(&self, cell: Cell) -> impl Iterator<Item = (Figure, Point, Option<Cell>)> {
        (0..self.grid.sides(cell)).map(move |side| {
            let (edge, behind) = (self.grid.edge(cell, side), self.grid.neighbour(cell, side));
            let middle = middle(&edge);
            let way = (self.is_floor(behind) && self.is_open(cell, side)).then_some(behind);
            (edge, middle, way.or(self.links.is_crossing(behind).then(|| self.grid.neighbour(behind, side))))
        })
    }

    /// The middle of the open side between two cells.
    fn gap(&self, from: Cell, to: Cell) -> Option<Point> {
        let side = self.open_sides(from).find(|&side| self.grid.neighbour(from, side) == to)?;
        Some(middle(&self.grid.edge(from, side)))
    }

    /// The middle of the opening in the outer wall of `cell`.
    pub(crate) fn door(&self, cell: Cell) -> Option<Point> {
        let &(_, side) = self.doors.iter().find(|door| door.0 == cell)?;
        Some(middle(&self.grid.edge(cell, side)))
    }
}

pub(crate) fn middle(edge: &Figure) -> Point {
    match *edge {
        Figure::Arc { center, radius, start, sweep } => center.towards(start + sweep / 2.0, radius),
        Figure::Line(from, to) => from.midpoint(to),
        _ => unreachable!("an edge is a line or an arc"),
    }
}

/// Collects figures, and makes one line of level or upright lines that follow each other.
#[derive(Default)]
struct Joiner {
    figures: Vec<Figure>,
    /// The latest figure along each upright (`true`) or level line.
    latest: HashMap<(bool, u32), usize>,
}

impl Joiner {
    fn add(&mut self, figure: Figure) {
        if let Figure::Line(from, to) = figure
            && (from.x == to.x || from.y == to.y)
        {
            let line = if from.x == to.x { (true, from.x.to_bits()) } else { (false, from.y.to_bits()) };
            let latest = self.latest.entry(line).or_insert(usize::MAX);
            match self.figures.get_mut(*latest) {
                Some(Figure::Line(_, end)) if *end == from => return *end = to,
                _ => *latest = self.figures.len(),
            }
        }
        self.figures.push(figure);
    }
}

/// With five points, one of them upwards.
pub(crate) fn star(center: Point, outer: f32, inner: f32) -> Figure {
    let corner = |step: u8| {
        center.towards(PI * f32::from(step) / 5.0 - FRAC_PI_2, [outer, inner][usize::from(step % 2)])
    };
    Figure::Polygon((0..10).map(corner).collect())
}
