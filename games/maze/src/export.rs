//! A maze as text or JSON.

use std::sync::Arc;

use qiyuan_maze::Maze;
use qiyuan_play::*;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct ExportMaze {
    pub maze: Arc<Maze>,
    pub as_json: bool,
    pub is_document: bool,
    pub loses_steps: bool,
}

impl Job for ExportMaze {
    type Answer = Result<Exported, Message>;

    fn run(self, _: &mut Worker<Self::Answer>) -> Self::Answer {
        let warnings = self.loses_steps.then(|| message!("maze-saved-without-steps")).into_iter().collect();
        Ok(Exported {
            is_document: self.is_document,
            warnings,
            ..Exported::new(text_or_json(&self.maze, self.as_json)?)
        })
    }
}

pub fn text_or_json(maze: &Maze, as_json: bool) -> Result<Vec<u8>, Message> {
    if !as_json && !maze.fits_a_level() {
        return Err(message!("maze-text-is-square"));
    }
    let mut bytes = Vec::new();
    let written = if as_json { maze.write_json(&mut bytes) } else { maze.write_text(&[], &mut bytes) };
    written.map(|()| bytes).map_err(Message::of)
}
