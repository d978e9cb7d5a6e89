//! Mazes with crossings or stairs. The backtracker takes them as it goes. Any other generator first makes a plain
//! maze on each floor, and then they are built in, and the loops that they close are cut.

use super::joining::Sets;
use super::{Algorithm, Audience, Carver, Outcome};
use crate::bits::Bits;
use crate::film::Step;
use crate::grid::{AnyGrid, EAST, Grid, SOUTH, with_grid};
use crate::links::{Floors, Stairs, has_room_to_cross};
use crate::{Cell, Recipe};

/// A floor has a flight of stairs up for about so many cells.
const CELLS_FOR_A_FLIGHT: u64 = 40;
/// A chance is drawn as a number below this.
const CERTAIN: usize = 1 << 20;
/// One in so many passages is put back last, in a random order, so that loops are cut anywhere along them.
const PUT_BACK_LAST: usize = 16;

impl<G: Grid> Carver<'_, G> {
    pub(super) fn carve_with_links(&mut self, recipe: &Recipe, floor: Option<(&AnyGrid, &Bits)>) -> Outcome {
        let (floors, weave) =
            (Floors { count: recipe.floors, size: recipe.size }, (recipe.weave * CERTAIN as f64) as usize);
        self.links.stairs = floor.map(|_| self.place_stairs(floors));
        let mut crossings = Bits::new(self.grid.slots());
        match floor {
            _ if recipe.algorithm == Algorithm::Backtracker => {
                self.backtrack_through_links(weave, &mut crossings)?
            }
            None => self.carve(recipe.algorithm)?,
            Some(floor) => (0..floors.count)
                .try_for_each(|number| self.carve_floor(recipe.algorithm, floor, floors, number))?,
        }
        if recipe.algorithm != Algorithm::Backtracker {
            self.build_in_links(weave, &mut crossings)?;
        }
        self.links.crossings = (weave > 0).then_some(crossings);
        Ok(())
    }

    fn place_stairs(&mut self, floors: Floors) -> Stairs {
        let (mut stairs, cells) =
            (Stairs::new(floors, self.grid.slots()), self.count / u64::from(floors.count));
        let flights = (cells / CELLS_FOR_A_FLIGHT).max(if cells < 8 { 1 } else { 2 });
        let (first, last) = (self.cells.next(Cell::VOID), self.last_of_highest_floor(floors));
        for floor in 0..floors.count - 1 {
            let ((left, top), mut built) = (floors.origin(floor), 0);
            while built < flights {
                let [x, y] = [floors.size.width, floors.size.height]
                    .map(|side| self.random.below(side as usize) as u32);
                let lower = Cell(self.grid.row(top + y).start + left + x);
                let is_at_an_end = Some(lower) == first || stairs.beyond(self.grid, lower, 1) == last;
                built += u64::from((cells < 8 || !is_at_an_end) && stairs.add(self.grid, self.cells, lower));
            }
        }
        stairs
    }

    /// Where the exit usually is.
    fn last_of_highest_floor(&self, floors: Floors) -> Option<Cell> {
        let (left, top) = floors.origin(floors.count - 1);
        let slots = (top..top + floors.size.height)
            .flat_map(|y| (left..left + floors.size.width).map(move |x| Cell(self.grid.row(y).start + x)));
        slots.rev().find(|&cell| self.cells.has(cell))
    }

    /// The backtracker, with pairs of cells that are entered together: the ends of stairs, and of tunnels. Where it goes
    /// straight on between two new cells, it plans a tunnel between them with the chance `weave`.
    fn backtrack_through_links(&mut self, weave: usize, crossings: &mut Bits) -> Outcome {
        let (grid, (mut cell, mut unvisited)) = (self.grid, self.begin());
        let (mut paired, mut choices, mut came_by) = (Bits::new(grid.slots()), Vec::new(), None);
        self.links
            .stairs
            .iter()
            .flat_map(|stairs| stairs.up.iter().chain(stairs.down.iter()))
            .for_each(|end| paired.insert(end));
        loop {
            if paired.has(cell) {
                let other = self.other_of_pair(cell, crossings, &unvisited);
                choices.push(cell);
                paired.remove(cell);
                paired.remove(other);
                unvisited.remove(other);
                (cell, came_by, self.opened) = (other, None, self.opened + 1);
                self.show(Step::Enter(cell));
            }
            let sides = grid.sides_towards(cell, &unvisited);
            let Some(mut side) = self.random.side(sides) else {
                let Some(back) = choices.pop() else { return Ok(()) };
                // Nothing else has led to this tunnel, so its ends are entered from here, and there is none.
                if weave > 0 && crossings.has(back) {
                    for side in grid.sides_towards(back, &unvisited) {
                        paired.remove(grid.neighbour(back, side));
                        crossings.remove(back);
                    }
                }
                (cell, came_by) = (back, None);
                self.show(Step::Enter(cell));
                continue;
            };
            if sides.is_several() {
                choices.push(cell);
            }
            let straight = came_by.filter(|_| sides.0.count_ones() == 3 && weave > 0);
            came_by = Some(side);
            if let Some(straight) = straight
                && let ends = [1, 3].map(|turn| grid.neighbour(cell, (straight + turn) % 4))
                && !(paired.has(ends[0]) | paired.has(ends[1]))
                && self.random.below(CERTAIN) < weave
            {
                ends.into_iter().for_each(|end| paired.insert(end));
                crossings.insert(cell);
                (side, came_by) = (straight, None);
            }
            cell = self.open(cell, side)?;
            unvisited.remove(cell);
        }
    }

    fn other_of_pair(&mut self, cell: Cell, crossings: &Bits, unvisited: &Bits) -> Cell {
        self.links.stairs_from(self.grid, cell).unwrap_or_else(|| {
            let beyond = |side| self.grid.neighbour(self.grid.neighbour(cell, side), side);
            let side = self.grid.sides_towards(cell, crossings).find(|&side| unvisited.has(beyond(side)));
            let side = side.expect("a cell of a pair has stairs or a tunnel");
            let other = beyond(side);
            self.show(Step::Cross(self.grid.neighbour(cell, side)));
            other
        })
    }

    #[inline(always)]
    fn may_cross(&self, cell: Cell, crossings: &Bits) -> bool {
        !self.links.has_stairs(cell) && has_room_to_cross(self.grid, self.cells, crossings, cell)
    }

    /// Makes a plain maze in a grid of its own, and copies it to the floor of this `number`.
    fn carve_floor(
        &mut self,
        algorithm: Algorithm,
        (grid, cells): (&AnyGrid, &Bits),
        floors: Floors,
        number: u32,
    ) -> Outcome {
        let (whole, (left, top)) = (self.grid, floors.origin(number));
        let moved = |cell| {
            let (x, y) = grid.place(cell);
            Cell(whole.row(top + y).start + left + x)
        };
        let Audience { progress, film } = &mut self.audience;
        let mut progress = |part: f32| progress((number as f32 + part) / floors.count as f32);
        let mut film = film.as_mut().map(|film| {
            move |step: Step| match step {
                Step::OpenAll => cells.iter().for_each(|cell| {
                    grid.sides_towards(cell, cells).for_each(|side| film(Step::Open(moved(cell), side)))
                }),
                _ => film(step.moved(moved)),
            }
        });
        let audience = Audience {
            progress: &mut progress,
            film: film.as_mut().map(|film| film as &mut dyn FnMut(Step)),
        };
        let seed = self.random.below(u32::MAX as usize) as u64;
        let passages = with_grid!(grid, grid => {
            let mut carver = Carver::new(grid, cells, seed, audience);
            carver.carve(algorithm).map(|()| carver.passages)?
        });
        for y in 0..floors.size.height {
            for (from, to) in grid.row(y).zip(whole.row(top + y).start + left..) {
                for kind in
                    (0..whole.wall_kinds()).filter(|kind| passages.has(kind * grid.slots() + from as usize))
                {
                    self.passages.insert(kind * whole.slots() + to as usize);
                }
            }
        }
        Ok(())
    }

    /// Kruskal's algorithm, which takes the stairs first, then the crossings, then the passages that are there, and
    /// then any wall.
    fn build_in_links(&mut self, weave: usize, crossings: &mut Bits) -> Outcome {
        let (grid, mut sets) = (self.grid, Sets::new(self.grid.slots()));
        for lower in self.links.stairs.iter().flat_map(|stairs| stairs.up.iter()) {
            sets.join(lower.0, self.links.stairs_from(grid, lower).unwrap_or(lower).0);
        }
        for cell in self.cells.iter().filter(|_| weave > 0) {
            if self.random.below(3 * CERTAIN) < weave && self.may_cross(cell, crossings) {
                self.cross(cell, &mut sets, crossings)?;
            }
        }
        let onward = |carver: &Self, cell: Cell| {
            let sides = carver.inner_sides(cell).filter(move |&side| grid.neighbour(cell, side) > cell);
            let crossings = &*crossings;
            sides.filter(move |&side| !crossings.has(cell) && !crossings.has(grid.neighbour(cell, side)))
        };
        let mut last = Vec::new();
        for cell in self.cells.iter() {
            for side in onward(self, cell) {
                match self.passages.has(grid.wall(cell, side)) {
                    true if self.random.below(PUT_BACK_LAST) == 0 => last.push((cell, side)),
                    true => self.keep_or_close(cell, side, &mut sets)?,
                    false => {}
                }
            }
        }
        while let Some((cell, side)) = self.random.take(&mut last) {
            self.keep_or_close(cell, side, &mut sets)?;
        }
        // A crossing has taken the place of other passages, which may have left cells cut off.
        for cell in self.cells.iter().filter(|_| weave > 0) {
            for side in onward(self, cell) {
                if !self.passages.has(grid.wall(cell, side))
                    && sets.join(cell.0, grid.neighbour(cell, side).0)
                {
                    self.open(cell, side)?;
                }
            }
        }
        Ok(())
    }

    /// Makes `cell` a crossing, unless that would close a loop.
    fn cross(&mut self, cell: Cell, sets: &mut Sets, crossings: &mut Bits) -> Outcome {
        let [east, south, west, north] =
            [0, 1, 2, 3].map(|side| sets.find(self.grid.neighbour(cell, side).0));
        if east == west || south == north || [east, west] == [south, north] || [east, west] == [north, south]
        {
            return Ok(());
        }
        let (over, beside) = if self.random.coin() { (EAST, east) } else { (SOUTH, south) };
        for (one, other) in [(east, west), (south, north), (cell.0, beside)] {
            sets.join(one, other);
        }
        for side in 0..4 {
            self.passages.set(self.grid.wall(cell, side), side % 2 == over);
            self.step(if side % 2 == over { Step::Open(cell, side) } else { Step::Close(cell, side) })?;
        }
        crossings.insert(cell);
        self.step(Step::Cross(cell))
    }

    fn keep_or_close(&mut self, cell: Cell, side: u8, sets: &mut Sets) -> Outcome {
        if sets.join(cell.0, self.grid.neighbour(cell, side).0) {
            return Ok(());
        }
        self.passages.remove(self.grid.wall(cell, side));
        self.step(Step::Close(cell, side))
    }
}
