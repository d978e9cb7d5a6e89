//! The network that corrects the fitted sums over shapes, in both the value and the policy.
//!
//! 1. Each of the four stretches of nine cells through a point looks up a [`Row`], once in Black's view and once
//!    in White's. A stretch read backwards has the same row, so all eight symmetries hold exactly.
//! 2. The four rows and a bias are added and rectified: that is what the point is like.
//! 3. All points are added up, and two small layers turn the total into a value.
//! 4. The first of those layers also says what kind of point is wanted now. A move's policy is the dot product
//!    of that with what its point is like.
//!
//! Every weight is in a row of [`WIDTH`] numbers, and [`layout`] says which row does what.

mod head;
pub mod layout;
mod points;
pub mod stretch;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use self::head::{Context, Preferences, Value};
use self::points::Points;
use crate::board::Board;
use crate::cell::CellSet;
use crate::score::Score;
use crate::simd::Row;
#[cfg(doc)]
use crate::simd::WIDTH;

/// [`layout::ROWS`] rows of weights.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network(Arc<[Row; layout::ROWS]>);

impl Network {
    /// `None` if there are too few or too many.
    pub fn new(rows: impl IntoIterator<Item = Row>) -> Option<Network> {
        rows.into_iter().collect::<Arc<[Row]>>().try_into().ok().map(Network)
    }

    pub fn rows(&self) -> &[Row; layout::ROWS] {
        &self.0
    }
}

/// Follows one board through a search. It catches up only when asked, so moves that are forced or that end
/// in a proof cost nothing.
pub struct Evaluator {
    network: Network,
    points: Points,
}

impl Evaluator {
    /// The board must not take back any move that it has now.
    pub fn new(network: Network, board: &Board) -> Evaluator {
        Evaluator { points: Points::new(&network, board), network }
    }

    /// What to add to [`Board::evaluate`].
    #[inline(always)]
    pub fn value(&mut self, board: &Board) -> Score {
        self.points.follow(&self.network, board);
        board.cpu.vectorised(Value(Context::new(&self.network, &self.points, board))).into()
    }

    /// Sets `scores` to what to add to [`Board::policy`] for each of `moves`, in their order.
    pub fn policy(&mut self, board: &Board, moves: &CellSet, threatened: bool, scores: &mut Vec<i32>) {
        self.points.follow(&self.network, board);
        let context = Context::new(&self.network, &self.points, board);
        board.cpu.vectorised(Preferences { context, moves, threatened, scores });
    }
}
