//! Watching a generator or a search.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use qiyuan_maze::{Cell, Film, Maze, Recipe, Search, Size};
use qiyuan_play::*;
use serde::{Deserialize, Serialize};

use crate::command::MazeCommand;
use crate::course::Stage;
use crate::film_subject::Subject;
use crate::map::Origin;

/// In frames a second.
pub const SPEEDS: [u32; 9] = [2, 5, 15, 40, 120, 500, 2500, 15_000, 100_000];
/// A film begins at the slowest speed at which it is over in this many seconds.
const USUAL_SECONDS: usize = 25;
/// The screen is drawn no more often than this.
const REDRAW: Duration = Duration::from_millis(25);

/// For each search, the cells that it explores and the length of the way that it finds.
type Comparison = Vec<(Search, usize, Option<usize>)>;

#[derive(Serialize, Deserialize)]
pub struct MakeFilm {
    pub subject: Subject,
    pub maze: Arc<Maze>,
    pub origin: Origin,
    /// Where a search begins.
    pub from: Cell,
    /// For a maze that has no seed of its own.
    pub any_seed: u64,
}

impl Job for MakeFilm {
    type Answer = Option<(Film, Comparison)>;

    fn run(self, worker: &mut Worker<Self::Answer>) -> Self::Answer {
        let MakeFilm { subject, maze, origin, from, any_seed } = self;
        let (plan, seed) = match (subject, origin) {
            (Subject::Search(search), _) => {
                let outcome = |search| {
                    let mut film = maze.explore(search, from);
                    film.seek(film.frames());
                    (search, film.frames(), film.path().len().checked_sub(1))
                };
                return Some((
                    maze.explore(search, from),
                    Search::ALL.iter().copied().map(outcome).collect(),
                ));
            }
            (Subject::Making(algorithm), Origin::Generated { recipe, seed }) => {
                (recipe.with_algorithm(algorithm).plan().ok()?, seed)
            }
            (Subject::Making(algorithm), Origin::Course(id)) => Stage::with_id(id).plan(algorithm),
            // Nobody knows how a file's maze was made, so this makes another of its size.
            (Subject::Making(algorithm), _) => {
                let side = |length: u32| if maze.is_level() { length / 2 } else { length }.max(2);
                let size = Size::new(side(maze.size().width), side(maze.size().height));
                (Recipe::new(maze.shape(), size).with_algorithm(algorithm).plan().ok()?, any_seed)
            }
        };
        Some((plan.film_while(seed, &mut |_| !worker.stop.load(Ordering::Relaxed))?, Vec::new()))
    }
}

pub struct FilmPlayer {
    subject: Subject,
    job: Pending<Option<(Film, Comparison)>>,
    film: Option<Film>,
    comparison: Comparison,
    /// Chosen by the player, or else to suit the film.
    speed: Option<usize>,
    /// While the film runs, the time up to which it has been played.
    played_to: Option<Instant>,
}

impl FilmPlayer {
    /// It keeps the speed that the player chose for the film `before`.
    pub(crate) fn start(job: MakeFilm, before: Option<&FilmPlayer>, context: &Context) -> FilmPlayer {
        let (subject, speed) = (job.subject, before.and_then(|before| before.speed));
        FilmPlayer {
            subject,
            job: context.start(job),
            film: None,
            comparison: Vec::new(),
            speed,
            played_to: None,
        }
    }

    pub(crate) fn set_speed(&mut self, speed: usize) {
        self.speed = Some(speed.min(SPEEDS.len() - 1));
    }

    pub(crate) fn apply(&mut self, command: MazeCommand, now: Instant) {
        match command {
            MazeCommand::Move(Direction::Right) => self.seek(|frame| frame + 1),
            MazeCommand::Move(Direction::Left) => self.seek(|frame| frame.saturating_sub(1)),
            MazeCommand::Move(Direction::Up) => self.set_speed(self.speed() + 1),
            MazeCommand::Move(Direction::Down) => self.set_speed(self.speed().saturating_sub(1)),
            MazeCommand::Speed(speed) => self.set_speed(speed),
            MazeCommand::Seek(frame) => self.seek(|_| frame),
            MazeCommand::Restart => self.seek(|_| 0),
            MazeCommand::Confirm => self.toggle_pause(now),
            _ => {}
        }
    }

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
    pub(crate) fn toggle_pause(&mut self, now: Instant) {
        if let Some(film) = self.film.as_mut().filter(|film| film.is_over()) {
            film.seek(0);
        }
        self.played_to = self.played_to.xor(Some(now));
    }

    pub(crate) fn seek(&mut self, frame: impl FnOnce(usize) -> usize) {
        if let Some(film) = &mut self.film {
            film.seek(frame(film.frame()));
            self.played_to = None;
        }
    }

    fn frame_time(&self) -> Duration {
        Duration::from_secs(1) / SPEEDS[self.speed()]
    }

    pub(crate) fn poll(&mut self, context: &mut Context) {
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

    pub(crate) fn next_wake(&self) -> Option<Instant> {
        Some(self.played_to.filter(|_| self.film.is_some())? + self.frame_time().max(REDRAW))
    }
}
