//! Joins the pieces of a mask by the shortest corridors.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::Cell;
use crate::bits::Bits;
use crate::grid::Grid;

/// Prim's algorithm over pieces: it spreads out from all that is joined, and the way by which it first comes to another
/// piece becomes a corridor. Of equal ways it takes the lowest, so letters are joined at their feet.
pub(super) fn join(grid: &dyn Grid, mut cells: Bits) -> Bits {
    let (places, mut reached) = (grid.all_cells(), vec![(u32::MAX, Cell::VOID); grid.slots()]);
    let mut pending = BinaryHeap::from_iter(cells.last().map(|first| (Reverse(0), first)));
    pending.iter().for_each(|&(_, first)| reached[usize::from(first)] = (0, first));
    while let Some((Reverse(mut steps), cell)) = pending.pop() {
        let (least, mut back) = reached[usize::from(cell)];
        if steps > least {
            continue;
        } else if cells.has(cell) {
            while !cells.has(back) {
                cells.insert(back);
                back = reached[usize::from(back)].1;
            }
            (steps, reached[usize::from(cell)].0) = (0, 0);
        }
        for next in grid.sides_towards(cell, &places).map(|side| grid.neighbour(cell, side)) {
            let steps = steps + u32::from(!cells.has(next));
            if steps < reached[usize::from(next)].0 {
                reached[usize::from(next)] = (steps, cell);
                pending.push((Reverse(steps), next));
            }
        }
    }
    cells
}
