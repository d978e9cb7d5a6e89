//! Where the player has been.

use qiyuan_maze::{Cell, Maze};

pub struct Walk {
    /// The start, and the cell after each step, with the steps that can be redone.
    cells: Vec<Cell>,
    /// Each step as it is stored: which of the cell's ways it took, as a digit if it begins a move and as a
    /// letter if it goes on with one. Undo takes back a whole move.
    turns: String,
    steps: usize,
    /// The way here, without the dead ends that the player came back from.
    trail: Vec<Cell>,
}

impl Walk {
    pub fn new(maze: &Maze) -> Walk {
        Walk { cells: vec![maze.start()], turns: String::new(), steps: 0, trail: vec![maze.start()] }
    }

    /// `None` if the turns do not fit the maze.
    pub fn replay(maze: &Maze, turns: String, steps: usize) -> Option<Walk> {
        let mut walk = Walk::new(maze);
        for turn in turns.bytes() {
            let nth = turn.checked_sub(if turn.is_ascii_digit() { b'0' } else { b'a' })?;
            walk.cells.push(maze.ways(*walk.cells.last()?).nth(nth.into())?);
        }
        walk.turns = turns;
        (steps < walk.cells.len()).then(|| {
            walk.seek(steps);
            walk
        })
    }

    pub fn here(&self) -> Cell {
        self.cells[self.steps]
    }

    pub fn came_from(&self) -> Option<Cell> {
        Some(self.cells[self.steps.checked_sub(1)?])
    }

    pub fn steps(&self) -> usize {
        self.steps
    }

    pub fn turns(&self) -> &str {
        &self.turns
    }

    pub fn trail(&self) -> &[Cell] {
        &self.trail
    }

    /// Steps that were undone do not count.
    pub fn has_passed(&self, cell: Cell) -> bool {
        self.cells[..=self.steps].contains(&cell)
    }

    pub fn can_undo(&self) -> bool {
        self.steps > 0
    }

    pub fn can_redo(&self) -> bool {
        self.steps < self.turns.len()
    }

    /// Also if those steps have been undone.
    pub fn has_reached_exit(&self, maze: &Maze) -> bool {
        self.cells.last().is_some_and(|&cell| maze.is_exit(cell))
    }

    /// One move, which ends early at an exit. Like undo and redo, it gives the cells passed, with both ends.
    pub fn go(&mut self, maze: &Maze, cells: &[Cell]) -> Vec<Cell> {
        self.cells.truncate(self.steps + 1);
        self.turns.truncate(self.steps);
        let (mut from, mut alphabet) = (self.here(), b'0');
        for &cell in cells {
            let Some(nth) = maze.ways(from).position(|way| way == cell).filter(|_| !maze.is_exit(from))
            else {
                break;
            };
            self.turns.push(char::from(alphabet + nth as u8));
            self.cells.push(cell);
            (from, alphabet) = (cell, b'a');
        }
        self.seek(self.turns.len())
    }

    pub fn undo(&mut self) -> Vec<Cell> {
        self.seek(self.turns[..self.steps].rfind(|turn: char| turn.is_ascii_digit()).unwrap_or(0))
    }

    pub fn redo(&mut self) -> Vec<Cell> {
        let rest = self.turns.bytes().skip(self.steps + 1).take_while(|turn| !turn.is_ascii_digit()).count();
        self.seek(self.turns.len().min(self.steps + 1 + rest))
    }

    fn seek(&mut self, steps: usize) -> Vec<Cell> {
        let mut passed = vec![self.here()];
        while self.steps != steps {
            self.steps = if steps > self.steps { self.steps + 1 } else { self.steps - 1 };
            let here = self.here();
            move_end(&mut self.trail, here);
            passed.push(here);
        }
        passed
    }
}

/// Moves the end of `path` to the cell beside it. Returns whether that was a step back, which shortens it.
pub(super) fn move_end(path: &mut Vec<Cell>, to: Cell) -> bool {
    let goes_back = matches!(path[..], [.., before, _] if before == to);
    if goes_back {
        path.truncate(path.len() - 1)
    } else {
        path.push(to)
    }
    goes_back
}
