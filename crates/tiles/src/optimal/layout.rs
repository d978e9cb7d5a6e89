//! Numbers every way that a group of tiles can stand on the board.
//!
//! A placement is three things: the cells that the group takes up, the region of the other cells that the
//! gap is in, and the order in which the tiles come when those cells are read row by row. The first two
//! make a *block*, which has one entry for each *order*. A move takes a whole block to one other block,
//! and changes every order in the same way; a sideways move does not change it at all.

use super::order::{INNERS, Order, Reorders};
use crate::Size;

/// A set of cells, one bit for each.
pub(super) type Cells = u32;

pub(super) struct Layout {
    size: Size,
    pub reorders: Reorders,
    /// Each block's cells, and the region of its gap.
    pub blocks: Vec<(Cells, Cells)>,
    /// A set's rank among the sets of its size is the sum of a part for each half of its bits.
    low_bits: usize,
    low_ranks: Vec<u32>,
    high_ranks: Vec<u32>,
    /// Each set's first block.
    first_blocks: Vec<u32>,
    /// For each set, and in it each cell: which of the set's regions it is in (the high four bits), and how
    /// many tiles come before it. One byte, because a search is only fast while this stays in the cache.
    by_cell: Vec<u8>,
}

impl Layout {
    pub fn new(size: Size, tiles: usize) -> Layout {
        let low_bits = size.cells().div_ceil(2);
        let mut layout = Layout {
            size,
            reorders: Reorders::new(tiles),
            blocks: Vec::new(),
            low_bits,
            low_ranks: vec![0; 1 << low_bits],
            high_ranks: Vec::new(),
            first_blocks: Vec::new(),
            by_cell: Vec::new(),
        };
        let mut lows_by_count = vec![Vec::new(); size.cells() + 1];
        for low in 0..1u32 << low_bits {
            let peers = &mut lows_by_count[low.count_ones() as usize];
            layout.low_ranks[low as usize] = peers.len() as u32;
            peers.push(low);
        }
        let neighbours: Vec<Cells> =
            size.sources().iter().map(|around| around.iter().flatten().map(|cell| 1 << cell).sum()).collect();
        for high in 0..1u32 << (size.cells() - low_bits) {
            layout.high_ranks.push(layout.first_blocks.len() as u32);
            let Some(rest) = tiles.checked_sub(high.count_ones() as usize) else { continue };
            for low in &lows_by_count[rest] {
                layout.add_set(high << low_bits | low, &neighbours);
            }
        }
        layout
    }

    /// Makes a block of each region that `cells` leave free.
    fn add_set(&mut self, cells: Cells, neighbours: &[Cells]) {
        let (start, first_block) = (self.by_cell.len(), self.blocks.len());
        self.first_blocks.push(first_block as u32);
        self.by_cell
            .extend((0..self.size.cells()).map(|cell| (cells & ((1 << cell) - 1)).count_ones() as u8));
        let mut free = !cells & ((1 << self.size.cells()) - 1);
        while free != 0 {
            let (mut region, mut edge) = (0, 1 << free.trailing_zeros());
            while edge != 0 {
                let cell = Cells::trailing_zeros(edge) as usize;
                self.by_cell[start + cell] |= ((self.blocks.len() - first_block) << 4) as u8;
                region |= 1 << cell;
                edge = (edge | neighbours[cell]) & free & !region;
            }
            self.blocks.push((cells, region));
            free &= !region;
        }
    }

    #[inline]
    fn rank(&self, cells: Cells) -> usize {
        let low = cells as usize & (self.low_ranks.len() - 1);
        (self.high_ranks[cells as usize >> self.low_bits] + self.low_ranks[low]) as usize
    }

    pub fn block(&self, cells: Cells, gap: usize) -> usize {
        let rank = self.rank(cells);
        self.first_blocks[rank] as usize + usize::from(self.by_cell[rank * self.size.cells() + gap] >> 4)
    }

    /// What moving a tile does to a placement on `cells`.
    #[inline]
    pub fn step(&self, cells: Cells, from: usize, to: usize) -> Step {
        let after = cells ^ (1 << from) ^ (1 << to);
        let rank = self.rank(after);
        let [gap, tile] = [from, to].map(|cell| usize::from(self.by_cell[rank * self.size.cells() + cell]));
        let (leaves, takes) = (gap % 16 - usize::from(to < from), tile);
        Step {
            cells: after,
            block: self.first_blocks[rank] as usize + gap / 16,
            keeps_order: leaves == takes,
            reorder: self.reorders.row(leaves, takes),
        }
    }

    /// The number of a placement's bit in a table.
    #[inline]
    pub fn entry(&self, block: usize, order: Order) -> u32 {
        ((block * self.reorders.outers + order.outer()) * INNERS + order.inner()) as u32
    }

    /// Every move out of a block.
    pub fn steps(&self, block: usize) -> impl Iterator<Item = Step> {
        let (cells, region) = self.blocks[block];
        let width = self.size.width();
        let first_column: Cells = (0..self.size.height()).map(|row| 1 << (row * width)).sum();
        let last_column = first_column << (width - 1);
        // For each direction: the tiles that have the region on that side, and how far away it is.
        [
            (cells & region << width, -(width as isize)),
            (cells & region >> width, width as isize),
            (cells & region << 1 & !first_column, -1),
            (cells & region >> 1 & !last_column, 1),
        ]
        .into_iter()
        .flat_map(|(movable, offset)| {
            members(movable).map(move |from| (from, from.wrapping_add_signed(offset)))
        })
        .map(move |(from, to)| self.step(cells, from, to))
    }
}

pub(super) struct Step {
    pub cells: Cells,
    pub block: usize,
    pub keeps_order: bool,
    /// Its row in the [`Reorders`].
    pub reorder: usize,
}

/// The numbers of the bits that are set, lowest first.
pub(super) fn members(bits: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
