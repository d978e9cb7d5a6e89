//! Renju's 26 openings: a stone in the centre, one next to it, and one within the central 5×5 square.

use super::symmetry::{Offset, images};
use crate::{Move, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NamedOpening {
    code: &'static str,
    name: &'static str,
    /// The second and the third stone, from the centre.
    stones: [Offset; 2],
}

const fn opening(code: &'static str, name: &'static str, second: Offset, third: Offset) -> NamedOpening {
    NamedOpening { code, name, stones: [second, third] }
}

const ALL: [NamedOpening; 26] = [
    opening("D1", "Kansei", (0, 1), (0, 2)),
    opening("D2", "Keigetsu", (0, 1), (1, 2)),
    opening("D3", "Sosei", (0, 1), (2, 2)),
    opening("D4", "Kagetsu", (0, 1), (1, 1)),
    opening("D5", "Zangetsu", (0, 1), (2, 1)),
    opening("D6", "Ugetsu", (0, 1), (1, 0)),
    opening("D7", "Kinsei", (0, 1), (2, 0)),
    opening("D8", "Shogetsu", (0, 1), (0, -1)),
    opening("D9", "Kyugetsu", (0, 1), (1, -1)),
    opening("D10", "Shingetsu", (0, 1), (2, -1)),
    opening("D11", "Zuisei", (0, 1), (0, -2)),
    opening("D12", "Sangetsu", (0, 1), (1, -2)),
    opening("D13", "Yusei", (0, 1), (2, -2)),
    opening("I1", "Chosei", (1, 1), (2, 2)),
    opening("I2", "Kyogetsu", (1, 1), (2, 1)),
    opening("I3", "Kosei", (1, 1), (2, 0)),
    opening("I4", "Suigetsu", (1, 1), (2, -1)),
    opening("I5", "Ryusei", (1, 1), (2, -2)),
    opening("I6", "Ungetsu", (1, 1), (1, 0)),
    opening("I7", "Hogetsu", (1, 1), (1, -1)),
    opening("I8", "Rangetsu", (1, 1), (1, -2)),
    opening("I9", "Gingetsu", (1, 1), (0, -1)),
    opening("I10", "Myojo", (1, 1), (0, -2)),
    opening("I11", "Shagetsu", (1, 1), (-1, -1)),
    opening("I12", "Meigetsu", (1, 1), (-1, -2)),
    opening("I13", "Suisei", (1, 1), (-2, -2)),
];

impl NamedOpening {
    /// The direct openings, and then the indirect ones.
    pub const ALL: &[NamedOpening] = &ALL;

    /// How many moves make an opening.
    pub const MOVES: usize = 3;

    /// The opening that `moves` begin with, in any of its images. It takes an empty board that has a central point.
    pub fn of(start: &Position, moves: &[Move]) -> Option<NamedOpening> {
        let (variant, centre) = (start.variant(), start.variant().centre());
        let &[Move::Place(first), Move::Place(second), Move::Place(third)] =
            moves.get(..NamedOpening::MOVES)?
        else {
            return None;
        };
        if *start != Position::new(variant) || variant.size().is_multiple_of(2) || first != centre {
            return None;
        }
        let [seconds, thirds] = [second, third].map(|point| {
            let from = |own: u8, centre: u8| i32::from(own) - i32::from(centre);
            images((from(point.column(), centre.column()), from(point.row(), centre.row())))
        });
        ALL.into_iter().find(|known| (0..8).any(|way| known.stones == [seconds[way], thirds[way]]))
    }

    /// The opening with this code, in either case.
    pub fn from_code(code: &str) -> Option<NamedOpening> {
        ALL.into_iter().find(|known| known.code.eq_ignore_ascii_case(code))
    }

    /// `D1` to `D13`, and `I1` to `I13`.
    pub const fn code(self) -> &'static str {
        self.code
    }

    /// The Japanese name, in Latin letters.
    pub const fn name(self) -> &'static str {
        self.name
    }
}
