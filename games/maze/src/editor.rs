//! The level editor. The level being edited is the game in play, so it is autosaved and saved like any other.

use std::ops::RangeInclusive;
use std::sync::Arc;

use qiyuan_maze::{Cell, Maze, Size};
use qiyuan_play::*;

use crate::setup::MAX_SIDE;

/// The sides that a level can be given.
pub const EDITOR_SIDES: RangeInclusive<u32> = 4..=2 * MAX_SIDE + 1;
pub const USUAL_SIZE: Size = Size::new(21, 21);
const MOST_UNDOS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Wall,
    Floor,
    Start,
    Exit,
}

impl Brush {
    pub const ALL: [Brush; 4] = [Brush::Wall, Brush::Floor, Brush::Start, Brush::Exit];
}

impl Explain for Brush {
    fn explain(&self, language: Language) -> String {
        match self {
            Brush::Wall => tr!(language, "maze-brush.wall"),
            Brush::Floor => tr!(language, "maze-brush.floor"),
            Brush::Start => tr!(language, "maze-brush.start"),
            Brush::Exit => tr!(language, "maze-brush.exit"),
        }
    }
}

pub struct Editor {
    pub(crate) brush: Brush,
    cursor: (u32, u32),
    /// Whether the stroke under way has changed anything yet.
    has_painted: bool,
    pub(crate) history: History<Arc<Maze>>,
}

impl Editor {
    pub(crate) fn new(level: &Maze) -> Editor {
        let (brush, cursor) = (Brush::Wall, level.place(level.start()));
        Editor { brush, cursor, has_painted: false, history: History::default() }
    }

    pub fn brush(&self) -> Brush {
        self.brush
    }

    pub(crate) fn cursor(&self, level: &Maze) -> Cell {
        let Size { width, height } = level.size();
        level.cell(self.cursor.0.min(width - 1), self.cursor.1.min(height - 1)).unwrap_or(level.start())
    }

    /// The level before the last stroke, or with `Redo` after the next.
    pub(crate) fn undo_or_redo(&mut self, action: CommonAction, level: &Arc<Maze>) -> Option<Arc<Maze>> {
        self.end_stroke();
        if action == CommonAction::Undo {
            self.history.undo_from(Arc::clone(level))
        } else {
            self.history.redo_from(Arc::clone(level))
        }
    }

    pub(crate) fn end_stroke(&mut self) {
        self.has_painted = false;
    }

    /// To be called before each change. A whole stroke is one step to undo.
    pub(crate) fn remember(&mut self, level: &Arc<Maze>) {
        if !std::mem::replace(&mut self.has_painted, true) {
            self.history.record(Arc::clone(level));
            self.history.keep_last(MOST_UNDOS);
        }
    }

    pub(crate) fn press(&mut self, level: &Maze, cell: Cell) -> Maze {
        (self.has_painted, self.cursor) = (false, level.place(cell));
        self.drag(level, cell)
    }

    /// Paints from the cursor to `to`, from square to square, so that a quick stroke leaves no gap.
    pub(crate) fn drag(&mut self, level: &Maze, to: Cell) -> Maze {
        let (mut painted, (to_x, to_y)) = (level.clone(), level.place(to));
        let (mut x, mut y) = level.place(self.cursor(level));
        let (across, down) = (u64::from(x.abs_diff(to_x)), u64::from(y.abs_diff(to_y)));
        self.cursor = (to_x, to_y);
        while let Some(cell) = level.cell(x, y) {
            match self.brush {
                Brush::Wall | Brush::Floor => painted.set_block(cell, self.brush == Brush::Wall),
                Brush::Start if cell == to => painted.set_start(cell),
                Brush::Exit if cell == to => painted.set_exit(cell),
                _ => {}
            }
            let towards = |from: u32, to: u32| if to > from { from + 1 } else { from - 1 };
            if cell == to {
                break;
            } else if x != to_x && u64::from(x.abs_diff(to_x)) * down >= u64::from(y.abs_diff(to_y)) * across
            {
                x = towards(x, to_x);
            } else {
                y = towards(y, to_y);
            }
        }
        painted
    }

    pub(crate) fn move_cursor(&mut self, level: &Maze, direction: Direction) {
        let (x, y) = level.place(self.cursor(level));
        self.cursor = match direction {
            Direction::Up => (x, y.saturating_sub(1)),
            Direction::Down => (x, y + 1),
            Direction::Left => (x.saturating_sub(1), y),
            Direction::Right => (x + 1, y),
        };
    }
}

/// The level in a new outer wall, with all of its inside that still fits.
pub(crate) fn resized(level: &Maze, size: Size) -> Option<Maze> {
    let side = |length: u32| length.clamp(*EDITOR_SIDES.start(), *EDITOR_SIDES.end());
    let mut resized = Maze::empty_level(Size::new(side(size.width), side(size.height)))?;
    let (old, new) = (level.size(), resized.size());
    let (columns, rows) = (1..old.width.min(new.width) - 1, 1..old.height.min(new.height) - 1);
    let moved = |cell, resized: &Maze| {
        let (x, y) = level.place(cell);
        resized.cell(x.clamp(1, new.width - 2), y.clamp(1, new.height - 2))
    };
    // The start twice, because the first time the exit may be in its way.
    resized.set_start(moved(level.start(), &resized)?);
    resized.set_exit(moved(level.exits()[0], &resized)?);
    resized.set_start(moved(level.start(), &resized)?);
    for (x, y) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
        if !level.is_floor(level.cell(x, y)?) {
            resized.set_block(resized.cell(x, y)?, true);
        }
    }
    Some(resized)
}
