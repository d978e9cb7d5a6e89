//! Keeps a search for the best lines going for the position on the board.

use std::time::Duration;

use qiyuan_gomoku::{Point, Position};
use qiyuan_library::Evaluation;
use qiyuan_play::*;

use super::line_jobs::{AskEngine, BestLines, SearchLines};
use super::preferences::Preferences;
use crate::board::Board;
use crate::engines::{Engines, OtherEngine};
use crate::marks::PointMark;

/// A shallower search is sooner repeated than fetched.
const LEAST_DEPTH_KEPT: u32 = 12;

/// What a click does to a move, in place of playing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    Bar,
    SingleOut,
}

#[derive(Default)]
pub struct LineFinder {
    pub search: Option<Search>,
    pub picks: Picks,
    pub seeks_even: bool,
    /// An earlier search of the position, while it is deeper than this one.
    pub remembered: Option<BestLines>,
    /// Holds another engine's running program.
    engine_queue: JobQueue,
}

pub struct Search {
    request: SearchLines,
    pub engine: Option<OtherEngine>,
    pub job: Pending<Result<BestLines, Message>>,
    pub found: BestLines,
}

/// The moves that are barred or singled out. They last while their position is on the board.
#[derive(Default)]
pub struct Picks {
    position: Option<Position>,
    pub picking: Option<Filter>,
    pub points: Vec<(Point, Filter)>,
}

impl Picks {
    pub fn toggle(&mut self, point: Point, filter: Filter) {
        let is_picked = self.points.contains(&(point, filter));
        self.points.retain(|pick| pick.0 != point);
        self.points.extend((!is_picked).then_some((point, filter)));
    }

    pub fn marks(&self) -> Vec<(Point, PointMark)> {
        let mark = |filter| if filter == Filter::Bar { PointMark::Barred } else { PointMark::SingledOut };
        self.points.iter().map(|&(point, filter)| (point, mark(filter))).collect()
    }

    fn of(&self, filter: Filter) -> Vec<Point> {
        self.points.iter().filter(|pick| pick.1 == filter).map(|pick| pick.0).collect()
    }
}

impl LineFinder {
    /// Whether the lines are simply the best, so that the first says what the position is worth.
    pub fn is_plain(&self) -> bool {
        self.picks.points.is_empty() && !self.seeks_even
    }

    /// Shows the `known` lines until the search has passed them, and from then on returns the search's.
    pub fn compare_with(&mut self, known: Option<&Evaluation>) -> Option<Evaluation> {
        self.remembered = None;
        let search = self.search.as_ref().filter(|search| self.is_plain() && search.engine.is_none())?;
        let found = search.found.evaluation().filter(|found| !found.lines.is_empty());
        let is_passed =
            |known: &&Evaluation| found.as_ref().is_some_and(|found| !known.is_deeper_than(found));
        if let Some(known) = known.filter(|known| !is_passed(known)) {
            // Fewer lines than were asked for are no use, however deep.
            let has_enough = known.lines.len() >= search.found.lines.len();
            self.remembered = has_enough.then(|| BestLines::first_of(known, search.request.lines));
            return None;
        }
        found
            .filter(|found| known.is_none_or(|known| found.is_deeper_than(known)))
            .filter(|found| found.depth >= LEAST_DEPTH_KEPT || found.lines[0].mate.is_some())
    }

    /// Ends the search, and another engine's program.
    pub fn stand_by(&mut self) {
        (self.search, self.remembered, self.engine_queue) = (None, None, JobQueue::default());
    }

    /// The built-in engine works in `queue`.
    pub fn poll(&mut self, board: &Board, is_wanted: bool, queue: &JobQueue, context: &mut Context) {
        let position = board.position();
        if self.picks.position.as_ref() != Some(position) {
            self.picks = Picks { position: Some(position.clone()), ..Picks::default() };
        }
        let chosen: Preferences = context.settings.get();
        let request = SearchLines {
            position: position.clone(),
            lines: chosen.lines.into(),
            time: (chosen.seconds > 0).then(|| Duration::from_secs(chosen.seconds.into())),
            only: self.picks.of(Filter::SingleOut),
            barred: self.picks.of(Filter::Bar),
            seeks_even: self.seeks_even,
        };
        // The protocol can ask only for the best move.
        let engine =
            context.settings.get::<Engines>().get(chosen.engine).filter(|_| self.is_plain()).cloned();
        self.search.take_if(|search| !is_wanted || (&search.request, &search.engine) != (&request, &engine));
        match &mut self.search {
            Some(search) => {
                search.found =
                    context.outcome(&mut search.job).unwrap_or_else(|| std::mem::take(&mut search.found))
            }
            None if is_wanted => {
                let job = match engine.clone() {
                    Some(engine) => {
                        let (position, moves) = (position.clone(), board.played().to_vec());
                        context.start_in(
                            &self.engine_queue,
                            AskEngine { engine, position, moves, time: request.time },
                        )
                    }
                    None => context.start_in(queue, request.clone()),
                };
                self.search = Some(Search { request, engine, job, found: BestLines::default() });
            }
            None => {}
        }
    }
}
