//! Which of a player's moves leave the opponent no forced win.

use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::thread;

use qiyuan_gomoku::{Point, Position, Rule};

use super::numbers::UNLIMITED;
use super::prover::{Prover, Shared};
use super::table::Table;
use super::{Found, Kind};
use crate::board::Board;
use crate::{Engine, Limits};

/// The nodes for each open move in the first round. Each round has three times the last one's.
const FIRST_NODES: u64 = 2_000;
/// What happens after a pass guides the search of every move, so it gets this many times as much.
const PASS_SHARE: u64 = 20;
/// A round this long has room to look for short wins by unlikely threats first.
const LONG_ROUND: u64 = 400_000;

/// Every legal point, by whether the opponent has a win of one [`Kind`] after it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Defences {
    /// It is proven that there is none.
    pub holds: Vec<Point>,
    pub loses: Vec<Point>,
    /// A limit was reached first.
    pub unknown: Vec<Point>,
}

impl Engine {
    /// Tries every move of the side to move, within the time and nodes of `limits`. `progress` sees each round's result.
    pub fn defences(
        &mut self,
        position: &Position,
        kind: Kind,
        limits: &Limits,
        stop: &AtomicBool,
        mut progress: impl FnMut(&Defences),
    ) -> Defences {
        let ends_game = |&point: &Point| {
            let mut next = position.clone();
            next.play(point.into()).is_ok() && next.outcome().is_some()
        };
        let (holds, unknown) = position.legal_points().partition(ends_game);
        let mut defences = Defences { holds, loses: Vec::new(), unknown };
        let mut shared =
            Shared::new(Table::new(limits, self.hash_bytes), !position.to_move(), kind, limits, stop);
        shared.graph_bytes /= self.threads;
        let (mut nodes, mut after_pass) = (FIRST_NODES, None);
        while !defences.unknown.is_empty() && !shared.is_stopped() && !shared.is_at_limit() {
            let board = self.board(position);
            after_pass = after_pass.or_else(|| {
                let mut passed = board.clone();
                passed.pass();
                decide(&mut Prover::new(&shared, passed, 0), nodes.saturating_mul(PASS_SHARE))
            });
            // Under the other rules a stone of one's own can do harm, by an overline or by changing what is forbidden.
            if position.variant().rule() == Rule::Freestyle
                && after_pass.is_some_and(|found| found.plies.is_none())
            {
                defences.holds.append(&mut defences.unknown);
            }
            defences = round(&shared, &board, defences, nodes, self.threads);
            progress(&defences);
            nodes = nodes.saturating_mul(3);
        }
        defences
    }
}

fn decide(prover: &mut Prover, nodes: u64) -> Option<Found> {
    prover.allowance = prover.nodes.saturating_add(nodes);
    if nodes < LONG_ROUND { prover.decide(UNLIMITED) } else { prover.decide_short_first() }
}

/// Gives each move that is still unknown so many `nodes`.
fn round(shared: &Shared, board: &Board, mut defences: Defences, nodes: u64, threads: usize) -> Defences {
    let (open, defences) = (Mutex::new(std::mem::take(&mut defences.unknown)), Mutex::new(defences));
    let next = || open.lock().expect("no panic").pop();
    let mut passed = board.clone();
    passed.pass();
    let work = || {
        let mut prover = Prover::new(shared, board.clone(), 0);
        while let Some(point) = next() {
            prover.similar = Some(board.hash_after(point.into()) ^ passed.hash());
            prover.place(point.into());
            let found =
                (!shared.is_stopped() && !shared.is_at_limit()).then(|| decide(&mut prover, nodes)).flatten();
            prover.board.undo();
            let mut defences = defences.lock().expect("no panic");
            match found {
                Some(Found { plies: Some(_), .. }) => defences.loses.push(point),
                Some(_) => defences.holds.push(point),
                None => defences.unknown.push(point),
            }
        }
    };
    thread::scope(|scope| {
        (1..threads).for_each(|_| drop(thread::Builder::new().spawn_scoped(scope, work)));
        work();
    });
    let mut defences = defences.into_inner().expect("no panic");
    [&mut defences.holds, &mut defences.loses, &mut defences.unknown]
        .into_iter()
        .for_each(|points| points.sort());
    defences
}
