//! Looks patterns up from a line's raw bits: two bits a cell, 0 for empty, then Black, White and wall.

use qiyuan_gomoku::{Color, Rule};

use super::line::{Classifier, Side, sees_enemies};

/// A five through a point reaches four cells, and the fifth says whether it is too long or enclosed.
pub const REACH: u32 = 5;
pub const WALL: u64 = 3;

const RAW_SIDES: usize = 1 << (2 * REACH);
/// A power of two above the square of the 364 sides that differ for either colour.
const PAIRS: usize = 1 << 18;

/// A window is the eleven cells around a point, the farthest behind it in the lowest bits.
pub struct LineTable {
    /// How far a stone changes patterns under this rule.
    pub reach: u32,
    /// Raw sides that both colours see alike share a number, which keeps the table small enough to stay in cache.
    numbers: Box<[[u32; RAW_SIDES]; 2]>,
    patterns: Box<[u8; PAIRS]>,
    side_indices: Box<[[[u8; 2]; RAW_SIDES]; 2]>,
    spoilers: [Vec<[u16; Side::COUNT]>; 2],
}

impl LineTable {
    pub fn new(rule: Rule) -> LineTable {
        let reach = if rule == Rule::Freestyle { REACH - 1 } else { REACH };
        let classifiers = Color::ALL.map(|color| Classifier::new(rule, color));
        let mut views: Vec<[Side; 2]> = Vec::new();
        let mut numbers = Box::new([[0; RAW_SIDES]; 2]);
        let mut side_indices = Box::new([[[0; 2]; RAW_SIDES]; 2]);
        for (side, raw) in (0..2).flat_map(|side| (0..RAW_SIDES).map(move |raw| (side, raw))) {
            let cells =
                (0..reach).map(|at| (raw as u64) >> (2 * if side == 0 { REACH - 1 - at } else { at }) & 3);
            let view = Color::ALL.map(|color| read_side(cells.clone(), rule, color));
            numbers[side][raw] = views.iter().position(|&known| known == view).unwrap_or_else(|| {
                views.push(view);
                views.len() - 1
            }) as u32;
            side_indices[side][raw] = view.map(|seen| seen.index() as u8);
        }
        numbers[0].iter_mut().for_each(|number| *number *= views.len() as u32);

        let mut patterns: Box<[u8; PAIRS]> = vec![0; PAIRS].try_into().expect("the right length");
        let mut spoilers = [(); 2].map(|()| vec![[0; Side::COUNT]; Side::COUNT]);
        let pairs = views.iter().flat_map(|behind| views.iter().map(move |ahead| (behind, ahead)));
        for (both, (behind, ahead)) in patterns.iter_mut().zip(pairs) {
            for (color, classifier) in classifiers.iter().enumerate() {
                let line = [behind[color], ahead[color]];
                let pattern = classifier.pattern(line);
                *both |= (pattern as u8) << (4 * color);
                let mask = &mut spoilers[color][line[0].index()][line[1].index()];
                if *mask == 0 && pattern >= super::Pattern::Four {
                    let place = |(side, at)| if side == 0 { REACH - 1 - at } else { REACH + 1 + at };
                    *mask = classifier.spoilers(line).map(|gap| 1 << place(gap)).sum();
                }
            }
        }
        LineTable { reach, numbers, patterns, side_indices, spoilers }
    }

    /// Black's pattern in the low four bits, and White's in the high four.
    #[inline(always)]
    pub fn patterns(&self, window: u64) -> u8 {
        self.lookup()(window)
    }

    /// [`LineTable::patterns`] for a loop, which can then keep the tables' addresses in registers.
    #[inline(always)]
    pub fn lookup(&self) -> impl Fn(u64) -> u8 {
        let (numbers, patterns) = (&*self.numbers, &*self.patterns);
        move |window| {
            let [behind, ahead] = raw_sides(window);
            patterns[(numbers[0][behind] + numbers[1][ahead]) as usize % PAIRS]
        }
    }

    /// A bit for each cell of the window where an enemy stone would weaken a four or five of `color`.
    pub fn spoilers(&self, window: u64, color: Color) -> u16 {
        let [behind, ahead] = raw_sides(window);
        let index = |side: usize, raw: usize| usize::from(self.side_indices[side][raw][color as usize]);
        self.spoilers[color as usize][index(0, behind)][index(1, ahead)]
    }
}

#[inline(always)]
fn raw_sides(window: u64) -> [usize; 2] {
    [window as usize % RAW_SIDES, (window >> (2 * REACH + 2)) as usize % RAW_SIDES]
}

fn read_side(cells: impl Iterator<Item = u64>, rule: Rule, color: Color) -> Side {
    let mut side = Side::default();
    for cell in cells {
        let own = cell == color as u64 + 1;
        if cell != 0 && !own {
            side.enemy = cell != WALL && sees_enemies(rule);
            break;
        }
        side.stones |= u32::from(own) << side.length;
        side.length += 1;
    }
    side
}
