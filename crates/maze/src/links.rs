//! The ways that do not lead to a neighbour: tunnels under a crossing, and stairs to another floor.

use serde::{Deserialize, Serialize};

use crate::bits::Bits;
use crate::grid::{AnyGrid, Grid, Sides};
use crate::{Cell, Shape, Size};

pub const MAX_FLOORS: u32 = 100;

/// The floors lie side by side in one grid, in rows, with a gap between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Floors {
    pub count: u32,
    /// Of one floor.
    pub size: Size,
}

impl Floors {
    fn across(self) -> u32 {
        (self.count - 1).isqrt() + 1
    }

    /// From a floor to the next one. It is even, so that hexagons and triangles lie alike on all floors.
    fn pitch(self) -> Size {
        let step = |side: u32| side.saturating_add(3) & !1;
        Size::new(step(self.size.width), step(self.size.height))
    }

    /// The column and the row at which a floor begins. The lowest is 0.
    pub fn origin(self, floor: u32) -> (u32, u32) {
        (floor % self.across() * self.pitch().width, floor / self.across() * self.pitch().height)
    }

    pub fn floor_at(self, (x, y): (u32, u32)) -> u32 {
        y / self.pitch().height * self.across() + x / self.pitch().width
    }

    /// The grid that holds them all, unless there can be none.
    pub fn grid(self, shape: Shape) -> Option<AnyGrid> {
        if !(2..=MAX_FLOORS).contains(&self.count) || shape == Shape::Circle {
            return None;
        }
        let span = |count: u32, pitch: u32, side: u32| (count - 1).checked_mul(pitch)?.checked_add(side);
        let width = span(self.across(), self.pitch().width, self.size.width)?;
        let height = span(self.count.div_ceil(self.across()), self.pitch().height, self.size.height)?;
        AnyGrid::new(shape, Size::new(width, height))
    }

    /// What to add to the number of a cell on the lowest floor, for the same place on another.
    pub fn offset(self, grid: &(impl Grid + ?Sized), floor: u32) -> u32 {
        let (x, y) = self.origin(floor);
        grid.row(y).start + x - grid.row(0).start
    }
}

/// No cell has more than one flight, and none that has is a crossing.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stairs {
    pub floors: Floors,
    /// The lower ends, and the upper ones.
    pub up: Bits,
    pub down: Bits,
}

impl Stairs {
    pub fn new(floors: Floors, slots: usize) -> Stairs {
        Stairs { floors, up: Bits::new(slots), down: Bits::new(slots) }
    }

    #[inline(always)]
    pub fn has(&self, cell: Cell) -> bool {
        self.up.has(cell) | self.down.has(cell)
    }

    /// The same place a floor higher or lower, if there is such a floor.
    pub fn beyond(&self, grid: &(impl Grid + ?Sized), cell: Cell, floors_up: i32) -> Option<Cell> {
        let floor = self.floors.floor_at(grid.place(cell));
        let other =
            floor.checked_add_signed(floors_up).filter(|&other| other.max(floor) < self.floors.count)?;
        Some(Cell(cell.0 - self.floors.offset(grid, floor) + self.floors.offset(grid, other)))
    }

    /// Builds a flight up from `lower`, if both its ends are `cells` that have none yet.
    pub fn add(&mut self, grid: &(impl Grid + ?Sized), cells: &Bits, lower: Cell) -> bool {
        let is_free = |cell: &Cell| cells.has(*cell) && !self.has(*cell);
        let upper = Some(lower).filter(is_free).and_then(|lower| self.beyond(grid, lower, 1)).filter(is_free);
        if let Some(upper) = upper {
            self.up.insert(lower);
            self.down.insert(upper);
        }
        upper.is_some()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Links {
    /// Square cells whose corridor runs straight over a tunnel, which joins the cells behind its two walls. No two
    /// are neighbours.
    pub crossings: Option<Bits>,
    pub stairs: Option<Stairs>,
}

impl Links {
    pub fn is_empty(&self) -> bool {
        self.crossings.is_none() && self.stairs.is_none()
    }

    /// `None` for a maze of one floor.
    pub fn floors(&self) -> Option<Floors> {
        self.stairs.as_ref().map(|stairs| stairs.floors)
    }

    /// Both ends of every flight.
    pub fn stair_ends(&self) -> impl Iterator<Item = Cell> {
        self.stairs.iter().flat_map(|stairs| stairs.up.iter().chain(stairs.down.iter()))
    }

    #[inline(always)]
    pub fn is_crossing(&self, cell: Cell) -> bool {
        self.crossings.as_ref().is_some_and(|crossings| crossings.has(cell))
    }

    #[inline(always)]
    pub fn has_stairs(&self, cell: Cell) -> bool {
        self.stairs.as_ref().is_some_and(|stairs| stairs.has(cell))
    }

    /// The other end of the cell's stairs.
    #[inline(always)]
    pub fn stairs_from(&self, grid: &(impl Grid + ?Sized), cell: Cell) -> Option<Cell> {
        let stairs = self.stairs.as_ref().filter(|stairs| stairs.has(cell))?;
        stairs.beyond(grid, cell, if stairs.up.has(cell) { 1 } else { -1 })
    }

    /// The sides on which a tunnel begins.
    #[inline(always)]
    pub fn tunnel_sides(&self, grid: &(impl Grid + ?Sized), passages: &Bits, cell: Cell) -> Sides {
        let beside = self.crossings.as_ref().map_or(0, |crossings| grid.sides_towards(cell, crossings).0);
        Sides(if beside == 0 { 0 } else { beside & !grid.open_sides(cell, passages).0 })
    }

    /// The cells that one move through a tunnel or over stairs leads to.
    #[inline(always)]
    pub fn from<'a, G: Grid + ?Sized>(
        &self,
        grid: &'a G,
        passages: &Bits,
        cell: Cell,
    ) -> impl Iterator<Item = Cell> + use<'a, G> {
        let far_end = move |side| grid.neighbour(grid.neighbour(cell, side), side);
        self.tunnel_sides(grid, passages, cell).map(far_end).chain(self.stairs_from(grid, cell))
    }
}

/// Whether a square cell has a cell that is no crossing on each side.
#[inline(always)]
pub(crate) fn has_room_to_cross(
    grid: &(impl Grid + ?Sized),
    cells: &Bits,
    crossings: &Bits,
    cell: Cell,
) -> bool {
    grid.sides_towards(cell, cells).0 == 0b1111 && grid.sides_towards(cell, crossings).is_empty()
}
