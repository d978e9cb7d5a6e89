//! A row of the network in floating point.

use std::ops::{Add, AddAssign, Mul, Sub, SubAssign};

use bytemuck::{Pod, Zeroable};
use qiyuan_engine::tuning::{Network, Row, WIDTH, layout};

#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Floats(pub [f32; WIDTH]);

impl Floats {
    pub const ZERO: Floats = Floats([0.0; WIDTH]);

    #[inline(always)]
    pub fn zip(mut self, other: Floats, combine: impl Fn(f32, f32) -> f32) -> Floats {
        for lane in 0..WIDTH {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }

    #[inline(always)]
    pub fn clipped(self, most: f32) -> Floats {
        let rectified = self.zip(self, |number, _| if number > 0.0 { number } else { 0.0 });
        rectified.zip(self, |number, _| if number < most { number } else { most })
    }

    #[inline(always)]
    pub fn times(self, other: Floats) -> Floats {
        self.zip(other, f32::mul)
    }

    /// The gradient before [`Floats::clipped`], from the one after it and its `output`.
    #[inline(always)]
    pub fn through(self, output: Floats, most: f32) -> Floats {
        self.zip(output, |gradient, output| if (output > 0.0) & (output < most) { gradient } else { 0.0 })
    }

    /// Halving the row again and again lets the compiler use vectors, which a plain sum of floats does not.
    #[inline(always)]
    pub fn dot(self, other: Floats) -> f32 {
        let mut lanes = self.times(other).0;
        for half in [16, 8, 4, 2, 1] {
            for lane in 0..half {
                lanes[lane] += lanes[lane + half];
            }
        }
        lanes[0]
    }
}

impl Add for Floats {
    type Output = Floats;

    #[inline(always)]
    fn add(self, other: Floats) -> Floats {
        self.zip(other, f32::add)
    }
}

impl AddAssign for Floats {
    #[inline(always)]
    fn add_assign(&mut self, other: Floats) {
        *self = *self + other;
    }
}

impl Sub for Floats {
    type Output = Floats;

    #[inline(always)]
    fn sub(self, other: Floats) -> Floats {
        self.zip(other, f32::sub)
    }
}

impl SubAssign for Floats {
    #[inline(always)]
    fn sub_assign(&mut self, other: Floats) {
        *self = *self - other;
    }
}

impl Mul<f32> for Floats {
    type Output = Floats;

    #[inline(always)]
    fn mul(self, factor: f32) -> Floats {
        self.zip(self, |number, _| number * factor)
    }
}

pub fn dequantise(network: &Network) -> Vec<Floats> {
    let rows = layout::SECTIONS.into_iter().flat_map(|section| {
        let rows = network.rows()[section.range()].iter();
        rows.map(move |row| Floats(row.0.map(|number| f32::from(number) / section.one)))
    });
    rows.collect()
}

pub fn quantise(rows: &[Floats]) -> Network {
    let rows = layout::SECTIONS.into_iter().flat_map(|section| {
        let round = move |number: f32| ((number * section.one).round() as i16).max(-i16::MAX);
        rows[section.range()].iter().map(move |row| Row(row.0.map(round)))
    });
    Network::new(rows).expect("the sections cover every row")
}
