//! Black's forbidden points, from the pattern tables.

use qiyuan_gomoku::Color;

use super::{Board, Spot};
use crate::cell::{Cell, CellSet, STEPS};
use crate::pattern::{Pattern, REACH, Threat};

impl Spot {
    /// Whether the point is forbidden to Black, or could be after a stone elsewhere.
    pub(super) fn may_be_forbidden(self) -> bool {
        self.threat(Color::Black) == Threat::Foul || self.makes_two_threes()
    }

    /// Real or not.
    fn makes_two_threes(self) -> bool {
        (0..4).filter(|&direction| self.pattern(Color::Black, direction).is_open_three()).count() >= 2
    }
}

impl Board {
    /// Whether the side to move may play on the empty `cell`.
    #[inline(always)]
    pub fn allows(&mut self, cell: Cell) -> bool {
        !self.has_fouls(self.to_move)
            || self.threat(cell, Color::Black) == Threat::None
            || !self.forbids(cell, self.spots[cell.index()], Color::Black)
    }

    /// Whether `color` may not play on `cell`, which has this `spot` in the lines as they are.
    #[inline(always)]
    pub(super) fn forbids(&mut self, cell: Cell, spot: Spot, color: Color) -> bool {
        self.has_fouls(color) && spot.may_be_forbidden() && self.is_forbidden(cell, spot, &mut None)
    }

    /// Whether stones elsewhere could change what [`Board::allows`] says of `cell`.
    pub fn is_doubtful(&self, cell: Cell) -> bool {
        self.has_fouls(self.to_move) && self.spots[cell.index()].makes_two_threes()
    }

    /// Adds to the `zone` every point where a stone could change whether `cell` is forbidden.
    pub fn note_foul(&mut self, cell: Cell, zone: &mut CellSet) {
        let zone = &mut Some(zone);
        self.is_forbidden(cell, self.examine(cell, zone), zone);
    }

    /// Reads a point. The `zone` gets it, and every point where a stone would change what the rule asks of it.
    fn examine(&self, cell: Cell, zone: &mut Option<&mut CellSet>) -> Spot {
        if let Some(zone) = zone {
            zone.insert(cell);
            let kind = |window| match Pattern::from_bits(self.model.lines.patterns(window).into()) {
                pattern if pattern.is_open_three() => Some(Pattern::OpenThree),
                pattern => (pattern >= Pattern::Four).then_some(pattern),
            };
            for (direction, step) in STEPS.into_iter().enumerate() {
                let window = self.lines.window(cell, direction);
                for place in (0..=2 * REACH).filter(|place| window >> (2 * place) & 3 == 0) {
                    let changes =
                        |&color: &Color| kind(window | (color as u64 + 1) << (2 * place)) != kind(window);
                    if Color::ALL.iter().any(changes) {
                        zone.insert(cell.shifted((place as i32 - REACH as i32) * step));
                    }
                }
            }
        }
        self.read_spot(cell)
    }

    fn is_forbidden(&mut self, cell: Cell, spot: Spot, zone: &mut Option<&mut CellSet>) -> bool {
        match spot.threat(Color::Black) {
            Threat::Five => return false,
            Threat::Foul => return true,
            _ if !spot.makes_two_threes() => return false,
            _ => {}
        }
        let threes = (0..4).filter(|&direction| spot.pattern(Color::Black, direction).is_open_three());
        self.lines.toggle(cell, Color::Black);
        let real_threes = threes.filter(|&direction| self.is_real_three(cell, direction, zone)).count();
        self.lines.toggle(cell, Color::Black);
        real_threes >= 2
    }

    /// Whether a stone at either end of the row through `cell` is allowed, and makes a straight four but no five.
    fn is_real_three(&mut self, cell: Cell, direction: usize, zone: &mut Option<&mut CellSet>) -> bool {
        let window = self.lines.window(cell, direction);
        let content = |steps: i32| window >> (2 * (REACH as i32 + steps)) & 3;
        [-1, 1].into_iter().any(|way| {
            let end =
                (1..4).map(|steps| steps * way).find(|&steps| content(steps) != Color::Black as u64 + 1);
            end.filter(|&steps| content(steps) == 0).is_some_and(|steps| {
                let end = cell.shifted(steps * STEPS[direction]);
                let spot = self.examine(end, zone);
                spot.pattern(Color::Black, direction) == Pattern::OpenFour
                    && spot.threat(Color::Black) != Threat::Five
                    && !self.is_forbidden(end, spot, zone)
            })
        })
    }
}
