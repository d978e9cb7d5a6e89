//! Making mazes from a recipe that has been checked.

use crate::bits::Bits;
use crate::carve::{Audience, Carver};
use crate::film::Step;
use crate::grid::{AnyGrid, with_grid};
use crate::{Cell, Film, Maze, Recipe, RecipeError, Shape};

/// Beyond this many cells a film leaves out the wandering, which would take millions of frames.
const MOST_CELLS_TO_WANDER: u64 = 10_000;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Masking {
    pub pieces: usize,
    pub is_joined: bool,
}

impl Default for Masking {
    fn default() -> Masking {
        Masking { pieces: 1, is_joined: false }
    }
}

/// A recipe that has been checked, and the cells that it is for. It makes a maze from each seed.
#[derive(Clone, Debug)]
pub struct Plan {
    recipe: Recipe,
    grid: AnyGrid,
    cells: Bits,
    /// The grid and the cells of one floor, where there are several.
    floor: Option<(AnyGrid, Bits)>,
    masking: Masking,
    /// The start and the exit, where the recipe names them.
    ends: [Option<Cell>; 2],
}

impl Plan {
    /// `grid` and `cells` are those of one floor.
    pub(crate) fn new(
        recipe: Recipe,
        grid: AnyGrid,
        cells: Bits,
        masking: Masking,
    ) -> Result<Plan, RecipeError> {
        let cell =
            |(x, y)| grid.cell(x, y).filter(|&cell| cells.has(cell)).ok_or(RecipeError::NoSuchCell(x, y));
        let mut ends = [recipe.ends.from.map(cell).transpose()?, recipe.ends.to.map(cell).transpose()?];
        let Some(whole) = recipe.whole_grid() else {
            if ends[0].is_some() && ends[0] == ends[1] {
                return Err(RecipeError::SameEnds);
            }
            return Ok(Plan { recipe, grid, cells, floor: None, masking, ends });
        };
        let (floors, mut all) = (recipe.floor_layout(), Bits::new(whole.slots()));
        for (left, top) in (0..floors.count).map(|floor| floors.origin(floor)) {
            for y in 0..floors.size.height {
                let row = grid.row(y).map(Cell).zip(whole.row(top + y).start + left..);
                row.filter(|&(cell, _)| cells.has(cell)).for_each(|(_, slot)| all.insert(Cell(slot)));
            }
        }
        for (end, (left, top)) in ends.iter_mut().zip([floors.origin(0), floors.origin(floors.count - 1)]) {
            *end = end.map(|cell| grid.place(cell)).and_then(|(x, y)| whole.cell(left + x, top + y));
        }
        Ok(Plan { recipe, grid: whole, cells: all, floor: Some((grid, cells)), masking, ends })
    }

    /// How many pieces the mask was in. Only the largest is used.
    pub fn pieces(&self) -> usize {
        self.masking.pieces
    }

    pub fn recipe(&self) -> Recipe {
        self.recipe
    }

    pub fn generate(&self, seed: u64) -> Maze {
        self.generate_while(seed, &mut |_| true).expect("nothing stops it")
    }

    /// Gives `progress` the part done now and then, from 0 to 1, and gives up once that answers `false`.
    pub fn generate_while(&self, seed: u64, progress: &mut dyn FnMut(f32) -> bool) -> Option<Maze> {
        self.carve(seed, Audience { progress, film: None })
    }

    /// The making of the same maze, step by step.
    pub fn film_while(&self, seed: u64, progress: &mut dyn FnMut(f32) -> bool) -> Option<Film> {
        let (mut steps, in_full) = (Vec::new(), self.cells.count() <= MOST_CELLS_TO_WANDER);
        let mut record = |step| {
            if in_full || matches!(step, Step::Open(..) | Step::Close(..) | Step::OpenAll | Step::Cross(_)) {
                steps.push(step);
            }
        };
        let mut maze = self.carve(seed, Audience { progress, film: Some(&mut record) })?;
        maze.passages = self.grid.no_passages();
        maze.links.crossings = maze.links.crossings.map(|_| Bits::new(self.grid.slots()));
        Some(Film::new(maze, steps, Vec::new()))
    }

    fn carve(&self, seed: u64, audience: Audience<'_>) -> Option<Maze> {
        let Audience { progress, film } = audience;
        let audience = Audience { progress, film: film.map(|film| film as &mut dyn FnMut(Step)) };
        let floor = self.floor.as_ref().map(|(grid, cells)| (grid, cells));
        let (passages, links) = with_grid!(&self.grid, grid => Carver::new(grid, &self.cells, seed, audience).run(&self.recipe, floor)).ok()?;
        let usual = self.usual_ends()?;
        let maze =
            Maze { links, start: usual[0], ..Maze::new(self.grid.clone(), self.cells.clone(), passages) };
        let [start, exit] = match (self.ends, self.recipe.is_longest) {
            ([None, None], true) => {
                let [one, other] = maze.farthest_pair();
                [one.min(other), one.max(other)]
            }
            ([Some(start), None], true) => [start, maze.farthest_from(start)],
            ([None, Some(exit)], true) => [maze.farthest_from(exit), exit],
            // An end that takes the other's usual place sends it to its own.
            ([start, exit], _) => [
                start.unwrap_or(usual[usize::from(exit == Some(usual[0]))]),
                exit.unwrap_or(usual[usize::from(start != Some(usual[1]))]),
            ],
        };
        let doors = [self.door(start, 1), self.door(exit, -1)].into_iter().flatten().collect();
        Some(Maze { start, exits: vec![exit], doors, ..maze })
    }

    fn outer_sides(&self, cell: Cell) -> impl Iterator<Item = u8> {
        (0..self.grid.sides(cell)).filter(move |&side| !self.cells.has(self.grid.neighbour(cell, side)))
    }

    /// The top left and the bottom right, or the top and the bottom of a circle.
    fn usual_ends(&self) -> Option<[Cell; 2]> {
        let is_round = self.recipe.shape == Shape::Circle;
        if !is_round && self.floor.is_none() && !self.masking.is_joined {
            return Some([self.cells.next(Cell::VOID)?, self.cells.last()?]);
        } else if let Some((floor, cells)) = &self.floor {
            let (left, top) = self.recipe.floor_layout().origin(self.recipe.floors - 1);
            let (first, last) = (floor.place(cells.next(Cell::VOID)?), floor.place(cells.last()?));
            return Some([self.grid.cell(first.0, first.1)?, self.grid.cell(left + last.0, top + last.1)?]);
        }
        // A text is walked as it is read, though a later letter may be taller than the first.
        let across = if self.masking.is_joined { 1.0 } else { 0.0 };
        let rank = |&cell: &Cell| coarse(self.grid.center(cell).y + across * self.grid.center(cell).x);
        let rim: Vec<Cell> =
            self.cells.iter().filter(|&cell| self.outer_sides(cell).next().is_some()).collect();
        let first = rim.iter().copied().min_by_key(rank)?;
        Some([first, rim.into_iter().filter(|&cell| cell != first).max_by_key(rank)?])
    }

    /// The opening for an end that is on the rim: on its highest outer side if `downwards` is 1, and its lowest if -1.
    fn door(&self, cell: Cell, downwards: i64) -> Option<(Cell, u8)> {
        let height = |side: u8| coarse(crate::geometry::middle(&self.grid.edge(cell, side)).y);
        let side = self
            .outer_sides(cell)
            .min_by_key(|&side| (downwards * height(side), downwards * i64::from(side)));
        side.map(|side| (cell, side))
    }
}

/// So that two lengths which differ only by a platform's rounding are equal.
fn coarse(length: f32) -> i64 {
    (length * 16.0 + 0.25).floor() as i64
}
