//! What the solver says about a game, worked out in the background.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use qiyuan_tiles::{Board, Control, Direction as Way, Progress, Size, Solution, SolveError, Solver};

use crate::context::Context;
use crate::job::Job;
use crate::{Message, Tone};

/// For a board that is too large to solve optimally.
const THINKING_TIME: Duration = Duration::from_secs(1);
/// How often the progress of the tables is shown.
const PROGRESS_TICK: Duration = Duration::from_millis(150);

type Answer<T> = Option<Job<Result<T, SolveError>>>;

#[derive(Default)]
pub(super) struct Advisor {
    solver: Option<Arc<Solver>>,
    /// The size whose tables are loaded, or being loaded. No move cancels that, or it might never end.
    prepared: Option<Size>,
    preparing: Answer<()>,
    percent: Arc<AtomicU64>,
    /// When the tables were last seen to be unfinished, and how far they were.
    last_look: Option<(Instant, u64)>,
    /// A solution from the board as it stands. It is kept for as long as it is followed: on a large board,
    /// a new one for each move could lead in circles.
    plan: Option<VecDeque<Way>>,
    planning: Answer<Solution>,
    /// A solution from the start.
    verdict: Option<Solution>,
    judging: Answer<Solution>,
    /// After a failure nothing more is tried for this board, or it would be tried again without end.
    has_failed: bool,
}

impl Advisor {
    pub fn for_another_game(self) -> Advisor {
        Advisor { plan: None, planning: None, verdict: None, judging: None, has_failed: false, ..self }
    }

    pub fn plan(&self) -> Option<&VecDeque<Way>> {
        self.plan.as_ref()
    }

    pub fn verdict(&self) -> Option<&Solution> {
        self.verdict.as_ref()
    }

    /// How far the tables are, while they are being built.
    pub fn building(&self) -> Option<u64> {
        self.last_look.map(|(_, percent)| percent).filter(|&percent| percent > 0)
    }

    pub fn next_wake(&self) -> Option<Instant> {
        self.last_look.map(|(then, _)| then + PROGRESS_TICK)
    }

    /// A move has been made.
    pub fn follow(&mut self, way: Way) {
        (self.planning, self.has_failed) = (None, false);
        if self.plan.as_mut().and_then(VecDeque::pop_front) != Some(way) {
            self.plan = None;
        }
    }

    /// Takes the answers that have come. Returns whether all is well.
    pub fn collect(&mut self, context: &mut Context) -> bool {
        let mut failure = None;
        answer(&mut self.preparing, &mut failure);
        self.last_look = self.preparing.as_ref().map(|_| (context.now, self.percent.load(Relaxed)));
        if let Some(solution) = answer(&mut self.planning, &mut failure) {
            self.plan = Some(solution.moves.iter().copied().collect());
        }
        self.verdict = answer(&mut self.judging, &mut failure).or(self.verdict.take());
        if let Some(failure) = failure {
            self.has_failed = true;
            context.tell(Tone::Error, failure);
        }
        !self.has_failed
    }

    pub fn plan_for(&mut self, board: &Board, context: &Context) {
        if self.plan.is_none() && self.planning.is_none() {
            self.planning = self.solve(board, context);
        }
    }

    pub fn judge(&mut self, start: &Board, context: &Context) {
        if self.verdict.is_none() && self.judging.is_none() {
            self.judging = self.solve(start, context);
        }
    }

    /// Starts the search, or else the loading of the tables that it has to wait for.
    fn solve(&mut self, board: &Board, context: &Context) -> Answer<Solution> {
        let solver = self.solver.get_or_insert_with(|| Arc::new(Solver::new(context.cache.clone())));
        let (solver, board, size) = (Arc::clone(solver), board.clone(), board.size());
        if self.prepared.replace(size) != Some(size) {
            self.percent = Arc::default();
            let percent = Arc::clone(&self.percent);
            let report = move |progress: Progress<'_>| {
                if let Progress::Building { done, total } = progress {
                    percent.store(100 * done / total, Relaxed);
                }
            };
            let prepare = move |stop: &_| solver.prepare(size, &Control::new(stop).reporting(&report));
            self.preparing = Some(context.spawn(move |worker| prepare(&worker.stop)));
            self.last_look = Some((context.now, 0));
            return None;
        }
        (self.preparing.is_none() && !self.has_failed).then(|| {
            context.spawn(move |worker| match Control::new(&worker.stop) {
                control if size.is_small() => solver.optimal(&board, &control),
                control => solver.within(&board, THINKING_TIME, &control),
            })
        })
    }
}

fn answer<T: Send + 'static>(job: &mut Answer<T>, failure: &mut Option<Message>) -> Option<T> {
    let answer = Job::finished(job)?.and_then(|answer| answer.map_err(Message::of));
    answer.map_err(|cause| *failure = Some(cause)).ok()
}
