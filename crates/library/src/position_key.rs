use qiyuan_gomoku::{Orientation, Position};

use crate::line::Step;

/// What all eight images of a position have in common.
pub struct PositionKey {
    /// The rule, the size, and the sorted steps of the image that sorts first.
    pub bytes: Vec<u8>,
    /// Turns the position into that image.
    pub orientation: Orientation,
}

impl PositionKey {
    pub fn of(position: &Position) -> PositionKey {
        let (variant, stones) = (position.variant(), position.stones().collect::<Vec<_>>());
        let image = |orientation: Orientation| {
            let step = |&(point, color)| Step::new(orientation.point(point, variant.size()).into(), color);
            let mut steps: Vec<Step> = stones.iter().map(step).collect();
            steps.sort();
            (steps, orientation.index())
        };
        let (steps, index) = Orientation::ALL.into_iter().map(image).min().unwrap_or_default();
        let steps = steps.into_iter().chain([Step::end(position.to_move())]).flat_map(Step::bytes);
        let bytes = variant.rule().name().bytes().chain([variant.size()]).chain(steps).collect();
        PositionKey { bytes, orientation: Orientation::ALL[index] }
    }
}
