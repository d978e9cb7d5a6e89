use crate::{Move, Point, Position, Symmetry};

const MIRRORS_COLUMNS: u8 = 1;
const MIRRORS_ROWS: u8 = 2;
/// After the mirroring.
const SWAPS_AXES: u8 = 4;

/// One of the eight ways to lay the board down. The default leaves it as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Orientation(u8);

impl Orientation {
    /// The default first. The order is the same in every release.
    pub const ALL: [Orientation; 8] = {
        use Orientation as Of;
        [Of(0), Of(1), Of(2), Of(3), Of(4), Of(5), Of(6), Of(7)]
    };

    /// Its place in [`Orientation::ALL`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Whether columns become rows.
    pub const fn swaps_axes(self) -> bool {
        self.0 & SWAPS_AXES != 0
    }

    /// Where `point` goes on a board of `size`. A point off that board stays where it is.
    pub fn point(self, point: Point, size: u8) -> Point {
        if point.column().max(point.row()) >= size {
            return point;
        }
        let mirrored = |bit: u8, line: u8| if self.0 & bit == 0 { line } else { size - 1 - line };
        let (column, row) = (mirrored(MIRRORS_COLUMNS, point.column()), mirrored(MIRRORS_ROWS, point.row()));
        if self.swaps_axes() { Point::new(row, column) } else { Point::new(column, row) }.unwrap_or(point)
    }

    pub fn turn(self, turn: Move, size: u8) -> Move {
        turn.point().map_or(Move::Pass, |point| self.point(point, size).into())
    }

    /// The same stones, turned, with the same side to move.
    pub fn position(self, position: &Position) -> Position {
        let variant = position.variant();
        let stones = position.stones().map(|(point, color)| (self.point(point, variant.size()), color));
        Position::from_stones(variant, stones, position.to_move()).expect("no two points have one image")
    }

    /// Whether the stones look the same after it.
    pub fn keeps(self, position: &Position) -> bool {
        let size = position.variant().size();
        position.stones().all(|(point, color)| position.stone(self.point(point, size)) == Some(color))
    }

    /// This, and after it `next`.
    pub fn then(self, next: Orientation) -> Orientation {
        Orientation::like(|point, size| next.point(self.point(point, size), size))
    }

    /// The one that undoes it.
    pub fn inverse(self) -> Orientation {
        let undoes = |other: &Orientation| self.then(*other) == Orientation::default();
        Orientation::ALL.into_iter().find(undoes).unwrap_or_default()
    }

    fn like(image: impl Fn(Point, u8) -> Point) -> Orientation {
        // No two orientations take this point to the same place.
        let (point, size) = (Point::new(0, 1).expect("it is on every board"), 5);
        let agrees = |other: &Orientation| other.point(point, size) == image(point, size);
        Orientation::ALL.into_iter().find(agrees).unwrap_or_default()
    }
}

impl From<Symmetry> for Orientation {
    fn from(symmetry: Symmetry) -> Orientation {
        Orientation::like(|point, size| symmetry.point(point, size))
    }
}
