//! 64-bit ARM with NEON.

use std::arch::aarch64::*;

use bytemuck::{Pod, Zeroable};

use super::{Kernel, Vector};

#[target_feature(enable = "neon")]
pub fn vectorised<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Neon>()
}

/// Private, so that only [`vectorised`] hands it out.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct Neon([int16x8_t; 4]);

macro_rules! lane_by_lane {
    ($($name:ident = $instruction:ident;)*) => {$(
        #[inline(always)]
        fn $name(mut self, other: Neon) -> Neon {
            for quarter in 0..4 {
                // SAFETY: this type is used only under `vectorised`, which needs NEON.
                self.0[quarter] = unsafe { $instruction(self.0[quarter], other.0[quarter]) };
            }
            self
        }
    )*};
}

impl Vector for Neon {
    lane_by_lane! {
        plus = vaddq_s16;
        saturating_plus = vqaddq_s16;
        minus = vsubq_s16;
        max = vmaxq_s16;
        min = vminq_s16;
        times_fraction = vqrdmulhq_s16;
    }

    #[inline(always)]
    fn splat(number: i16) -> Neon {
        // SAFETY: this type is used only under `vectorised`, which needs NEON.
        unsafe { Neon([vdupq_n_s16(number); 4]) }
    }

    #[inline(always)]
    fn dot<const N: usize>(pairs: [(Neon, Neon); N]) -> i32 {
        // SAFETY: this type is used only under `vectorised`, which needs NEON.
        unsafe {
            let (mut low, mut high) = (vdupq_n_s32(0), vdupq_n_s32(0));
            for (a, b) in pairs {
                for quarter in 0..4 {
                    low = vmlal_s16(low, vget_low_s16(a.0[quarter]), vget_low_s16(b.0[quarter]));
                    high = vmlal_high_s16(high, a.0[quarter], b.0[quarter]);
                }
            }
            vaddvq_s32(vaddq_s32(low, high))
        }
    }
}
