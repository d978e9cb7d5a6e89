//! x86-64 with AVX2 and BMI2.

use std::arch::x86_64::*;

use bytemuck::{Pod, Zeroable};

use super::{Kernel, Vector};
use crate::cell::{CELLS, CellSet, STRIDE};

#[target_feature(enable = "avx2,bmi1,bmi2")]
pub fn run<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[target_feature(enable = "avx2,bmi1,bmi2")]
pub fn vectorised<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Avx2>()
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

/// Private, so that only [`vectorised`] hands it out.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct Avx2([__m256i; 2]);

macro_rules! lane_by_lane {
    ($($name:ident = $instruction:ident;)*) => {$(
        #[inline(always)]
        fn $name(self, other: Avx2) -> Avx2 {
            // SAFETY: this type is used only under `vectorised`, which needs AVX2.
            unsafe { Avx2([$instruction(self.0[0], other.0[0]), $instruction(self.0[1], other.0[1])]) }
        }
    )*};
}

impl Vector for Avx2 {
    lane_by_lane! {
        plus = _mm256_add_epi16;
        saturating_plus = _mm256_adds_epi16;
        minus = _mm256_sub_epi16;
        max = _mm256_max_epi16;
        min = _mm256_min_epi16;
        times_fraction = _mm256_mulhrs_epi16;
    }

    #[inline(always)]
    fn splat(number: i16) -> Avx2 {
        // SAFETY: this type is used only under `vectorised`, which needs AVX2.
        unsafe { Avx2([_mm256_set1_epi16(number); 2]) }
    }

    #[inline(always)]
    fn dot<const N: usize>(pairs: [(Avx2, Avx2); N]) -> i32 {
        // SAFETY: this type is used only under `vectorised`, which needs AVX2.
        unsafe {
            let mut eight = _mm256_setzero_si256();
            for (a, b) in pairs {
                for half in 0..2 {
                    eight = _mm256_add_epi32(eight, _mm256_madd_epi16(a.0[half], b.0[half]));
                }
            }
            let four = _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256::<1>(eight));
            let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
        }
    }
}
