//! Shortest solutions, by iterative deepening (IDA*).
//!
//! The tiles are split into groups. A group's table (a pattern database) tells how many moves its own
//! tiles need when the others move for free, so the groups' answers add up to a lower bound.

mod bits;
pub(crate) mod cache;
mod conflicts;
mod duplicates;
mod expand;
mod layout;
mod order;
mod pattern;
mod search;
mod tables;

pub(crate) use conflicts::without_tables;
pub use tables::TableSet;
pub(crate) use tables::Tables;

use crate::{Control, Moves, Progress};

/// How an optimal search ended.
pub(crate) struct Search {
    /// Nothing, if it was stopped.
    pub moves: Option<Moves>,
    /// No solution is shorter.
    pub bound: usize,
    pub nodes: u64,
}

/// Tries ever longer solutions, from a first `estimate`. `attempt` looks for one of the given length,
/// and adds to the count of nodes.
fn deepen(
    estimate: usize,
    control: &Control<'_>,
    mut attempt: impl FnMut(usize, &mut u64) -> Option<Moves>,
) -> Search {
    let mut search = Search { moves: (estimate == 0).then(Moves::default), bound: estimate, nodes: 1 };
    while search.moves.is_none() {
        (control.report)(Progress::Bound(search.bound));
        search.moves = attempt(search.bound, &mut search.nodes);
        if search.moves.is_some() || control.should_stop() {
            break;
        }
        // The gap changes colour with each move, as on a chessboard, so lengths go in twos.
        search.bound += 2;
    }
    search
}
