//! Minimax over the steps of a Renju opening rule, as far as the fifth move.

use qiyuan_gomoku::Color;
use qiyuan_gomoku::opening::{Area, Choice, OpeningState, Step, Task};

use super::after;
use super::book::{self, Book, four_stones};
use super::fifths::Fifths;

/// What it is worth to pick a colour in a position that is thought even, since one gets a second look at it.
const LAST_WORD: f32 = 0.01;
/// Where the book's fourth moves are.
const IN_BOOK: Area = Area::Within(7);

pub struct Planner<'a> {
    /// For the four stones that are on the board, if they are. Other positions are looked up in the book.
    pub fifths: Option<&'a Fifths>,
}

impl Planner<'_> {
    /// Each step that the analysis covers, with the chances that it leaves to the player who makes it.
    pub fn rate_steps(&self, state: &OpeningState) -> Vec<(Step, f32)> {
        let Some(actor) = state.actor() else { return Vec::new() };
        let most_offers = self.fifths.map_or(book::LINES, |fifths| fifths.best.len());
        let is_covered = |step: &Step| match *step {
            Step::Move(turn) => turn.point().is_some_and(|point| IN_BOOK.contains(point, state.variant())),
            Step::Choose(Choice::Declare(count)) => usize::from(count) <= most_offers,
            Step::Choose(_) => true,
        };
        let rate = |step| {
            let next = after(state, step);
            Some((step, seen_by(next.color_of(actor), self.black_chances(&next)?)))
        };
        state.legal_steps().into_iter().filter(is_covered).filter_map(rate).collect()
    }

    /// For whoever is Black now.
    fn black_chances(&self, state: &OpeningState) -> Option<f32> {
        let fifths = match four_stones(state) {
            Some(stones) => Some(self.fifths.or_else(|| Book::built_in().get(stones))?),
            None => None,
        };
        match (fifths, state.task()) {
            (Some(fifths), Task::Place { .. }) if state.has_swap_ahead() => {
                Some(0.5 - (fifths.even?.1 - 0.5).abs() - LAST_WORD)
            }
            (Some(fifths), Task::Place { .. } | Task::Offer { .. }) => {
                fifths.after_offers(state.offer_count()?.into())
            }
            (_, task) => {
                let best = self.rate_steps(state).into_iter().map(|(_, chances)| chances).reduce(f32::max)?;
                let has_last_word =
                    fifths.is_some() && matches!(task, Task::Choose { .. }) && state.offer_count().is_some();
                Some(seen_by(
                    state.color_of(state.actor()?),
                    best + if has_last_word { LAST_WORD } else { 0.0 },
                ))
            }
        }
    }
}

/// Turns Black's chances into those of `color`, and back.
fn seen_by(color: Color, chances: f32) -> f32 {
    if color == Color::Black { chances } else { 1.0 - chances }
}
