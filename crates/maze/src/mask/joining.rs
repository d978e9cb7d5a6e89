//! Joins the pieces of a mask by the shortest corridors.

use std::collections::VecDeque;

use crate::Cell;
use crate::bits::Bits;
use crate::grid::Grid;

/// Spreads out from the first piece, freely over `cells` and a step at a time over the rest. The way by which it
/// first comes to another piece becomes a corridor.
pub(super) fn join(grid: &dyn Grid, mut cells: Bits) -> Bits {
    let (mut unseen, mut came_from) = (grid.all_cells(), vec![Cell::VOID; grid.slots()]);
    let mut pending = VecDeque::from_iter(cells.next(Cell::VOID));
    pending.iter().for_each(|&first| unseen.remove(first));
    while let Some(cell) = pending.pop_front() {
        for next in grid.sides_towards(cell, &unseen).map(|side| grid.neighbour(cell, side)) {
            unseen.remove(next);
            came_from[usize::from(next)] = cell;
            if cells.has(next) {
                pending.push_front(next);
                let mut back = cell;
                while !cells.has(back) {
                    cells.insert(back);
                    back = came_from[usize::from(back)];
                }
            } else {
                pending.push_back(next);
            }
        }
    }
    cells
}
