//! Passing, and the draws that the board does not show: by agreement, and by two passes in a row.

use qiyuan_gomoku::Move;
use qiyuan_gomoku::opening::{Player, Task};
use qiyuan_play::*;

use super::computer::Step;
use super::game::{Match, Phase};
use super::opening_text::name_of;
use super::timeline::Ending;

/// Nobody may pass before there are this many stones.
const STONES_BEFORE_A_PASS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DrawOffer {
    /// As in a tournament, it is made together with a move.
    WithNextMove,
    /// The player to move may accept it, or decline it by moving.
    Standing,
}

impl Match {
    pub(crate) fn can_pass(&self) -> bool {
        matches!(self.phase(), Phase::Turn(_))
            && self.timeline.duty().1 == Task::Move
            && self.board().position().stone_count() >= STONES_BEFORE_A_PASS
    }

    pub(crate) fn can_offer_draw(&self) -> bool {
        self.can_pass() && self.draw_offer.is_none() && !self.is_study()
    }

    pub(super) fn offer_draw(&mut self, context: &mut Context) {
        self.draw_offer = Some(DrawOffer::WithNextMove);
        context.notices.clear_latest();
    }

    /// Before the offer is made, declining it is taking it back.
    pub(super) fn answer_draw(&mut self, accepts: bool, context: &mut Context) {
        if self.draw_offer.take() == Some(DrawOffer::Standing) && accepts {
            self.stop(Ending::Agreed, context);
        }
    }

    /// What the player to move could do to draw the game at once.
    pub(super) fn drawing_step(&self) -> Option<Step> {
        match (self.draw_offer, self.board().played()) {
            (Some(DrawOffer::Standing), _) => Some(Step::AcceptDraw),
            (_, [.., Move::Pass]) => Some(Step::Move(Move::Pass)),
            _ => None,
        }
    }

    /// After a move by `player`.
    pub(super) fn follow_up_draws(&mut self, player: Player, context: &mut Context) {
        let (offer, name) = (self.draw_offer.take(), name_of(self, player));
        if Ending::draw_after(self.board().played()) == Ending::TwoPasses && !self.is_study() {
            return self.stop(Ending::TwoPasses, context);
        }
        if offer == Some(DrawOffer::WithNextMove) {
            self.draw_offer = Some(DrawOffer::Standing);
        }
        match self.board().played() {
            _ if self.is_over() || self.is_study() => {}
            [.., Move::Pass] if self.setup().has_opponent() && !self.timeline.is_computer(player) => {
                context.tell(Tone::Info, message!("tournament-you-pass"))
            }
            [.., Move::Pass] => context.tell(Tone::Info, message!("tournament-passes", name = name)),
            _ if offer == Some(DrawOffer::Standing) => {
                context.tell(Tone::Info, message!("tournament-declines-draw", name = name))
            }
            _ => {}
        }
    }
}
