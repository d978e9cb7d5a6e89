//! What a front end reads in order to draw the game.

use std::path::Path;
use std::time::{Duration, Instant};

use qiyuan_drawing::Point;
use qiyuan_language::{Language, tr};
use qiyuan_maze::{Cell, Maze, Recipe};

use super::map::Origin;
use super::{COURSE_LENGTH, Editor, MazeGame, Mode, Phase, Setup, Watch, course, levels};
use crate::clock_text;
use crate::keeping::Keep;
use crate::notice::printable;

/// How far the player sees in fog, in corridors. In a level a corridor and its wall are two squares.
const SIGHT: f32 = 3.2;
const SIGHT_IN_A_LEVEL: f32 = 5.2;

/// The course, or the levels of a folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Series {
    /// From 0.
    pub index: usize,
    pub length: usize,
    /// How many can be chosen: in the course, those that are done and one more.
    pub open: usize,
}

impl Series {
    pub fn next(self) -> Option<usize> {
        Some(self.index + 1).filter(|&next| next < self.open)
    }
}

impl MazeGame {
    pub fn phase(&self) -> Phase {
        match self.mode {
            _ if self.making.is_some() => Phase::Making,
            Mode::Watching(_) => Phase::Watching,
            Mode::Editing(_) => Phase::Editing,
            Mode::Paused => Phase::Paused,
            Mode::Walking if self.is_finished() => Phase::Finished,
            Mode::Walking => Phase::Walking,
        }
    }

    /// The maze to draw, which in a film is the one at this frame.
    pub fn maze(&self) -> &Maze {
        self.watch().and_then(Watch::film).map_or(&self.map.maze, |film| film.maze())
    }

    /// Changes when another maze comes on screen, but not with a move or a stroke of the brush.
    pub fn identity(&self) -> impl std::hash::Hash + std::fmt::Debug + use<> {
        (self.sheet.slot, self.maze().shape(), self.maze().size())
    }

    pub fn player(&self) -> Cell {
        self.walk.here()
    }

    /// Where the player stands, even while a film of another maze is on screen.
    pub fn player_center(&self) -> Point {
        self.map.maze.center(self.player())
    }

    /// What the view keeps in sight: the player, the editor's cursor, or the algorithm at work.
    pub fn focus(&self) -> Cell {
        match &self.mode {
            Mode::Editing(editor) => editor.cursor(&self.map.maze),
            Mode::Watching(watch) => match watch.film() {
                Some(film) => film.head().unwrap_or(film.maze().exits()[0]),
                None => self.player(),
            },
            _ => self.player(),
        }
    }

    /// When the last move was made, and the cells that it passed from first to last.
    pub fn last_move(&self) -> Option<(Instant, &[Cell])> {
        self.moved.as_ref().map(|(at, cells)| (*at, &cells[..]))
    }

    /// From the start to the player, without the dead ends.
    pub fn trail(&self) -> &[Cell] {
        self.walk.trail()
    }

    /// What Hint or Solve has lit, from the furthest cell to the player's own.
    pub fn lit(&self) -> &[Cell] {
        self.guide.lit()
    }

    pub fn is_solving(&self) -> bool {
        self.guide.is_solving()
    }

    pub fn can_solve(&self) -> bool {
        self.phase() == Phase::Walking
    }

    pub fn solve_label(&self, language: Language) -> String {
        if self.is_solving() { tr!(language, "maze-hide-way") } else { tr!(language, "maze-solve") }
    }

    /// Whether this level of the course is in fog, whatever the settings say.
    pub fn forces_fog(&self) -> bool {
        matches!(self.map.origin, Origin::Course(index) if course::has_fog(index))
    }

    /// In fog, how far from the player things can be seen.
    pub fn sight(&self) -> Option<f32> {
        let has_fog = self.fog || self.forces_fog();
        let sight = if self.map.maze.is_level() { SIGHT_IN_A_LEVEL } else { SIGHT };
        (has_fog && self.phase() == Phase::Walking && !self.is_solving()).then_some(sight)
    }

    pub fn is_visible(&self, cell: Cell) -> bool {
        let maze = &self.map.maze;
        self.sight().is_none_or(|sight| maze.center(cell).distance(maze.center(self.player())) <= sight)
    }

    pub fn steps(&self) -> usize {
        self.walk.steps()
    }

    pub fn time(&self) -> Duration {
        self.sheet.elapsed
    }

    /// The steps from the start to the exit, if there is a way.
    pub fn shortest(&self) -> Option<usize> {
        self.map.shortest
    }

    pub fn seed(&self) -> Option<u64> {
        if let Origin::Generated { seed, .. } = self.map.origin { Some(seed) } else { None }
    }

    /// `chosen`, changed to describe the maze on screen if that was generated and no other is being made.
    pub fn setup(&self, chosen: Setup) -> Setup {
        match self.map.origin {
            Origin::Generated { recipe: Recipe { shape, size, algorithm, loops, .. }, .. }
                if self.making.is_none() =>
            {
                Setup { shape, algorithm, loops: (loops * 100.0).round() as u8, ..chosen.with_size(size) }
            }
            _ => chosen,
        }
    }

    pub fn series(&self) -> Option<Series> {
        match self.map.origin {
            Origin::Course(index) => Some(Series {
                index,
                length: COURSE_LENGTH,
                open: (self.course_done + 1).clamp(index + 1, COURSE_LENGTH),
            }),
            Origin::Folder { ref files, index } => {
                Some(Series { index, length: files.len(), open: files.len() })
            }
            _ => None,
        }
    }

    /// The name of a level of the series.
    pub fn level_name(&self, index: usize, language: Language) -> String {
        match &self.map.origin {
            Origin::Folder { files, .. } if index < files.len() => {
                printable(&levels::name(Path::new(&files[index])))
            }
            _ => tr!(language, "maze-course-level", number = index + 1),
        }
    }

    pub fn watch(&self) -> Option<&Watch> {
        if let Mode::Watching(watch) = &self.mode { Some(watch) } else { None }
    }

    pub fn editor(&self) -> Option<&Editor> {
        if let Mode::Editing(editor) = &self.mode { Some(editor) } else { None }
    }

    pub fn is_printing(&self) -> bool {
        self.printing.is_some()
    }

    pub(super) fn file_name(&self) -> Option<String> {
        match &self.map.origin {
            Origin::File(name) if !name.is_empty() => Some(printable(name)),
            Origin::Folder { index, .. } => Some(self.level_name(*index, Language::English)),
            _ => None,
        }
    }

    /// What this maze is, in a few words.
    pub fn heading(&self, language: Language) -> String {
        let name = match self.map.origin {
            Origin::Course(_) => tr!(language, "maze-course"),
            _ => self
                .file_name()
                .unwrap_or_else(|| MazeGame::category_text(&self.summary().category, language)),
        };
        match self.series() {
            Some(series) => tr!(
                language,
                "maze-in-series",
                name = name,
                number = series.index + 1,
                length = series.length
            ),
            None => name,
        }
    }

    /// Steps, time and the shortest way: each value with its name.
    pub fn figures(&self, language: Language) -> [(String, String); 3] {
        let shortest = self.shortest().filter(|_| self.phase() != Phase::Making);
        [
            (self.steps().to_string(), tr!(language, "maze-steps")),
            (clock_text(self.time()), tr!(language, "maze-time")),
            (
                shortest.map_or_else(|| "–".to_owned(), |steps| steps.to_string()),
                tr!(language, "maze-shortest"),
            ),
        ]
    }

    /// Whether the level can be solved, for the editor.
    pub fn verdict(&self, language: Language) -> String {
        match self.shortest() {
            Some(steps) => tr!(language, "maze-solvable", steps = steps),
            None => tr!(language, "maze-no-way"),
        }
    }

    /// At the exit: a headline, and how the walk compares with the shortest way.
    pub fn result(&self, language: Language) -> Option<(String, String)> {
        let (steps, shortest) = (self.steps(), self.shortest().filter(|_| self.phase() == Phase::Finished)?);
        let headline = match self.series() {
            Some(series) if series.index + 1 == series.length => tr!(language, "maze-series-done"),
            _ => tr!(language, "maze-finished"),
        };
        let time = clock_text(self.time());
        let detail = match steps.saturating_sub(shortest) {
            0 => tr!(language, "maze-by-shortest", steps = steps, time = time),
            more => {
                tr!(language, "maze-by-longer", steps = steps, time = time, more = more, shortest = shortest)
            }
        };
        Some((headline, detail))
    }
}
