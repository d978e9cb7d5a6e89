//! The hash table that all threads share. An entry is one atomic word, so it is never seen half written.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::cell::Cell;
use crate::score::Score;

/// Entries that a position may use. They share a cache line.
const BUCKET: usize = 4;

/// Each field's lowest bit and width. The rest of the word checks that it is the right position.
type Field = (u32, u32);
const BEST: Field = (0, 10);
const SCORE: Field = (10, 14);
const DEPTH: Field = (24, 8);
const BOUND: Field = (32, 2);
const AGE: Field = (34, 3);
const CHECK_SHIFT: u32 = 37;

/// A larger table may be mostly untouched, and wiping it would take long and claim all its memory.
const MOST_WIPED_BYTES: usize = 64 << 20;

const SCORE_OFFSET: Score = 1 << (SCORE.1 - 1);
const STEPS_PER_PLY: f32 = 4.0;

fn get(word: u64, (shift, width): Field) -> u64 {
    word >> shift & ((1 << width) - 1)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    pub best: Cell,
    /// A proven score counts plies from this position.
    pub score: Score,
    pub depth: f32,
    pub bound: Bound,
}

pub struct Table {
    words: Box<[AtomicU64]>,
    /// The first word that starts a cache line.
    start: usize,
    buckets: usize,
    age: u64,
}

impl Table {
    /// The system hands out zeroed pages as they are touched, so a large table costs no time up front.
    /// Where it refuses that much, the table is smaller.
    pub fn new(bytes: usize) -> Table {
        let buckets = (bytes / size_of::<[u64; BUCKET]>()).max(1);
        match bytemuck::try_zeroed_slice_box::<AtomicU64>((buckets + 1) * BUCKET) {
            Ok(words) => {
                let start = words.as_ptr().align_offset(size_of::<[u64; BUCKET]>()).min(BUCKET);
                Table { words, start, buckets, age: 0 }
            }
            Err(()) => Table::new(bytes / 2),
        }
    }

    /// As good as new, if that is quicker than a new one, whose every page stalls a search on first touch.
    pub fn emptied(mut self) -> Option<Table> {
        (self.buckets * size_of::<[u64; BUCKET]>() <= MOST_WIPED_BYTES).then(|| {
            self.words.fill_with(AtomicU64::default);
            Table { age: 0, ..self }
        })
    }

    /// Makes what is stored so far the first to be replaced.
    pub fn grow_older(&mut self) {
        self.age = (self.age + 1) % (1 << AGE.1);
    }

    fn bucket(&self, hash: u64) -> &[AtomicU64] {
        let index = ((u128::from(hash) * self.buckets as u128) >> 64) as usize;
        &self.words[self.start + index * BUCKET..][..BUCKET]
    }

    pub fn prefetch(&self, hash: u64) {
        crate::simd::prefetch(&self.bucket(hash)[0]);
    }

    pub fn find(&self, hash: u64) -> Option<Entry> {
        let word =
            self.bucket(hash).iter().map(|word| word.load(Relaxed)).find(|&word| is_for(word, hash))?;
        Some(Entry {
            best: Cell::from_index(get(word, BEST) as usize),
            score: get(word, SCORE) as Score - SCORE_OFFSET,
            depth: get(word, DEPTH) as f32 / STEPS_PER_PLY,
            bound: [Bound::Upper, Bound::Upper, Bound::Lower, Bound::Exact][get(word, BOUND) as usize],
        })
    }

    pub fn store(&self, hash: u64, entry: Entry) {
        let worth = |slot: &&AtomicU64| {
            let word = slot.load(Relaxed);
            let searches_ago = self.age.wrapping_sub(get(word, AGE)) % (1 << AGE.1);
            if is_for(word, hash) { i64::MIN } else { get(word, DEPTH) as i64 - 16 * searches_ago as i64 }
        };
        let slot = self.bucket(hash).iter().min_by_key(worth).expect("a bucket has entries");
        let old = slot.load(Relaxed);
        let depth = u64::from((entry.depth * STEPS_PER_PLY).ceil() as u8);
        let mut best = entry.best.index() as u64;
        if is_for(old, hash) {
            let much_deeper = get(old, DEPTH) > depth + 3 * STEPS_PER_PLY as u64 && get(old, AGE) == self.age;
            if much_deeper && entry.bound != Bound::Exact && !crate::score::is_proven(entry.score) {
                return;
            }
            if entry.best == Cell::NONE {
                best = get(old, BEST);
            }
        }
        let score = (entry.score + SCORE_OFFSET) as u64;
        let fields =
            [(best, BEST), (score, SCORE), (depth, DEPTH), (entry.bound as u64, BOUND), (self.age, AGE)];
        slot.store(
            fields.into_iter().fold(hash << CHECK_SHIFT, |word, (value, field)| word | value << field.0),
            Relaxed,
        );
    }
}

/// The bucket comes from the hash's high bits, so the check uses its low ones.
fn is_for(word: u64, hash: u64) -> bool {
    word != 0 && (word ^ hash << CHECK_SHIFT) >> CHECK_SHIFT == 0
}
