//! The zone of a win by fours: the only points where a stone of the defender's could upset it.
//!
//! Each move of the winning line adds what it relies on. All of this reads the lines, and not the spots.

use qiyuan_gomoku::{Color, Rule};

use super::Board;
use crate::cell::{Cell, CellSet, STEPS};
use crate::pattern::{Pattern, Threat};

impl Board {
    /// Under Caro two stones that each change nothing can close a row between them, so a zone is the whole board.
    pub fn ends_matter(&self) -> bool {
        matches!(self.variant.rule(), Rule::Caro | Rule::CaroOverline)
    }

    /// For the winner's `four`, before it is played.
    pub fn note_four(&mut self, four: Cell, winner: Color, zone: &mut CellSet) {
        let spot = self.read_spot(four);
        zone.insert(four);
        self.spoilers_at(four, spot, winner, Pattern::Four, |cell| zone.insert(cell));
        if self.has_fouls(winner) && spot.may_be_forbidden() {
            self.note_foul(four, zone);
        }
    }

    /// For the defender's `block`, once it is played: the stones with which it would have made a four.
    pub fn note_block(&self, block: Cell, defender: Color, zone: &mut CellSet) {
        for direction in 0..STEPS.len() {
            if self.read_pattern(block, defender, direction) >= Pattern::Three {
                self.for_each_in_reach(block, defender, direction, |cell| {
                    if self.read_pattern(cell, defender, direction) >= Pattern::Four {
                        zone.insert(cell);
                    }
                });
            }
        }
    }

    /// For the defender, who is to move: the empty points of the `zone`, and the fours that put the win off.
    pub fn defences_in(&self, mut zone: CellSet) -> CellSet {
        if self.ends_matter() {
            return self.empties;
        }
        zone |= self.points_making(self.to_move, Threat::BareFour);
        zone &= self.empties;
        zone
    }
}
