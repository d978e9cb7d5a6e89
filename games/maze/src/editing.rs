//! Going into the editor, and its commands.

use std::sync::Arc;

use qiyuan_maze::Maze;
use qiyuan_play::*;

use crate::command::MazeCommand;
use crate::editor::{self, Editor};
use crate::game::{MazeGame, Mode};
use crate::map::{FindWay, Origin};
use crate::walk::Walk;

impl MazeGame {
    pub(crate) fn begin_editing(&mut self, context: &Context) {
        let Some(level) = self.map.maze.to_level().or_else(|| Maze::empty_level(editor::USUAL_SIZE)) else {
            return;
        };
        let is_own = matches!(self.map.origin, Origin::Editor);
        self.rewind();
        self.map.origin = Origin::Editor;
        if !is_own {
            self.meta = GameMeta::default();
            self.show_level(Arc::new(level), context);
        }
        self.mode = Mode::Editing(Editor::new(&self.map.maze));
    }

    pub(crate) fn apply_editing(&mut self, command: MazeCommand, context: &Context) {
        let (Mode::Editing(editor), level) = (&mut self.mode, &self.map.maze) else { return };
        let edited = match command {
            MazeCommand::Press(cell) => Some(editor.press(level, cell)),
            MazeCommand::Drag(cell) => Some(editor.drag(level, cell)),
            MazeCommand::Confirm => Some(editor.press(level, editor.cursor(level))),
            MazeCommand::ClearLevel | MazeCommand::Resize(_) => {
                editor.end_stroke();
                if let MazeCommand::Resize(size) = command {
                    editor::resized(level, size)
                } else {
                    Maze::empty_level(level.size())
                }
            }
            MazeCommand::Move(direction) => return editor.move_cursor(level, direction),
            MazeCommand::Brush(brush) => return editor.brush = brush,
            MazeCommand::Leave => return self.rewind(),
            _ => None,
        };
        if let Some(edited) = edited.filter(|edited| *edited != **level) {
            editor.remember(level);
            self.show_level(Arc::new(edited), context);
            self.meta.changed();
        }
    }

    pub(crate) fn show_level(&mut self, level: Arc<Maze>, context: &Context) {
        self.walk = Walk::new(&level);
        self.measuring = context.start(FindWay { maze: Arc::clone(&level), from: level.start(), to: None });
        self.map.replace_maze(level);
    }
}
