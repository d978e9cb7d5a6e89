//! What has been worked out about recent positions. Each depth of a search meets most of the last one's again,
//! and each thread many of the others'.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use qiyuan_gomoku::Color;

use crate::score::Score;

/// Four times as many gain only 2% in speed.
const SLOTS_PER_THREAD: usize = 1 << 15;

/// One atomic word, so it is never seen half written.
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Known {
    /// Bits of the hash that its place in the cache does not tell.
    check: u32,
    value: i16,
    has_value: u8,
    /// The search of fours found no win: one bit for each colour.
    no_fours: u8,
}

impl Known {
    pub fn value(self) -> Option<Score> {
        (self.has_value == 1).then_some(self.value.into())
    }

    pub fn with_value(self, value: Score) -> Known {
        Known { value: value as i16, has_value: 1, ..self }
    }

    pub fn has_no_fours(self, color: Color) -> bool {
        self.no_fours >> color as u8 & 1 == 1
    }

    pub fn with_no_fours(self, color: Color) -> Known {
        Known { no_fours: self.no_fours | 1 << color as u8, ..self }
    }
}

/// A collision of hashes can spoil a guess or hide a win by fours, but proves nothing.
pub struct PositionCache(Box<[AtomicU64]>);

impl PositionCache {
    /// Its size is a power of two, so that a mask finds the slot.
    pub fn new(threads: usize) -> PositionCache {
        PositionCache(bytemuck::zeroed_slice_box(SLOTS_PER_THREAD << threads.ilog2()))
    }

    #[inline(always)]
    fn slot(&self, hash: u64) -> &AtomicU64 {
        &self.0[hash as usize & (self.0.len() - 1)]
    }

    pub fn prefetch(&self, hash: u64) {
        crate::simd::prefetch(self.slot(hash));
    }

    /// Blank for a position that is not there.
    #[inline(always)]
    pub fn find(&self, hash: u64) -> Known {
        let (known, check): (Known, _) = (bytemuck::cast(self.slot(hash).load(Relaxed)), (hash >> 32) as u32);
        if known.check == check { known } else { Known { check, ..Known::default() } }
    }

    /// `known` is what [`PositionCache::find`] gave for `hash`, with more. It takes the place of any other position.
    #[inline(always)]
    pub fn store(&self, hash: u64, known: Known) {
        self.slot(hash).store(bytemuck::cast(known), Relaxed);
    }
}
