//! WebAssembly with its 128-bit vectors. A module cannot ask for them at run time, so they are chosen when it is built.

use std::arch::wasm32::*;

use bytemuck::{Pod, Zeroable};

use super::Vector;
use crate::cell::{CELLS, CellSet, STRIDE};

#[inline]
pub fn at_least(bytes: &[u8; CELLS], rows: usize, mask: u8, least: u8) -> CellSet {
    let (mask, least) = (u8x16_splat(mask), u8x16_splat(least));
    let mut set = CellSet::default();
    for (bits, row) in set.rows.iter_mut().zip(bytes.as_chunks::<STRIDE>().0).take(rows) {
        let halves: [v128; 2] = bytemuck::cast(*row);
        let [low, high] = halves.map(|half| u32::from(u8x16_bitmask(u8x16_ge(v128_and(half, mask), least))));
        *bits = low | high << 16;
    }
    set
}

#[inline(always)]
pub fn replace(sum: [i16; 8], old: [i16; 8], new: [i16; 8]) -> [i16; 8] {
    let [sum, old, new]: [v128; 3] = bytemuck::cast([sum, old, new]);
    bytemuck::cast(i16x8_add(i16x8_sub(sum, old), new))
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct Simd128([v128; 4]);

macro_rules! lane_by_lane {
    ($($name:ident = $instruction:ident;)*) => {$(
        #[inline(always)]
        fn $name(mut self, other: Simd128) -> Simd128 {
            for quarter in 0..4 {
                self.0[quarter] = $instruction(self.0[quarter], other.0[quarter]);
            }
            self
        }
    )*};
}

impl Vector for Simd128 {
    lane_by_lane! {
        plus = i16x8_add;
        saturating_plus = i16x8_add_sat;
        minus = i16x8_sub;
        max = i16x8_max;
        min = i16x8_min;
        times_fraction = i16x8_q15mulr_sat;
    }

    #[inline(always)]
    fn splat(number: i16) -> Simd128 {
        Simd128([i16x8_splat(number); 4])
    }

    #[inline(always)]
    fn dot<const N: usize>(pairs: [(Simd128, Simd128); N]) -> i32 {
        let mut four = i32x4_splat(0);
        for (a, b) in pairs {
            for quarter in 0..4 {
                four = i32x4_add(four, i32x4_dot_i16x8(a.0[quarter], b.0[quarter]));
            }
        }
        let two = i32x4_add(four, i32x4_shuffle::<2, 3, 0, 1>(four, four));
        i32x4_extract_lane::<0>(two).wrapping_add(i32x4_extract_lane::<1>(two))
    }
}
