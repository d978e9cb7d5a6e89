//! The move that leaves the game most even, which is what a player wants before a swap.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use qiyuan_gomoku::{Point, Position};
use web_time::Instant;

use crate::{Analysis, Engine, Limits, Line};

/// The nodes of each move's first search, and how far off its chances may then be.
const FIRST_NODES: u64 = 400;
const FIRST_DOUBT: f32 = 0.2;
/// Each search of a move is this many times as long as its last.
const GROWTH: u64 = 3;
/// A pair begins with one of this many best moves.
const FIRST_MOVES: usize = 6;

struct Candidate {
    line: Line,
    depth: u32,
    /// The length of its last search.
    nodes: u64,
    /// That search ended by itself, so a longer one would say the same.
    is_settled: bool,
}

impl Candidate {
    fn doubt(&self) -> f32 {
        if self.is_settled {
            0.0
        } else {
            FIRST_DOUBT * (FIRST_NODES as f32 / self.nodes as f32).sqrt().sqrt()
        }
    }

    /// How far its chances are from `wanted`, if they are off by `doubts` times what they may be.
    fn distance(&self, wanted: f32, doubts: f32) -> f32 {
        (self.line.win_rate() - wanted).abs() + doubts * self.doubt()
    }
}

impl Engine {
    /// As [`Engine::analyze_live`], but the lines are those whose chances are nearest to even, the nearest first.
    pub fn most_even(
        &mut self,
        position: &Position,
        limits: &Limits,
        stop: &AtomicBool,
        progress: impl FnMut(&Analysis),
    ) -> Analysis {
        self.nearest_to(0.5, position, limits, stop, progress)
    }

    /// Every move gets a short search. Then the one that could be nearest to the chances `wanted` gets a longer one,
    /// again and again.
    pub(crate) fn nearest_to(
        &mut self,
        wanted: f32,
        position: &Position,
        limits: &Limits,
        stop: &AtomicBool,
        mut progress: impl FnMut(&Analysis),
    ) -> Analysis {
        let (started, mut spent, mut next_report) = (Instant::now(), 0, 0);
        let mut unseen: Vec<Point> = position.legal_points().filter(|&point| limits.allows(point)).collect();
        // If the limits are short, it is the far points that go unseen.
        unseen.sort_by_cached_key(|&point| std::cmp::Reverse(distance_to_stones(position, point)));
        let first_nodes = limits
            .nodes
            .map_or(FIRST_NODES, |nodes| (nodes / (3 * unseen.len() as u64 + 1)).clamp(1, FIRST_NODES));
        let mut candidates: Vec<Candidate> = Vec::new();
        let report = |candidates: &mut [Candidate], nodes| {
            // A proven result is the furthest from even, however doubtful the others are.
            let rank =
                |known: &Candidate| known.distance(wanted, 0.5) + f32::from(known.line.mate().is_some());
            candidates.sort_by(|a, b| rank(a).total_cmp(&rank(b)));
            let lines = candidates.iter().take(limits.lines.max(1)).map(|known| known.line.clone()).collect();
            let depth = candidates.first().map_or(0, |known| known.depth);
            Analysis { depth, nodes, elapsed: started.elapsed(), lines, losing: Vec::new() }
        };
        loop {
            let hopeful = candidates
                .iter()
                .min_by(|a, b| a.distance(wanted, -1.0).total_cmp(&b.distance(wanted, -1.0)));
            let (point, nodes) = match (unseen.pop(), hopeful) {
                (Some(point), _) => (point, first_nodes),
                (None, Some(known)) if !known.is_settled => (known.line.point(), known.nodes * GROWTH),
                (None, _) => break,
            };
            let nodes_left = limits.nodes.map_or(u64::MAX, |most| most.saturating_sub(spent));
            let time = limits.time.map(|time| time.saturating_sub(started.elapsed()));
            let one_move = Limits {
                time,
                depth: limits.depth,
                only: vec![point],
                ..Limits::nodes(nodes.min(nodes_left))
            };
            let mut found = self.analyze(position, &one_move, stop);
            spent += found.nodes;
            let is_over = stop.load(Relaxed)
                || found.nodes >= nodes_left
                || time.is_some_and(|time| found.elapsed >= time);
            // A search that was cut short knows less than the one before it.
            if let Some(line) = found.lines.pop().filter(|_| !is_over || candidates.is_empty()) {
                candidates.retain(|known| known.line.point() != point);
                let is_settled = found.nodes < nodes || line.mate().is_some();
                candidates.push(Candidate { line, depth: found.depth, nodes, is_settled });
            }
            if is_over {
                break;
            }
            if unseen.is_empty() && spent >= next_report {
                next_report = spent + spent / 4;
                progress(&report(&mut candidates, spent));
            }
        }
        report(&mut candidates, spent)
    }

    /// A good move and an answer to it, after which the first mover's chances are nearest to those `wanted`.
    pub(crate) fn pair_nearest_to(
        &mut self,
        wanted: f32,
        position: &Position,
        limits: &Limits,
        stop: &AtomicBool,
    ) -> Vec<Point> {
        let share = limits.share(1.0 / (FIRST_MOVES + 1) as f32);
        let good = Limits { lines: FIRST_MOVES, barred: limits.barred.clone(), ..share.clone() };
        let pairs = self.analyze(position, &good, stop).lines.into_iter().map(|first| {
            let mut next = position.clone();
            next.play(first.point().into()).expect("the engine's moves are legal");
            match self.nearest_to(1.0 - wanted, &next, &share, stop, |_| {}).lines.first() {
                Some(second) => {
                    ((1.0 - second.win_rate() - wanted).abs(), vec![first.point(), second.point()])
                }
                None => (f32::INFINITY, vec![first.point()]),
            }
        });
        pairs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, pair)| pair).unwrap_or_default()
    }
}

fn distance_to_stones(position: &Position, point: Point) -> Option<u8> {
    let apart = |stone: Point| stone.column().abs_diff(point.column()).max(stone.row().abs_diff(point.row()));
    position.stones().map(|(stone, _)| apart(stone)).min()
}
