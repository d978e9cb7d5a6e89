//! Proofs of wins by continuous fours and by continuous threats.
//!
//! A *four* is a move after which its player could make five. A *threat* is a move after which its player
//! would win by continuous fours if the opponent passed, so fours, open threes and moves that prepare a
//! four-three all count. The defender may answer anywhere, and when that answer is a four, the attacker's
//! block must leave a four or a threat standing like any other move.

mod best_first;
mod defences;
mod fours;
mod graph;
mod guess;
mod line;
mod moves;
mod numbers;
mod prover;
mod table;
#[cfg(test)]
mod tests;
mod tree;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use qiyuan_gomoku::{Color, Move, Point, Position};

pub use self::defences::Defences;
use self::numbers::{Plies, UNLIMITED};
use self::prover::{Prover, Shared};
use self::table::Table;
pub use self::tree::Proof;
use crate::cell::Cell;
use crate::pattern::Threat;
use crate::{Engine, Limits, Line};

/// What every move of the attacker has to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Kind {
    /// VCF.
    Fours,
    /// VCT.
    Threats,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Outcome {
    Win(Win),
    /// No win of that kind exists.
    None,
    /// A limit was reached first.
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Win {
    /// Both sides' moves, up to the five or to a four that Black may not block.
    pub line: Vec<Point>,
    /// No defence puts the five off beyond this many plies, and the line takes that many.
    pub plies: u32,
    /// It is also proven that no win of this kind is shorter.
    pub shortest: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    pub outcome: Outcome,
    /// Stones placed while searching, by all threads.
    pub nodes: u64,
    pub elapsed: Duration,
}

/// The answer to a move that was meant to win.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Defence {
    /// The move that holds out longest or escapes. A pass if the game is over or no point is legal.
    pub reply: Move,
    /// The plies to the attacker's five, counting the reply, if the defender is proven lost.
    pub lost_in: Option<u32>,
}

impl Solution {
    pub fn win(self) -> Option<Win> {
        if let Outcome::Win(win) = self.outcome { Some(win) } else { None }
    }
}

impl Win {
    /// The attacker's moves, with the five.
    pub fn moves(&self) -> u32 {
        self.plies.div_ceil(2)
    }
}

/// How long to go on looking for a shorter win once one is proven.
#[derive(Clone, Copy)]
pub(crate) enum Polish {
    /// About as long as a person would not notice, or as the proof took.
    Brief,
    /// For a caller that has many proofs to find, and counts its nodes.
    Slight,
    ToTheLimit,
}

const BRIEF_POLISH_NODES: u64 = 400_000;

impl Engine {
    /// Looks for a win of this kind for the side to move, within the time and nodes of `limits`.
    ///
    /// ```
    /// use std::sync::atomic::AtomicBool;
    ///
    /// use qiyuan_engine::{Engine, Limits, solve::Kind};
    /// use qiyuan_gomoku::{Variant, format};
    ///
    /// let game = format::parse_moves("h8g8i8a1j8a3k9a5k10a7", Variant::default())?;
    /// let (position, stop) = (game.position_at(game.end()), AtomicBool::new(false));
    /// let solution = Engine::new().solve(&position, Kind::Fours, &Limits::nodes(10_000), &stop);
    /// let win = solution.win().expect("a four-three");
    /// assert_eq!((win.line[0], win.moves()), ("k8".parse()?, 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&mut self, position: &Position, kind: Kind, limits: &Limits, stop: &AtomicBool) -> Solution {
        self.prove(position, position.to_move(), kind, Polish::Brief, limits, stop)
    }

    /// Whether the side that has just moved still wins, by threats or in any other way that can be proven
    /// within `limits`, and the best reply.
    pub fn defend(&mut self, position: &Position, limits: &Limits, stop: &AtomicBool) -> Defence {
        let (attacker, half) = (!position.to_move(), limits.share(0.5));
        if let Some(outcome) = position.outcome() {
            return Defence { reply: Move::Pass, lost_in: (outcome.winner() == Some(attacker)).then_some(0) };
        }
        let win = self.prove(position, attacker, Kind::Threats, Polish::ToTheLimit, &half, stop).win();
        if let Some(Win { line, plies, .. }) = &win
            && let Some(&reply) = line.first()
        {
            return Defence { reply: reply.into(), lost_in: Some(*plies) };
        }
        let analysis = self.analyze(position, &half, stop);
        let searched = analysis.lines.first().and_then(Line::mate).and_then(|plies| (-plies).try_into().ok());
        Defence { reply: analysis.best_move(), lost_in: win.map(|win| win.plies).or(searched) }
    }

    /// As [`Engine::solve`], with the answer to every defence. `progress` sees the outcome before those are looked for.
    pub fn prove_tree(
        &mut self,
        position: &Position,
        kind: Kind,
        limits: &Limits,
        stop: &AtomicBool,
        progress: impl FnOnce(&Outcome),
    ) -> Proof {
        let shared = Shared::new(Table::new(limits, self.hash_bytes), position.to_move(), kind, limits, stop);
        let outcome = self.outcome(&shared, position, Polish::Brief);
        progress(&outcome);
        match outcome {
            Outcome::Win(win) => tree::grow(&mut Prover::new(&shared, self.board(position), 0), win),
            other => other.into(),
        }
    }

    /// Every first move that is proven to win by threats within `plies`. Each move may take `nodes`.
    pub fn winning_moves(
        &mut self,
        position: &Position,
        plies: u32,
        nodes: u64,
        stop: &AtomicBool,
    ) -> Vec<Point> {
        let (attacker, limits) = (position.to_move(), Limits::default());
        let table = Table::new(&Limits::nodes(nodes), self.hash_bytes);
        let shared = Shared::new(table, attacker, Kind::Threats, &limits, stop);
        let mut prover = Prover::new(&shared, self.board(position), 0);
        let Some(left) = plies.min(UNLIMITED.into()).checked_sub(1) else { return Vec::new() };
        let wins = |&point: &Point| {
            if prover.board.threat(point.into(), attacker) == Threat::Five {
                return true;
            }
            prover.allowance = prover.nodes.saturating_add(nodes);
            prover.place(point.into());
            let found = prover.decide(left as Plies);
            prover.board.undo();
            found.is_some_and(|found| found.plies.is_some())
        };
        position.legal_points().filter(wins).collect()
    }

    /// Either side may be to move.
    pub(crate) fn prove(
        &mut self,
        position: &Position,
        attacker: Color,
        kind: Kind,
        polish: Polish,
        limits: &Limits,
        stop: &AtomicBool,
    ) -> Solution {
        let shared = Shared::new(Table::new(limits, self.hash_bytes), attacker, kind, limits, stop);
        let outcome = self.outcome(&shared, position, polish);
        Solution { outcome, nodes: shared.nodes.load(Relaxed), elapsed: shared.started.elapsed() }
    }

    fn outcome(&mut self, shared: &Shared, position: &Position, polish: Polish) -> Outcome {
        if position.outcome().is_some() {
            return Outcome::None;
        }
        let board = self.board(position);

        // The threads share the table, and each breaks near ties between moves in its own way.
        let decide = |number| {
            let found = Prover::new(shared, board.clone(), number).decide_short_first();
            shared.decided.store(true, Relaxed);
            found
        };
        let found = thread::scope(|scope| {
            let spawn = |number| thread::Builder::new().spawn_scoped(scope, move || decide(number)).ok();
            let helpers: Vec<_> = (1..self.threads as u64).filter_map(spawn).collect();
            let own = decide(0);
            helpers.into_iter().fold(own, |found, helper| found.or(helper.join().expect("no panic")))
        });
        shared.decided.store(false, Relaxed);

        let Some(found) = found else { return Outcome::Unknown };
        let Some(plies) = found.plies else { return Outcome::None };
        let nodes = match polish {
            Polish::Brief => shared.nodes.load(Relaxed).max(BRIEF_POLISH_NODES),
            Polish::Slight => shared.nodes.load(Relaxed),
            Polish::ToTheLimit => u64::MAX,
        };
        let win = line::play_out(&mut Prover::new(shared, board, 0), plies, nodes);
        win.map_or(Outcome::Unknown, Outcome::Win)
    }
}

/// A settled question about one position.
#[derive(Clone, Copy)]
struct Found {
    /// The length of the attacker's win, if there is one.
    plies: Option<Plies>,
    /// The move that succeeds, or else the defence that lasts longest, or else `Cell::NONE`.
    best: Cell,
}
