//! A selective principal-variation search. Each thread has one [`Searcher`].

mod cache;
mod finding;
mod fours;
mod memory;
mod node;
mod order;
mod root;
mod root_moves;
#[cfg(test)]
mod tests;
mod threads;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use web_time::Instant;

pub use self::cache::PositionCache;
pub use self::finding::Finding;
pub use self::memory::Memory;
pub use self::root_moves::RootMove;
use crate::Limits;
use crate::board::Board;
use crate::cell::Cell;
use crate::network::Evaluator;
use crate::parameters::Parameters;
use crate::score::{MOST_GUESSED, Score};
use crate::table::Table;

const MOST_PLIES: usize = 120;
/// The clock and the stop flag are read once in this many nodes, which is well under a millisecond.
const NODES_PER_CHECK: u64 = 512;

/// What the threads of one search have in common.
pub struct Shared<'a> {
    pub table: &'a Table,
    pub positions: &'a PositionCache,
    pub parameters: &'a Parameters,
    pub limits: &'a Limits,
    pub started: Instant,
    /// Set by the caller.
    pub stop: &'a AtomicBool,
    /// Set by the first thread when it has ended.
    pub finished: AtomicBool,
    pub nodes: AtomicU64,
}

impl<'a> Shared<'a> {
    pub fn new(
        table: &'a Table,
        positions: &'a PositionCache,
        parameters: &'a Parameters,
        limits: &'a Limits,
        stop: &'a AtomicBool,
    ) -> Self {
        let (finished, nodes) = (AtomicBool::new(false), AtomicU64::new(0));
        Shared { table, positions, parameters, limits, started: Instant::now(), stop, finished, nodes }
    }
}

#[derive(Clone)]
struct Ply {
    /// The best line found from here.
    line: Vec<Cell>,
    killer: Cell,
}

pub struct Searcher<'a> {
    shared: &'a Shared<'a>,
    parameters: Parameters,
    pub board: Board,
    evaluator: Option<Evaluator>,
    plies: Vec<Ply>,
    memory: &'a mut Memory,
    /// Any thread but the first.
    is_helper: bool,
    /// Added to the depth of each iteration.
    extra_depth: f32,
    /// The move lists of all the nodes being searched, end to end.
    keys: Vec<u32>,
    /// The network's part of the policy, for the list being made.
    network_policies: Vec<i32>,
    /// Nodes not yet added to the shared count.
    uncounted: u64,
    next_check: u64,
    /// Once set, every score on the way back up is meaningless.
    aborted: bool,
}

impl<'a> Searcher<'a> {
    pub fn new(shared: &'a Shared<'a>, board: Board, memory: &'a mut Memory) -> Searcher<'a> {
        Searcher {
            shared,
            parameters: shared.parameters.clone(),
            evaluator: board.model.network.clone().map(|network| Evaluator::new(network, &board)),
            board,
            plies: vec![Ply { line: Vec::new(), killer: Cell::NONE }; MOST_PLIES + 2],
            memory,
            is_helper: false,
            extra_depth: 0.0,
            keys: Vec::new(),
            network_policies: Vec::new(),
            uncounted: 0,
            next_check: 0,
            aborted: false,
        }
    }

    /// Lends `work` a searcher with no limits and no hash table, to ask about single positions.
    pub fn alone<T>(board: Board, parameters: &Parameters, work: impl FnOnce(&mut Searcher) -> T) -> T {
        let (table, positions) = (Table::new(0), PositionCache::new(1));
        let (limits, stop) = (Limits::default(), AtomicBool::new(false));
        let shared = Shared::new(&table, &positions, parameters, &limits, &stop);
        work(&mut Searcher::new(&shared, board, &mut Memory::default()))
    }

    /// For the side to move, who has no four to block.
    #[inline(always)]
    pub fn evaluate(&mut self) -> Score {
        let (positions, hash) = (self.shared.positions, self.board.hash());
        let known = positions.find(hash);
        let value = known.value().unwrap_or_else(
            #[inline(always)]
            || {
                let by_network = self.evaluator.as_mut().map_or(0, |evaluator| evaluator.value(&self.board));
                let value = (self.board.evaluate() + by_network).clamp(-MOST_GUESSED, MOST_GUESSED);
                positions.store(hash, known.with_value(value));
                value
            },
        );
        let correction = self.memory.corrections.of(&self.board) * self.parameters.correction_weight;
        (value + correction as Score).clamp(-MOST_GUESSED, MOST_GUESSED)
    }

    /// A node is a stone placed.
    #[inline(always)]
    fn place(&mut self, cell: Cell) {
        self.uncounted += 1;
        self.board.place(cell);
    }

    #[inline(always)]
    fn should_abort(&mut self) -> bool {
        if self.uncounted >= self.next_check {
            self.check_limits();
        }
        self.aborted
    }

    #[cold]
    fn check_limits(&mut self) {
        let Shared { limits, started, stop, finished, .. } = self.shared;
        let nodes_left = limits.nodes.unwrap_or(u64::MAX).saturating_sub(self.count_nodes());
        self.next_check = nodes_left.min(NODES_PER_CHECK);
        self.aborted |= nodes_left == 0
            || stop.load(Relaxed)
            || finished.load(Relaxed)
            || limits.time.is_some_and(|time| started.elapsed() >= time);
    }

    /// The nodes that all threads have searched.
    fn count_nodes(&mut self) -> u64 {
        let own = std::mem::take(&mut self.uncounted);
        self.shared.nodes.fetch_add(own, Relaxed) + own
    }
}
