//! Depth-first proof-number search: it always works where the least is left to do to settle the root.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use web_time::Instant;

use qiyuan_gomoku::Color;

use super::best_first::BestFirst;
use super::guess::Guesser;
use super::moves::{Expansion, OpenMoves, Scope, Visit};
use super::numbers::{MOST_WORK, Numbers, Plies, UNLIMITED, after};
use super::table::{Question, Table};
use super::{Found, Kind};
use crate::Limits;
use crate::board::Board;
use crate::cell::Cell;

const NODES_PER_CHECK: u64 = 512;
/// What a search for threats first spends on fours alone.
const FOURS_FIRST_NODES: u64 = 20_000;
/// It then spends up to this much on wins of a few moves, which may need threats that are not likely ones.
const SHORT_FIRST_NODES: u64 = 100_000;
const SHORT_PLIES: Plies = 9;
/// The nodes that proof numbers and the best-first search get in their first turns.
const FIRST_TURNS: (u64, u64) = (25_000, 700_000);
/// The graph of the best-first search may be this many times the size of the table.
const TABLES_PER_GRAPH: usize = 2;
/// Keeps the search from hopping between two moves that are nearly as good.
const RIVAL_MARGIN: f32 = 1.5;
/// Makes every visit to a child do some work, however the numbers were rounded.
const LEAST_GROWTH: f32 = 1.1;
/// Lines that transpose share their work, so all but the hardest child count only for this part.
const UNSHARED: f32 = 0.7;

pub struct Shared<'a> {
    pub table: Table,
    /// For each best-first search.
    pub graph_bytes: usize,
    pub attacker: Color,
    kind: Kind,
    limits: &'a Limits,
    pub started: Instant,
    stop: &'a AtomicBool,
    /// Set by the first thread that ends.
    pub decided: AtomicBool,
    pub nodes: AtomicU64,
}

impl<'a> Shared<'a> {
    pub fn new(table: Table, attacker: Color, kind: Kind, limits: &'a Limits, stop: &'a AtomicBool) -> Self {
        let (decided, nodes) = (AtomicBool::new(false), AtomicU64::new(0));
        let graph_bytes = TABLES_PER_GRAPH * table.bytes();
        Shared { table, graph_bytes, attacker, kind, limits, started: Instant::now(), stop, decided, nodes }
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Relaxed)
    }

    pub fn is_at_limit(&self) -> bool {
        self.limits.nodes.is_some_and(|most| self.nodes.load(Relaxed) >= most)
            || self.limits.time.is_some_and(|time| self.started.elapsed() >= time)
    }
}

#[derive(Clone, Copy)]
pub struct Child {
    pub cell: Cell,
    /// For the side to move after it.
    pub numbers: Numbers,
}

/// One thread's search.
pub struct Prover<'a> {
    pub shared: &'a Shared<'a>,
    pub board: Board,
    pub scope: Scope,
    pub guesser: Guesser,
    /// The children of all the nodes being searched, end to end.
    pub children: Vec<Child>,
    /// What turns a position's hash into that of a similar one, whose answers say what to try first.
    pub similar: Option<u64>,
    thread: u64,
    pub nodes: u64,
    counted: u64,
    /// The search gives up when `nodes` reaches this.
    pub allowance: u64,
    /// Off while a proven line is read back, which has to finish.
    pub obeys_limits: bool,
    /// Once set, nothing on the way back up may be stored or believed.
    pub aborted: bool,
}

impl Drop for Prover<'_> {
    fn drop(&mut self) {
        self.shared.nodes.fetch_add(self.nodes - self.counted, Relaxed);
    }
}

impl<'a> Prover<'a> {
    pub fn new(shared: &'a Shared<'a>, board: Board, thread: u64) -> Prover<'a> {
        Prover {
            shared,
            guesser: Guesser::new(&board),
            board,
            scope: Scope::Fours,
            children: Vec::new(),
            similar: None,
            thread,
            nodes: 0,
            counted: 0,
            allowance: u64::MAX,
            obeys_limits: true,
            aborted: false,
        }
    }

    /// Whether the attacker wins at all. `None` if a limit came first.
    pub fn decide_short_first(&mut self) -> Option<Found> {
        if self.shared.kind == Kind::Fours {
            return self.settle(Scope::Fours, UNLIMITED);
        }
        let for_short = SHORT_FIRST_NODES.min(self.shared.limits.nodes.map_or(u64::MAX, |nodes| nodes / 8));
        self.quick_win(Scope::Fours, UNLIMITED, FOURS_FIRST_NODES)
            .or_else(|| self.quick_win(Scope::AllThreats, SHORT_PLIES, for_short))
            .or_else(|| if self.thread == 0 { self.take_turns() } else { self.widen(UNLIMITED) })
    }

    /// The best-first search is far quicker at long wins, and proof numbers at showing that there is none.
    fn take_turns(&mut self) -> Option<Found> {
        let (mut by_numbers, mut by_value) = FIRST_TURNS;
        let mut search = BestFirst::new(self);
        while search.prover.may_go_on() {
            if let Some(found) = search.prover.within(by_numbers, |prover| prover.widen(UNLIMITED)) {
                return Some(found);
            }
            match search.decide(by_value) {
                Some(Found { plies: None, .. }) => return self.widen(UNLIMITED),
                Some(win) => return Some(win),
                None => by_value = by_value.saturating_mul(2),
            }
            by_numbers = by_numbers.saturating_mul(4).min(by_value);
        }
        None
    }

    /// Whether the attacker wins within `left` plies. `None` if a limit came first.
    pub fn decide(&mut self, left: Plies) -> Option<Found> {
        self.quick_win(Scope::Fours, left, FOURS_FIRST_NODES).or_else(|| self.widen(left))
    }

    /// A win that takes no more than `nodes` to find.
    fn quick_win(&mut self, scope: Scope, left: Plies, nodes: u64) -> Option<Found> {
        self.within(nodes, |prover| prover.settle(scope, left)).filter(|found| found.plies.is_some())
    }

    fn within<T>(&mut self, nodes: u64, search: impl FnOnce(&mut Self) -> T) -> T {
        let allowance = self.allow(nodes);
        let found = search(self);
        self.allowance = allowance;
        found
    }

    /// Lowers the allowance to so many more `nodes`, and returns what it was.
    pub fn allow(&mut self, nodes: u64) -> u64 {
        let lower = self.allowance.min(self.nodes.saturating_add(nodes));
        std::mem::replace(&mut self.allowance, lower)
    }

    /// As [`Prover::widen`], for a position that is known to be won. Its move may be an unlikely threat, which
    /// the table can tell without first refuting all the likely ones.
    pub fn recall(&mut self, left: Plies) -> Option<Found> {
        if self.shared.kind == Kind::Threats {
            for scope in [Scope::LikelyThreats, Scope::AllThreats] {
                let at_a_glance = self.search_until(Numbers::open(0.0, 0.0), scope, left);
                if at_a_glance.is_some_and(|found| found.plies.is_some()) {
                    return at_a_glance;
                }
            }
        }
        self.widen(left)
    }

    /// As [`Prover::decide`], with no preference for fours.
    fn widen(&mut self, left: Plies) -> Option<Found> {
        if self.shared.kind == Kind::Fours {
            return self.settle(Scope::Fours, left);
        }
        let likely = self.settle(Scope::LikelyThreats, left)?;
        if likely.plies.is_some() { Some(likely) } else { self.settle(Scope::AllThreats, left) }
    }

    fn settle(&mut self, scope: Scope, left: Plies) -> Option<Found> {
        self.search_until(Numbers::ENDLESS, scope, left)
    }

    /// A position that reaches the `bound` unsettled counts as not won.
    fn search_until(&mut self, bound: Numbers, scope: Scope, left: Plies) -> Option<Found> {
        (self.scope, self.aborted) = (scope, false);
        let (numbers, best) = self.search(left, bound);
        let plies = self.question(left).is_won(numbers).then_some(numbers.plies);
        (!self.aborted).then_some(Found { plies, best })
    }

    pub fn is_attacking(&self) -> bool {
        self.board.to_move() == self.shared.attacker
    }

    pub fn question(&self, left: Plies) -> Question {
        Question { hash: self.board.hash(), attacker_to_move: self.is_attacking(), scope: self.scope, left }
    }

    /// Searches until the position is settled, or one of its numbers reaches the `bound`.
    fn search(&mut self, left: Plies, bound: Numbers) -> (Numbers, Cell) {
        let (first, nodes_before) = (self.children.len(), self.nodes);
        let is_known = self.shared.table.find(self.question(left)).is_some_and(Numbers::is_open);
        let expansion = self.expand(left, if is_known { Visit::Again } else { Visit::First });
        if let Expansion::Open(open) = &expansion {
            self.list(open, left);
        }
        let found = match expansion {
            Expansion::Settled(numbers, best) => (numbers, best),
            Expansion::Open(OpenMoves { ignored, .. }) => loop {
                let (numbers, best) = sum_up(&self.children[first..], ignored);
                if numbers.reaches(bound) || self.should_abort() {
                    break (numbers, best);
                }
                let (index, rival) = self.most_promising(first);
                let Child { cell, numbers: before } = self.children[index];
                let child_bound = Numbers::open(
                    (before.succeed + (bound.fail - numbers.fail)).max(before.succeed * LEAST_GROWTH),
                    bound.succeed.min(rival * RIVAL_MARGIN).max(before.fail * LEAST_GROWTH),
                );
                self.place(cell);
                self.children[index].numbers = self.search(after(left, 1), child_bound).0;
                self.board.undo();
            },
        };
        self.children.truncate(first);
        if !self.aborted {
            self.shared.table.store(self.question(left), found.0, self.nodes - nodes_before);
        }
        found
    }

    /// The child that is easiest to make fail, and the number at which another would take its place.
    fn most_promising(&self, first: usize) -> (usize, f32) {
        let (mut best, mut least, mut second, mut best_jitter) = (first, f32::INFINITY, f32::INFINITY, 1.0);
        let seed = self.board.hash().wrapping_mul(self.thread);
        for (index, child) in self.children.iter().enumerate().skip(first) {
            let jitter = 1.0 + (seed.wrapping_mul(2 * child.cell.index() as u64 + 1) >> 56) as f32 / 128.0;
            let work = child.numbers.fail * jitter;
            if work < least {
                (best, second, least, best_jitter) = (index, least, work, jitter);
            } else {
                second = second.min(work);
            }
        }
        (best, second / best_jitter)
    }

    /// A node is a stone placed.
    pub fn place(&mut self, cell: Cell) {
        self.nodes += 1;
        self.board.place(cell);
    }

    fn may_go_on(&self) -> bool {
        let is_spent = || self.shared.is_at_limit() || self.nodes >= self.allowance;
        !(self.shared.is_stopped() || self.shared.decided.load(Relaxed) || self.obeys_limits && is_spent())
    }

    pub fn should_abort(&mut self) -> bool {
        if self.nodes >= self.counted + NODES_PER_CHECK {
            let own = self.nodes - std::mem::replace(&mut self.counted, self.nodes);
            self.shared.nodes.fetch_add(own, Relaxed);
            self.aborted |= !self.may_go_on();
        }
        self.aborted
    }
}

/// A node's numbers from its children's, with the move that succeeds or else the one that lasts longest.
/// Moves that are not among the children lose in `ignored` plies.
fn sum_up(children: &[Child], ignored: Plies) -> (Numbers, Cell) {
    if let Some(child) =
        children.iter().filter(|child| child.numbers.fails()).min_by_key(|child| child.numbers.plies)
    {
        return (Numbers::settled(true, child.numbers.plies + 1), child.cell);
    }
    let (mut easiest, mut sum, mut hardest) = (f32::INFINITY, 0.0, 0.0f32);
    for Child { numbers, .. } in children {
        easiest = easiest.min(numbers.fail);
        hardest = hardest.max(numbers.succeed);
        sum += numbers.succeed;
    }
    if sum > 0.0 {
        let fail = hardest + (sum - hardest) * UNSHARED;
        return (Numbers::open(easiest, fail.min(MOST_WORK)), Cell::NONE);
    }
    let longest = children.iter().max_by_key(|child| child.numbers.plies);
    let plies = longest.map_or(0, |child| child.numbers.plies + 1).max(ignored);
    (Numbers::settled(false, plies), longest.map_or(Cell::NONE, |child| child.cell))
}
