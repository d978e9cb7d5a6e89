//! Two ways to solve a maze by hand: following a wall, and filling in dead ends.

use std::collections::{HashMap, VecDeque};

use super::explore::Work;
use crate::bits::Bits;
use crate::film::Step;
use crate::{Cell, Maze};

impl Maze {
    /// The way found is the walk without its detours.
    pub(super) fn follow_wall(&self, from: Cell) -> Work {
        let (mut steps, mut path, mut places) = (Vec::new(), Vec::new(), HashMap::new());
        let mut enter = |cell: Cell| {
            let place = *places.entry(cell).or_insert(path.len());
            path.drain(path.len().min(place + 1)..).for_each(|left| _ = places.remove(&left));
            if place == path.len() {
                path.push(cell);
            }
            steps.extend([Step::Rate(cell, place as u32), Step::Unmark(cell), Step::Enter(cell)]);
            self.is_exit(cell)
        };
        let (mut cell, mut has_arrived) = (from, enter(from));
        // In an open room there is no wall to touch yet.
        while !has_arrived
            && self.sides(cell).all(|side| side.2.is_some())
            && let Some(next) = self.ways(cell).filter(|&next| next > cell).min()
        {
            (cell, has_arrived) = (next, enter(next));
        }
        let wall = self.ways_anticlockwise(cell).iter().position(Option::is_none).unwrap_or(0);
        let first = self.way_after(cell, wall).map(|next| (cell, next));
        let mut step = first;
        while let Some((before, cell)) = step.filter(|_| !has_arrived) {
            has_arrived = enter(cell);
            let back = self.ways_anticlockwise(cell).iter().position(|&way| way == Some(before)).unwrap_or(0);
            step = self.way_after(cell, back).map(|next| (cell, next)).filter(|&step| Some(step) != first);
        }
        (steps, if has_arrived { path } else { Vec::new() })
    }

    /// What is behind each side, and then the stairs.
    fn ways_anticlockwise(&self, cell: Cell) -> Vec<Option<Cell>> {
        let center = self.center(cell);
        let mut sides: Vec<_> =
            self.sides(cell).map(|(_, at, way)| ((center.y - at.y).atan2(at.x - center.x), way)).collect();
        sides.sort_by(|one, other| one.0.total_cmp(&other.0));
        sides.into_iter().map(|side| side.1).chain(self.stairs_from(cell).map(Some)).collect()
    }

    /// With one's back to `side`, this is the way furthest to the right.
    fn way_after(&self, cell: Cell, side: usize) -> Option<Cell> {
        let ways = self.ways_anticlockwise(cell);
        ways[side + 1..].iter().chain(&ways[..=side]).find_map(|&way| way)
    }

    /// The cells that it explores are those that it fills.
    pub(super) fn fill_dead_ends(&self, from: Cell) -> Work {
        let (mut filled, mut steps) = (Bits::new(self.grid.slots()), Vec::new());
        let is_dead_end = |cell: Cell, filled: &Bits| {
            cell != from
                && !self.is_exit(cell)
                && !filled.has(cell)
                && self.ways(cell).filter(|&way| !filled.has(way)).count() <= 1
        };
        let mut pending: VecDeque<Cell> =
            self.cells.iter().filter(|&cell| is_dead_end(cell, &filled)).collect();
        steps.extend(pending.iter().copied().map(Step::Mark));
        while let Some(cell) = pending.pop_front() {
            if !filled.has(cell) {
                filled.insert(cell);
                steps.extend([Step::Enter(cell), Step::Unmark(cell)]);
                for next in self.ways(cell).filter(|&next| is_dead_end(next, &filled)) {
                    pending.push_back(next);
                    steps.push(Step::Mark(next));
                }
            }
        }
        // A shortest way enters no dead end, so it is also the shortest through what is left.
        (steps, self.shortest_path(from).unwrap_or_default())
    }
}
