//! How a maze is autosaved, and what the records say of it.

use qiyuan_maze::Maze;
use qiyuan_play::*;
use serde::{Deserialize, Serialize};

use crate::course;
use crate::editor::Editor;
use crate::game::{MazeGame, Mode};
use crate::map::{Map, Origin};
use crate::setup::{check_playable, check_size};
use crate::text;
use crate::walk::Walk;

/// The maze itself is the attachment.
#[derive(Serialize, Deserialize)]
pub struct State {
    origin: Origin,
    turns: String,
    steps: usize,
    editing: bool,
}

impl Persist for MazeGame {
    const NAME: &str = "maze";
    const VERSION: u32 = 1;

    type State = State;

    fn meta(&self) -> &GameMeta {
        &self.meta
    }

    fn meta_mut(&mut self) -> &mut GameMeta {
        &mut self.meta
    }

    fn state(&self) -> State {
        let (turns, steps) = (self.walk.turns().to_owned(), self.walk.steps());
        State { origin: self.map.origin.clone(), turns, steps, editing: self.editor().is_some() }
    }

    fn attachment(&self) -> Option<Blob> {
        Some(self.map.json())
    }

    fn restore(state: State, attachment: Option<Blob>) -> Result<MazeGame, Message> {
        let stored = attachment.unwrap_or_else(|| Blob::new(Vec::new()));
        let maze: Maze = serde_json::from_slice(&stored).map_err(damaged)?;
        check_playable(&maze)?;
        let is_sound = match &state.origin {
            Origin::Generated { recipe, .. } => {
                recipe.check().is_ok() && check_size(recipe.shape, recipe.size).is_ok()
            }
            Origin::Course(id) => course::place_of(*id).is_some(),
            Origin::Folder { files, index } => *index < files.len(),
            Origin::File(_) => true,
            Origin::Editor => maze.is_level(),
        };
        if !is_sound {
            return Err(damaged("origin"));
        }
        let walk = Walk::replay(&maze, state.turns, state.steps).ok_or_else(|| damaged("turns"))?;
        let editing = state.editing && matches!(state.origin, Origin::Editor);
        let mode = if editing { Mode::Editing(Editor::new(&maze)) } else { Mode::Walking };
        let mut game = MazeGame::on(Map::restored(maze, state.origin, stored));
        (game.walk, game.mode) = (walk, mode);
        Ok(game)
    }

    fn summary(&self) -> Summary {
        let result = (self.is_finished() && self.walk.can_undo()).then_some(Verdict::Solved);
        Summary {
            category: self.map.category(),
            title: self.map.file_name().unwrap_or_default(),
            moves: self.walk.steps(),
            result,
        }
    }

    fn category_text(category: &str, language: Language) -> String {
        text::category(category, language)
    }

    fn is_ranked(group: &str) -> bool {
        group.contains('/')
    }
}
