//! The maze in play, and where it came from.

use std::cell::OnceCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use qiyuan_maze::{Algorithm, Cell, Ends, Maze, Recipe, Size};
use qiyuan_play::*;
use serde::{Deserialize, Serialize};

use crate::course::{self, COURSE_LENGTH, Course, STAGES, Stage};
use crate::locks::{self, Lock};
use crate::outline::Outline;

/// A random seed is below this, so that it is easy to read out and type.
pub const SEEDS: u64 = 1_000_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Generated {
        recipe: Recipe,
        seed: u64,
        #[serde(default, skip_serializing_if = "Outline::is_none")]
        outline: Outline,
    },
    /// With the stage's id.
    Course(usize),
    /// A file's name, or nothing for pasted text.
    File(String),
    Folder {
        files: Vec<FileId>,
        index: usize,
    },
    Editor,
}

/// What a maze like the one in play is made from.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Source {
    pub recipe: Recipe,
    pub outline: Outline,
    pub seed: u64,
}

/// The course, or the levels of a folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Series {
    /// From 0.
    pub index: usize,
    pub length: usize,
    /// How many can be chosen.
    pub open: usize,
}

impl Series {
    pub fn next(self) -> Option<usize> {
        Some(self.index + 1).filter(|&next| next < self.open)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Map {
    pub maze: Arc<Maze>,
    pub origin: Origin,
    pub locks: Vec<Lock>,
    /// To be shaded.
    pub holes: Vec<Cell>,
    /// The moves from the start to the exit, with those for the keys, if there is a way.
    pub shortest: Option<usize>,
    /// The maze as JSON, until it changes.
    #[serde(skip)]
    json: OnceCell<Blob>,
}

impl Map {
    pub fn new(maze: Maze, origin: Origin) -> Map {
        let locks =
            locks::place(&maze, if let Origin::Course(id) = origin { Stage::with_id(id).doors } else { 0 });
        let detours: usize = locks.iter().map(|lock| lock.detour).sum();
        let shortest = maze.shortest_path(maze.start()).map(|path| path.len() - 1 + detours);
        Map { holes: maze.holes(), maze: Arc::new(maze), origin, locks, shortest, json: OnceCell::new() }
    }

    /// `json` is what the maze was read from.
    pub fn restored(maze: Maze, origin: Origin, json: Blob) -> Map {
        Map { json: json.into(), ..Map::new(maze, origin) }
    }

    /// `place` counts from 0.
    pub fn of_course(place: usize) -> Map {
        let stage = STAGES[place];
        let (plan, seed) = stage.plan(stage.algorithm);
        Map::new(plan.generate(seed), Origin::Course(stage.id))
    }

    pub fn place_in_course(&self) -> Option<usize> {
        if let Origin::Course(id) = self.origin { course::place_of(id) } else { None }
    }

    /// `None` if it was stopped.
    pub fn generate(
        Source { recipe, outline, seed }: Source,
        stop: &AtomicBool,
    ) -> Result<Option<Map>, Message> {
        let maze = recipe
            .plan_with(outline.mask()?.as_ref())
            .map_err(Message::of)?
            .generate_while(seed, &mut |_| !stop.load(Ordering::Relaxed));
        Ok(maze.map(|maze| Map::new(maze, Origin::Generated { recipe, seed, outline })))
    }

    /// Nobody knows how a file's maze was made, so for that it is a usual one of its kind and size.
    pub fn source(&self) -> Source {
        match &self.origin {
            Origin::Generated { recipe, seed, outline } => {
                Source { recipe: *recipe, outline: outline.clone(), seed: *seed }
            }
            Origin::Course(id) => Stage::with_id(*id).source(),
            _ => {
                let side = |length: u32| if self.maze.is_level() { length / 2 } else { length }.max(2);
                let size = Size::new(side(self.maze.floor_size().width), side(self.maze.floor_size().height));
                let weave = if self.maze.crossings() > 0 { 0.6 } else { 0.0 };
                Source {
                    recipe: Recipe::new(self.maze.shape(), size)
                        .with_floors(self.maze.floors())
                        .with_weave(weave),
                    outline: Outline::None,
                    seed: self.shortest.unwrap_or(0) as u64,
                }
            }
        }
    }

    pub fn outline(&self) -> Outline {
        if let Origin::Generated { outline, .. } = &self.origin { outline.clone() } else { Outline::None }
    }

    /// `shortest` is then out of date.
    pub fn replace_maze(&mut self, maze: Arc<Maze>) {
        (self.maze, self.locks, self.holes, self.json) = (maze, Vec::new(), Vec::new(), OnceCell::new());
    }

    pub fn json(&self) -> Blob {
        let maze = Arc::clone(&self.maze);
        self.json
            .get_or_init(|| Blob::lazy(move || serde_json::to_vec(&*maze).expect("a maze is plain data")))
            .clone()
    }

    pub fn seed(&self) -> Option<u64> {
        if let Origin::Generated { seed, .. } = self.origin { Some(seed) } else { None }
    }

    /// The algorithm that made it, or else the usual one.
    pub fn algorithm(&self) -> Algorithm {
        match self.origin {
            Origin::Generated { recipe, .. } => recipe.algorithm,
            Origin::Course(id) => Stage::with_id(id).algorithm,
            _ => Algorithm::default(),
        }
    }

    /// Whether it is a level of the course that is in fog, whatever the settings say.
    pub fn forces_fog(&self) -> bool {
        matches!(self.origin, Origin::Course(id) if Stage::with_id(id).has_fog)
    }

    pub fn series(&self, course: &Course) -> Option<Series> {
        match self.origin {
            Origin::Course(_) => self.place_in_course().map(|index| Series {
                index,
                length: COURSE_LENGTH,
                open: course.open().max(index + 1),
            }),
            Origin::Folder { ref files, index } => {
                Some(Series { index, length: files.len(), open: files.len() })
            }
            _ => None,
        }
    }

    pub fn file_name(&self) -> Option<String> {
        match &self.origin {
            Origin::File(name) if !name.is_empty() => Some(printable(name)),
            Origin::Folder { files, index } => Some(printable(&files[*index].name())),
            _ => None,
        }
    }

    /// For the records.
    pub fn category(&self) -> String {
        match self.origin {
            // No two are alike enough to compare their times.
            Origin::Generated { recipe, ref outline, .. }
                if !outline.is_none() || recipe.ends != Ends::default() =>
            {
                "designed".to_owned()
            }
            Origin::Generated { recipe, .. } => {
                let (shape, size, algorithm) = (recipe.shape.name(), recipe.size, recipe.algorithm.name());
                let plain =
                    format!("{shape}/{}x{}/{algorithm}/{:.0}", size.width, size.height, recipe.loops * 100.0);
                match (recipe.weave * 100.0, recipe.floors, recipe.is_longest) {
                    (0.0, 1, false) => plain,
                    (weave, floors, is_longest) => {
                        format!("{plain}/{weave:.0}/{floors}/{}", if is_longest { "far" } else { "corners" })
                    }
                }
            }
            Origin::Course(id) => format!("course/{}", id + 1),
            Origin::Editor => "editor".to_owned(),
            Origin::File(_) | Origin::Folder { .. } => "level".to_owned(),
        }
    }
}

/// The job that finds the shortest way from a cell to another, or else to an exit.
#[derive(Serialize, Deserialize)]
pub struct FindWay {
    pub maze: Arc<Maze>,
    pub from: Cell,
    pub to: Option<Cell>,
}

impl Job for FindWay {
    type Answer = Option<Vec<Cell>>;

    fn run(self, _: &mut Worker<Self::Answer>) -> Self::Answer {
        self.to.map_or_else(
            || self.maze.shortest_path(self.from),
            |to| locks::way_between(&self.maze, self.from, to),
        )
    }
}
