use std::collections::HashMap;
use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use web_time::Instant;

use crate::optimal::{self, Search, TableSet, Tables, cache};
use crate::puzzle::{Frame, Mirror, Puzzle};
use crate::{Board, Control, Moves, Progress, Size, short};

/// How long an optimal search on a large board does without tables, which take seconds to build.
const BEFORE_TABLES: Duration = Duration::from_millis(300);
/// A longer time than this is as good as for ever, and would overflow the clock.
const LONGEST_TIME: Duration = Duration::from_secs(1 << 30);

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    pub moves: Moves,
    /// Whether it is proven that no solution is shorter.
    pub optimal: bool,
    /// How many positions were looked at.
    pub nodes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    #[error("the board cannot be solved; swapping any two tiles would fix it")]
    Unsolvable,
    #[error("the search was cancelled")]
    Cancelled,
    #[error("the board and the goal are of different sizes")]
    GoalSize,
}

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TablesError {
    #[error("the tables were not finished")]
    Cancelled,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Solves boards, and keeps the tables that it needed for the next ones. Threads can share it.
pub struct Solver {
    folder: Option<PathBuf>,
    loaded: Mutex<HashMap<Frame, Arc<Tables>>>,
}

impl Solver {
    /// Tables are cached in `folder`, or with `None` only in memory.
    pub fn new(folder: Option<PathBuf>) -> Solver {
        Solver { folder, loaded: Mutex::default() }
    }

    /// A shortest solution. Unless the board [is small](Size::is_small), this may take very long.
    pub fn optimal(&self, board: &Board, control: &Control<'_>) -> Result<Solution, SolveError> {
        self.optimal_to(board, &Board::solved(board.size()), control)
    }

    /// As [`Solver::optimal`], for any goal.
    pub fn optimal_to(
        &self,
        board: &Board,
        goal: &Board,
        control: &Control<'_>,
    ) -> Result<Solution, SolveError> {
        let (puzzle, mirror) = mirrored_puzzle(board, goal)?;
        let search = if board.size().is_small() {
            self.tables(puzzle.frame, control)?.search(&puzzle, control)
        } else if board.size().cells() > Tables::MOST_CELLS {
            optimal::without_tables(&puzzle, control)
        } else {
            match optimal::without_tables(&puzzle, &control.until(Instant::now() + BEFORE_TABLES)) {
                found @ Search { moves: Some(_), .. } => found,
                _ => self.tables(puzzle.frame, control)?.search(&puzzle, control),
            }
        };
        let moves = search.moves.ok_or(SolveError::Cancelled)?;
        Ok(Solution { moves: mirror.moves(&moves), optimal: true, nodes: search.nodes })
    }

    /// The shortest solution that can be found in `time`, which leaves out the building of tables.
    /// There is one even with no time at all.
    pub fn within(
        &self,
        board: &Board,
        time: Duration,
        control: &Control<'_>,
    ) -> Result<Solution, SolveError> {
        self.within_to(board, &Board::solved(board.size()), time, control)
    }

    /// As [`Solver::within`], for any goal.
    pub fn within_to(
        &self,
        board: &Board,
        goal: &Board,
        time: Duration,
        control: &Control<'_>,
    ) -> Result<Solution, SolveError> {
        let (puzzle, mirror) = mirrored_puzzle(board, goal)?;
        let tables = board.size().is_small().then(|| self.tables(puzzle.frame, control)).transpose()?;
        let (start, time) = (Instant::now(), time.min(LONGEST_TIME));
        // A proof is likely on a small board. On a large one it comes at once or not at all.
        let proof = match tables {
            Some(tables) => tables.search(&puzzle, &control.until(start + time * 7 / 8)),
            None => optimal::without_tables(&puzzle, &control.until(start + time / 32)),
        };
        if let Some(moves) = proof.moves {
            return Ok(Solution { moves: mirror.moves(&moves), optimal: true, nodes: proof.nodes });
        }
        let (usual, last_moves) = puzzle.by_way_of_the_corner();
        let bound = proof.bound.saturating_sub(last_moves.len());
        let (mut moves, nodes) = short::solve(&usual, bound, start + time, control);
        if control.is_cancelled() {
            return Err(SolveError::Cancelled);
        }
        last_moves.iter().for_each(|&direction| moves.push_or_cancel(direction));
        let optimal = moves.len() == proof.bound;
        Ok(Solution { moves: mirror.moves(&moves), optimal, nodes: proof.nodes + nodes })
    }

    /// Loads or builds the tables of a [small](Size::is_small) size now, rather than on first need.
    pub fn prepare(&self, size: Size, control: &Control<'_>) -> Result<(), SolveError> {
        self.prepare_for(&Board::solved(size), control)
    }

    /// As [`Solver::prepare`], for any goal.
    pub fn prepare_for(&self, goal: &Board, control: &Control<'_>) -> Result<(), SolveError> {
        let (puzzle, _) = mirrored_puzzle(goal, goal)?;
        if goal.size().is_small() { self.tables(puzzle.frame, control).map(drop) } else { Ok(()) }
    }

    /// Makes sure that the cache has a sound copy of these 4×4 tables, and returns its size in bytes.
    /// Once the large ones are there, every solver with the same folder uses them for goals that have the gap in
    /// a corner.
    pub fn build_tables(&self, set: TableSet, control: &Control<'_>) -> Result<u64, TablesError> {
        // Better to fail now than after the work.
        self.folder.as_ref().map(std::fs::create_dir_all).transpose()?;
        let frame = Frame::usual(Size::default());
        let (tables, stored) = self.load_or_build(frame, set, control).ok_or(TablesError::Cancelled)?;
        stored?;
        let bytes = tables.bytes();
        self.loaded().insert(frame, Arc::new(tables));
        Ok(bytes)
    }

    /// Removes every cached table, and returns how many bytes that freed.
    pub fn remove_tables(&self) -> io::Result<u64> {
        self.loaded().clear();
        self.folder.as_deref().map_or(Ok(0), cache::remove_all)
    }

    fn loaded(&self) -> MutexGuard<'_, HashMap<Frame, Arc<Tables>>> {
        self.loaded.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn tables(&self, frame: Frame, control: &Control<'_>) -> Result<Arc<Tables>, SolveError> {
        // A board and its transpose share their tables.
        let frame = frame.min(frame.transposed());
        // The lock is held while building, so that a second thread waits instead of building too.
        let mut loaded = self.loaded();
        if let Some(tables) = loaded.get(&frame) {
            return Ok(Arc::clone(tables));
        }
        let has_large = |folder: &PathBuf| cache::path(folder, frame, TableSet::Large).exists();
        let set =
            if self.folder.as_ref().is_some_and(has_large) { TableSet::Large } else { TableSet::Standard };
        let (tables, stored) = self.load_or_build(frame, set, control).ok_or(SolveError::Cancelled)?;
        if let (Err(error), Some(folder)) = (&stored, &self.folder) {
            (control.report)(Progress::NotCached(folder, error));
        }
        Ok(Arc::clone(loaded.entry(frame).or_insert(Arc::new(tables))))
    }

    /// The tables and whether the cache now has them, unless cancelled.
    fn load_or_build(
        &self,
        frame: Frame,
        set: TableSet,
        control: &Control<'_>,
    ) -> Option<(Tables, io::Result<()>)> {
        if control.is_cancelled() {
            return None;
        }
        let mut tables = Tables::empty(frame, set);
        let path = self.folder.as_ref().map(|folder| cache::path(folder, frame, set));
        if let Some(path) = path.as_ref().filter(|path| path.exists()) {
            match cache::load(path, &mut tables) {
                Ok(()) => return Some((tables, Ok(()))),
                Err(_) => (control.report)(Progress::Damaged(path)),
            }
            tables = Tables::empty(frame, set);
        }
        tables.build(control)?;
        let stored = path.map_or(Ok(()), |path| cache::store(&path, &tables));
        Some((tables, stored))
    }
}

/// The puzzle as the searches want it, and the mirror that turns their moves back.
fn mirrored_puzzle(board: &Board, goal: &Board) -> Result<(Puzzle, Mirror), SolveError> {
    if board.size() != goal.size() {
        return Err(SolveError::GoalSize);
    }
    let puzzle = Puzzle::new(board, goal);
    let mirror = Mirror::for_frame(puzzle.frame);
    if puzzle.is_solvable() { Ok((mirror.puzzle(&puzzle), mirror)) } else { Err(SolveError::Unsolvable) }
}
