//! One group's table: how many moves its tiles need, from every placement.
//!
//! It takes one bit an entry. A move changes the number by exactly one, up or down, and those two answers
//! differ in their second-lowest bit. So that bit is enough for a search, which knows where it came from.

use std::sync::Arc;

use super::bits::Bits;
use super::layout::{Cells, Layout};
use super::order::{INNERS, Order, factorial};
use crate::Control;
use crate::puzzle::Puzzle;

/// Where a group stands, and how many moves that is from home.
#[derive(Clone, Copy, Default)]
pub(super) struct Placement {
    pub cells: Cells,
    pub order: Order,
    pub distance: u16,
}

pub(super) struct Pattern {
    /// In rising order, so that they are in order 0 at home.
    pub tiles: Vec<u16>,
    pub layout: Arc<Layout>,
    pub bits: Bits,
}

impl Pattern {
    pub fn empty(tiles: Vec<u16>, layout: Arc<Layout>) -> Pattern {
        Pattern {
            tiles,
            bits: Bits::zeroed(layout.blocks.len() * layout.reorders.outers * INNERS / 8),
            layout,
        }
    }

    /// The byte that has the bit of `entry`.
    #[inline]
    pub fn byte(&self, entry: u32) -> u8 {
        self.bits[entry as usize / 8]
    }

    /// Where the group stands in a solvable puzzle. Its distance is found by walking downhill to home.
    pub fn placement(&self, puzzle: &Puzzle) -> Placement {
        let layout = &self.layout;
        let own = || puzzle.tiles.iter().enumerate().filter(|(_, tile)| self.tiles.contains(tile));
        let cells = own().map(|(cell, _)| 1 << cell).sum();
        let order = Order::of(&own().map(|(_, &tile)| tile).collect::<Vec<_>>());
        let mut at = (layout.block(cells, puzzle.gap), order);
        // The two lowest bits of the distance, from the table and the tiles' colours, under a margin.
        let odd: usize = own().map(|(cell, _)| puzzle.frame.size.distance(cell, puzzle.home_of(cell))).sum();
        let entry = layout.entry(at.0, order);
        let second_bit = u16::from(self.byte(entry) >> (entry % 8) & 1);
        let top = 1024 + 2 * second_bit + odd as u16 % 2;
        let mut height = top;
        let downhill = |(block, order), height| {
            let mut around =
                layout.steps(block).map(|step| (step.block, layout.reorders.apply(step.reorder, order)));
            around.find(|&(block, order)| {
                let entry = layout.entry(block, order);
                distance(self.byte(entry), entry, height) < height
            })
        };
        while let Some(lower) = downhill(at, height) {
            at = lower;
            height -= 1;
        }
        Placement { cells, order, distance: top - height }
    }

    pub fn entries(&self) -> u64 {
        (self.layout.blocks.len() * factorial(self.tiles.len())) as u64
    }

    /// Fills the empty table by breadth-first search from home, a block at a time.
    /// `advance` hears how many entries are filled. Returns `None` if cancelled.
    pub fn build(
        &mut self,
        gap_home: usize,
        control: &Control<'_>,
        mut advance: impl FnMut(u64),
    ) -> Option<()> {
        let (layout, words) = (&*self.layout, self.layout.reorders.outers);
        // A block's distances are all even or all odd, so `reached` can hold both this wave and the next.
        let mut memory = [(); 2].map(|()| Bits::zeroed(4 * layout.blocks.len() * words));
        let [reached, visited] = memory.each_mut().map(|bits| bytemuck::cast_slice_mut::<u8, u32>(bits));
        let home = layout.block(self.tiles.iter().map(|tile| 1 << (tile - 1)).sum(), gap_home);
        reached[home * words] = 1;
        let mut waiting = vec![false; layout.blocks.len()];
        let mut wave = vec![home];
        let (mut fresh, mut listed, mut filled) = (vec![0; words], vec![(0, 0); words], 0);
        for distance in 0.. {
            for &block in &wave {
                if control.is_cancelled() {
                    return None;
                }
                // 1. Find the orders that this wave is the first to reach.
                let here = block * words..(block + 1) * words;
                let mut count = 0u32;
                for ((fresh, reached), visited) in
                    fresh.iter_mut().zip(&reached[here.clone()]).zip(&mut visited[here.clone()])
                {
                    *fresh = reached & !*visited;
                    *visited |= reached;
                    count += fresh.count_ones();
                }
                if count == 0 {
                    continue;
                }
                filled += u64::from(count);
                let listed = list_words(&fresh, &mut listed);
                // 2. Enter them in the table, which has three bytes for a word.
                if distance & 2 != 0 {
                    let table = &mut self.bits.as_chunks_mut::<3>().0[here];
                    for &(outer, word) in listed {
                        let bytes = table[usize::from(outer)].iter_mut().zip(word.to_le_bytes());
                        bytes.for_each(|(byte, bits)| *byte |= bits);
                    }
                }
                // 3. Make every move from them.
                for step in layout.steps(block) {
                    waiting[step.block] = true;
                    let target = &mut reached[step.block * words..][..words];
                    if step.keeps_order {
                        target.iter_mut().zip(&fresh).for_each(|(target, word)| *target |= word);
                    } else {
                        layout.reorders.apply_to_words(step.reorder, listed, target);
                    }
                }
            }
            advance(filled);
            wave = (0..waiting.len()).filter(|&block| std::mem::take(&mut waiting[block])).collect();
            if wave.is_empty() {
                break;
            }
        }
        Some(())
    }
}

/// The words that are not 0, each with its place. All are written, which is quicker than a branch.
fn list_words<'a>(words: &[u32], list: &'a mut [(u16, u32)]) -> &'a [(u16, u32)] {
    let mut count = 0;
    for (place, &word) in words.iter().enumerate() {
        list[count] = (place as u16, word);
        count += usize::from(word != 0);
    }
    &list[..count]
}

/// The distance of `entry`, whose bit is in `byte`, and which is one move from a placement at distance `before`.
#[inline]
pub(super) fn distance(byte: u8, entry: u32, before: u16) -> u16 {
    let is_nearer = ((before + 1) >> 1 ^ u16::from(byte >> (entry % 8))) & 1;
    (before + 1).wrapping_sub(2 * is_nearer)
}
