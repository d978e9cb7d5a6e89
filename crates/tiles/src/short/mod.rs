//! Short solutions for boards of any size.
//!
//! A board is solved from its top left corner, a row or a column at a time, until the rest is small
//! enough to take whole. Each of those stages is a beam search, which also draws every other tile
//! towards its home. Where a beam fails, or time is up, the line is finished as a person would.

mod beam;
mod by_hand;
mod pace;
mod stage;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use web_time::Instant;

use crate::{Board, Control, Direction, Moves, Size};
use beam::Beam;
use pace::Pace;
use stage::Stage;

/// A beam takes a board whole if it has at most this many cells, or no side longer than this.
const WHOLE_CELLS: usize = 25;
const WHOLE_SIDE: usize = 7;
/// The first pass only measures how long a solution is. The second has all the time that is left.
const FIRST_PASS_SHARE: u32 = 24;
const LONGEST_FIRST_PASS: Duration = Duration::from_millis(200);
/// The memory for the positions of all threads' beams.
const BEAM_BYTES: usize = 256 << 20;

/// The best solution found by `deadline`, or sooner if it is as short as `bound`, and the nodes it took.
pub(crate) fn solve(board: &Board, bound: usize, deadline: Instant, control: &Control<'_>) -> (Moves, u64) {
    let shared = Mutex::new(Remainder::new(board).finish_by_hand());
    let best = || shared.lock().unwrap_or_else(PoisonError::into_inner);
    let (passes, nodes) = (AtomicU64::new(0), AtomicU64::new(0));
    let time = deadline.saturating_duration_since(Instant::now());
    let work = || {
        let mut beam = Beam::new(BEAM_BYTES / control.threads);
        let mut end = Instant::now() + (time / FIRST_PASS_SHARE).min(LONGEST_FIRST_PASS);
        // What little time the last pass leaves would not beat it.
        while Instant::now() + time / 8 < deadline && !control.is_cancelled() && best().len() > bound {
            let pace = Pace::new(end.min(deadline), best().len());
            let moves = pass(board, passes.fetch_add(1, Relaxed), &mut beam, pace, &control.until(deadline));
            let mut best = best();
            if moves.len() < best.len() {
                *best = moves;
            }
            end = deadline;
        }
        nodes.fetch_add(beam.nodes, Relaxed);
    };
    std::thread::scope(|scope| {
        for _ in 1..control.threads {
            // With fewer threads than were asked for, there are fewer passes.
            let _ = std::thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    (best().clone(), nodes.into_inner())
}

/// Solves the board once. Each `variation` goes about it a little differently.
fn pass(board: &Board, variation: u64, beam: &mut Beam, mut pace: Pace, control: &Control<'_>) -> Moves {
    let transposed = variation % 2 == 1;
    let mut rest = Remainder::new(&if transposed { board.transposed() } else { board.clone() });
    while !rest.board.is_solved() && rest.board.size().cells() > 4 && !control.should_stop() {
        rest.stand_upright();
        if rest.board.size().cells() <= WHOLE_CELLS || rest.board.size().height() <= WHOLE_SIDE {
            let stage = Stage::whole(rest.board.size(), variation);
            rest.play(beam.search(&rest.board, &stage, &mut pace, control));
            if rest.board.is_solved() {
                break;
            }
        }
        let stage = Stage::top_row(rest.board.size(), variation);
        rest.play(beam.search(&rest.board, &stage, &mut pace, control));
        rest.finish_top_row();
    }
    let moves = rest.finish_by_hand();
    if transposed { moves.transposed() } else { moves }
}

/// The part of a board that is still to solve, as a board of its own, and the moves that led to it.
struct Remainder {
    board: Board,
    /// Whether its rows are the first board's columns.
    transposed: bool,
    moves: Moves,
}

impl Remainder {
    fn new(board: &Board) -> Remainder {
        Remainder { board: board.clone(), transposed: false, moves: Moves::default() }
    }

    fn play(&mut self, moves: Vec<Direction>) {
        for direction in moves {
            self.board.slide(direction);
            self.moves.push_or_cancel(if self.transposed { direction.transposed() } else { direction });
        }
    }

    /// Makes the top row a short side, so that every stage is about the top row.
    fn stand_upright(&mut self) {
        if self.board.size().width() > self.board.size().height() {
            self.board = self.board.transposed();
            self.transposed = !self.transposed;
        }
    }

    /// Places what is missing from the top row, and takes the row away.
    fn finish_top_row(&mut self) {
        self.play(by_hand::top_row(&self.board));
        let (width, height) = (self.board.size().width(), self.board.size().height());
        let tiles = self.board.tiles()[width..].iter().map(|tile| tile.saturating_sub(width as u16));
        self.board = Board::of(Size::new(width, height - 1).expect("three rows or more"), tiles.collect());
    }

    fn finish_by_hand(mut self) -> Moves {
        while self.board.size().cells() > 4 {
            self.stand_upright();
            self.finish_top_row();
        }
        self.play(by_hand::last_square(&self.board));
        self.moves
    }
}
