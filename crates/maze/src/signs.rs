//! What a drawing shows beside the walls: stairs, the floors' numbers, and the holes of an outline.

use qiyuan_drawing::{Point, Rect};

use crate::bits::Bits;
use crate::{Cell, Maze, Shape};

impl Maze {
    /// A triangle for each end of stairs in `view`. It points up if they lead up.
    pub fn stair_signs(&self, view: Rect) -> Vec<[Point; 3]> {
        if self.floors() > 1 { self.stair_signs_of(&self.cells_in(view)) } else { Vec::new() }
    }

    pub(crate) fn stair_signs_of(&self, cells: &[Cell]) -> Vec<[Point; 3]> {
        let size = if self.shape() == Shape::Triangle || self.links.crossings.is_some() { 0.22 } else { 0.3 };
        let sign = |&cell: &Cell| {
            let (at, down) = (self.center(cell), if self.stairs_from(cell)? > cell { size } else { -size });
            Some([(0.0, -1.0), (size, 0.8), (-size, 0.8)].map(|(x, y)| Point::new(at.x + x, at.y + y * down)))
        };
        cells.iter().filter_map(sign).collect()
    }

    /// Where to write the number of each floor, from the lowest. A maze of one floor has none.
    pub fn floor_labels(&self) -> Vec<Point> {
        let Some(floors) = self.links.floors() else { return Vec::new() };
        let label = |floor| {
            let (x, y) = floors.origin(floor);
            let outline = self.outline(self.cell(x + floors.size.width / 2, y)?);
            let (left, right, top) = outline.iter().fold((f32::MAX, f32::MIN, f32::MAX), |all, at| {
                (all.0.min(at.x), all.1.max(at.x), all.2.min(at.y))
            });
            Some(Point::new(left.midpoint(right), top - 0.5))
        };
        (0..floors.count).filter_map(label).collect()
    }

    /// The places that are no cell, and have the maze all round them.
    pub fn holes(&self) -> Vec<Cell> {
        if self.is_level() || self.is_whole() {
            return Vec::new();
        }
        let (grid, places) = (&*self.grid, self.grid.all_cells());
        let mut empty = Bits::new(grid.slots());
        places.iter().filter(|&place| !self.is_floor(place)).for_each(|place| empty.insert(place));
        let is_at_edge =
            |&place: &Cell| grid.sides_towards(place, &places).count() < grid.sides(place).into();
        let mut pending: Vec<Cell> = empty.iter().filter(is_at_edge).collect();
        pending.iter().for_each(|&place| empty.remove(place));
        while let Some(place) = pending.pop() {
            for next in grid.sides_towards(place, &empty).map(|side| grid.neighbour(place, side)) {
                empty.remove(next);
                pending.push(next);
            }
        }
        empty.iter().collect()
    }

    /// The part of [`Maze::bounds`] that has cells, in whole corridors.
    pub(crate) fn used_bounds(&self) -> Rect {
        let bounds = self.bounds();
        if self.is_level() || self.is_whole() || self.floors() > 1 {
            return bounds;
        }
        let is_outer =
            |&cell: &Cell| self.grid.sides_towards(cell, &self.cells).count() < self.grid.sides(cell).into();
        let corners = self.cells.iter().filter(is_outer).flat_map(|cell| self.outline(cell));
        corners.fold(Rect { min: bounds.max, max: bounds.min }, |Rect { min, max }, at| Rect {
            min: Point::new(min.x.min(at.x.floor()), min.y.min(at.y.floor())),
            max: Point::new(max.x.max(at.x), max.y.max(at.y)),
        })
    }

    fn is_whole(&self) -> bool {
        self.cells() == (0..self.size().height).map(|y| self.grid.row(y).len() as u64).sum::<u64>()
    }
}
