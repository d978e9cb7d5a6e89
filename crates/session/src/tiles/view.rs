//! What a front end reads.

use std::sync::Arc;
use std::time::{Duration, Instant};

use qiyuan_language::{Language, tr};
use qiyuan_tiles::{Board, Direction as Way, Moves, Size};

use super::{Face, Phase, Picture, Preferences, Tiles};
use crate::gomoku::ResultText;
use crate::{clock_text, stopwatch_text};

/// For so long after a move, the old count of moves left stands in for the new one, so that it does not flicker.
const STAND_IN: Duration = Duration::from_millis(250);

/// How many times as wide as high a board is.
pub fn aspect(size: Size) -> f32 {
    size.width() as f32 / size.height() as f32
}

pub fn size_text(size: Size) -> String {
    format!("{}×{}", size.width(), size.height())
}

impl Tiles {
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The board as it was shuffled.
    pub fn start(&self) -> &Board {
        &self.start
    }

    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn takes_moves(&self) -> bool {
        matches!(self.phase, Phase::Ready | Phase::Playing)
    }

    pub fn can_restart(&self) -> bool {
        !self.pushes.is_empty()
    }

    /// The moves that led from the start to the board. Each tile of a push is a move.
    pub fn moves(&self) -> Moves {
        self.pushes[..self.done].iter().flat_map(|push| std::iter::repeat_n(push.way, push.tiles)).collect()
    }

    pub fn moved_at(&self) -> Option<Instant> {
        self.moved_at
    }

    pub fn time(&self) -> Duration {
        self.sheet.elapsed
    }

    /// The cell whose tile should go next, and its way, from when a hint is found until the next move.
    pub fn hint(&self) -> Option<(usize, Way)> {
        let way = *self.advisor.plan().filter(|_| self.wants_hint && self.takes_moves())?.front()?;
        Some((self.board.size().source(self.board.gap(), way)?, way))
    }

    /// How many moves a small board needs from here, once that is known.
    pub fn moves_left(&self) -> Option<usize> {
        let planned = || self.advisor.plan().filter(|_| self.board.size().is_small()).map(|plan| plan.len());
        if self.phase == Phase::Solved { Some(0) } else { planned() }
    }

    pub fn face(&self) -> Face {
        self.faces.face
    }

    /// What [`Command::Show`](super::Command::Show) can choose from.
    pub fn faces(&self) -> Vec<Face> {
        self.faces.choices()
    }

    /// `None` for plain numbers, and for the moment that the first scene takes to draw.
    pub fn picture(&self) -> Option<&Arc<Picture>> {
        self.faces.picture()
    }

    /// A small square picture to choose by.
    pub fn preview(&self, face: Face) -> Option<&Arc<Picture>> {
        self.faces.preview(face)
    }

    /// The figures beside the board, each a value and its name.
    pub fn figures(
        &self,
        preferences: Preferences,
        language: Language,
        now: Instant,
    ) -> Vec<(String, String)> {
        let mut figures = vec![
            (self.moves().len().to_string(), tr!(language, "sliding-moves")),
            (clock_text(self.time()), tr!(language, "sliding-time")),
        ];
        if preferences.moves_left && self.board.size().is_small() {
            let stand_in =
                self.left_before.filter(|_| self.moved_at.is_some_and(|moved| now < moved + STAND_IN));
            let left = self.moves_left().or(stand_in).map_or_else(|| "…".to_owned(), |left| left.to_string());
            figures.push((left, tr!(language, "sliding-left")));
        }
        figures
    }

    /// What [`Command::Solve`](super::Command::Solve) would do.
    pub fn solve_label(&self, language: Language) -> String {
        if self.phase == Phase::Showing {
            tr!(language, "sliding-stop")
        } else {
            tr!(language, "sliding-solve")
        }
    }

    pub fn can_solve(&self) -> bool {
        self.phase != Phase::Solved
    }

    /// What is going on, in a few words.
    pub fn status(&self, language: Language) -> String {
        match (self.phase, self.hint(), self.advisor.building()) {
            (Phase::Solved, ..) => tr!(language, "sliding-solved"),
            (Phase::Paused, ..) => tr!(language, "sliding-paused"),
            (_, Some((cell, way)), _) => {
                tr!(language, "sliding-hint", tile = self.board.tiles()[cell], way = way.letter().to_string())
            }
            (.., Some(percent)) => tr!(language, "sliding-building", percent = percent),
            _ if self.wants_hint || self.awaits_solution() => tr!(language, "sliding-thinking"),
            (Phase::Showing, ..) => tr!(language, "sliding-showing"),
            _ => match self.seed {
                Some(seed) => {
                    tr!(
                        language,
                        "sliding-seeded",
                        size = size_text(self.board.size()),
                        seed = seed.to_string()
                    )
                }
                None => tr!(language, "sliding-given", size = size_text(self.board.size())),
            },
        }
    }

    pub fn result(&self, language: Language) -> Option<ResultText> {
        let moves = Some(self.moves().len()).filter(|_| self.phase == Phase::Solved)?;
        let headline = match self.sheet.hinted {
            true => tr!(language, "sliding-solved-with-help"),
            false => tr!(language, "sliding-solved-in", time = stopwatch_text(self.time())),
        };
        let detail = match self.advisor.verdict().map(|best| (best.moves.len().min(moves), best.optimal)) {
            None => tr!(language, "tiles-moves", length = moves),
            Some((fewest, true)) if fewest == moves => tr!(language, "sliding-perfect", length = moves),
            Some((fewest, true)) => tr!(language, "sliding-fewest-possible", length = moves, fewest = fewest),
            Some((fewest, false)) => tr!(language, "sliding-fewest-found", length = moves, fewest = fewest),
        };
        Some(ResultText { headline, detail })
    }
}
