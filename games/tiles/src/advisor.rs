//! What the solver says about a game, worked out in the background.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use qiyuan_play::*;
use qiyuan_tiles::{Board, Control, Direction as Way, Moves, Progress, Size, Solver};
use serde::{Deserialize, Serialize};

/// For a board that is too large to solve optimally.
const THINKING_TIME: Duration = Duration::from_secs(1);

/// The job that loads or builds the tables for a size. It reports the percentage that is built.
#[derive(Serialize, Deserialize)]
pub struct PrepareTables(#[serde(with = "stored::text")] Size);

impl Job for PrepareTables {
    type Answer = Result<u64, Message>;

    fn run(self, worker: &mut Worker<Self::Answer>) -> Self::Answer {
        let (report, stop, reported) = (worker.report, worker.stop, AtomicU64::new(0));
        let progress = |progress: Progress<'_>| {
            if let Progress::Building { done, total } = progress
                && let percent = 100 * done / total
                && reported.swap(percent, Relaxed) != percent
            {
                report(Ok(percent));
            }
        };
        solver(worker)
            .prepare(self.0, &Control::new(stop).reporting(&progress))
            .map(|()| 100)
            .map_err(Message::of)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Solve(#[serde(with = "stored::text")] Board);

#[derive(Serialize, Deserialize)]
pub struct Solution {
    #[serde(with = "stored::text")]
    pub moves: Moves,
    pub optimal: bool,
}

impl Job for Solve {
    type Answer = Result<Solution, Message>;

    fn run(self, worker: &mut Worker<Self::Answer>) -> Self::Answer {
        let (control, solver) = (Control::new(worker.stop), solver(worker));
        let found = if self.0.size().is_small() {
            solver.optimal(&self.0, &control)
        } else {
            solver.within(&self.0, THINKING_TIME, &control)
        };
        found.map(|found| Solution { moves: found.moves, optimal: found.optimal }).map_err(Message::of)
    }
}

/// The job that finds the wasted moves of a solve, counted through all its boards.
#[derive(Serialize, Deserialize)]
pub struct FindWaste(pub Vec<Solved>);

#[derive(Serialize, Deserialize)]
pub struct Solved(#[serde(with = "stored::text")] pub Board, #[serde(with = "stored::text")] pub Moves);

impl Job for FindWaste {
    type Answer = Result<Vec<usize>, Message>;

    fn run(self, worker: &mut Worker<Self::Answer>) -> Self::Answer {
        let (control, solver) = (Control::new(worker.stop), solver(worker));
        let (mut wasted, mut before) = (Vec::new(), 0);
        for Solved(start, moves) in &self.0 {
            wasted.extend(
                solver
                    .wasted_moves(start, moves, &control)
                    .map_err(Message::of)?
                    .iter()
                    .map(|index| before + index),
            );
            before += moves.len();
        }
        Ok(wasted)
    }
}

#[expect(
    clippy::disallowed_methods,
    reason = "the solver maps its tables into memory, from the host's cache folder"
)]
fn solver<'a, Answer>(worker: &'a mut Worker<Answer>) -> &'a Solver {
    worker
        .cache
        .get_or_insert_with(|| Solver::new(worker.files.cache_folder().map(|folder| folder.path().into())))
}

#[derive(Default)]
pub struct Advisor {
    /// Its jobs share one solver, with the tables.
    queue: JobQueue,
    /// The size whose tables are loaded, or being loaded. No move cancels that, or it might never end.
    prepared: Option<Size>,
    preparing: Pending<Result<u64, Message>>,
    percent: u64,
    /// A solution from the board as it stands. It is kept for as long as it is followed: on a large board,
    /// a new one for each move could lead in circles.
    plan: Option<VecDeque<Way>>,
    planning: Pending<Result<Solution, Message>>,
    /// A solution from the start.
    best: Option<Solution>,
    finding_best: Pending<Result<Solution, Message>>,
    /// After a failure nothing more is tried for this board, or it would be tried again without end.
    has_failed: bool,
}

impl Advisor {
    pub fn for_another_game(self) -> Advisor {
        let Advisor { queue, prepared, preparing, percent, .. } = self;
        Advisor { queue, prepared, preparing, percent, ..Advisor::default() }
    }

    pub fn plan(&self) -> Option<&VecDeque<Way>> {
        self.plan.as_ref()
    }

    pub fn best(&self) -> Option<&Solution> {
        self.best.as_ref()
    }

    /// How far the tables are, while they are being built.
    pub fn building(&self) -> Option<u64> {
        (self.preparing.is_running() && self.percent > 0).then_some(self.percent)
    }

    /// A move has been made.
    pub fn follow(&mut self, way: Way) {
        (self.planning, self.has_failed) = (Pending::default(), false);
        if self.plan.as_mut().and_then(VecDeque::pop_front) != Some(way) {
            self.plan = None;
        }
    }

    /// Takes the answers that have come. Returns whether all is well.
    pub fn collect(&mut self, context: &mut Context) -> bool {
        let mut failure = None;
        self.percent = answer(&mut self.preparing, &mut failure).unwrap_or(self.percent);
        if let Some(solution) = answer(&mut self.planning, &mut failure) {
            self.plan = Some(solution.moves.iter().copied().collect());
        }
        self.best = answer(&mut self.finding_best, &mut failure).or(self.best.take());
        if let Some(failure) = failure {
            self.has_failed = true;
            context.tell(Tone::Error, failure);
        }
        !self.has_failed
    }

    pub fn plan_for(&mut self, board: &Board, context: &Context) {
        if self.plan.is_none() && !self.planning.is_running() {
            self.planning = self.solve(board, context);
        }
    }

    pub fn find_best(&mut self, start: &Board, context: &Context) {
        if self.best.is_none() && !self.finding_best.is_running() {
            self.finding_best = self.solve(start, context);
        }
    }

    /// For a job that needs the same tables.
    pub fn start<J: Job>(&self, job: J, context: &Context) -> Pending<J::Answer> {
        context.start_in(&self.queue, job)
    }

    /// Starts the search, or else the loading of the tables that it has to wait for.
    fn solve(&mut self, board: &Board, context: &Context) -> Pending<Result<Solution, Message>> {
        if self.prepared.replace(board.size()) != Some(board.size()) {
            (self.preparing, self.percent) = (context.start_in(&self.queue, PrepareTables(board.size())), 0);
        }
        if self.preparing.is_running() || self.has_failed {
            return Pending::default();
        }
        context.start_in(&self.queue, Solve(board.clone()))
    }
}

fn answer<T>(job: &mut Pending<Result<T, Message>>, failure: &mut Option<Message>) -> Option<T> {
    job.take()?.flatten().map_err(|cause| *failure = Some(cause)).ok()
}
