//! What is measured by walking the whole maze: its farthest ends, and how hard it is.

use std::collections::VecDeque;

use crate::bits::Bits;
use crate::{Cell, Maze};

/// A side passage no deeper than this is seen to be a dead end without entering it.
const SEEN_AT_A_GLANCE: u32 = 2;
/// How often a wrong turn is taken if it heads less towards the exit than the right one does, as much, or more.
const TEMPTATION: [f64; 3] = [0.15, 0.5, 0.85];
/// The steps that a maze of difficulty 1 takes.
const EASY_STEPS: f64 = 6.0;

impl Maze {
    /// Each step of the scale doubles the steps that a person is expected to walk: the way's length, and for each
    /// wrong turn along it, the walk through all that lies behind and back, weighed by how tempting the turn looks.
    /// It is about 2.5 for 6×6, and `None` if there is no way out.
    pub fn difficulty(&self) -> Option<f64> {
        self.shortest_path(self.start).map(|way| self.difficulty_along(&way))
    }

    pub(crate) fn difficulty_along(&self, way: &[Cell]) -> f64 {
        let mut unseen = self.cells.clone();
        way.iter().for_each(|&cell| unseen.remove(cell));
        let goal = self.ground_center(way[way.len() - 1]);
        // Rounded, so that the same maze is picked on every platform.
        let away = |cell| {
            let at = self.ground_center(cell);
            (at.distance(goal) * 64.0 + 0.3) as u32
        };
        let mut steps = (way.len() - 1) as f64;
        for pair in way.windows(2) {
            for turn in self.ways(pair[0]) {
                if unseen.has(turn) {
                    let (mut cells, mut depth) = (0, 0);
                    self.walk_outwards(turn, &mut unseen, |_, distance| {
                        (cells, depth) = (cells + 1, distance + 1)
                    });
                    let temptation = TEMPTATION[(away(pair[1]).cmp(&away(turn)) as i8 + 1) as usize];
                    steps += if depth > SEEN_AT_A_GLANCE { 2.0 * temptation * f64::from(cells) } else { 0.0 };
                }
            }
        }
        (1.0 + steps / EASY_STEPS).log2()
    }

    /// Takes all that can be reached from `first` out of `unseen`, and visits it with its distance, the nearest first.
    pub(crate) fn walk_outwards(&self, first: Cell, unseen: &mut Bits, mut visit: impl FnMut(Cell, u32)) {
        let mut pending = VecDeque::from([(first, 0)]);
        unseen.remove(first);
        while let Some((cell, distance)) = pending.pop_front() {
            visit(cell, distance);
            for next in self.ways(cell) {
                if unseen.has(next) {
                    unseen.remove(next);
                    pending.push_back((next, distance + 1));
                }
            }
        }
    }

    pub(crate) fn farthest_from(&self, from: Cell) -> Cell {
        let mut last = from;
        self.walk_outwards(from, &mut self.cells.clone(), |cell, _| last = cell);
        last
    }

    /// The two cells with the longest shortest way between them, in a maze that is in one piece.
    pub(crate) fn farthest_pair(&self) -> [Cell; 2] {
        let mut from = self.farthest_from(self.start);
        if self.passages() < self.cells() {
            return [from, self.farthest_from(from)];
        }
        // With loops, each walk bounds how far any cell can be from its own farthest one. Walks begin in turn at
        // the cell that might be farthest out and at the most central one, until none can beat the best pair.
        let (mut bounds, mut best) = (vec![(0, u32::MAX); self.grid.slots()], (0, [from; 2]));
        for is_central in [true, false].into_iter().cycle() {
            let mut reached = Vec::new();
            self.walk_outwards(from, &mut self.cells.clone(), |cell, distance| {
                reached.push((cell, distance))
            });
            let (farthest, reach) = reached[reached.len() - 1];
            best = best.max((reach, [from, farthest]));
            for (cell, distance) in reached {
                let (least, most) = &mut bounds[usize::from(cell)];
                (*least, *most) = (distance.max(reach - distance).max(*least), (reach + distance).min(*most));
            }
            let of = |cell: &Cell| bounds[usize::from(*cell)];
            let Some(outermost) =
                self.cells.iter().filter(|cell| of(cell).1 > best.0).max_by_key(|cell| of(cell).1)
            else {
                break;
            };
            let unsettled = self.cells.iter().filter(|cell| is_central && of(cell).0 < of(cell).1);
            from = unsettled.min_by_key(|cell| of(cell).0).unwrap_or(outermost);
        }
        best.1
    }
}
