//! Logarithms and exponentials on a float's bits. They are quick, and the same on every platform.

use std::f32::consts::{LN_2, LOG2_E};

/// To within 0.06.
#[inline(always)]
pub fn ln(value: f32) -> f32 {
    (value.to_bits() as f32 / (1 << 23) as f32 - 127.0) * LN_2
}

/// To within 7%.
#[inline(always)]
pub fn exp(power: f32) -> f32 {
    f32::from_bits(((power * LOG2_E + 127.0) * (1 << 23) as f32) as u32)
}
