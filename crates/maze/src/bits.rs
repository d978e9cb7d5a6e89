//! Sets of small numbers, a bit each.

use std::ops::Range;

use crate::Cell;

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Bits(Vec<u64>);

impl Bits {
    /// An empty set for the numbers below `length`.
    pub fn new(length: usize) -> Bits {
        // The spare word lets `word_at` read past the end.
        Bits(vec![0; length / 64 + 2])
    }

    #[inline(always)]
    pub fn has(&self, index: impl Into<usize>) -> bool {
        let index = index.into();
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn insert(&mut self, index: impl Into<usize>) {
        let index = index.into();
        self.0[index / 64] |= 1 << (index % 64);
    }

    #[inline(always)]
    pub fn remove(&mut self, index: impl Into<usize>) {
        let index = index.into();
        self.0[index / 64] &= !(1 << (index % 64));
    }

    pub fn set(&mut self, index: impl Into<usize>, present: bool) {
        if present { self.insert(index) } else { self.remove(index) }
    }

    pub fn insert_range(&mut self, range: Range<u32>) {
        let (mut at, end) = (range.start as usize, range.end as usize);
        while at < end {
            let length = (64 - at % 64).min(end - at);
            self.0[at / 64] |= u64::MAX >> (64 - length) << (at % 64);
            at += length;
        }
    }

    /// Adds the members of `other` that are in `range`, moved so that it begins at `to`.
    pub fn insert_from(&mut self, to: usize, other: &Bits, range: Range<usize>) {
        for done in (0..range.len()).step_by(64) {
            let word =
                other.word_at(range.start + done) & u64::MAX >> (done + 64).saturating_sub(range.len());
            let (at, pair) = ((to + done) / 64, u128::from(word) << (to % 64));
            self.0[at] |= pair as u64;
            self.0[at + 1] |= (pair >> 64) as u64;
        }
    }

    pub fn count(&self) -> u64 {
        self.0.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    /// The 64 bits from `index` on.
    #[inline]
    pub fn word_at(&self, index: usize) -> u64 {
        let pair = u128::from(self.0[index / 64]) | u128::from(self.0[index / 64 + 1]) << 64;
        (pair >> (index % 64)) as u64
    }

    /// The first member that is not before `from`.
    pub fn next(&self, from: Cell) -> Option<Cell> {
        let mut at = usize::from(from) / 64;
        let mut word = self.0.get(at)? & u64::MAX << (from.0 % 64);
        while word == 0 {
            at += 1;
            word = *self.0.get(at)?;
        }
        Some(Cell(at as u32 * 64 + word.trailing_zeros()))
    }

    pub fn last(&self) -> Option<Cell> {
        let at = self.0.iter().rposition(|&word| word != 0)?;
        Some(Cell(at as u32 * 64 + self.0[at].ilog2()))
    }

    /// The members of a set of cells, in order.
    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        std::iter::successors(self.next(Cell::VOID), |cell| self.next(Cell(cell.0 + 1)))
    }
}
