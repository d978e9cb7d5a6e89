//! What a position is worth, by a search and by the solver.

use std::sync::atomic::AtomicBool;

use qiyuan_gomoku::{Move, Point, Position};

use crate::solve::{Kind, Polish};
use crate::{Engine, Limits};

/// The solver's nodes or time, beside those of the search.
const PROOF_SHARE: f32 = 0.5;
/// Below these chances the solver hardly ever finds a win that the search has missed.
const PROMISING: f32 = 0.6;

/// A position, for the side to move.
#[derive(Clone)]
pub struct Appraisal {
    pub win_rate: f32,
    pub line: Vec<Point>,
    /// To the five, if the result is proven.
    pub plies: Option<u32>,
}

impl Appraisal {
    pub fn is_won(&self) -> bool {
        self.win_rate == 1.0
    }

    pub fn is_lost(&self) -> bool {
        self.win_rate == 0.0
    }

    pub fn is_proven(&self) -> bool {
        self.is_won() || self.is_lost()
    }

    /// The position before `turn`, if that is the move to play.
    pub fn reached_by(&self, turn: Move) -> Appraisal {
        let line = turn.point().map_or_else(Vec::new, |point| [&[point][..], &self.line[..]].concat());
        Appraisal { win_rate: 1.0 - self.win_rate, line, plies: self.plies.map(|plies| plies + 1) }
    }

    /// The position after the first move of its line.
    pub fn followed(&self) -> Appraisal {
        let (line, plies) =
            (self.line.iter().skip(1).copied().collect(), self.plies.map(|plies| plies.saturating_sub(1)));
        Appraisal { win_rate: 1.0 - self.win_rate, line, plies }
    }

    pub fn starts_with(&self, turn: Move) -> bool {
        self.line.first().copied() == turn.point()
    }
}

pub fn appraise(engine: &mut Engine, position: &Position, limits: &Limits, stop: &AtomicBool) -> Appraisal {
    let searched = search(engine, position, limits, stop);
    if (PROMISING..1.0).contains(&searched.win_rate)
        && let Some(win) = engine
            .prove(
                position,
                position.to_move(),
                Kind::Threats,
                Polish::Slight,
                &limits.share(PROOF_SHARE),
                stop,
            )
            .win()
    {
        return Appraisal { win_rate: 1.0, line: win.line, plies: Some(win.plies) };
    }
    searched
}

pub fn search(engine: &mut Engine, position: &Position, limits: &Limits, stop: &AtomicBool) -> Appraisal {
    if let Some(winner) = position.outcome().and_then(|outcome| outcome.winner()) {
        return Appraisal {
            win_rate: f32::from(winner == position.to_move()),
            line: Vec::new(),
            plies: Some(0),
        };
    }
    match engine.analyze(position, limits, stop).lines.first() {
        Some(best) => Appraisal {
            win_rate: best.win_rate(),
            line: best.points().to_vec(),
            plies: best.mate().map(i32::unsigned_abs),
        },
        None => Appraisal { win_rate: 0.5, line: Vec::new(), plies: None },
    }
}
