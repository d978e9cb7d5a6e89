//! What a beam aims at, and how it rates a position on the way.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::Size;

/// What one tile in one cell adds to a position. A position's mark is the sum of its tiles' marks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Mark {
    /// Lower is better.
    pub cost: u32,
    /// How far the stage's own tiles are from home. The stage is over at 0.
    pub distance: u32,
    /// Random numbers. The first tells positions apart by the stage's own tiles and the gap, and the
    /// second by the other tiles.
    pub own_hash: u32,
    pub other_hash: u32,
}

impl Mark {
    /// This mark with `old` taken out and `new` put in.
    #[inline]
    pub fn exchange(self, old: Mark, new: Mark) -> Mark {
        Mark {
            cost: self.cost.wrapping_sub(old.cost).wrapping_add(new.cost),
            distance: self.distance.wrapping_sub(old.distance).wrapping_add(new.distance),
            own_hash: self.own_hash.wrapping_sub(old.own_hash).wrapping_add(new.own_hash),
            other_hash: self.other_hash.wrapping_sub(old.other_hash).wrapping_add(new.other_hash),
        }
    }
}

pub(super) struct Stage {
    size: Size,
    /// For each tile, its mark in each cell.
    marks: Vec<Mark>,
    /// The cost of two tiles that are both in their own row, or column, but the wrong way round.
    conflict: u32,
    /// Each cell's column (axis 0) and row (axis 1), and the same for each tile's home.
    places: Vec<[u8; 2]>,
    homes: Vec<[u8; 2]>,
}

/// A tile's cost, from how many columns and rows it is away from home. The squares send the farthest
/// tiles first, so that none is left to cross a board that is nearly solved. The numbers were tuned on
/// shuffled boards.
#[derive(Clone, Copy)]
struct Weights {
    /// For `across + down`.
    step: usize,
    /// For `across² + down²`.
    square: usize,
    /// For `across × down`.
    corner: usize,
}

impl Stage {
    pub fn whole(size: Size, variation: u64) -> Stage {
        let conflict = [15, 13, 17, 11, 19][variation as usize / 2 % 5];
        Stage::new(size, size.cells() - 1, conflict, variation, |_| Weights { step: 2, square: 2, corner: 2 })
    }

    pub fn top_row(size: Size, variation: u64) -> Stage {
        // On a wider board, more tiles compete with the row's own for the beam's attention.
        let area = size.width().pow(2);
        let own_step = 3 + area / 20 + variation as usize / 2 % 4;
        Stage::new(size, size.width(), 6, variation, |home| match (size.column(home), size.row(home)) {
            (_, 0) => Weights { step: own_step, square: 2 + area / 200, corner: 0 },
            // These are next in turn.
            (0, _) | (_, 1) => Weights { step: 3, square: 1, corner: 0 },
            _ => Weights { step: 2, square: 1, corner: 0 },
        })
    }

    /// The stage's own tiles are 1 to `last`. `weights` go by a tile's home.
    fn new(size: Size, last: usize, conflict: u32, seed: u64, weights: impl Fn(usize) -> Weights) -> Stage {
        let mut random = SplitMix64::seed_from_u64(seed);
        let cells = size.cells();
        let places: Vec<_> = (0..cells).map(|cell| [size.column(cell) as u8, size.row(cell) as u8]).collect();
        let mut marks = Vec::with_capacity(cells * cells);
        marks.extend((0..cells).map(|_| Mark { own_hash: random.next_u32(), ..Mark::default() }));
        for home in 0..cells - 1 {
            let Weights { step, square, corner } = weights(home);
            marks.extend(places.iter().map(|place| {
                let [across, down] = [0, 1].map(|axis| usize::from(place[axis].abs_diff(places[home][axis])));
                let cost =
                    step * (across + down) + square * (across.pow(2) + down.pow(2)) + corner * across * down;
                let (cost, hash) = (cost as u32, random.next_u32());
                if home < last {
                    Mark { cost, distance: (across + down) as u32, own_hash: hash, other_hash: 0 }
                } else {
                    Mark { cost, other_hash: hash, ..Mark::default() }
                }
            }));
        }
        // The gap is at home in no line.
        let homes = [&[[u8::MAX; 2]], &places[..cells - 1]].concat();
        Stage { size, marks, conflict, places, homes }
    }

    #[inline]
    fn mark(&self, tile: u16, cell: usize) -> Mark {
        self.marks[usize::from(tile) * self.places.len() + cell]
    }

    /// How many tiles `tile` would be in conflict with along its own column or row, if it were in `cell`.
    #[inline]
    fn conflicts(&self, tiles: &[u16], tile: u16, cell: usize, axis: usize) -> u32 {
        let (home, place) = (self.homes[usize::from(tile)], self.places[cell]);
        if home[axis] != place[axis] {
            return 0;
        }
        let (width, line) = (self.size.width(), usize::from(home[axis]));
        let (start, stride, count) = [(line, width, self.size.height()), (line * width, 1, width)][axis];
        let is_crossed = |index: usize| {
            let other = self.homes[usize::from(tiles[start + index * stride])];
            let (is_before, belongs_before) =
                (index < usize::from(place[1 - axis]), other[1 - axis] < home[1 - axis]);
            u32::from((other[axis] == home[axis]) & (is_before != belongs_before))
        };
        (0..count).map(is_crossed).sum()
    }

    pub fn mark_of(&self, tiles: &[u16]) -> Mark {
        let (mut mark, mut conflicts) = (Mark::default(), 0);
        for (cell, &tile) in tiles.iter().enumerate() {
            mark = mark.exchange(Mark::default(), self.mark(tile, cell));
            conflicts += self.conflicts(tiles, tile, cell, 0) + self.conflicts(tiles, tile, cell, 1);
        }
        // Each was counted from both sides.
        Mark { cost: mark.cost + self.conflict * (conflicts / 2), ..mark }
    }

    /// The cost that `mark` has after the tile in `from` has gone into the gap.
    #[inline]
    pub fn cost_after(&self, mark: Mark, tiles: &[u16], from: usize, gap: usize) -> u32 {
        // A tile passes no other in the line that it moves along, so only the lines across matter.
        let (tile, axis) = (tiles[from], usize::from(from.abs_diff(gap) > 1));
        let cost_in =
            |cell| self.mark(tile, cell).cost + self.conflict * self.conflicts(tiles, tile, cell, axis);
        mark.cost + cost_in(gap) - cost_in(from)
    }

    /// The mark after that move, given its cost.
    #[inline]
    pub fn after(&self, mark: Mark, cost: u32, tile: u16, from: usize, gap: usize) -> Mark {
        let mark = mark.exchange(self.mark(tile, from), self.mark(tile, gap));
        Mark { cost, ..mark.exchange(self.mark(0, gap), self.mark(0, from)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Board, Direction};

    #[test]
    fn a_mark_kept_up_move_by_move_is_the_mark_of_the_board() {
        let mut board = Board::shuffled("4x5".parse().unwrap(), 1);
        let (stage, mut random) = (Stage::top_row(board.size(), 0), SplitMix64::seed_from_u64(1));
        for _ in 0..2000 {
            let (before, mark) = (board.clone(), stage.mark_of(board.tiles()));
            if board.slide(Direction::ALL[random.next_u32() as usize % 4]) {
                let (tiles, from, gap) = (before.tiles(), board.gap(), before.gap());
                let after =
                    stage.after(mark, stage.cost_after(mark, tiles, from, gap), tiles[from], from, gap);
                assert_eq!(after, stage.mark_of(board.tiles()), "{before}");
            }
        }
    }
}
