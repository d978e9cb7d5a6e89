//! The loops that gain from AVX2, BMI2, AVX-512, NEON or WebAssembly's vectors, each beside its portable twin.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "aarch64")]
mod neon;
#[cfg(target_feature = "simd128")]
mod simd128;
mod vector;

pub use self::vector::{Kernel, Row, Vector, WIDTH};
use crate::cell::{CELLS, CellSet, STRIDE};

/// What this processor can do. Only [`Cpu::detect`] can claim more than the portable code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cpu {
    /// AVX2 with BMI2 on x86-64, NEON on ARM, and `simd128` in WebAssembly.
    wide: bool,
    /// Only the network uses it.
    avx512: bool,
}

/// [`Cpu::next_below`] takes keys in whole groups of this many.
pub const LANES: usize = 8;

impl Cpu {
    pub const PORTABLE: Cpu = Cpu { wide: false, avx512: false };
    const WIDE: Cpu = Cpu { wide: true, avx512: false };

    pub fn detect() -> Cpu {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
        {
            // The processors from before VBMI2 lower their clock when they use 512 bits.
            let avx512 = is_x86_feature_detected!("avx512f")
                && is_x86_feature_detected!("avx512bw")
                && is_x86_feature_detected!("avx512vbmi2");
            return Cpu { avx512, ..Cpu::WIDE };
        }
        #[cfg(target_arch = "aarch64")]
        if std::arch::is_aarch64_feature_detected!("neon") {
            return Cpu::WIDE;
        }
        if cfg!(target_feature = "simd128") { Cpu::WIDE } else { Cpu::PORTABLE }
    }

    /// Each kind of code that this processor can run, some maybe twice.
    #[cfg(test)]
    pub fn all() -> [Cpu; 3] {
        [Cpu::PORTABLE, Cpu { avx512: false, ..Cpu::detect() }, Cpu::detect()]
    }

    /// Runs `work`, compiled a second time for AVX2 and BMI2 as far as it is inlined.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.wide {
            // SAFETY: `detect` saw the features.
            return unsafe { avx2::run(work) };
        }
        work()
    }

    /// Runs `kernel` on the best vectors that there are.
    #[inline(always)]
    pub fn vectorised<K: Kernel>(self, kernel: K) -> K::Output {
        #[cfg(target_arch = "x86_64")]
        if self.avx512 {
            // SAFETY: `detect` saw the features.
            return unsafe { avx512::vectorised(kernel) };
        }
        #[cfg(target_arch = "x86_64")]
        if self.wide {
            // SAFETY: `detect` saw the features.
            return unsafe { avx2::vectorised(kernel) };
        }
        #[cfg(target_arch = "aarch64")]
        if self.wide {
            // SAFETY: `detect` saw the feature.
            return unsafe { neon::vectorised(kernel) };
        }
        #[cfg(target_feature = "simd128")]
        if self.wide {
            return kernel.run::<simd128::Simd128>();
        }
        kernel.run::<Row>()
    }

    /// The cells in the first `rows` rows whose byte, under `mask`, is at least `least`.
    #[inline(always)]
    pub fn at_least(self, bytes: &[u8; CELLS], rows: usize, mask: u8, least: u8) -> CellSet {
        #[cfg(target_arch = "x86_64")]
        if self.wide {
            // SAFETY: `detect` saw the features.
            return unsafe { avx2::at_least(bytes, rows, mask, least) };
        }
        #[cfg(target_feature = "simd128")]
        if self.wide {
            return simd128::at_least(bytes, rows, mask, least);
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

/// `sum - old + new`, lane by lane. The compiler finds the vectors by itself, except for WebAssembly.
#[inline(always)]
pub fn replace(sum: [i16; 8], old: [i16; 8], new: [i16; 8]) -> [i16; 8] {
    #[cfg(target_feature = "simd128")]
    return simd128::replace(sum, old, new);
    #[cfg(not(target_feature = "simd128"))]
    std::array::from_fn(|lane| sum[lane].wrapping_sub(old[lane]).wrapping_add(new[lane]))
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::cell::Cell;

    struct EveryOperation(Row, Row, i16);

    impl Kernel for EveryOperation {
        type Output = ([Row; 6], i32);

        fn run<V: Vector>(self) -> Self::Output {
            let (a, b) = (V::load(&self.0), V::load(&self.1));
            let rows = [
                a.plus(b),
                a.saturating_plus(b),
                a.minus(b),
                a.max(b),
                a.min(b),
                a.times_fraction(V::splat(self.2)),
            ];
            (rows.map(V::row), V::dot([(a, b), (b, b)]))
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(64))]

        #[test]
        fn vectors_compute_the_same(a: [i16; WIDTH], b: [i16; WIDTH], factor in -i16::MAX..=i16::MAX) {
            let on = |cpu: Cpu| cpu.vectorised(EveryOperation(Row(a), Row(b), factor));
            for cpu in Cpu::all() {
                prop_assert_eq!(on(cpu), on(Cpu::PORTABLE));
            }
        }

        #[test]
        fn scans_find_the_same_cells(bytes: [u8; CELLS], rows in 5..=26usize, mask: u8, least: u8) {
            let cells = (0..rows * STRIDE).filter(|&index| bytes[index] & mask >= least);
            let expected: CellSet = cells.map(Cell::from_index).collect();
            for cpu in Cpu::all() {
                prop_assert_eq!(cpu.at_least(&bytes, rows, mask, least), expected);
            }
        }

        #[test]
        fn picks_find_the_same_key(keys: [u32; 5 * LANES], bound: u32) {
            let expected = keys.into_iter().filter(|&key| key < bound).max().unwrap_or(0);
            for cpu in Cpu::all() {
                prop_assert_eq!(cpu.next_below(&keys, bound), expected);
            }
        }
    }
}
