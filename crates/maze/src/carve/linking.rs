//! Mazes with crossings or stairs. The backtracker and hunt-and-kill take them as they go. Any other generator first
//! makes a plain maze on each floor, and then they are built in, and the loops that they close are cut.

use super::joining::Sets;
use super::{Algorithm, Audience, Carver, Outcome};
use crate::bits::Bits;
use crate::film::Step;
use crate::grid::{AnyGrid, EAST, Grid, SOUTH, with_grid};
use crate::links::{Floors, Stairs, has_room_to_cross};
use crate::{Cell, Recipe};

/// A floor has a flight of stairs up for about so many cells.
const CELLS_FOR_A_FLIGHT: u64 = 40;
/// With more, a walk through a huge maze changes floors so often that it falls out of the processor's cache.
const MOST_FLIGHTS: u64 = 1000;
/// A chance is drawn as a number below this.
const CERTAIN: usize = 1 << 20;
/// One passage in 2 to this power is put back last, in a random order, so that loops are cut anywhere along them.
const PUT_BACK_LAST: usize = 4;
/// So many of them lie near enough to each other to stay in the processor's cache.
const SHUFFLED_TOGETHER: usize = 1024;

/// The cells where a walk had another choice, from one of which it goes on when it is stuck.
trait Choices {
    fn keep_if(&mut self, is_choice: bool, cell: Cell);
    fn take_next(&mut self) -> Option<Cell>;
}

/// The backtracker takes the latest.
impl Choices for Vec<Cell> {
    #[inline(always)]
    fn keep_if(&mut self, is_choice: bool, cell: Cell) {
        // Always written and only sometimes kept, which spares the processor a branch to guess.
        self.push(cell);
        self.truncate(self.len() - usize::from(!is_choice));
    }

    fn take_next(&mut self) -> Option<Cell> {
        self.pop()
    }
}

/// Hunt-and-kill takes the one nearest the top. None is before `from`.
struct Hunt {
    cells: Bits,
    from: Cell,
}

impl Choices for Hunt {
    fn keep_if(&mut self, is_choice: bool, cell: Cell) {
        if is_choice {
            self.cells.insert(cell);
            self.from = self.from.min(cell);
        }
    }

    fn take_next(&mut self) -> Option<Cell> {
        self.from = self.cells.next(self.from)?;
        self.cells.remove(self.from);
        Some(self.from)
    }
}

impl<G: Grid> Carver<'_, G> {
    pub(super) fn carve_with_links(&mut self, recipe: &Recipe, floor: Option<(&AnyGrid, &Bits)>) -> Outcome {
        let (floors, weave) = (recipe.floor_layout(), (recipe.weave * CERTAIN as f64) as usize);
        self.links.stairs = floor.map(|_| self.place_stairs(floors));
        let mut crossings = Bits::new(self.grid.slots());
        if recipe.algorithm == Algorithm::Backtracker {
            self.walk_through_links(Vec::new(), weave, &mut crossings)?;
        } else if recipe.algorithm == Algorithm::HuntAndKill {
            let hunt = Hunt { cells: Bits::new(self.grid.slots()), from: Cell::VOID };
            self.walk_through_links(hunt, weave, &mut crossings)?;
        } else {
            match floor {
                None => self.carve(recipe.algorithm)?,
                Some(floor) => (0..floors.count)
                    .try_for_each(|number| self.carve_floor(recipe.algorithm, floor, floors, number))?,
            }
            self.build_in_links(weave, &mut crossings)?;
        }
        self.links.crossings = (weave > 0).then_some(crossings);
        Ok(())
    }

    fn place_stairs(&mut self, floors: Floors) -> Stairs {
        let (mut stairs, cells) =
            (Stairs::new(floors, self.grid.slots()), self.count / u64::from(floors.count));
        let flights = (cells / CELLS_FOR_A_FLIGHT).clamp(if cells < 8 { 1 } else { 2 }, MOST_FLIGHTS);
        let first = self.cells.next(Cell::VOID);
        let under_last =
            self.last_of_highest_floor(floors).and_then(|last| stairs.beyond(self.grid, last, -1));
        for floor in 0..floors.count - 1 {
            let ((left, top), mut built) = (floors.origin(floor), 0);
            while built < flights {
                let [x, y] = [floors.size.width, floors.size.height]
                    .map(|side| self.random.below(side as usize) as u32);
                let lower = Cell(self.grid.row(top + y).start + left + x);
                let is_at_an_end = [first, under_last].contains(&Some(lower));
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

    /// A walk into new cells, with pairs of cells that are entered together: the ends of stairs, and of tunnels. Where it goes
    /// straight on between two new cells, it plans a tunnel between them with the chance `weave`.
    fn walk_through_links(
        &mut self,
        mut choices: impl Choices,
        weave: usize,
        crossings: &mut Bits,
    ) -> Outcome {
        let (grid, (mut cell, mut unvisited)) = (self.grid, self.begin());
        let (mut paired, mut came_by) = (Bits::new(grid.slots()), None);
        self.links.stair_ends().for_each(|end| paired.insert(end));
        loop {
            if paired.has(cell) {
                let other = self.other_of_pair(cell, crossings, &unvisited);
                choices.keep_if(true, cell);
                paired.remove(cell);
                paired.remove(other);
                unvisited.remove(other);
                (cell, came_by, self.opened) = (other, None, self.opened + 1);
                self.show(Step::Enter(cell));
            }
            let sides = grid.sides_towards(cell, &unvisited);
            let Some(mut side) = self.random.side(sides) else {
                let Some(back) = choices.take_next() else { return Ok(()) };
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
            choices.keep_if(sides.is_several(), cell);
            let straight = came_by.filter(|_| weave > 0 && sides.0.count_ones() == 3);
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
            let (row, to) = (grid.row(y), (whole.row(top + y).start + left) as usize);
            for kind in 0..whole.wall_kinds() {
                let from = kind * grid.slots() + row.start as usize;
                self.passages.insert_from(kind * whole.slots() + to, &passages, from..from + row.len());
            }
        }
        Ok(())
    }

    /// Kruskal's algorithm, which takes the stairs first, then the crossings, and then the passages that are there.
    fn build_in_links(&mut self, weave: usize, crossings: &mut Bits) -> Outcome {
        let (grid, mut sets) = (self.grid, Sets::new(self.grid.slots()));
        for lower in self.links.stairs.iter().flat_map(|stairs| stairs.up.iter()) {
            sets.join(lower.0, self.links.stairs_from(grid, lower).unwrap_or(lower).0);
        }
        let mut untaken = self.passages.clone();
        if weave > 0 {
            self.dig_tunnels(weave, &mut sets, crossings, &mut untaken)?;
        }
        let mut last = Vec::new();
        for kind in 0..grid.wall_kinds() {
            // Backwards, because a set is named by its last cell, and so keeps its name as it grows.
            for first in (0..grid.slots()).step_by(64).rev() {
                let within = u64::MAX >> (first + 64).saturating_sub(grid.slots());
                let open = untaken.word_at(kind * grid.slots() + first) & within;
                let later = (0..PUT_BACK_LAST).fold(u64::MAX, |some, _| some & self.random.word());
                last.extend(cells_in(first, open & later).map(|cell| (cell, kind as u8)));
                cells_in(first, open & !later)
                    .try_for_each(|cell| self.keep_or_close(cell, kind, &mut sets))?;
            }
        }
        for mut some in last.chunks(SHUFFLED_TOGETHER).map(<[_]>::to_vec) {
            while let Some((cell, kind)) = self.random.take(&mut some) {
                self.keep_or_close(cell, kind.into(), &mut sets)?;
            }
        }
        Ok(())
    }

    /// Digs under straight corridors, unless that would close a loop of links alone.
    fn dig_tunnels(
        &mut self,
        weave: usize,
        sets: &mut Sets,
        crossings: &mut Bits,
        untaken: &mut Bits,
    ) -> Outcome {
        let grid = self.grid;
        for first in (grid.row(0).start..grid.row(grid.size().height - 1).end).step_by(64) {
            let [east, south, west, north] =
                [0, 1, 2, 3].map(|side| self.passages.word_at(grid.wall(Cell(first), side)));
            let straight = east & west & !(south | north) | south & north & !(east | west);
            for cell in cells_in(first as usize, straight & self.cells.word_at(first as usize)) {
                if self.random.below(CERTAIN) >= weave || !self.may_cross(cell, crossings) {
                    continue;
                }
                let over = if self.passages.has(grid.wall(cell, EAST)) { EAST } else { SOUTH };
                let [ahead, right, behind, left] =
                    [0, 1, 2, 3].map(|turn| sets.find(grid.neighbour(cell, (over + turn) % 4).0));
                let [corridor, tunnel] = [[ahead, behind], [right, left]].map(|[a, b]| (a.min(b), a.max(b)));
                if ahead != behind && right != left && corridor != tunnel {
                    for (one, other) in [corridor, tunnel, (cell.0, ahead)] {
                        sets.join(one, other);
                    }
                    untaken.remove(grid.wall(cell, over));
                    untaken.remove(grid.wall(cell, over + 2));
                    crossings.insert(cell);
                    self.step(Step::Cross(cell))?;
                }
            }
        }
        Ok(())
    }

    /// Closes the passage of this `kind` that leads on from `cell`, if it would make a loop.
    #[inline(always)]
    fn keep_or_close(&mut self, cell: Cell, kind: usize, sets: &mut Sets) -> Outcome {
        let (grid, wall) = (self.grid, kind * self.grid.slots() + usize::from(cell));
        let side =
            (0..grid.sides(cell)).find(|&side| grid.wall(cell, side) == wall).expect("a wall of the cell");
        if sets.join(cell.0, grid.neighbour(cell, side).0) {
            return Ok(());
        }
        self.passages.remove(wall);
        self.step(Step::Close(cell, side))
    }
}

/// The cells whose bits are set in a word that begins at the slot `first`, from the last one back.
fn cells_in(first: usize, mut word: u64) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        let bit = word.checked_ilog2()?;
        word ^= 1 << bit;
        Some(Cell(first as u32 + bit))
    })
}
