//! Each opening rule, as a row of stages.

use std::fmt;
use std::str::FromStr;

use super::Choice;
use crate::{Point, Variant};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opening {
    /// Black moves first, and nobody swaps.
    #[default]
    Free,
    /// The second player picks a colour after the first stone.
    Swap,
    /// The second player picks a colour after three stones, or adds two and leaves that to the first.
    Swap2,
    /// The second player picks a colour after three stones.
    Swap3,
    Pro,
    LongPro,
    Rif,
    Yamaguchi,
    /// With the most fifth moves that may be declared.
    Soosyrv(u8),
    Tarannikov,
    /// With the number of fifth moves that Black may offer in place of a swap.
    Taraguchi(u8),
}

/// Where a stone may go. A square is about the centre, and is given by its side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Area {
    Anywhere,
    Within(u8),
    Outside(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    /// The player who has the next stone's colour places it.
    Move(Area),
    /// The player who made the last step places the next stone too.
    Also(Area),
    /// The other player picks a colour.
    Swap,
    /// Or makes this choice instead, and then these are all the stages that are left.
    SwapOr(Choice, &'static [Stage]),
    /// The player who made the last step says how many fifth moves Black will offer.
    Declare,
    /// Black offers fifth moves, and White keeps one.
    Offer,
}

impl Opening {
    /// With the numbers of today's tournaments.
    pub const ALL: &[Opening] = &[
        Opening::Free,
        Opening::Swap,
        Opening::Swap2,
        Opening::Swap3,
        Opening::Pro,
        Opening::LongPro,
        Opening::Taraguchi(10),
        Opening::Soosyrv(8),
        Opening::Yamaguchi,
        Opening::Rif,
        Opening::Tarannikov,
    ];

    /// However symmetrical four stones are, they leave more distinct fifth moves than this.
    pub const MOST_OFFERS: u8 = 50;

    #[rustfmt::skip]
    pub(super) const fn stages(self) -> &'static [Stage] {
        use Area::{Anywhere, Outside, Within};
        use Stage::{Also, Declare, Move, Offer, Swap, SwapOr};
        match self {
            Opening::Free => &[],
            Opening::Swap => &[Move(Anywhere), Swap],
            Opening::Swap2 => &[
                Move(Anywhere), Also(Anywhere), Also(Anywhere),
                SwapOr(Choice::AddTwo, &[Also(Anywhere), Also(Anywhere), Swap]),
            ],
            Opening::Swap3 => &[Move(Anywhere), Also(Anywhere), Also(Anywhere), Swap],
            Opening::Pro => &[Move(Within(1)), Move(Anywhere), Move(Outside(5))],
            Opening::LongPro => &[Move(Within(1)), Move(Anywhere), Move(Outside(7))],
            Opening::Rif => &[Move(Within(1)), Also(Within(3)), Also(Within(5)), Swap, Move(Anywhere), Offer],
            Opening::Yamaguchi => &[
                Move(Within(1)), Also(Within(3)), Also(Within(5)), Declare, Swap, Move(Anywhere), Offer,
            ],
            Opening::Soosyrv(_) => &[
                Move(Within(1)), Also(Within(3)), Also(Within(5)), Swap, Move(Anywhere), Declare, Swap, Offer,
            ],
            Opening::Tarannikov => &[
                Move(Within(1)), Swap, Move(Within(3)), Swap, Move(Within(5)), Swap, Move(Within(7)), Swap,
                Move(Within(9)), Swap,
            ],
            Opening::Taraguchi(_) => &[
                Move(Within(1)), Swap, Move(Within(3)), Swap, Move(Within(5)), Swap, Move(Within(7)),
                SwapOr(Choice::OfferFifths, &[Offer]), Move(Within(9)), Swap,
            ],
        }
    }

    /// How many fifth moves are offered, or where that is declared, the most.
    pub(super) fn offers(self) -> u8 {
        match self {
            Opening::Rif => 2,
            _ => self.number().unwrap_or(Opening::MOST_OFFERS).clamp(1, Opening::MOST_OFFERS),
        }
    }

    /// The N of Soosyrv-N and Taraguchi-N.
    pub const fn number(self) -> Option<u8> {
        if let Opening::Soosyrv(number) | Opening::Taraguchi(number) = self { Some(number) } else { None }
    }

    /// The same rule with another N, if it has one.
    pub const fn with_number(self, number: u8) -> Opening {
        match self {
            Opening::Soosyrv(_) => Opening::Soosyrv(number),
            Opening::Taraguchi(_) => Opening::Taraguchi(number),
            other => other,
        }
    }

    /// As flags and stored data spell it, without the N.
    pub const fn family(self) -> &'static str {
        match self {
            Opening::Free => "free",
            Opening::Swap => "swap",
            Opening::Swap2 => "swap2",
            Opening::Swap3 => "swap3",
            Opening::Pro => "pro",
            Opening::LongPro => "long-pro",
            Opening::Rif => "rif",
            Opening::Yamaguchi => "yamaguchi",
            Opening::Soosyrv(_) => "soosyrv",
            Opening::Tarannikov => "tarannikov",
            Opening::Taraguchi(_) => "taraguchi",
        }
    }

    /// Whether the players may change colours.
    pub const fn has_swap(self) -> bool {
        !matches!(self, Opening::Free | Opening::Pro | Opening::LongPro)
    }

    /// Whether it is played under Renju alone.
    pub const fn is_for_renju(self) -> bool {
        self.number().is_some() || matches!(self, Opening::Rif | Opening::Yamaguchi | Opening::Tarannikov)
    }

    /// The smallest board that has room for it.
    pub const fn least_size(self) -> u8 {
        match self {
            Opening::Pro | Opening::LongPro => 9,
            _ if self.is_for_renju() => Variant::DEFAULT_SIZE,
            _ => Variant::MIN_SIZE,
        }
    }
}

impl Area {
    pub fn contains(self, point: Point, variant: Variant) -> bool {
        let centre = variant.centre();
        let side = 1 + 2 * point.column().abs_diff(centre.column()).max(point.row().abs_diff(centre.row()));
        variant.contains(point)
            && match self {
                Area::Anywhere => true,
                Area::Within(most) => side <= most,
                Area::Outside(least) => side > least,
            }
    }
}

/// `swap2`, `taraguchi-10`.
impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.number() {
            Some(number) => f.pad(&format!("{}-{number}", self.family())),
            None => f.pad(self.family()),
        }
    }
}

/// The text, which names no opening rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not an opening rule such as swap2 or taraguchi-10")]
pub struct ParseOpeningError(pub String);

/// Without its N, a rule has the usual one.
impl FromStr for Opening {
    type Err = ParseOpeningError;

    fn from_str(text: &str) -> Result<Opening, ParseOpeningError> {
        let named =
            |name: &str| Opening::ALL.iter().copied().find(|known| name.eq_ignore_ascii_case(known.family()));
        let numbered = || {
            let (name, number) = text.rsplit_once('-')?;
            let number = number.parse().ok().filter(|number| (1..=Opening::MOST_OFFERS).contains(number))?;
            Some(named(name).filter(|usual| usual.number().is_some())?.with_number(number))
        };
        named(text).or_else(numbered).ok_or_else(|| ParseOpeningError(text.to_owned()))
    }
}
