//! The two generators that give every possible maze the same chance.

use super::{Carver, Outcome};
use crate::Cell;
use crate::bits::Bits;
use crate::film::Step;
use crate::grid::Grid;

impl<G: Grid> Carver<'_, G> {
    /// Wanders at random, and opens the wall through which it first enters each cell.
    pub(super) fn aldous_broder(&mut self) -> Outcome {
        let (mut cell, mut unvisited) = self.begin();
        while self.opened + 1 < self.count {
            let (side, next) = self.wander(cell);
            if unvisited.has(next) {
                unvisited.remove(next);
                self.open(cell, side)?;
            } else {
                self.step(Step::Enter(next))?;
            }
            cell = next;
        }
        Ok(())
    }

    /// Wanders from a new cell until it meets the tree, erasing each loop as it closes, and carves the rest.
    pub(super) fn wilson(&mut self) -> Outcome {
        let (_, mut unvisited) = self.begin();
        let (mut walk, mut on_walk) = (Vec::new(), Bits::new(self.grid.slots()));
        let mut first = Cell::VOID;
        while let Some(mut cell) = unvisited.next(first) {
            first = cell;
            while unvisited.has(cell) {
                while on_walk.has(cell)
                    && let Some((erased, _)) = walk.pop()
                {
                    on_walk.remove(erased);
                    self.show(Step::Unmark(erased));
                }
                let (side, next) = self.wander(cell);
                walk.push((cell, side));
                on_walk.insert(cell);
                self.show(Step::Mark(cell));
                self.step(Step::Wander(next))?;
                cell = next;
            }
            for (cell, side) in walk.drain(..) {
                unvisited.remove(cell);
                self.show(Step::Unmark(cell));
                self.open(cell, side)?;
            }
        }
        Ok(())
    }

    fn wander(&mut self, cell: Cell) -> (u8, Cell) {
        let side = self.random.side(self.inner_sides(cell)).expect("the cells are in one piece");
        (side, self.grid.neighbour(cell, side))
    }
}
