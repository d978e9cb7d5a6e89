//! Which rows of the network do what, and what stands for 1.0 in each. A layer has a row for each input.

use std::ops::Range;

use super::stretch::STRETCHES;
use crate::simd::WIDTH;
use crate::weights::{MOODS, OWNERS, ROLES, STANDINGS};

/// In what a point is like, and in the stretches that add up to it.
pub const POINT_ONE: f32 = 64.0;
/// The total over all points is divided by this on its way into the first layer.
pub const POOL_DIVISOR: f32 = 16.0;
/// In a layer's inputs.
pub const INPUT_ONE: f32 = POINT_ONE * POOL_DIVISOR;
/// In a layer's weights.
pub const WEIGHT_ONE: f32 = 8192.0;
/// In a layer's biases and sums.
pub const SUM_ONE: f32 = INPUT_ONE * WEIGHT_ONE / 32768.0;
/// A layer's sums are cut off here, so that they fit as the next one's inputs.
pub const MOST_ACTIVATION: f32 = 31.0;

/// Rows that do one job.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Section {
    pub start: usize,
    pub length: usize,
    pub one: f32,
}

impl Section {
    const fn then(self, length: usize, one: f32) -> Section {
        Section { start: self.start + self.length, length, one }
    }

    pub const fn range(self) -> Range<usize> {
        self.start..self.start + self.length
    }

    /// The `index`th run of `N` rows.
    #[inline(always)]
    pub fn part<T, const N: usize>(self, rows: &[T], index: usize) -> &[T; N] {
        &rows[self.range()].as_chunks().0[index]
    }

    #[inline(always)]
    pub fn part_mut<T, const N: usize>(self, rows: &mut [T], index: usize) -> &mut [T; N] {
        &mut rows[self.range()].as_chunks_mut().0[index]
    }
}

/// By [`stretch`](super::stretch) number. The first, for a stretch with no stones, is zero.
pub const LINES: Section = Section { start: 0, length: STRETCHES, one: POINT_ONE };
/// Never above zero, so that a point far from all stones counts for nothing on a board of any size.
pub const POINT_BIAS: Section = LINES.then(1, POINT_ONE);
/// By the mover's role, then the view: the mover's first.
pub const FIRST: Section = POINT_BIAS.then(ROLES * OWNERS * WIDTH, WEIGHT_ONE);
/// By the mover's role, then the standing.
pub const FIRST_BIAS: Section = FIRST.then(ROLES * STANDINGS, SUM_ONE);
pub const SECOND: Section = FIRST_BIAS.then(WIDTH, WEIGHT_ONE);
pub const SECOND_BIAS: Section = SECOND.then(1, SUM_ONE);
pub const VALUE: Section = SECOND_BIAS.then(1, WEIGHT_ONE);
/// By mood, then view.
pub const POLICY: Section = VALUE.then(MOODS * OWNERS * WIDTH, WEIGHT_ONE);
pub const POLICY_BIAS: Section = POLICY.then(MOODS * OWNERS, SUM_ONE);

pub const SECTIONS: [Section; 9] =
    [LINES, POINT_BIAS, FIRST, FIRST_BIAS, SECOND, SECOND_BIAS, VALUE, POLICY, POLICY_BIAS];
pub const ROWS: usize = POLICY_BIAS.range().end;
