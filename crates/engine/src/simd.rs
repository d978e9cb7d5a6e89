//! The loops that gain from AVX2 and BMI2, each beside its portable twin. The choice is made at run time.

use crate::cell::{CELLS, CellSet, STRIDE};

/// What this processor can do. Only [`Cpu::detect`] can claim AVX2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cpu {
    avx2: bool,
}

/// [`Cpu::next_below`] takes keys in whole groups of this many.
pub const LANES: usize = 8;

impl Cpu {
    pub const PORTABLE: Cpu = Cpu { avx2: false };

    pub fn detect() -> Cpu {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
        {
            return Cpu { avx2: true };
        }
        Cpu::PORTABLE
    }

    /// Runs `work`, compiled a second time for AVX2 and BMI2 as far as it is inlined.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            // SAFETY: `detect` saw the features.
            return unsafe { avx2::run(work) };
        }
        work()
    }

    /// The cells in the first `rows` rows whose byte, under `mask`, is at least `least`.
    #[inline(always)]
    pub fn at_least(self, bytes: &[u8; CELLS], rows: usize, mask: u8, least: u8) -> CellSet {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            // SAFETY: `detect` saw the features.
            return unsafe { avx2::at_least(bytes, rows, mask, least) };
        }
        let mut set = CellSet::default();
        for (bits, row) in set.rows.iter_mut().zip(bytes.as_chunks::<STRIDE>().0).take(rows) {
            let flags = row.map(|byte| u8::from(byte & mask >= least));
            for (index, eight) in flags.as_chunks().0.iter().enumerate() {
                // The product gathers the low bit of each byte in its top byte.
                let gathered = u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
                *bits |= (gathered as u32) << (8 * index);
            }
        }
        set
    }

    /// The largest key below `bound`, or 0.
    #[inline(always)]
    pub fn next_below(self, keys: &[u32], bound: u32) -> u32 {
        self.run(
            #[inline(always)]
            || {
                let mut best = [0; LANES];
                for group in keys.as_chunks::<LANES>().0 {
                    best = std::array::from_fn(|lane| {
                        best[lane].max(if group[lane] < bound { group[lane] } else { 0 })
                    });
                }
                best.into_iter().fold(0, u32::max)
            },
        )
    }
}

/// Starts loading `address` into the cache.
#[inline(always)]
pub fn prefetch<T>(address: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch reads nothing.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(
            std::ptr::from_ref(address).cast(),
        );
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use super::{CELLS, CellSet, STRIDE};

    #[target_feature(enable = "avx2,bmi1,bmi2")]
    pub fn run<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline]
    #[target_feature(enable = "avx2,bmi1,bmi2")]
    pub fn at_least(bytes: &[u8; CELLS], rows: usize, mask: u8, least: u8) -> CellSet {
        let (mask, least) = (_mm256_set1_epi8(mask as i8), _mm256_set1_epi8(least as i8));
        let mut set = CellSet::default();
        for (bits, row) in set.rows.iter_mut().zip(bytes.as_chunks::<STRIDE>().0).take(rows) {
            let row = _mm256_and_si256(bytemuck::cast(*row), mask);
            *bits = _mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_max_epu8(row, least), row)) as u32;
        }
        set
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::cell::Cell;

    proptest! {
        #![proptest_config(crate::seeded(64))]

        #[test]
        fn scans_find_the_same_cells(bytes: [u8; CELLS], rows in 5..=26usize, mask: u8, least: u8) {
            let cells = (0..rows * STRIDE).filter(|&index| bytes[index] & mask >= least);
            let expected: CellSet = cells.map(Cell::from_index).collect();
            for cpu in [Cpu::PORTABLE, Cpu::detect()] {
                prop_assert_eq!(cpu.at_least(&bytes, rows, mask, least), expected);
            }
        }

        #[test]
        fn picks_find_the_same_key(keys: [u32; 5 * LANES], bound: u32) {
            let expected = keys.into_iter().filter(|&key| key < bound).max().unwrap_or(0);
            for cpu in [Cpu::PORTABLE, Cpu::detect()] {
                prop_assert_eq!(cpu.next_below(&keys, bound), expected);
            }
        }
    }
}
