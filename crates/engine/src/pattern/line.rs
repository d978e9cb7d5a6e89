//! The pattern that a stone makes along one line, worked out from the rule's definition of a win.

use qiyuan_gomoku::{Color, Rule};

/// Weakest first. An open pattern is one stone short of the next open one; a wide one has more ways to grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pattern {
    /// No five fits.
    Dead,
    One,
    OpenOne,
    Two,
    WideTwo,
    OpenTwo,
    WideOpenTwo,
    WidestOpenTwo,
    Three,
    WideThree,
    OpenThree,
    WideOpenThree,
    Four,
    /// A four that no single stone stops.
    OpenFour,
    Five,
    /// For Black under Renju: an overline, or two fours in this one line.
    Foul,
}

impl Pattern {
    pub const ALL: [Pattern; 16] = {
        use Pattern::*;
        [
            Dead,
            One,
            OpenOne,
            Two,
            WideTwo,
            OpenTwo,
            WideOpenTwo,
            WidestOpenTwo,
            Three,
            WideThree,
            OpenThree,
            WideOpenThree,
            Four,
            OpenFour,
            Five,
            Foul,
        ]
    };

    /// Takes the low four bits.
    pub const fn from_bits(bits: u32) -> Pattern {
        Pattern::ALL[bits as usize % 16]
    }

    pub fn is_open_three(self) -> bool {
        matches!(self, Pattern::OpenThree | Pattern::WideOpenThree)
    }

    pub fn is_four(self) -> bool {
        matches!(self, Pattern::Four | Pattern::OpenFour)
    }
}

/// One side of a line as a colour sees it from a point, up to the first cell that it can never use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Side {
    pub length: u32,
    /// Bit 0 is the nearest cell.
    pub stones: u32,
    /// The side ends at an enemy stone rather than the edge, under a rule where that matters.
    pub enemy: bool,
}

impl Side {
    pub const COUNT: usize = 128;

    /// Adding a stone always gives a higher index.
    pub fn index(self) -> usize {
        ((1 << self.length | self.stones) << 1 | u32::from(self.enemy)) as usize
    }

    fn from_index(index: usize) -> Side {
        let length = (index >> 1).ilog2();
        Side { length, stones: (index as u32 >> 1) ^ 1 << length, enemy: index & 1 == 1 }
    }

    fn run(self) -> u32 {
        self.stones.trailing_ones()
    }

    fn gaps(self) -> impl Iterator<Item = u32> {
        (0..self.length).filter(move |at| self.stones >> at & 1 == 0)
    }
}

/// The side behind a point, then the side ahead.
pub type Line = [Side; 2];

/// The empty cells of a line, as a side and a place in it.
fn gaps(line: Line) -> impl Iterator<Item = (usize, u32)> {
    (0..2).flat_map(move |side| line[side].gaps().map(move |at| (side, at)))
}

fn with_stone(mut line: Line, (side, at): (usize, u32)) -> Line {
    line[side].stones |= 1 << at;
    line
}

fn run_length([behind, ahead]: Line) -> u32 {
    behind.run() + 1 + ahead.run()
}

/// The pattern of every line, for one colour under one rule.
pub struct Classifier {
    rule: Rule,
    color: Color,
    patterns: Vec<[Pattern; Side::COUNT]>,
}

impl Classifier {
    pub fn new(rule: Rule, color: Color) -> Classifier {
        let patterns = vec![[Pattern::Dead; Side::COUNT]; Side::COUNT];
        let mut classifier = Classifier { rule, color, patterns };
        // Fuller lines come first, because a pattern is defined by what one more stone makes of it.
        let sides =
            || (2..Side::COUNT).rev().map(Side::from_index).filter(|side| !side.enemy || sees_enemies(rule));
        for behind in sides() {
            for ahead in sides() {
                classifier.patterns[behind.index()][ahead.index()] = classifier.classify([behind, ahead]);
            }
        }
        classifier
    }

    pub fn pattern(&self, [behind, ahead]: Line) -> Pattern {
        self.patterns[behind.index()][ahead.index()]
    }

    /// The cells where an enemy stone would weaken a four or a five.
    pub fn spoilers(&self, line: Line) -> impl Iterator<Item = (usize, u32)> {
        let pattern = self.pattern(line);
        let forcing = pattern.is_four() || pattern == Pattern::Five;
        gaps(line).filter(move |&gap| forcing && self.pattern(self.with_enemy(line, gap)) < pattern)
    }

    fn classify(&self, line: Line) -> Pattern {
        use Pattern::*;
        let has_fouls = self.rule == Rule::Renju && self.color == Color::Black;
        if self.wins(line) {
            return Five;
        }
        if has_fouls && run_length(line) > 5 {
            return Foul;
        }
        if self.can_win(line) {
            let unstoppable = gaps(line).all(|gap| self.can_win(self.with_enemy(line, gap)));
            return match (unstoppable, has_fouls && run_length(line) != 4) {
                (false, _) => Four,
                (true, false) => OpenFour,
                (true, true) => Foul,
            };
        }
        let mut ways = [0; Pattern::ALL.len()];
        gaps(line).for_each(|gap| ways[self.pattern(with_stone(line, gap)) as usize] += 1);
        let ways_to = |from: Pattern, to: Pattern| ways[from as usize..=to as usize].iter().sum::<u32>();
        // Each row: how many stones make the next pattern, and the least that earns this one.
        [
            (ways_to(OpenFour, OpenFour), 2, WideOpenThree),
            (ways_to(OpenFour, OpenFour), 1, OpenThree),
            (ways_to(Four, Four), 3, WideThree),
            (ways_to(Four, Four), 1, Three),
            (ways_to(OpenThree, WideOpenThree), 4, WidestOpenTwo),
            (ways_to(OpenThree, WideOpenThree), 3, WideOpenTwo),
            (ways_to(OpenThree, WideOpenThree), 1, OpenTwo),
            (ways_to(Three, WideThree), 4, WideTwo),
            (ways_to(Three, WideThree), 1, Two),
            (ways_to(OpenTwo, WidestOpenTwo), 1, OpenOne),
            (ways_to(Two, WideTwo), 1, One),
        ]
        .into_iter()
        .find(|&(ways, least, _)| ways >= least)
        .map_or(Dead, |(_, _, pattern)| pattern)
    }

    fn wins(&self, line: Line) -> bool {
        let enclosed = line.iter().all(|side| side.enemy && side.run() == side.length);
        self.rule.row_wins(self.color, run_length(line) as usize, enclosed)
    }

    fn can_win(&self, line: Line) -> bool {
        gaps(line).any(|gap| self.wins(with_stone(line, gap)))
    }

    fn with_enemy(&self, mut line: Line, (side, at): (usize, u32)) -> Line {
        line[side] =
            Side { length: at, stones: line[side].stones % (1 << at), enemy: sees_enemies(self.rule) };
        line
    }
}

/// Whether an enemy stone at the end of a row differs from the edge of the board.
pub fn sees_enemies(rule: Rule) -> bool {
    !rule.row_wins(Color::Black, 5, true)
}
