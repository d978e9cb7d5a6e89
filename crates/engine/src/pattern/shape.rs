//! The four patterns at a point, taken together.

use super::Pattern;

/// The ways to choose four of sixteen patterns, in no order and with repeats.
pub const SHAPES: usize = 3876;

/// What a stone on a point would threaten, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    None,
    /// An open three. For Black under Renju also two of them, which may be forbidden.
    Three,
    DoubleThree,
    /// Forbidden whatever stands around it. It sorts beside the fours because it may hide one.
    Foul,
    /// A four that builds nothing in another line.
    BareFour,
    /// For Black under Renju also a four beside two threes, which may be forbidden, even if the four is open.
    Four,
    FourThree,
    /// An open four, or two fours.
    OpenFour,
    Five,
}

impl Threat {
    /// Takes the low four bits.
    pub const fn from_bits(bits: u8) -> Threat {
        match bits % 16 {
            0 => Threat::None,
            1 => Threat::Three,
            2 => Threat::DoubleThree,
            3 => Threat::Foul,
            4 => Threat::BareFour,
            5 => Threat::Four,
            6 => Threat::FourThree,
            7 => Threat::OpenFour,
            _ => Threat::Five,
        }
    }
}

/// The patterns along the four lines through a point, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape(pub [Pattern; 4]);

impl Shape {
    pub fn new(mut patterns: [Pattern; 4]) -> Shape {
        patterns.sort_unstable();
        Shape(patterns)
    }

    /// From four bits a line.
    pub fn from_bits(bits: u16) -> Shape {
        Shape::new([0, 4, 8, 12].map(|shift| Pattern::from_bits(u32::from(bits) >> shift)))
    }

    /// Every shape, in the order of [`Shape::index`].
    pub fn all() -> impl Iterator<Item = Shape> {
        let up_to = |last: Pattern| Pattern::ALL.into_iter().take(last as usize + 1);
        up_to(Pattern::Foul).flat_map(move |d| {
            up_to(d).flat_map(move |c| up_to(c).flat_map(move |b| up_to(b).map(move |a| Shape([a, b, c, d]))))
        })
    }

    /// The shape's place in the combinatorial number system, below [`SHAPES`].
    pub fn index(self) -> usize {
        let [a, b, c, d] = self.0.map(|pattern| pattern as usize);
        a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24
    }

    /// `has_fouls` is for Black under Renju.
    pub fn threat(self, has_fouls: bool) -> Threat {
        let count = |test: fn(Pattern) -> bool| self.0.into_iter().filter(|&pattern| test(pattern)).count();
        let (fours, threes) = (count(Pattern::is_four), count(Pattern::is_open_three));
        let [.., second, best] = self.0;
        if self.0.contains(&Pattern::Five) {
            Threat::Five
        } else if has_fouls && (best == Pattern::Foul || fours >= 2) {
            Threat::Foul
        } else if has_fouls && threes >= 2 {
            // Only the stones around can tell whether both threes are real, so nothing is promised.
            if fours == 1 { Threat::Four } else { Threat::Three }
        } else if best == Pattern::OpenFour || fours >= 2 {
            Threat::OpenFour
        } else {
            match (fours, threes) {
                (0, 0) => Threat::None,
                (0, 1) => Threat::Three,
                (0, _) => Threat::DoubleThree,
                (_, 0) if second < Pattern::Two => Threat::BareFour,
                (_, 0) => Threat::Four,
                _ => Threat::FourThree,
            }
        }
    }
}
