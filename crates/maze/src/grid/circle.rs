use std::f32::consts::{FRAC_PI_2, PI, TAU};
use std::ops::Range;

use qiyuan_drawing::{Point, Rect, Shape as Figure};

use super::{Cell, Grid, Sides, Size};
use crate::MAX_CELLS;
use crate::bits::Bits;

const MIDDLE: Cell = Cell(1);
const FIRST_RING: u32 = 6;
const INWARD: u8 = 0;
const CLOCKWISE: u8 = 1;
const ANTICLOCKWISE: u8 = 2;
const OUTWARD: u8 = 3;
/// How far an outline may stray from its arcs.
const TOLERANCE: f32 = 0.01;

/// Rings round one middle cell, each numbered clockwise from the top. A cell owns its inward and clockwise
/// walls, and has one or two outward sides; the middle has only its six outward sides.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Circle {
    /// The first cell of each ring, and the end of the last.
    firsts: Vec<u32>,
}

impl Circle {
    pub fn new(rings: u32) -> Option<Circle> {
        let (mut firsts, mut count) = (vec![MIDDLE.0], 1);
        for ring in 0..rings {
            // Cells are halved once they are more than π/2 wide.
            count = match ring {
                0 => 1,
                1 => FIRST_RING,
                _ if 4 * ring >= count => 2 * count,
                _ => count,
            };
            let end = firsts[ring as usize] + count;
            if u64::from(end - MIDDLE.0) > MAX_CELLS {
                return None;
            }
            firsts.push(end);
        }
        Some(Circle { firsts })
    }

    fn rings(&self) -> u32 {
        self.firsts.len() as u32 - 1
    }

    fn count(&self, ring: u32) -> u32 {
        self.row(ring).len() as u32
    }

    /// How many cells of the next ring each cell of this one touches.
    fn fan(&self, ring: u32) -> u32 {
        if ring + 1 < self.rings() { self.count(ring + 1) / self.count(ring) } else { 1 }
    }

    fn outward(cell: Cell, side: u8) -> Option<u32> {
        if cell == MIDDLE { Some(side) } else { side.checked_sub(OUTWARD) }.map(u32::from)
    }

    fn sides_in(&self, ring: u32) -> u8 {
        self.fan(ring) as u8 + if ring == 0 { 0 } else { OUTWARD }
    }

    fn beside(&self, cell: Cell, (x, ring): (u32, u32), side: u8) -> Cell {
        let (x, ring) = match (Circle::outward(cell, side), side) {
            (Some(_), _) if ring + 1 == self.rings() => return Cell::VOID,
            (Some(nth), _) => (x * self.fan(ring) + nth, ring + 1),
            (None, INWARD) => (x / self.fan(ring - 1), ring - 1),
            (None, CLOCKWISE) => ((x + 1) % self.count(ring), ring),
            (None, _) => (x.checked_sub(1).unwrap_or(self.count(ring) - 1), ring),
        };
        Cell(self.firsts[ring as usize] + x)
    }

    fn middle(&self) -> Point {
        Point::new(self.rings() as f32, self.rings() as f32)
    }

    /// The cell's inner radius, its first angle and the angle that it spans.
    fn sector(&self, cell: Cell) -> (f32, f32, f32) {
        let (x, ring) = self.place(cell);
        let sweep = TAU / self.count(ring) as f32;
        (ring as f32, x as f32 * sweep - FRAC_PI_2, sweep)
    }

    fn arc(&self, radius: f32, start: f32, sweep: f32) -> Figure {
        Figure::Arc { center: self.middle(), radius, start, sweep }
    }
}

impl Grid for Circle {
    fn size(&self) -> Size {
        Size::new(self.rings().checked_sub(1).map_or(0, |outermost| self.count(outermost)), self.rings())
    }

    fn slots(&self) -> usize {
        self.firsts[self.rings() as usize] as usize
    }

    fn row(&self, ring: u32) -> Range<u32> {
        self.firsts[ring as usize]..self.firsts[ring as usize + 1]
    }

    fn place(&self, cell: Cell) -> (u32, u32) {
        let ring = self.firsts.partition_point(|&first| first <= cell.0) - 1;
        (cell.0 - self.firsts[ring], ring as u32)
    }

    fn sides(&self, cell: Cell) -> u8 {
        self.sides_in(self.place(cell).1)
    }

    fn neighbour(&self, cell: Cell, side: u8) -> Cell {
        self.beside(cell, self.place(cell), side)
    }

    /// Finds the cell's ring once, which is most of the work.
    fn sides_towards(&self, cell: Cell, cells: &Bits) -> Sides {
        let place = self.place(cell);
        let bit = |side| u8::from(cells.has(self.beside(cell, place, side))) << side;
        Sides((0..self.sides_in(place.1)).fold(0, |sides, side| sides | bit(side)))
    }

    fn wall(&self, cell: Cell, side: u8) -> usize {
        match (Circle::outward(cell, side), side) {
            (Some(_), _) => self.neighbour(cell, side).into(),
            (None, INWARD) => cell.into(),
            (None, CLOCKWISE) => self.slots() + usize::from(cell),
            (None, _) => self.slots() + usize::from(self.neighbour(cell, ANTICLOCKWISE)),
        }
    }

    fn wall_kinds(&self) -> usize {
        2
    }

    fn extent(&self) -> Point {
        Point::new(2.0 * self.rings() as f32, 2.0 * self.rings() as f32)
    }

    fn center(&self, cell: Cell) -> Point {
        let (radius, start, sweep) = self.sector(cell);
        self.middle().towards(start + sweep / 2.0, if cell == MIDDLE { 0.0 } else { radius + 0.5 })
    }

    fn edge(&self, cell: Cell, side: u8) -> Figure {
        let (radius, start, sweep) = self.sector(cell);
        let spoke = |angle| {
            Figure::Line(self.middle().towards(angle, radius), self.middle().towards(angle, radius + 1.0))
        };
        let part = sweep / self.fan(radius as u32) as f32;
        match (Circle::outward(cell, side), side) {
            (Some(nth), _) => self.arc(radius + 1.0, start + nth as f32 * part, part),
            (None, INWARD) => self.arc(radius, start, sweep),
            (None, CLOCKWISE) => spoke(start + sweep),
            (None, _) => spoke(start),
        }
    }

    fn outline(&self, cell: Cell) -> Vec<Point> {
        let (radius, start, sweep) = self.sector(cell);
        if cell == MIDDLE {
            return Figure::Circle { center: self.middle(), radius: 1.0 }.points(TOLERANCE);
        }
        let (outer, inner) = (self.arc(radius + 1.0, start, sweep), self.arc(radius, start + sweep, -sweep));
        [outer.points(TOLERANCE), inner.points(TOLERANCE)].concat()
    }

    /// The cells in the smallest sector that holds a disc round the view.
    fn near(&self, view: Rect) -> Vec<Cell> {
        let (spot, reach) = (view.min.midpoint(view.max), view.min.distance(view.max) / 2.0 + 1.5);
        let (middle, away) = (self.middle(), spot.distance(self.middle()));
        let heading = (spot.y - middle.y).atan2(spot.x - middle.x) + FRAC_PI_2 + TAU;
        let spread = if away > reach { (reach / away).asin() } else { PI };
        let in_ring = |ring: u32| {
            let (first, count) = (self.row(ring).start, self.count(ring));
            let [from, to] = [-spread, spread].map(|turn| ((heading + turn) / TAU * count as f32) as u32);
            (from..=to).take(count as usize).map(move |x| Cell(first + x % count))
        };
        ((away - reach) as u32..((away + reach) as u32).min(self.rings())).flat_map(in_ring).collect()
    }
}
