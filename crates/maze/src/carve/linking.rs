//! Mazes with crossings or stairs. The backtracker takes them as it goes. Any other generator first makes a plain
//! maze on each floor, and then they are built in, and the loops that they close are cut.

use super::joining::Sets;
use super::{Algorithm, Audience, Carver, Outcome};
use crate::bits::Bits;
use crate::film::Step;
use crate::grid::{AnyGrid, EAST, Grid, SOUTH, Sides, with_grid};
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
        for floor in 0..floors.count - 1 {
            let ((left, top), mut built) = (floors.origin(floor), 0);
            while built < flights {
                let [x, y] = [floors.size.width, floors.size.height]
                    .map(|side| self.random.below(side as usize) as u32);
                built += u64::from(stairs.add(
                    self.grid,
                    self.cells,
                    Cell(self.grid.row(top + y).start + left + x),
                ));
            }
        }
        stairs
    }

    /// The backtracker, which takes all stairs that it meets, and with the chance `weave` any tunnel that it can dig.
    fn backtrack_through_links(&mut self, weave: usize, crossings: &mut Bits) -> Outcome {
        let (mut cell, mut unvisited) = self.begin();
        // Cells whose corridor runs straight and could be dug under, by the axis of the tunnel.
        let mut bridges = [(); 2].map(|()| Bits::new(if weave > 0 { self.grid.slots() } else { 0 }));
        let (mut choices, mut came_by) = (Vec::new(), None);
        loop {
            let sides = self.grid.sides_towards(cell, &unvisited);
            let next = if let Some(next) =
                self.links.stairs_from(self.grid, cell).filter(|&next| unvisited.has(next))
            {
                self.show(Step::Enter(next));
                (came_by, self.opened) = (None, self.opened + 1);
                choices.push(cell);
                next
            } else if weave > 0
                && let Some(side) = self.tunnel_side(cell, &bridges, &unvisited)
            {
                let bridge = self.grid.neighbour(cell, side);
                let next = self.grid.neighbour(bridge, side);
                crossings.insert(bridge);
                // No crossing may lie beside another.
                for beside in (0..4).map(|side| self.grid.neighbour(bridge, side)) {
                    bridges.iter_mut().for_each(|bridges| bridges.remove(beside));
                }
                self.show(Step::Cross(bridge));
                self.show(Step::Enter(next));
                (came_by, self.opened) = (None, self.opened + 1);
                choices.push(cell);
                next
            } else if let Some(side) = self.random.side(sides) {
                if weave > 0
                    && came_by == Some(side)
                    && self.may_cross(cell, crossings)
                    && self.random.below(CERTAIN) < weave
                {
                    bridges[usize::from(1 - side % 2)].insert(cell);
                }
                if sides.is_several() {
                    choices.push(cell);
                }
                came_by = Some(side);
                self.open(cell, side)?
            } else if let Some(back) = choices.pop() {
                // It may branch off now, and so stop being straight.
                if weave > 0 {
                    bridges.iter_mut().for_each(|bridges| bridges.remove(back));
                }
                self.show(Step::Enter(back));
                came_by = None;
                back
            } else {
                return Ok(());
            };
            cell = next;
            unvisited.remove(cell);
        }
    }

    /// A side on which a tunnel would lead under one of the `bridges` to a new cell.
    #[inline(always)]
    fn tunnel_side(&mut self, cell: Cell, bridges: &[Bits; 2], unvisited: &Bits) -> Option<u8> {
        let bit =
            |side: u8| u8::from(bridges[usize::from(side % 2)].has(self.grid.neighbour(cell, side))) << side;
        let mut sides = Sides(bit(0) | bit(1) | bit(2) | bit(3));
        sides.find(|&side| unvisited.has(self.grid.neighbour(self.grid.neighbour(cell, side), side)))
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
