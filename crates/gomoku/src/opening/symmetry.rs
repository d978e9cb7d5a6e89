//! Which moves are the same, but for turning the stones round.

use crate::{Color, Point, Position};

/// Steps to the right and up.
pub(super) type Offset = (i32, i32);

/// The eight rotations and reflections of an offset, itself first.
pub(super) fn images((x, y): Offset) -> [Offset; 8] {
    [(x, y), (-x, y), (x, -y), (-x, -y), (y, x), (-y, x), (y, -x), (-y, -x)]
}

/// The points that are the same move as `point`, itself first.
///
/// Two moves are the same if a rotation or a reflection, followed by any shift, maps each colour's stones onto
/// themselves and one move onto the other. The order of the moves and the edge of the board do not count.
pub fn symmetrical_points(position: &Position, point: Point) -> Vec<Point> {
    let stones: Vec<_> = position.stones().collect();
    twins(&stones, point, position.variant().size())
}

pub(super) fn twins(stones: &[(Point, Color)], point: Point, size: u8) -> Vec<Point> {
    // A symmetry keeps the middle of the box round the stones in place. Doubling makes that a whole number.
    let middle = |along: fn(Point) -> u8| {
        let all = || stones.iter().map(|stone| i32::from(along(stone.0)));
        all().min().zip(all().max()).map_or(i32::from(size) - 1, |(least, most)| least + most)
    };
    let (middle_x, middle_y) = (middle(Point::column), middle(Point::row));
    let offset =
        |point: Point| (2 * i32::from(point.column()) - middle_x, 2 * i32::from(point.row()) - middle_y);
    let keeps_stones = |&way: &usize| {
        stones.iter().all(|&(stone, color)| {
            let image = images(offset(stone))[way];
            stones.iter().any(|&(other, its_color)| (offset(other), its_color) == (image, color))
        })
    };
    let mut twins = Vec::new();
    for way in (0..8).filter(keeps_stones) {
        let ((x, y), (own_x, own_y)) = (images(offset(point))[way], offset(point));
        let twin = point.offset((x - own_x) / 2, (y - own_y) / 2, size);
        twins.extend(twin.filter(|twin| !twins.contains(twin)));
    }
    twins
}
