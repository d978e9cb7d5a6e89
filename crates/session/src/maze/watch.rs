//! Watching a generator or a search.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use qiyuan_language::{Explain, Language, tr};
use qiyuan_maze::{Algorithm, Film, Recipe, Search};

use super::map::Origin;
use super::{Command, MazeGame, Mode, SEEDS, course};
use crate::Direction;
use crate::context::Context;
use crate::job::{Job, Worker};

/// In frames a second.
pub const SPEEDS: [u32; 9] = [2, 5, 15, 40, 120, 500, 2500, 15_000, 100_000];
/// A film begins at the slowest speed at which it is over in this many seconds.
const USUAL_SECONDS: usize = 25;
/// The screen is drawn no more often than this.
const REDRAW: Duration = Duration::from_millis(25);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Making(Algorithm),
    Search(Search),
}

impl Explain for Subject {
    fn explain(&self, language: Language) -> String {
        match self {
            Subject::Making(algorithm) => {
                tr!(language, "maze-making-with", algorithm = algorithm.explain(language))
            }
            Subject::Search(search) => search.explain(language),
        }
    }
}

/// For each search, the cells that it explores and the length of the way that it finds.
type Comparison = Vec<(Search, usize, Option<usize>)>;

pub struct Watch {
    subject: Subject,
    job: Option<Job<Option<(Film, Comparison)>>>,
    film: Option<Film>,
    comparison: Comparison,
    /// Chosen by the player, or else to suit the film.
    speed: Option<usize>,
    /// While the film runs, the time up to which it has been played.
    played_to: Option<Instant>,
}

impl Watch {
    pub fn subject(&self) -> Subject {
        self.subject
    }

    /// `None` for the moment that it takes to make.
    pub fn film(&self) -> Option<&Film> {
        self.film.as_ref()
    }

    /// An index into [`SPEEDS`].
    pub fn speed(&self) -> usize {
        let frames = self.film.as_ref().map_or(0, Film::frames);
        let suiting = SPEEDS.iter().position(|&speed| speed as usize * USUAL_SECONDS >= frames);
        self.speed.unwrap_or(suiting.unwrap_or(SPEEDS.len() - 1).max(1))
    }

    pub fn is_running(&self) -> bool {
        self.played_to.is_some()
    }

    /// While a search is watched: for each search, the cells that it explores and the length of its way.
    pub fn comparison(&self) -> &[(Search, usize, Option<usize>)] {
        &self.comparison
    }

    /// How far the film has come: each value with its name.
    pub fn figures(&self, language: Language) -> [(String, String); 2] {
        let (frame, frames) = self.film.as_ref().map_or((0, 0), |film| (film.frame(), film.frames()));
        let is_search = matches!(self.subject, Subject::Search(_));
        let name = if is_search { tr!(language, "maze-explored") } else { tr!(language, "maze-frame") };
        [(frame.to_string(), name), (frames.to_string(), tr!(language, "maze-frames"))]
    }

    /// A sentence or two on how the algorithm works.
    pub fn explanation(&self, language: Language) -> String {
        let name = match self.subject {
            Subject::Making(algorithm) => algorithm.name(),
            Subject::Search(search) => search.name(),
        };
        language.text(&format!("maze-how.{name}"), None)
    }

    /// A film that is over starts again.
    pub(super) fn toggle_pause(&mut self, now: Instant) {
        if let Some(film) = self.film.as_mut().filter(|film| film.is_over()) {
            film.seek(0);
        }
        self.played_to = self.played_to.xor(Some(now));
    }

    fn seek(&mut self, frame: impl FnOnce(usize) -> usize) {
        if let Some(film) = &mut self.film {
            film.seek(frame(film.frame()));
            self.played_to = None;
        }
    }

    fn frame_time(&self) -> Duration {
        Duration::from_secs(1) / SPEEDS[self.speed()]
    }

    pub(super) fn poll(&mut self, context: &mut Context) {
        if let Some((film, comparison)) = context.answer(&mut self.job).flatten() {
            (self.film, self.comparison, self.played_to) = (Some(film), comparison, Some(context.now));
        }
        let frame_time = self.frame_time();
        if let (Some(film), Some(played_to)) = (&mut self.film, self.played_to) {
            // A film that was off the screen goes on from where it was.
            let from = played_to.max(context.now.checked_sub(Duration::from_secs(1)).unwrap_or(played_to));
            let frames =
                (context.now.saturating_duration_since(from).as_nanos() / frame_time.as_nanos()) as u32;
            film.seek(film.frame() + frames as usize);
            self.played_to = (!film.is_over()).then(|| from + frame_time * frames);
        }
    }

    pub(super) fn next_wake(&self) -> Option<Instant> {
        Some(self.played_to.filter(|_| self.film.is_some())? + self.frame_time().max(REDRAW))
    }
}

impl MazeGame {
    /// The algorithm that made the maze on screen, or else the usual one.
    pub fn algorithm(&self) -> Algorithm {
        match self.map.origin {
            Origin::Generated { recipe, .. } => recipe.algorithm,
            Origin::Course(index) => course::algorithm(index),
            _ => Algorithm::default(),
        }
    }

    /// What can be watched on the maze on screen.
    pub fn subjects(&self) -> Vec<Subject> {
        let algorithms =
            Algorithm::ALL.iter().copied().filter(|algorithm| algorithm.suits(self.map.maze.shape()));
        Search::ALL.iter().copied().map(Subject::Search).chain(algorithms.map(Subject::Making)).collect()
    }

    /// The search that is being watched gives way to the next, so that one key goes through them all.
    pub fn next_search(&self) -> Subject {
        self.next_like(Subject::Search(Search::BreadthFirst))
    }

    /// The same for the generators, beginning with the maze's own.
    pub fn next_making(&self) -> Subject {
        self.next_like(Subject::Making(self.algorithm()))
    }

    fn next_like(&self, first: Subject) -> Subject {
        let mut alike = self.subjects();
        alike.retain(|subject| std::mem::discriminant(subject) == std::mem::discriminant(&first));
        let watched = self.watch().and_then(|watch| alike.iter().position(|&other| other == watch.subject()));
        watched.map_or(first, |index| alike[(index + 1) % alike.len()])
    }

    pub(super) fn begin_watching(&mut self, subject: Subject, context: &mut Context) {
        if !self.subjects().contains(&subject) {
            return;
        }
        let job = match subject {
            Subject::Making(algorithm) => self.film_making(algorithm, context),
            Subject::Search(search) => self.film_search(search, context),
        };
        // Either film gives the way away.
        self.sheet.hinted |= !self.is_finished();
        self.sheet.touch();
        let speed = self.watch().and_then(|watch| watch.speed);
        let watch =
            Watch { subject, job: Some(job), film: None, comparison: Vec::new(), speed, played_to: None };
        self.mode = Mode::Watching(Box::new(watch));
    }

    fn film_search(&self, search: Search, context: &Context) -> Job<Option<(Film, Comparison)>> {
        let maze = Arc::clone(&self.map.maze);
        let from = if self.is_finished() { maze.start() } else { self.walk.here() };
        context.spawn(move |_| {
            let outcome = |search| {
                let mut film = maze.explore(search, from);
                film.seek(film.frames());
                (search, film.frames(), film.path().len().checked_sub(1))
            };
            Some((maze.explore(search, from), Search::ALL.iter().copied().map(outcome).collect()))
        })
    }

    /// The maze on screen as `algorithm` makes it; for a file, a maze of its size.
    fn film_making(&self, algorithm: Algorithm, context: &mut Context) -> Job<Option<(Film, Comparison)>> {
        let (origin, maze, any_seed) =
            (self.map.origin.clone(), Arc::clone(&self.map.maze), context.seed() % SEEDS);
        context.spawn(move |worker: &Worker| {
            let (plan, seed) = match origin {
                Origin::Generated { recipe, seed } => (recipe.with_algorithm(algorithm).plan().ok()?, seed),
                Origin::Course(index) => course::plan(index, Some(algorithm)),
                _ => {
                    let side = |length: u32| if maze.is_level() { length / 2 } else { length }.max(2);
                    let size = qiyuan_maze::Size::new(side(maze.size().width), side(maze.size().height));
                    (Recipe::new(maze.shape(), size).with_algorithm(algorithm).plan().ok()?, any_seed)
                }
            };
            Some((plan.film_while(seed, &mut |_| !worker.stop.load(Ordering::Relaxed))?, Vec::new()))
        })
    }

    pub(super) fn apply_watching(&mut self, command: Command, context: &Context) {
        let Mode::Watching(watch) = &mut self.mode else { return };
        let fastest = SPEEDS.len() - 1;
        match command {
            Command::Move(Direction::Right) => watch.seek(|frame| frame + 1),
            Command::Move(Direction::Left) => watch.seek(|frame| frame.saturating_sub(1)),
            Command::Move(Direction::Up) => watch.speed = Some(fastest.min(watch.speed() + 1)),
            Command::Move(Direction::Down) => watch.speed = Some(watch.speed().saturating_sub(1)),
            Command::Speed(speed) => watch.speed = Some(speed.min(fastest)),
            Command::Seek(frame) => watch.seek(|_| frame),
            Command::Restart => watch.seek(|_| 0),
            Command::Confirm => watch.toggle_pause(context.now),
            Command::Leave => self.mode = Mode::Walking,
            _ => {}
        }
    }
}
