//! Numbers for each point of a board and for each of its regions.

use qiyuan_engine::tuning::OWNERS;
use qiyuan_engine::tuning::layout::{REGIONS, region};
use qiyuan_gomoku::Point;

use super::float::Floats;

/// Black's view, then White's.
pub type Views = [Floats; OWNERS];

pub const NOTHING: Views = [Floats::ZERO; OWNERS];

#[derive(Default)]
pub struct Grid {
    size: usize,
    /// With a border of one, so that every point has eight neighbours.
    pub points: Vec<Views>,
    pub regions: [Views; REGIONS],
}

impl Grid {
    pub fn reset(&mut self, size: usize, point: Views) {
        (self.size, self.regions) = (size, [NOTHING; REGIONS]);
        self.points.clear();
        self.points.resize((size + 2).pow(2), point);
    }

    #[inline(always)]
    pub fn index(&self, point: Point) -> usize {
        (usize::from(point.row()) + 1) * (self.size + 2) + usize::from(point.column()) + 1
    }

    /// The indices of a point and its neighbours.
    #[inline(always)]
    pub fn square(&self, index: usize) -> [usize; 9] {
        let stride = self.size + 2;
        std::array::from_fn(|at| index + at / 3 * stride + at % 3 - stride - 1)
    }

    #[inline(always)]
    pub fn region(&self, point: Point) -> usize {
        region(self.size, point.column().into(), point.row().into())
    }
}
