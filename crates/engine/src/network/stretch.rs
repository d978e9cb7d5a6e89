//! Numbers the stretches of nine cells around a point, so that each has one row of the network.

use std::sync::LazyLock;

use qiyuan_gomoku::Color;

use crate::board::Lines;
use crate::cell::{Cell, STEPS};
use crate::model::boxed;
use crate::pattern::WALL;

/// Cells on each side of the point.
pub const ARM: usize = 4;
const LENGTH: usize = 2 * ARM + 1;
/// A stone changes a stretch through nine points in each of four lines. Its own point counts four times.
pub const CHANGES: usize = 4 * LENGTH;
/// An arm is up to four cells of three kinds, and then wall.
const ARMS: usize = 1 + 3 + 9 + 27 + 81;
const ARM_SLOTS: usize = ARMS.next_power_of_two();
const ARM_PAIRS: usize = ARMS * (ARMS + 1) / 2;
/// Three kinds of centre, and two arms in either order.
pub const STRETCHES: usize = 3 * ARM_PAIRS;

/// A cell is 0 for empty, 1 for the viewer's stone, 2 for the other's, or [`Stretch::WALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stretch {
    pub centre: u8,
    /// Nearest cell first.
    pub arms: [[u8; ARM]; 2],
}

impl Stretch {
    pub const WALL: u8 = WALL as u8;

    /// Every stretch around a point of a board, in both directions.
    pub fn all() -> impl Iterator<Item = Stretch> {
        let arms =
            || (0..=u8::MAX).map(cells).filter(|arm| arm.is_sorted_by_key(|&cell| cell == Stretch::WALL));
        (0..3).flat_map(move |centre| {
            arms().flat_map(move |behind| arms().map(move |ahead| Stretch { centre, arms: [behind, ahead] }))
        })
    }

    /// Below [`STRETCHES`]. It is 0 for every stretch with no stones.
    pub fn number(self) -> usize {
        let is_stone = |cell: &u8| matches!(cell, 1 | 2);
        if self.centre == 0 && !self.arms.as_flattened().iter().any(is_stone) {
            return 0;
        }
        let [a, b] = self.arms.map(arm_number);
        usize::from(self.centre) * ARM_PAIRS + a.max(b) * (a.max(b) + 1) / 2 + a.min(b)
    }

    fn in_the_other_view(self) -> Stretch {
        let swap = |cell: u8| [0, 2, 1, Stretch::WALL][usize::from(cell)];
        Stretch { centre: swap(self.centre), arms: self.arms.map(|arm| arm.map(swap)) }
    }

    fn slot(self) -> usize {
        (usize::from(self.centre) * ARM_SLOTS + arm_number(self.arms[0])) * ARM_SLOTS
            + arm_number(self.arms[1])
    }
}

fn cells(bits: u8) -> [u8; ARM] {
    std::array::from_fn(|at| bits >> (2 * at) & 3)
}

/// The cells before the wall as a number in bijective base three, which tells lengths apart.
fn arm_number(arm: [u8; ARM]) -> usize {
    arm.into_iter()
        .take_while(|&cell| cell != Stretch::WALL)
        .fold(0, |sum, cell| 3 * sum + usize::from(cell) + 1)
}

/// The cell that one of a stone's [`CHANGES`] is at.
#[inline(always)]
pub fn changed_cell(stone: Cell, change: usize) -> Cell {
    const OFFSETS: [i32; CHANGES] = {
        let (mut offsets, mut change) = ([0; CHANGES], 0);
        while change < CHANGES {
            offsets[change] = ((change % LENGTH) as i32 - ARM as i32) * STEPS[change / LENGTH];
            change += 1;
        }
        offsets
    };
    stone.shifted(OFFSETS[change])
}

/// Finds a stretch's numbers from the board's raw bits.
pub struct Numbering {
    /// The part of the slot that the arm behind and the centre give, by their ten bits.
    behind: [u16; 1 << 10],
    ahead: [u16; 1 << 8],
    /// In Black's view and in White's. A centre that is wall has 0.
    numbers: Box<[[u16; 2]; 1 << 16]>,
}

impl Numbering {
    pub fn get() -> &'static Numbering {
        static NUMBERING: LazyLock<Numbering> = LazyLock::new(Numbering::new);
        &NUMBERING
    }

    fn new() -> Numbering {
        let mut numbers = boxed(|_| [0; 2]);
        for stretch in Stretch::all() {
            numbers[stretch.slot()] = [stretch, stretch.in_the_other_view()].map(|view| view.number() as u16);
        }
        let behind = std::array::from_fn(|bits| {
            let mut arm = cells(bits as u8);
            arm.reverse();
            Stretch { centre: (bits >> 8) as u8, arms: [arm, [Stretch::WALL; ARM]] }.slot() as u16
        });
        Numbering { behind, ahead: std::array::from_fn(|bits| arm_number(cells(bits as u8)) as u16), numbers }
    }

    /// For each of the four lines through `cell`.
    #[inline(always)]
    pub fn around(&self, lines: &Lines, cell: Cell) -> [[u16; 2]; 4] {
        std::array::from_fn(|direction| self.numbers(lines.starting(cell, direction, ARM as u32)))
    }

    /// Tells `visit` of each of a new stone's [`CHANGES`]: its index, the cell, and the stretch's numbers before
    /// and after. For a cell off the board they are all 0.
    #[inline(always)]
    pub fn for_each_change(
        &self,
        lines: &Lines,
        (cell, color): (Cell, Color),
        mut visit: impl FnMut(usize, Cell, [u16; 2], [u16; 2]),
    ) {
        for direction in 0..4 {
            let before = lines.starting(cell, direction, 2 * ARM as u32);
            let after = before | (color as u64 + 1) << (4 * ARM);
            for at in 0..LENGTH {
                let (old, new) = (self.numbers(before >> (2 * at)), self.numbers(after >> (2 * at)));
                let change = direction * LENGTH + at;
                visit(change, changed_cell(cell, change), old, new);
            }
        }
    }

    /// `window` starts [`ARM`] cells behind the point.
    #[inline(always)]
    pub fn numbers(&self, window: u64) -> [u16; 2] {
        let slot = self.behind[window as usize % (1 << 10)] | self.ahead[usize::from((window >> 10) as u8)];
        self.numbers[usize::from(slot)]
    }
}
