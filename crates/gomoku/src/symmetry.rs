use crate::{Orientation, Point, Position};

/// A way of turning the board. Together these two make all eight images of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// A quarter turn clockwise.
    Rotation,
    /// Left and right change places.
    Reflection,
}

impl Symmetry {
    /// Where `point` goes on a board of `size`. A point off that board stays where it is.
    pub fn point(self, point: Point, size: u8) -> Point {
        if point.column().max(point.row()) >= size {
            return point;
        }
        let from_right = size - 1 - point.column();
        let image = match self {
            Symmetry::Rotation => Point::new(point.row(), from_right),
            Symmetry::Reflection => Point::new(from_right, point.row()),
        };
        image.unwrap_or(point)
    }

    /// The same stones, turned, with the same side to move.
    pub fn position(self, position: &Position) -> Position {
        Orientation::from(self).position(position)
    }
}
