//! The arithmetic that the network is written in, and its portable form.

use bytemuck::{Pod, Zeroable};

pub const WIDTH: usize = 32;

/// One cache line of numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [i16; WIDTH]);

/// A [`Row`] in registers. Every processor gives the same answer.
pub trait Vector: Pod {
    fn splat(number: i16) -> Self;
    fn plus(self, other: Self) -> Self;
    fn saturating_plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    /// The product over 2¹⁵, rounded. The two must not both be `i16::MIN`, where processors differ.
    fn times_fraction(self, other: Self) -> Self;
    /// The sum of the pairs' dot products.
    fn dot<const N: usize>(pairs: [(Self, Self); N]) -> i32;

    #[inline(always)]
    fn load(row: &Row) -> Self {
        bytemuck::cast(*row)
    }

    #[inline(always)]
    fn row(self) -> Row {
        bytemuck::cast(self)
    }

    #[inline(always)]
    fn clipped(self, most: i16) -> Self {
        self.max(Self::splat(0)).min(Self::splat(most))
    }
}

/// Work that is written once for every kind of [`Vector`]. It must be `#[inline(always)]` to be fast.
pub trait Kernel {
    type Output;

    fn run<V: Vector>(self) -> Self::Output;
}

impl Row {
    #[inline(always)]
    fn zip(mut self, other: Row, combine: impl Fn(i16, i16) -> i16) -> Row {
        self.0.iter_mut().zip(other.0).for_each(|(own, other)| *own = combine(*own, other));
        self
    }
}

impl Vector for Row {
    #[inline(always)]
    fn splat(number: i16) -> Row {
        Row([number; WIDTH])
    }

    #[inline(always)]
    fn plus(self, other: Row) -> Row {
        self.zip(other, i16::wrapping_add)
    }

    #[inline(always)]
    fn saturating_plus(self, other: Row) -> Row {
        self.zip(other, i16::saturating_add)
    }

    #[inline(always)]
    fn minus(self, other: Row) -> Row {
        self.zip(other, i16::wrapping_sub)
    }

    #[inline(always)]
    fn max(self, other: Row) -> Row {
        self.zip(other, Ord::max)
    }

    #[inline(always)]
    fn min(self, other: Row) -> Row {
        self.zip(other, Ord::min)
    }

    #[inline(always)]
    fn times_fraction(self, other: Row) -> Row {
        self.zip(other, |a, b| ((i32::from(a) * i32::from(b) + (1 << 14)) >> 15) as i16)
    }

    #[inline(always)]
    fn dot<const N: usize>(pairs: [(Row, Row); N]) -> i32 {
        let mut sum = 0i32;
        for (a, b) in pairs {
            for lane in 0..WIDTH {
                sum = sum.wrapping_add(i32::from(a.0[lane]) * i32::from(b.0[lane]));
            }
        }
        sum
    }
}
