//! What four stones are worth, by the fifth moves that Black has.

use std::sync::atomic::AtomicBool;

use qiyuan_gomoku::opening::{Area, symmetrical_points};
use qiyuan_gomoku::{Point, Position};

use crate::{Analysis, Engine, Limits, Line};

/// Where a fifth move must be if a swap follows it.
const BEFORE_A_SWAP: Area = Area::Within(9);
/// A move whose chances are this near to a half needs no rival.
const EVEN_ENOUGH: f32 = 0.02;

/// Fifth moves, each with Black's chances after it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fifths {
    /// No two symmetrical, and the best first.
    pub best: Vec<(Point, f32)>,
    /// The most even one that may be played before a swap.
    pub even: Option<(Point, f32)>,
}

impl Fifths {
    /// Black's chances once White has kept the worst of `count` offers.
    pub fn after_offers(&self, count: usize) -> Option<f32> {
        Some(self.best.iter().take(count).next_back()?.1)
    }
}

impl Engine {
    /// The `count` best moves of which no two are symmetrical, best first: what Black should offer.
    pub fn fifths(
        &mut self,
        position: &Position,
        count: usize,
        limits: &Limits,
        stop: &AtomicBool,
    ) -> Analysis {
        self.analyze(position, &Limits { lines: count, barred: repeats(position), ..limits.share(1.0) }, stop)
    }

    /// The one of Black's `offers` that White should keep.
    pub(crate) fn worst_of(
        &mut self,
        position: &Position,
        offers: Vec<Point>,
        limits: &Limits,
        stop: &AtomicBool,
    ) -> Option<Point> {
        let limits = Limits { lines: offers.len(), only: offers, ..limits.share(1.0) };
        self.analyze(position, &limits, stop).lines.last().map(Line::point)
    }

    /// The `count` best, and if it is `wanted` the most even. That one takes a third as long again.
    pub(crate) fn study_fifths(
        &mut self,
        position: &Position,
        count: usize,
        wants_even: bool,
        limits: &Limits,
        stop: &AtomicBool,
    ) -> Fifths {
        let rated = |line: &Line| (line.point(), line.win_rate());
        let best: Vec<_> = self.fifths(position, count, limits, stop).lines.iter().map(rated).collect();
        let is_allowed = |&point: &Point| BEFORE_A_SWAP.contains(point, position.variant());
        let is_even =
            |(point, chances): &(Point, f32)| is_allowed(point) && (chances - 0.5).abs() <= EVEN_ENOUGH;
        let even = best.iter().copied().find(is_even).or_else(|| {
            let only = wants_even.then(|| position.legal_points().filter(is_allowed).collect())?;
            self.most_even(position, &Limits { only, ..limits.share(1.0 / 3.0) }, stop, |_| {})
                .lines
                .first()
                .map(rated)
        });
        Fifths { best, even }
    }
}

/// The moves that are symmetrical to one nearer the centre.
pub fn repeats(position: &Position) -> Vec<Point> {
    let centre = position.variant().centre();
    let rank = |point: Point| {
        let squared = |own: u8, centre: u8| u32::from(own.abs_diff(centre)).pow(2);
        (squared(point.column(), centre.column()) + squared(point.row(), centre.row()), point)
    };
    let is_repeat =
        |&point: &Point| symmetrical_points(position, point).into_iter().any(|twin| rank(twin) < rank(point));
    position.legal_points().filter(is_repeat).collect()
}
