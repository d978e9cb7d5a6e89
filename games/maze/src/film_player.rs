//! Watching a generator or a search.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use qiyuan_maze::{Cell, Film, Maze, Search};
use qiyuan_play::*;
use serde::{Deserialize, Serialize};

use crate::command::MazeCommand;
use crate::course::Stage;
use crate::film_subject::Subject;
use crate::map::Source;

/// In frames a second.
pub const SPEEDS: [u32; 9] = [2, 5, 15, 40, 120, 500, 2500, 15_000, 100_000];
/// A film begins at the slowest speed at which it is over in this many seconds.
const USUAL_SECONDS: usize = 25;
/// The screen is drawn no more often than this.
const REDRAW: Duration = Duration::from_millis(25);

/// For each search, the cells that it explores and the length of the way that it finds.
type Comparison = Vec<(Search, u64, Option<usize>)>;

#[derive(Serialize, Deserialize)]
pub struct MakeFilm {
    pub subject: Subject,
    pub beside: Option<Search>,
    pub maze: Arc<Maze>,
    pub source: Source,
    /// The id of the course's level, if it is one.
    pub stage: Option<usize>,
    /// Where a search begins.
    pub from: Cell,
}

impl Job for MakeFilm {
    /// The subject's film, and the one beside it.
    type Answer = Option<(Vec<Film>, Comparison)>;

    fn run(self, worker: &mut Worker<Self::Answer>) -> Self::Answer {
        let MakeFilm { subject, beside, maze, source: Source { recipe, outline, seed }, stage, from } = self;
        let plan = match (subject, stage) {
            (Subject::Search(search), _) => {
                let outcome = |search| {
                    let (explored, way) = maze.search(search, from);
                    (search, explored, way.len().checked_sub(1))
                };
                let films = [search].into_iter().chain(beside).map(|search| maze.explore(search, from));
                return Some((films.collect(), Search::KINDS.iter().copied().map(outcome).collect()));
            }
            (Subject::Making(algorithm), Some(id)) => Stage::with_id(id).plan(algorithm).0,
            (Subject::Making(algorithm), None) => {
                recipe.with_algorithm(algorithm).plan_with(outline.mask().ok()?.as_ref()).ok()?
            }
        };
        Some((vec![plan.film_while(seed, &mut |_| !worker.stop.load(Ordering::Relaxed))?], Vec::new()))
    }
}

pub struct FilmPlayer {
    subject: Subject,
    beside: Option<Search>,
    from: Cell,
    job: Pending<Option<(Vec<Film>, Comparison)>>,
    /// They run frame for frame, and one that is over waits for the other.
    films: Vec<Film>,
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
            beside: job.beside,
            from: job.from,
            job: context.start(job),
            films: Vec::new(),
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
        self.films.first()
    }

    /// The subject's film and the one beside it, each with its name.
    pub fn films(&self) -> impl Iterator<Item = (Subject, &Film)> {
        [self.subject].into_iter().chain(self.beside.map(Subject::Search)).zip(&self.films)
    }

    pub fn beside(&self) -> Option<Search> {
        self.beside
    }

    /// Where a search begins.
    pub fn start_cell(&self) -> Cell {
        self.from
    }

    /// The frame that is shown, and the last.
    pub fn progress(&self) -> (usize, usize) {
        let most = |of: fn(&Film) -> usize| self.films.iter().map(of).max().unwrap_or(0);
        (most(Film::frame), most(Film::frames))
    }

    /// An index into [`SPEEDS`].
    pub fn speed(&self) -> usize {
        let (_, frames) = self.progress();
        let suiting = SPEEDS.iter().position(|&speed| speed as usize * USUAL_SECONDS >= frames);
        self.speed.unwrap_or(suiting.unwrap_or(SPEEDS.len() - 1).max(1))
    }

    pub fn is_running(&self) -> bool {
        self.played_to.is_some()
    }

    /// While a search is watched: for each search, the cells that it explores and the length of its way.
    pub fn comparison(&self) -> &[(Search, u64, Option<usize>)] {
        &self.comparison
    }

    /// How far the film has come: each value with its name.
    pub fn figures(&self, language: Language) -> [(String, String); 2] {
        let (frame, frames) = self.progress();
        // A wall follower comes back to cells, so its frames are steps.
        let is_search = matches!(self.subject, Subject::Search(search) if search != Search::WallFollower)
            && self.beside.is_none();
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
        if self.films.iter().all(Film::is_over) {
            self.show(0);
        }
        self.played_to = self.played_to.xor(Some(now));
    }

    pub(crate) fn seek(&mut self, frame: impl FnOnce(usize) -> usize) {
        self.show(frame(self.progress().0));
        self.played_to = None;
    }

    fn show(&mut self, frame: usize) {
        self.films.iter_mut().for_each(|film| film.seek(frame));
    }

    fn frame_time(&self) -> Duration {
        Duration::from_secs(1) / SPEEDS[self.speed()]
    }

    pub(crate) fn poll(&mut self, context: &mut Context) {
        if let Some((films, comparison)) = context.answer(&mut self.job).flatten() {
            (self.films, self.comparison, self.played_to) = (films, comparison, Some(context.now));
        }
        let frame_time = self.frame_time();
        if let Some(played_to) = self.played_to.filter(|_| !self.films.is_empty()) {
            // A film that was off the screen goes on from where it was.
            let from = played_to.max(context.now.checked_sub(Duration::from_secs(1)).unwrap_or(played_to));
            let frames =
                (context.now.saturating_duration_since(from).as_nanos() / frame_time.as_nanos()) as u32;
            self.show(self.progress().0 + frames as usize);
            self.played_to = (!self.films.iter().all(Film::is_over)).then(|| from + frame_time * frames);
        }
    }

    pub(crate) fn next_wake(&self) -> Option<Instant> {
        Some(self.played_to.filter(|_| !self.films.is_empty())? + self.frame_time().max(REDRAW))
    }
}
