//! x86-64 with AVX-512, where a whole row of the network is one register.

use std::arch::x86_64::*;

use bytemuck::{Pod, Zeroable};

use super::{Kernel, Vector};

#[target_feature(enable = "avx512f,avx512bw,bmi1,bmi2")]
pub fn vectorised<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Avx512>()
}

/// Private, so that only [`vectorised`] hands it out.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct Avx512(__m512i);

macro_rules! lane_by_lane {
    ($($name:ident = $instruction:ident;)*) => {$(
        #[inline(always)]
        fn $name(self, other: Avx512) -> Avx512 {
            // SAFETY: this type is used only under `vectorised`, which needs AVX-512.
            Avx512(unsafe { $instruction(self.0, other.0) })
        }
    )*};
}

impl Vector for Avx512 {
    lane_by_lane! {
        plus = _mm512_add_epi16;
        saturating_plus = _mm512_adds_epi16;
        minus = _mm512_sub_epi16;
        max = _mm512_max_epi16;
        min = _mm512_min_epi16;
        times_fraction = _mm512_mulhrs_epi16;
    }

    #[inline(always)]
    fn splat(number: i16) -> Avx512 {
        // SAFETY: this type is used only under `vectorised`, which needs AVX-512.
        Avx512(unsafe { _mm512_set1_epi16(number) })
    }

    #[inline(always)]
    fn dot<const N: usize>(pairs: [(Avx512, Avx512); N]) -> i32 {
        // SAFETY: this type is used only under `vectorised`, which needs AVX-512.
        unsafe {
            let mut sums = _mm512_setzero_si512();
            for (a, b) in pairs {
                sums = _mm512_add_epi32(sums, _mm512_madd_epi16(a.0, b.0));
            }
            _mm512_reduce_add_epi32(sums)
        }
    }
}
