//! The threats on the board, and the only moves that defend against them.

use qiyuan_gomoku::Color;

use super::{Board, Spot};
use crate::cell::{Cell, CellSet, STEPS};
use crate::pattern::{Pattern, REACH, Threat};

impl Board {
    /// The points where `color` would make at least this threat.
    #[inline(always)]
    pub fn points_making(&self, color: Color, least: Threat) -> CellSet {
        let shift = 4 * color as u8;
        self.cpu.at_least(&self.threats, self.variant.size().into(), 15 << shift, (least as u8) << shift)
    }

    /// Whether the opponent has a four.
    pub fn must_block(&self) -> bool {
        self.tally(!self.to_move).fives() > 0
    }

    /// Whether the opponent can make a four that cannot be stopped.
    pub fn faces_three(&self) -> bool {
        self.tally(!self.to_move).open_fours() > 0
    }

    /// The other points where an enemy stone would weaken the fours or fives that `color` can make on `cell`.
    #[inline(always)]
    pub fn spoilers(&self, cell: Cell, color: Color, least: Pattern, visit: impl FnMut(Cell)) {
        self.spoilers_at(cell, self.spots[cell.index()], color, least, visit);
    }

    #[inline(always)]
    pub(super) fn spoilers_at(
        &self,
        cell: Cell,
        spot: Spot,
        color: Color,
        least: Pattern,
        mut visit: impl FnMut(Cell),
    ) {
        for (direction, step) in STEPS.into_iter().enumerate() {
            if spot.pattern(color, direction) >= least {
                let mut places = self.model.lines.spoilers(self.lines.window(cell, direction), color);
                while places != 0 {
                    visit(cell.shifted((places.trailing_zeros() as i32 - REACH as i32) * step));
                    places &= places - 1;
                }
            }
        }
    }

    /// The empty points along one line that could be in a five of `color` with `cell`.
    #[inline(always)]
    pub(super) fn for_each_in_reach(
        &self,
        cell: Cell,
        color: Color,
        direction: usize,
        mut visit: impl FnMut(Cell),
    ) {
        let window = self.lines.window(cell, direction);
        for way in [-1, 1] {
            for steps in (1..=4).map(|steps| steps * way) {
                match window >> (2 * (REACH as i32 + steps)) & 3 {
                    0 => visit(cell.shifted(steps * STEPS[direction])),
                    stone if stone == color as u64 + 1 => {}
                    _ => break,
                }
            }
        }
    }

    /// Every move that might stop all of the opponent's fives. Only Caro can have more than one.
    pub fn blocks(&self) -> CellSet {
        self.common_spoilers(Threat::Five, Pattern::Five)
    }

    /// Every move that might stop all of the opponent's open fours, and every four that puts them off.
    pub fn defences_to_three(&self) -> CellSet {
        let mut defences = self.common_spoilers(Threat::OpenFour, Pattern::Four);
        if self.tally(self.to_move).fours() > 0 {
            defences |= self.points_making(self.to_move, Threat::BareFour);
        }
        defences
    }

    /// Where the opponent would carry out the worst threat. A player who cannot stop them all stops one.
    pub fn last_stands(&self) -> CellSet {
        self.points_making(!self.to_move, if self.must_block() { Threat::Five } else { Threat::OpenFour })
    }

    /// The fours of the side to move, less those that ignore a four of the opponent's.
    pub fn playable_fours(&self) -> CellSet {
        let mut fours = self.points_making(self.to_move, Threat::BareFour);
        if self.must_block() {
            fours &= self.blocks();
        }
        fours
    }

    /// Whether Black may be unable to block White's four on `cell`. Looking is much cheaper than playing it.
    pub(super) fn four_may_trap(&self, cell: Cell) -> bool {
        let mut may_trap = false;
        if self.has_fouls(!self.to_move) {
            self.spoilers(cell, self.to_move, Pattern::Four, |block| {
                may_trap |= self.spots[block.index()].may_be_forbidden()
            });
        }
        may_trap
    }

    fn common_spoilers(&self, threat: Threat, least: Pattern) -> CellSet {
        self.cpu.run(
            #[inline(always)]
            || {
                let mut common = self.empties;
                for cell in self.points_making(!self.to_move, threat).iter() {
                    let mut spoilers = CellSet::default();
                    spoilers.insert(cell);
                    self.spoilers(cell, !self.to_move, least, |spoiler| spoilers.insert(spoiler));
                    common &= spoilers;
                }
                common
            },
        )
    }
}
