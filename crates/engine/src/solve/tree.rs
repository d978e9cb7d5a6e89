//! A proof as a tree: the answer to every defence.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use qiyuan_gomoku::Point;

use super::moves::{Scope, Visit};
use super::numbers::Plies;
use super::prover::Prover;
use super::{Outcome, Win, line};

/// Counter-fours in every order can make a tree that nobody could read.
const MOST_VARIATIONS: usize = 200;
/// For making each variation short.
const POLISH_NODES: u64 = 5_000;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Proof {
    pub outcome: Outcome,
    /// Beside the win's own line: one for each other defence, from the first move to the end. A move that does
    /// nothing against the last threat is no defence, and has none.
    pub variations: Vec<Vec<Point>>,
    /// Whether no defence is left out. If some are, they are those that branch off last.
    pub is_whole: bool,
}

impl From<Outcome> for Proof {
    fn from(outcome: Outcome) -> Proof {
        Proof { outcome, variations: Vec::new(), is_whole: false }
    }
}

/// The moves up to a defence, and the plies in which the attacker then wins. The shortest comes first.
type Branch = Reverse<(usize, Vec<Point>, Plies)>;

/// `prover` is at the start of `win`, and its table holds the proof.
pub fn grow(prover: &mut Prover, win: Win) -> Proof {
    let (mut open, mut variations) = (BinaryHeap::new(), Vec::new());
    let mut is_whole = list_branches(prover, &[], &win, &mut open);
    while let Some(Reverse((_, mut moves, plies))) = open.pop() {
        if variations.len() == MOST_VARIATIONS || prover.shared.is_stopped() || prover.shared.is_at_limit() {
            is_whole = false;
            break;
        }
        moves.iter().for_each(|&point| prover.place(point.into()));
        let answer = line::play_out(prover, plies, POLISH_NODES);
        is_whole &= answer.as_ref().is_some_and(|answer| list_branches(prover, &moves, answer, &mut open));
        moves.iter().for_each(|_| prover.board.undo());
        if let Some(answer) = answer {
            moves.extend(answer.line);
            variations.push(moves);
        }
    }
    Proof { outcome: Outcome::Win(win), variations, is_whole }
}

/// Adds the other defences along `win`, which starts after the moves `before`. Returns whether it found them all.
fn list_branches(prover: &mut Prover, before: &[Point], win: &Win, open: &mut BinaryHeap<Branch>) -> bool {
    let (played, mut found_all) = (&win.line[..win.line.len() - 1], true);
    (prover.scope, prover.obeys_limits, prover.aborted) = (Scope::AllThreats, false, false);
    for (index, &point) in played.iter().enumerate() {
        if !prover.is_attacking() {
            let left = (win.plies as usize - index) as Plies;
            let defences = prover.defences(left, Visit::First);
            found_all &= defences.is_some();
            for cell in defences
                .unwrap_or_default()
                .0
                .iter()
                .filter(|&cell| cell.point() != point && prover.board.allows(cell))
            {
                let moves = [before, &played[..index], &[cell.point()]].concat();
                open.push(Reverse((moves.len(), moves, left - 1)));
            }
        }
        prover.place(point.into());
    }
    played.iter().for_each(|_| prover.board.undo());
    found_all
}
