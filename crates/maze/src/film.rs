//! An algorithm's work, recorded so that it can be watched.

use std::collections::HashMap;

use crate::bits::Bits;
use crate::{Cell, Maze};

#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub(crate) enum Step {
    Open(Cell, u8),
    Close(Cell, u8),
    OpenAll,
    /// The algorithm is at this cell, which now counts as reached.
    Enter(Cell),
    /// It is at this cell, and may yet take that back.
    Wander(Cell),
    /// It keeps this cell in mind, or stops doing so. Neither takes a frame.
    Mark(Cell),
    Unmark(Cell),
    /// It keeps the cell in mind, with this value.
    Rate(Cell, u32),
    /// It digs a tunnel under this cell.
    Cross(Cell),
}

impl Step {
    fn is_frame(self) -> bool {
        !matches!(self, Step::Mark(_) | Step::Unmark(_) | Step::Rate(..) | Step::Cross(_))
    }

    /// The same step at another cell.
    pub fn moved(mut self, to: impl Fn(Cell) -> Cell) -> Step {
        use Step::*;
        if let Open(cell, _)
        | Close(cell, _)
        | Enter(cell)
        | Wander(cell)
        | Mark(cell)
        | Unmark(cell)
        | Rate(cell, _)
        | Cross(cell) = &mut self
        {
            *cell = to(*cell);
        }
        self
    }
}

/// A generator or a search at work, which can be shown at any frame.
///
/// It is serialised in order to pass between workers. That form is not checked, and may change.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Film {
    steps: Vec<Step>,
    frames: usize,
    first_passages: Bits,
    /// Whether the crossings are dug in the film, and so are not there at first.
    digs: bool,
    path: Vec<Cell>,
    maze: Maze,
    played: usize,
    frame: usize,
    reached: Bits,
    marked: Bits,
    head: Option<Cell>,
    #[serde(skip)]
    values: HashMap<Cell, u32>,
}

impl Film {
    pub(crate) fn new(maze: Maze, steps: Vec<Step>, path: Vec<Cell>) -> Film {
        let (first_passages, empty) = (maze.passages.clone(), Bits::new(maze.grid.slots()));
        let frames = steps.iter().filter(|step| step.is_frame()).count();
        let (reached, marked) = (empty.clone(), empty);
        let digs = steps.iter().any(|step| matches!(step, Step::Cross(_)));
        Film {
            steps,
            frames,
            first_passages,
            digs,
            path,
            maze,
            played: 0,
            frame: 0,
            reached,
            marked,
            head: None,
            values: HashMap::new(),
        }
    }

    /// The maze as it is at this frame.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// From 0 to [`Film::frames`].
    pub fn frame(&self) -> usize {
        self.frame
    }

    /// For a search, this is the number of cells that it explores. A wall follower takes a frame for each step.
    pub fn frames(&self) -> usize {
        self.frames
    }

    pub fn is_over(&self) -> bool {
        self.frame == self.frames
    }

    /// Where the algorithm is at work.
    pub fn head(&self) -> Option<Cell> {
        self.head.filter(|_| !self.is_over())
    }

    /// Whether the cell has been carved or explored.
    pub fn is_reached(&self, cell: Cell) -> bool {
        self.reached.has(cell)
    }

    /// Whether the algorithm has the cell in mind: on its frontier, or on its walk.
    pub fn is_marked(&self, cell: Cell) -> bool {
        self.marked.has(cell)
    }

    /// How many cells have been carved or explored so far.
    pub fn reached(&self) -> u64 {
        self.reached.count()
    }

    /// What a search has noted for the cell, as [`Search::value`](crate::Search::value) says.
    pub fn value(&self, cell: Cell) -> Option<u32> {
        self.values.get(&cell).copied()
    }

    /// The way that a search found, once it is over.
    pub fn path(&self) -> &[Cell] {
        if self.is_over() { &self.path } else { &[] }
    }

    pub fn seek(&mut self, frame: usize) {
        if frame < self.frame || self.played == 0 {
            self.maze.passages.clone_from(&self.first_passages);
            let empty = Bits::new(self.maze.grid.slots());
            if self.digs {
                self.maze.links.crossings = Some(empty.clone());
            }
            self.values.clear();
            (self.reached, self.marked) = (empty.clone(), empty);
            (self.played, self.frame, self.head) = (0, 0, None);
        }
        while let Some(&step) = self.steps.get(self.played).filter(|s| self.frame < frame || !s.is_frame()) {
            self.play(step);
            self.played += 1;
            self.frame += usize::from(step.is_frame());
        }
    }

    fn play(&mut self, step: Step) {
        match step {
            Step::Open(cell, side) | Step::Close(cell, side) => {
                self.maze.passages.set(self.maze.grid.wall(cell, side), matches!(step, Step::Open(..)));
                self.reached.insert(cell);
                self.play(Step::Enter(self.maze.grid.neighbour(cell, side)));
            }
            Step::OpenAll => {
                self.maze.open_all();
                self.reached.clone_from(&self.maze.cells);
            }
            Step::Enter(cell) => {
                self.reached.insert(cell);
                self.head = Some(cell);
            }
            Step::Wander(cell) => self.head = Some(cell),
            Step::Mark(cell) => self.marked.insert(cell),
            Step::Unmark(cell) => self.marked.remove(cell),
            Step::Rate(cell, value) => {
                self.marked.insert(cell);
                self.values.insert(cell, value);
            }
            Step::Cross(cell) => {
                self.maze.links.crossings.iter_mut().for_each(|crossings| crossings.insert(cell))
            }
        }
    }
}
