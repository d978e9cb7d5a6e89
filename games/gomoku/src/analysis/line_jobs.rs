//! The searches for the best lines, by the built-in engine or by another.

use std::time::Duration;

use qiyuan_engine::matches::Control;
use qiyuan_engine::piskvork::Opinion;
use qiyuan_engine::review::percent;
use qiyuan_engine::{Analysis, Limits};
use qiyuan_gomoku::{Move, Point, Position};
use qiyuan_library::{Evaluation, RatedLine};
use qiyuan_play::*;
use serde::{Deserialize, Serialize};

use crate::engines::OtherEngine;
use crate::study_jobs::engine;

/// Another engine is asked again and again, each time for twice as long, from this to that.
const ROUNDS: [Duration; 2] = [Duration::from_millis(500), Duration::from_secs(1024)];

/// A move, how good it is for the side to move, and the play that is expected to follow.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BestLine {
    points: Vec<Point>,
    /// From 0 to 1. Another engine may give only a score in its own units, or nothing.
    pub chances: Option<f32>,
    score: Option<i32>,
    /// Plies to the five: positive for a win, negative for a loss.
    mate: Option<i32>,
}

impl BestLine {
    pub fn point(&self) -> Point {
        self.points[0]
    }

    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// What to write on its point: `63` for the chances, or `W4` and `L3` for the winner's moves to the five.
    pub fn label(&self, language: Language) -> String {
        match (self.mate, self.chances, self.score) {
            (Some(plies), ..) if plies > 0 => {
                tr!(language, "coach-wins-in", moves = plies.unsigned_abs().div_ceil(2))
            }
            (Some(plies), ..) => tr!(language, "coach-loses-in", moves = plies.unsigned_abs().div_ceil(2)),
            (None, Some(chances), _) => percent(chances).to_string(),
            (None, None, Some(score)) => format!("{score:+}"),
            (None, None, None) => "•".to_owned(),
        }
    }

    /// The same for a list, which has room for a sign of percent.
    pub fn figure(&self, language: Language) -> String {
        self.label(language) + if self.mate.is_none() && self.chances.is_some() { "%" } else { "" }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct BestLines {
    pub depth: Option<u32>,
    pub lines: Vec<BestLine>,
}

impl From<&Analysis> for BestLines {
    fn from(found: &Analysis) -> BestLines {
        let lines = found.lines.iter().map(|line| BestLine {
            points: line.points().to_vec(),
            chances: Some(line.win_rate()),
            score: None,
            mate: line.mate(),
        });
        BestLines { depth: Some(found.depth), lines: lines.collect() }
    }
}

impl BestLines {
    /// `None` for another engine's, which may lack a depth or the chances.
    pub(super) fn evaluation(&self) -> Option<Evaluation> {
        let rated = |line: &BestLine| {
            Some(RatedLine { points: line.points.clone(), chances: line.chances?, mate: line.mate })
        };
        Some(Evaluation { depth: self.depth?, lines: self.lines.iter().map(rated).collect::<Option<_>>()? })
    }

    pub(super) fn first_of(evaluation: &Evaluation, count: usize) -> BestLines {
        let lines = evaluation.lines.iter().filter(|line| !line.points.is_empty()).take(count).cloned();
        let best = |RatedLine { points, chances, mate }| BestLine {
            points,
            chances: Some(chances),
            score: None,
            mate,
        };
        BestLines { depth: Some(evaluation.depth), lines: lines.map(best).collect() }
    }
}

impl From<Opinion> for BestLines {
    fn from(Opinion { line: points, depth, win_rate: chances, mate, score, .. }: Opinion) -> BestLines {
        let line = (!points.is_empty()).then_some(BestLine { points, chances, score, mate });
        BestLines { depth, lines: line.into_iter().collect() }
    }
}

/// Reports the best lines at each depth.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SearchLines {
    pub position: Position,
    pub lines: usize,
    pub time: Option<Duration>,
    pub only: Vec<Point>,
    pub barred: Vec<Point>,
    pub seeks_even: bool,
}

impl SearchLines {
    pub fn search(self, mut limits: Limits, worker: &mut Worker<Result<BestLines, Message>>) -> BestLines {
        let (report, (engine, stop)) = (worker.report, engine(worker));
        (limits.time, limits.lines, limits.only, limits.barred) =
            (self.time, self.lines, self.only, self.barred);
        let progress = |so_far: &Analysis| report(Ok(so_far.into()));
        BestLines::from(&match self.seeks_even {
            true => engine.most_even(&self.position, &limits, stop, progress),
            false => engine.study(&self.position, &limits, stop, progress),
        })
    }
}

impl Job for SearchLines {
    type Answer = Result<BestLines, Message>;

    fn run(self, worker: &mut Worker<Self::Answer>) -> Self::Answer {
        Ok(self.search(Limits::default(), worker))
    }
}

/// Reports another engine's line after each round. Between jobs the program waits in the cache of their queue.
#[derive(Serialize, Deserialize)]
pub struct AskEngine {
    pub engine: OtherEngine,
    pub position: Position,
    pub moves: Vec<Move>,
    pub time: Option<Duration>,
}

impl Job for AskEngine {
    type Answer = Result<BestLines, Message>;

    fn run(self, worker: &mut Worker<Self::Answer>) -> Self::Answer {
        self.ask(worker)
            .map_err(|cause| message!("coach-engine-failed", name = self.engine.name, cause = cause))
    }
}

impl AskEngine {
    fn ask(&self, worker: &mut Worker<Result<BestLines, Message>>) -> Result<BestLines, Message> {
        let running: &mut Option<(FileId, Box<dyn ExternalEngine>)> =
            worker.cache.get_or_insert_with(Option::default);
        let (_, program) = match running.take().filter(|(path, _)| *path == self.engine.path) {
            Some(known) => running.insert(known),
            None => running.insert((
                self.engine.path.clone(),
                worker.programs.start_engine(&self.engine.path).map_err(Message::of)?,
            )),
        };
        let (mut control, mut round) = (Control::default(), ROUNDS[0]);
        // The rounds before the last take as long together as it does.
        let last_round = self.time.map_or(ROUNDS[1], |time| time / 2);
        loop {
            (control.per_move, control.threads) = (Some(round), worker.cores);
            let opinion =
                program.analyze(&self.position, &self.moves, &control, worker.stop).map_err(Message::of)?;
            round *= 2;
            if opinion.mate.is_some() || round > last_round {
                return Ok(opinion.into());
            }
            (worker.report)(Ok(opinion.into()));
        }
    }
}
