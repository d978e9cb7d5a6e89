//! What a thread learns in one search and takes into the next, beside the hash table that all threads share.

use qiyuan_gomoku::Color;

use crate::cell::{CELLS, Cell};

#[derive(Default)]
pub struct Memory {
    pub history: History,
    pub positions: PositionCache,
}

/// How often a move on each point has caused a cut-off, from -1 to 1 in units of [`History::FULL`].
pub struct History([[i16; CELLS]; 2]);

impl Default for History {
    fn default() -> History {
        History([[0; CELLS]; 2])
    }
}

impl History {
    pub const FULL: i32 = 4096;

    pub fn of(&self, color: Color) -> &[i16; CELLS] {
        &self.0[color as usize]
    }

    /// Moves the record toward success or failure, the more so for a deep search.
    pub fn record(&mut self, color: Color, cell: Cell, depth: f32, success: bool) {
        let step = (60.0 * depth + 30.0).min(800.0) as i32;
        let target = if success { History::FULL } else { -History::FULL };
        let record = &mut self.0[color as usize][cell.index()];
        *record += ((target - i32::from(*record)) * step / History::FULL) as i16;
    }
}

/// What has been worked out about one position. Each depth of a search meets most of the last one's again.
#[derive(Clone, Copy, Default, bytemuck::Zeroable)]
#[repr(align(8))]
pub struct Known {
    /// Bits of the hash that its place in the cache does not tell.
    check: u32,
    pub value: i16,
    pub has_value: bool,
    /// The search of fours found no win: one bit for each colour.
    no_fours: u8,
}

impl Known {
    pub fn has_no_fours(self, color: Color) -> bool {
        self.no_fours >> color as u8 & 1 == 1
    }

    pub fn set_no_fours(&mut self, color: Color) {
        self.no_fours |= 1 << color as u8;
    }
}

/// A mistaken position can spoil a guess or hide a win by fours, but proves nothing.
pub struct PositionCache(Box<[Known; PositionCache::SLOTS]>);

impl Default for PositionCache {
    fn default() -> PositionCache {
        PositionCache(bytemuck::zeroed_box())
    }
}

impl PositionCache {
    const SLOTS: usize = 1 << 15;

    pub fn prefetch(&self, hash: u64) {
        crate::simd::prefetch(&self.0[hash as usize % PositionCache::SLOTS]);
    }

    /// It takes the place of any other position.
    #[inline(always)]
    pub fn entry(&mut self, hash: u64) -> &mut Known {
        let (known, check) = (&mut self.0[hash as usize % PositionCache::SLOTS], (hash >> 32) as u32);
        if known.check != check {
            *known = Known { check, ..Known::default() };
        }
        known
    }
}
