//! What the threads of one proof know about each position.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::moves::Scope;
use super::numbers::{Numbers, Plies};
use crate::Limits;

/// An entry is its data, and its key mixed with that data, so that one seen half written matches nothing.
type Slot = [AtomicU64; 2];

const BUCKET: usize = 4;
const LEAST_BYTES: usize = 1 << 18;
/// A table no larger than a search can fill saves the system from clearing pages for nothing.
const BYTES_PER_NODE: u64 = 8;
const BYTES_PER_MILLISECOND: u64 = 32 << 10;
/// The low bits of a key say how much the entry is worth keeping.
const WORTH: u64 = 63;
/// A number keeps its exponent and 13 bits of its fraction.
const DROPPED_BITS: u32 = 10;

#[derive(Clone, Copy)]
struct Entry {
    /// The shortest win known, or 0. It holds for every question; the rest answers only one.
    won: Plies,
    left: Plies,
    scope: u8,
    numbers: Numbers,
}

impl Entry {
    fn pack(self) -> u64 {
        let number = |value: f32| u64::from(value.to_bits() >> DROPPED_BITS);
        let small = u64::from(self.won) | u64::from(self.left) << 10 | u64::from(self.scope) << 20;
        small | number(self.numbers.succeed) << 22 | number(self.numbers.fail) << 43
    }

    fn unpack(data: u64) -> Entry {
        let field = |shift: u32, width: u32| (data >> shift) as u32 % (1 << width);
        let number = |shift| f32::from_bits(field(shift, 21) << DROPPED_BITS);
        Entry {
            won: field(0, 10) as Plies,
            left: field(10, 10) as Plies,
            scope: field(20, 2) as u8,
            numbers: Numbers::open(number(22), number(43)),
        }
    }
}

/// Whether the attacker wins within `left` plies by moves in `scope`.
#[derive(Clone, Copy)]
pub struct Question {
    pub hash: u64,
    pub attacker_to_move: bool,
    pub scope: Scope,
    pub left: Plies,
}

impl Question {
    pub fn is_won(self, numbers: Numbers) -> bool {
        if self.attacker_to_move { numbers.succeeds() } else { numbers.fails() }
    }

    fn is_refuted(self, numbers: Numbers) -> bool {
        if self.attacker_to_move { numbers.fails() } else { numbers.succeeds() }
    }
}

pub struct Table(Box<[[Slot; BUCKET]]>);

impl Table {
    pub fn new(limits: &Limits, most_bytes: usize) -> Table {
        let by_nodes = limits.nodes.map(|nodes| nodes.saturating_mul(BYTES_PER_NODE));
        let by_time = limits.time.map(|time| (time.as_millis() as u64).saturating_mul(BYTES_PER_MILLISECOND));
        let wanted = by_nodes.into_iter().chain(by_time).fold(most_bytes as u64, u64::min);
        Table::with_bytes((wanted as usize).max(LEAST_BYTES))
    }

    fn with_bytes(bytes: usize) -> Table {
        let buckets = (bytes / size_of::<[Slot; BUCKET]>()).max(1);
        bytemuck::try_zeroed_slice_box(buckets).map_or_else(|()| Table::with_bytes(bytes / 2), Table)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.0)
    }

    fn bucket(&self, hash: u64) -> &[Slot; BUCKET] {
        &self.0[((u128::from(hash) * self.0.len() as u128) >> 64) as usize]
    }

    pub fn prefetch(&self, hash: u64) {
        crate::simd::prefetch(&self.bucket(hash)[0][0]);
    }

    fn entry(&self, hash: u64) -> Option<(&Slot, u64, Entry)> {
        self.bucket(hash).iter().find_map(|slot| {
            let (key, data) = read(slot);
            (key | WORTH == hash | WORTH).then(|| (slot, key & WORTH, Entry::unpack(data)))
        })
    }

    pub fn find(&self, question: Question) -> Option<Numbers> {
        let (_, _, entry) = self.entry(question.hash)?;
        if (1..=question.left).contains(&entry.won) {
            return Some(Numbers::settled(question.attacker_to_move, entry.won));
        }
        let answers = if question.is_refuted(entry.numbers) {
            entry.scope >= question.scope as u8 && entry.left >= question.left
        } else {
            entry.scope == question.scope as u8 && entry.left == question.left
        };
        (answers && !question.is_won(entry.numbers)).then_some(entry.numbers)
    }

    /// `nodes` is what the numbers cost to find.
    pub fn store(&self, question: Question, numbers: Numbers, nodes: u64) {
        let is_won = question.is_won(numbers);
        // The line is read back from the wins, so they outlast any but the most costly other entries.
        let mut worth = u64::from((nodes + 1).ilog2()) + if is_won { 12 } else { 1 };
        let won = if is_won { numbers.plies } else { 0 };
        let mut entry = Entry { won, left: question.left, scope: question.scope as u8, numbers };
        let slot = if let Some((slot, old_worth, old)) = self.entry(question.hash) {
            worth = worth.max(old_worth);
            entry.won = [old.won, won].into_iter().filter(|&plies| plies > 0).min().unwrap_or(0);
            slot
        } else {
            self.bucket(question.hash).iter().min_by_key(|slot| read(slot).0 & WORTH).expect("a slot")
        };
        let data = entry.pack();
        slot[0].store((question.hash & !WORTH | worth.min(WORTH)) ^ data, Relaxed);
        slot[1].store(data, Relaxed);
    }
}

/// The key and the data.
fn read(slot: &Slot) -> (u64, u64) {
    let data = slot[1].load(Relaxed);
    (slot[0].load(Relaxed) ^ data, data)
}
