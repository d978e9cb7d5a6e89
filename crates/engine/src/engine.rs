//! Sets a search up, runs it on one or more threads, and keeps what one search can leave to the next.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use qiyuan_gomoku::{Point, Position};

use crate::board::Board;
use crate::model::Model;
use crate::parameters::Parameters;
use crate::search::{Finding, Memory, PositionCache, RootMove, Searcher, Shared};
use crate::simd::Cpu;
use crate::table::Table;
use crate::weights::Weights;
use crate::{Analysis, Limits, Line};

pub struct Engine {
    pub(crate) weights: Arc<Weights>,
    pub(crate) parameters: Parameters,
    pub(crate) cpu: Cpu,
    pub(crate) threads: usize,
    pub(crate) hash_bytes: usize,
    table: Option<Table>,
    positions: Option<PositionCache>,
    /// One for each thread of the last search.
    memories: Vec<Memory>,
    model: Option<Arc<Model>>,
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::new()
    }
}

impl Engine {
    pub const DEFAULT_HASH_BYTES: usize = 32 << 20;
    pub(crate) const MOST_THREADS: usize = 256;

    /// An engine with one thread. Its tables are built on first need, in a few milliseconds.
    pub fn new() -> Engine {
        Engine {
            weights: Weights::built_in(),
            parameters: Parameters::default(),
            cpu: Cpu::detect(),
            threads: 1,
            hash_bytes: Engine::DEFAULT_HASH_BYTES,
            table: None,
            positions: None,
            memories: Vec::new(),
            model: None,
        }
    }

    /// An engine that plays the same, with one thread and no memory of earlier searches.
    pub(crate) fn fresh(&self, hash_bytes: usize) -> Engine {
        let (weights, parameters) = (Arc::clone(&self.weights), self.parameters.clone());
        Engine {
            weights,
            parameters,
            cpu: self.cpu,
            threads: 1,
            hash_bytes,
            table: None,
            positions: None,
            memories: Vec::new(),
            model: None,
        }
    }

    pub fn set_threads(&mut self, threads: usize) {
        let threads = threads.clamp(1, Engine::MOST_THREADS);
        if threads != self.threads {
            self.threads = threads;
            self.positions = None;
        }
    }

    pub fn set_hash_bytes(&mut self, bytes: usize) {
        if bytes != self.hash_bytes {
            self.hash_bytes = bytes;
            self.table = None;
        }
    }

    /// Forgets all earlier searches.
    pub fn clear(&mut self) {
        self.table = self.table.take().and_then(Table::emptied);
        self.positions = None;
        self.memories.clear();
    }

    /// Searches until a limit is reached or `stop` is set.
    pub fn analyze(&mut self, position: &Position, limits: &Limits, stop: &AtomicBool) -> Analysis {
        self.analyze_live(position, limits, stop, |_| {})
    }

    /// As [`Engine::analyze`], and shows `progress` each depth as it is completed.
    pub fn analyze_live(
        &mut self,
        position: &Position,
        limits: &Limits,
        stop: &AtomicBool,
        progress: impl FnMut(&Analysis),
    ) -> Analysis {
        self.search(position, limits, stop, |_| {}, progress)
    }

    pub(crate) fn board(&mut self, position: &Position) -> Board {
        let rule = position.variant().rule();
        self.model.take_if(|model| model.rule != rule);
        let model = self.model.get_or_insert_with(|| Model::shared(rule, &self.weights));
        Board::new(position, Arc::clone(model), self.cpu)
    }

    /// `adjust` may bias the root's moves, or drop all but one.
    pub(crate) fn search(
        &mut self,
        position: &Position,
        limits: &Limits,
        stop: &AtomicBool,
        adjust: impl FnOnce(&mut Vec<RootMove>),
        mut progress: impl FnMut(&Analysis),
    ) -> Analysis {
        let started = web_time::Instant::now();
        if position.outcome().is_some() {
            return Analysis::default();
        }
        let board = self.board(position);
        let table = self.table.get_or_insert_with(|| Table::new(self.hash_bytes));
        table.grow_older();
        let positions = self.positions.get_or_insert_with(|| PositionCache::new(self.threads));
        let limits = &Limits { lines: limits.lines.max(1), ..limits.clone() };
        let shared = Shared { started, ..Shared::new(table, positions, &self.parameters, limits, stop) };
        self.memories.resize_with(self.threads, Memory::default);
        let threads = if limits.is_hurried() { 1 } else { self.threads };
        let (memory, helpers_memories) =
            self.memories[..threads].split_first_mut().expect("at least one thread");
        let mut searcher = Searcher::new(&shared, board, memory);
        let mut moves = searcher.root_moves();
        if position.stone_count() == 0 {
            keep_central(&mut moves, position.variant().centre(), limits.lines);
        }
        adjust(&mut moves);
        if moves.is_empty() {
            return Analysis::default();
        }
        let analysis = |depth, nodes, moves: &[RootMove]| {
            let mut lines: Vec<Line> = moves.iter().take(limits.lines).map(Line::new).collect();
            // A search cut short may have updated only some of them.
            lines.sort_by_key(|line| -line.score);
            let losing = moves.iter().filter(|known| known.lost).map(|known| known.cell.point()).collect();
            Analysis { depth, nodes, elapsed: started.elapsed(), lines, losing }
        };
        let report = |depth, nodes, moves: &[RootMove]| progress(&analysis(depth, nodes, moves));
        let Finding { depth, moves, .. } = searcher.deepen_with_helpers(moves, helpers_memories, report);
        analysis(depth, shared.nodes.load(Relaxed), &moves)
    }
}

/// On an empty board no pattern tells the middle points apart.
fn keep_central(moves: &mut Vec<RootMove>, centre: Point, count: usize) {
    moves.sort_by_key(|known| {
        let (across, up) = known.cell.distance(centre.into());
        across * across + up * up
    });
    moves.truncate(count);
}
