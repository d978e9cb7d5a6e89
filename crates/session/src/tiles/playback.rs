//! Moves that play by themselves: the solution, or moves that were pasted.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use qiyuan_language::{Explain, tr};
use qiyuan_tiles::{Board, Direction as Way, Moves, SolveError};

use super::{Phase, Push, Tiles};
use crate::context::Context;
use crate::{Message, Tone};

/// Moves come at a pace that the eye can follow, unless they would then take longer than this in all.
const LONGEST_SHOW: Duration = Duration::from_secs(40);
const SLOWEST: Duration = Duration::from_millis(220);
/// After the game has been off screen, it goes on where it was.
const MOST_CATCHING_UP: Duration = Duration::from_millis(100);

/// With no moves, it is waiting for the solution.
#[derive(Default)]
pub(super) struct Playback {
    moves: VecDeque<Way>,
    interval: Duration,
    due: Option<Instant>,
}

impl Playback {
    fn of(moves: VecDeque<Way>, now: Instant) -> Playback {
        let interval = SLOWEST.min(LONGEST_SHOW / moves.len().max(1) as u32);
        Playback { moves, interval, due: Some(now + interval) }
    }

    pub fn due(&self) -> Option<Instant> {
        self.due
    }
}

/// The board after `moves`, or the number of the first that cannot be made.
fn after(board: &Board, moves: &Moves) -> Result<Board, usize> {
    let mut board = board.clone();
    moves.iter().position(|&way| !board.slide(way)).map_or(Ok(board), |index| Err(index + 1))
}

fn blocked(moves: &Moves, number: usize) -> Message {
    let letter = moves[number - 1].letter().to_string();
    Message::new(move |language| tr!(language, "sliding-blocked", number = number, letter = letter.as_str()))
}

/// What is wrong with starting from `board` and playing `moves`, if anything.
pub(super) fn fault(board: &Board, moves: &Moves) -> Option<Message> {
    if !board.is_solvable() {
        Some(Message::of(SolveError::Unsolvable))
    } else if board.is_solved() {
        Some(Message::new(|language| tr!(language, "sliding-given-solved")))
    } else {
        after(board, moves).err().map(|number| blocked(moves, number))
    }
}

impl Tiles {
    pub(super) fn show(&mut self, playback: Playback) {
        (self.phase, self.playback, self.wants_hint) = (Phase::Showing, playback, false);
        self.sheet.hinted = true;
        self.sheet.touch();
    }

    pub(super) fn stop_showing(&mut self) {
        if self.phase == Phase::Showing {
            self.phase = Phase::Ready;
        }
    }

    pub(super) fn awaits_solution(&self) -> bool {
        self.phase == Phase::Showing && self.playback.moves.is_empty()
    }

    pub(super) fn start_given(&mut self, board: Board, moves: &Moves, context: &mut Context) {
        if let Some(fault) = fault(&board, moves) {
            return context.tell(Tone::Error, fault);
        }
        self.begin(board, None, context);
        self.replay(moves, context);
    }

    /// Plays `moves` from the board as it stands, or from the start if they are a solution of that.
    pub(super) fn replay(&mut self, moves: &Moves, context: &mut Context) {
        if moves.is_empty() {
            return;
        }
        let solves = |board| after(board, moves).is_ok_and(|board| board.is_solved());
        let from_start = self.phase == Phase::Solved || (solves(&self.start) && !solves(&self.board));
        if let Err(number) = after(if from_start { &self.start } else { &self.board }, moves) {
            let cause = blocked(moves, number);
            let text = move |language| tr!(language, "keep-not-pasted", cause = cause.explain(language));
            return context.tell(Tone::Error, Message::new(text));
        }
        if from_start {
            self.restart(context);
        }
        self.show(Playback::of(moves.iter().copied().collect(), context.now));
    }

    /// Makes the moves that are due.
    pub(super) fn play_on(&mut self, context: &mut Context) {
        if let Some(plan) = self.advisor.plan().filter(|_| self.awaits_solution()) {
            self.playback = Playback::of(plan.clone(), context.now);
        }
        while self.phase == Phase::Showing
            && let Some(due) = self.playback.due.filter(|&due| due <= context.now)
            && let Some(way) = self.playback.moves.pop_front()
        {
            let made_at = if context.now - due > MOST_CATCHING_UP { context.now } else { due };
            self.playback.due = Some(made_at + self.playback.interval);
            self.push(Push { way, tiles: 1 }, context);
            if self.playback.moves.is_empty() {
                self.stop_showing();
            }
        }
    }
}
