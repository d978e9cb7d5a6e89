//! Shortest ways with diagonal moves, as the Moving AI benchmarks count them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::f64::consts::SQRT_2;

use crate::{Cell, Maze};

/// Costs are whole numbers, so that equal ways compare equal.
const STRAIGHT: u64 = 1 << 32;
const DIAGONAL: u64 = (SQRT_2 * STRAIGHT as f64) as u64;

impl Maze {
    /// A shortest way and its length, where a diagonal move costs √2 and may not cut a corner. Only a maze that
    /// fits a level has diagonal moves.
    pub fn diagonal_path(&self, from: Cell) -> Option<(Vec<Cell>, f64)> {
        // Dijkstra's algorithm. Costs start at 1, so that 0 is a cell not yet reached.
        let mut costs = vec![0; self.grid.slots()];
        costs[usize::from(from)] = 1;
        let mut pending = BinaryHeap::from([Reverse((1, from))]);
        let mut cell = loop {
            let Reverse((cost, cell)) = pending.pop()?;
            if self.is_exit(cell) {
                break cell;
            }
            for (next, step) in self.moves(cell) {
                let known = &mut costs[usize::from(next)];
                if *known == 0 || cost + step < *known {
                    *known = cost + step;
                    pending.push(Reverse((*known, next)));
                }
            }
        };
        let (mut path, mut diagonals) = (vec![cell], 0);
        while cell != from {
            let cost_of = |cell: Cell| costs[usize::from(cell)];
            let (before, step) = self.moves(cell).find(|&(to, step)| cost_of(to) + step == cost_of(cell))?;
            diagonals += usize::from(step == DIAGONAL);
            path.push(before);
            cell = before;
        }
        path.reverse();
        let length = (path.len() - 1 - diagonals) as f64 + diagonals as f64 * SQRT_2;
        Some((path, length))
    }

    fn moves(&self, cell: Cell) -> impl Iterator<Item = (Cell, u64)> {
        // A diagonal needs both ways round its corner.
        let diagonal = move |side: u8| {
            let (turn, ahead) = ((side + 1) % 4, self.grid.neighbour(cell, side));
            let is_clear = self.fits_a_level()
                && self.is_open(cell, turn)
                && self.is_open(ahead, turn)
                && self.is_open(self.grid.neighbour(cell, turn), side);
            is_clear.then(|| (self.grid.neighbour(ahead, turn), DIAGONAL))
        };
        self.ways(cell).map(|next| (next, STRAIGHT)).chain(self.open_sides(cell).filter_map(diagonal))
    }
}
