//! Random choices, made from the raw generator so that a seed means the same in every release.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::grid::Sides;

/// Every possible number of sides, 1 to 6, divides this, so a draw from it favours none.
const DRAWS: usize = 60;

/// For each draw and each set of sides, the side chosen. A look-up takes no branch, and so no wrong guess.
const CHOSEN: [[u8; 64]; DRAWS] = {
    let mut table = [[0; 64]; DRAWS];
    let mut entry = 0;
    while entry < DRAWS * 64 {
        let (draw, mut sides) = (entry / 64, entry % 64);
        let mut skip = draw * sides.count_ones() as usize / DRAWS;
        while skip > 0 {
            sides &= sides - 1;
            skip -= 1;
        }
        table[draw][entry % 64] = sides.trailing_zeros() as u8;
        entry += 1;
    }
    table
};

pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Random {
        Random(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    #[inline(always)]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// 64 coins.
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub fn coin(&mut self) -> bool {
        self.below(2) == 0
    }

    /// One of `sides`, if there is any.
    #[inline(always)]
    pub fn side(&mut self, sides: Sides) -> Option<u8> {
        (!sides.is_empty()).then(|| CHOSEN[self.below(DRAWS)][usize::from(sides.0 & 63)])
    }

    /// Takes any item out of `items`.
    pub fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }

    /// The numbers below `length` in a random order, which is computed rather than stored: a Feistel
    /// network permutes the next square number, and what falls outside is skipped.
    pub fn shuffled(&mut self, length: usize) -> impl Iterator<Item = usize> + use<> {
        let keys: [u64; 6] = std::array::from_fn(|_| self.0.next_u64());
        let side = (length as u64).isqrt() + 1;
        let permuted = move |index: u64| {
            let (mut left, mut right) = (index / side, index % side);
            for key in keys {
                let mixed = (right ^ key).wrapping_mul(0x9E37_79B9_7F4A_7C15);
                let mixed = (mixed ^ mixed >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93);
                let sum = left + (((mixed >> 32) * side) >> 32);
                (left, right) = (right, sum.min(sum.wrapping_sub(side)));
            }
            left * side + right
        };
        (0..side * side).map(permuted).filter(move |&index| index < length as u64).map(|index| index as usize)
    }
}
