//! What a front end draws on the board's empty points, beside labels and the best lines.

use qiyuan_gomoku::Point;
use qiyuan_gomoku::opening::{Area, Task};

use crate::analysis::Analysis;
use crate::gomoku::{Gomoku, OnScreen};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointMark {
    /// A fifth move that Black has offered, counted from 1.
    Offer(usize),
    /// One that White did not keep. It shows until the sixth move.
    RejectedOffer(usize),
    /// After this move the opponent has no win by threats.
    Holds,
    Loses,
    Unknown,
    /// For the best lines.
    Barred,
    SingledOut,
}

impl Gomoku {
    pub fn marks(&self) -> Vec<(Point, PointMark)> {
        let mut marks = match self.on_screen() {
            OnScreen::Match(game) => {
                let opening = game.timeline.opening();
                let mark =
                    if opening.task() == Task::Move { PointMark::RejectedOffer } else { PointMark::Offer };
                let are_shown = game.board().shown() == opening.stones().count();
                opening.offers().zip((1..).map(mark)).filter(|_| are_shown).collect()
            }
            OnScreen::Analysis(analysis) => analysis.marks(),
            OnScreen::Puzzles(_) => Vec::new(),
        };
        let (board, labels) = (self.board(), self.labels());
        marks.retain(|&(point, _)| {
            board.position().stone(point).is_none() && labels.iter().all(|label| label.0 != point)
        });
        marks
    }

    /// The stones of the threat that the coach points out.
    pub fn ringed(&self) -> &[Point] {
        self.as_match().map_or(&[], |game| game.coach.ringed())
    }

    /// The move that the coach is asking about.
    pub fn doubted(&self) -> Option<Point> {
        self.as_match()?.coach.doubted()
    }

    /// The texts on the points of the board that is shown.
    pub fn labels(&self) -> Vec<(Point, String)> {
        self.analysis().map_or_else(|| self.board().labels().to_vec(), Analysis::labels)
    }

    /// Where the opening rule allows the next stone.
    pub fn area(&self) -> Area {
        match self.as_match().filter(|game| !game.is_over()).map(|game| game.timeline.duty().1) {
            Some(Task::Place { area, .. }) => area,
            _ => Area::Anywhere,
        }
    }
}
