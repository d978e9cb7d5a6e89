//! Points, moves and openings are serialised as they are written, and a position as its stones.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::opening::{Choice, Opening};
use crate::{Color, Move, Point, Position, Rule, Variant};

macro_rules! as_text {
    ($($type:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.collect_str(self)
            }
        }

        impl<'a> Deserialize<'a> for $type {
            fn deserialize<D: Deserializer<'a>>(from: D) -> Result<$type, D::Error> {
                String::deserialize(from)?.parse().map_err(D::Error::custom)
            }
        }
    )*};
}

as_text!(Point, Move, Opening, Choice);

#[derive(Serialize, Deserialize)]
struct Stones {
    rule: Rule,
    size: u8,
    stones: Vec<(Point, Color)>,
    to_move: Color,
}

/// It reads back as [`Position::from_stones`] makes it, so an ending by a forbidden move is not kept.
impl Serialize for Position {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let (rule, size) = (self.variant().rule(), self.variant().size());
        Stones { rule, size, stones: self.stones().collect(), to_move: self.to_move() }.serialize(to)
    }
}

impl<'a> Deserialize<'a> for Position {
    fn deserialize<D: Deserializer<'a>>(from: D) -> Result<Position, D::Error> {
        let Stones { rule, size, stones, to_move } = Stones::deserialize(from)?;
        let variant = Variant::new(rule, size.into()).map_err(D::Error::custom)?;
        Position::from_stones(variant, stones, to_move).map_err(D::Error::custom)
    }
}
