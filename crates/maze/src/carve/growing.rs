//! Generators that grow one tree outwards from a first cell.

use super::{Carver, Outcome};
use crate::Cell;
use crate::bits::Bits;
use crate::film::Step;
use crate::grid::Grid;

impl<G: Grid> Carver<'_, G> {
    /// Walks into new cells until stuck, then goes back to the last cell that had another choice.
    pub(super) fn backtracker(&mut self) -> Outcome {
        let (mut cell, mut unvisited) = self.begin();
        let mut choices = vec![Cell::VOID; 64];
        let mut depth = 0;
        loop {
            let sides = self.grid.sides_towards(cell, &unvisited);
            if let Some(side) = self.random.side(sides) {
                if depth == choices.len() {
                    choices.resize(depth + 4096, Cell::VOID);
                }
                // Always written and only sometimes kept, which spares the processor a branch to guess.
                choices[depth] = cell;
                depth += usize::from(sides.is_several());
                cell = self.open(cell, side)?;
                unvisited.remove(cell);
            } else if depth > 0 {
                depth -= 1;
                cell = choices[depth];
                self.show(Step::Enter(cell));
            } else {
                return Ok(());
            }
        }
    }

    /// Joins a random cell of the frontier to the tree.
    pub(super) fn prim(&mut self) -> Outcome {
        let (mut cell, mut unseen) = self.begin();
        let (mut tree, mut frontier) = (Bits::new(self.grid.slots()), Vec::new());
        loop {
            tree.insert(cell);
            for side in self.grid.sides_towards(cell, &unseen) {
                let next = self.grid.neighbour(cell, side);
                unseen.remove(next);
                frontier.push(next);
                self.show(Step::Mark(next));
            }
            let Some(next) = self.random.take(&mut frontier) else { return Ok(()) };
            cell = next;
            self.show(Step::Unmark(cell));
            self.join(cell, &tree)?;
        }
    }

    /// Grows from the newest cell three times in four, like the backtracker, and otherwise from any.
    pub(super) fn growing_tree(&mut self) -> Outcome {
        let (first, mut unvisited) = self.begin();
        let mut active = vec![first];
        while let Some(newest) = active.len().checked_sub(1) {
            let index = if self.random.below(4) == 0 { self.random.below(active.len()) } else { newest };
            let cell = active[index];
            if let Some(side) = self.random.side(self.grid.sides_towards(cell, &unvisited)) {
                let next = self.open(cell, side)?;
                unvisited.remove(next);
                active.push(next);
                self.show(Step::Mark(next));
            } else {
                active.swap_remove(index);
                self.show(Step::Unmark(cell));
            }
        }
        Ok(())
    }

    /// Walks until stuck, then hunts from the top for a new cell beside the tree.
    pub(super) fn hunt_and_kill(&mut self) -> Outcome {
        let (mut cell, mut unvisited) = self.begin();
        let (mut tree, mut beside) = (Bits::new(self.grid.slots()), Bits::new(self.grid.slots()));
        // No cell before this one is beside the tree, so a hunt need not start from the very top.
        let mut hunt_from = cell;
        loop {
            tree.insert(cell);
            unvisited.remove(cell);
            beside.remove(cell);
            let sides = self.grid.sides_towards(cell, &unvisited);
            for next in sides.map(|side| self.grid.neighbour(cell, side)) {
                beside.insert(next);
                hunt_from = hunt_from.min(next);
            }
            if let Some(side) = self.random.side(sides) {
                cell = self.open(cell, side)?;
            } else if let Some(found) = beside.next(hunt_from) {
                (cell, hunt_from) = (found, found);
                self.join(cell, &tree)?;
            } else {
                return Ok(());
            }
        }
    }

    /// Opens a wall between `cell` and a random neighbour in `tree`.
    fn join(&mut self, cell: Cell, tree: &Bits) -> Outcome {
        if let Some(side) = self.random.side(self.grid.sides_towards(cell, tree)) {
            self.open(cell, side)?;
            self.show(Step::Enter(cell));
        }
        Ok(())
    }
}
