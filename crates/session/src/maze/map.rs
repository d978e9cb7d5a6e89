//! The maze in play, and where it came from.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use qiyuan_maze::{Maze, Recipe};
use serde::{Deserialize, Serialize};

use crate::keeping::Blob;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Origin {
    Generated {
        recipe: Recipe,
        seed: u64,
    },
    /// From 0.
    Course(usize),
    /// A file's name, or nothing for pasted text.
    File(String),
    Folder {
        files: Vec<String>,
        index: usize,
    },
    Editor,
}

#[derive(Clone)]
pub(super) struct Map {
    pub maze: Arc<Maze>,
    pub origin: Origin,
    /// The moves from the start to the exit, if there is a way.
    pub shortest: Option<usize>,
    /// The maze as JSON, for the store.
    pub stored: Blob,
}

impl Map {
    pub fn new(maze: Maze, origin: Origin) -> Map {
        let maze = Arc::new(maze);
        Map { shortest: shortest(&maze), stored: stored(&maze), maze, origin }
    }

    pub fn generate(recipe: Recipe, seed: u64, stop: &AtomicBool) -> Option<Map> {
        let maze = recipe.plan().ok()?.generate_while(seed, &mut |_| !stop.load(Ordering::Relaxed))?;
        Some(Map::new(maze, Origin::Generated { recipe, seed }))
    }
}

pub(super) fn shortest(maze: &Maze) -> Option<usize> {
    maze.shortest_path(maze.start()).map(|path| path.len() - 1)
}

pub(super) fn stored(maze: &Arc<Maze>) -> Blob {
    let maze = Arc::clone(maze);
    Blob::lazy(move || serde_json::to_vec(&*maze).expect("a maze is plain data"))
}
