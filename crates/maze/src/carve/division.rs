//! The one generator that builds walls.

use std::ops::Range;

use super::{Carver, Outcome};
use crate::Cell;
use crate::film::Step;
use crate::grid::Grid;

/// Columns, then rows.
type Room = [Range<u32>; 2];

impl<G: Grid> Carver<'_, G> {
    /// Splits a room with a wall that has one gap, and does the same to both halves.
    pub(super) fn division(&mut self) -> Outcome {
        for cell in self.cells.iter() {
            self.inner_sides(cell).for_each(|side| self.passages.insert(self.grid.wall(cell, side)));
        }
        self.show(Step::OpenAll);
        let size = self.grid.size();
        let (mut rooms, mut wall) = (vec![[0..size.width, 0..size.height]], Vec::new());
        while let Some(room) = rooms.pop() {
            let [width, height] = [room[0].len(), room[1].len()];
            if width * height == 1 {
                continue;
            }
            let axis = usize::from(height > width || (height == width && self.random.coin()));
            let cut = room[axis].start + 1 + self.random.below(room[axis].len() - 1) as u32;
            let (mut first, mut second, mut edge) = (room.clone(), room.clone(), room);
            (first[axis].end, second[axis].start, edge[axis]) = (cut, cut, cut - 1..cut);
            self.collect_crossings(&edge, &second, &mut wall);
            self.opened += u64::from(self.random.take(&mut wall).is_some());
            wall.sort_unstable();
            for (cell, side) in wall.drain(..) {
                self.passages.remove(self.grid.wall(cell, side));
                self.step(Step::Close(cell, side))?;
            }
            rooms.extend([second, first]);
        }
        Ok(())
    }

    fn collect_crossings(&self, from: &Room, into: &Room, crossings: &mut Vec<(Cell, u8)>) {
        let is_inside = |cell| {
            let (x, y) = self.grid.place(cell);
            into[0].contains(&x) && into[1].contains(&y)
        };
        for y in from[1].clone() {
            let cells = from[0].clone().filter_map(|x| self.grid.cell(x, y));
            for cell in cells.filter(|&cell| self.cells.has(cell)) {
                crossings.extend(self.sides_where(cell, is_inside).map(|side| (cell, side)));
            }
        }
    }
}
