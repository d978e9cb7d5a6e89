//! What a search found.

use std::time::Duration;

use qiyuan_gomoku::{Move, Point};

use crate::chances::{Curve, DOUBT};
use crate::score::{self, Score};
use crate::search::RootMove;

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Analysis {
    /// The last depth completed.
    pub depth: u32,
    /// Stones placed while searching, by all threads.
    pub nodes: u64,
    pub elapsed: Duration,
    /// Best first. Empty when the game is over, or when every point left is forbidden.
    pub lines: Vec<Line>,
    /// The moves that were shown to lose on the way. Others may lose too.
    pub losing: Vec<Point>,
}

impl Analysis {
    /// A pass if there is no legal point.
    pub fn best_move(&self) -> Move {
        self.lines.first().map_or(Move::Pass, |line| line.point().into())
    }
}

/// A move, how good it is for the side that plays it, and the play that is expected to follow.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Line {
    pub(crate) score: Score,
    points: Vec<Point>,
}

impl Line {
    pub(crate) fn new(found: &RootMove) -> Line {
        let bias = if score::is_proven(found.score) { 0 } else { found.bias };
        Line { score: found.score - bias, points: found.line.iter().map(|cell| cell.point()).collect() }
    }

    /// The search's own measure: 0 is even, and 200 is about two to one.
    pub fn score(&self) -> i32 {
        self.score
    }

    pub fn point(&self) -> Point {
        self.points[0]
    }

    /// The move and those that follow. A proven line may stop where the rest is forced.
    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// The expected result, from 0 for a loss to 1 for a win. Only a proven result is exactly 0 or 1.
    pub fn win_rate(&self) -> f32 {
        let doubt = if self.mate().is_some() { 0.0 } else { DOUBT };
        Curve::FITTED.win_rate(self.score).clamp(doubt, 1.0 - doubt)
    }

    /// Plies to the five: positive for a proven win, negative for a proven loss. A shorter way may exist.
    pub fn mate(&self) -> Option<i32> {
        score::mate(self.score)
    }
}
