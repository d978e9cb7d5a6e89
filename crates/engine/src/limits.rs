//! When a search ends, and how a clock is shared out between moves.

use std::time::Duration;

use qiyuan_gomoku::Point;

/// Kept back from a move's time, for the answer to arrive and for a busy machine's hiccups.
const RESERVE: Duration = Duration::from_millis(8);
/// The moves that a game's remaining time is shared between. Most games are decided within twenty.
const MOVES_TO_GO: u32 = 11;
/// Kept back from a game's time, for the many quick moves of one that fills the board.
const GAME_RESERVE: Duration = Duration::from_millis(400);
/// Even the reserve is shared out, between so many moves, or the search would end at its first depth.
const MOVES_IN_RESERVE: u32 = 500;
/// On a busy machine it takes about this long to start or stop a thread.
const THREAD_DELAY: Duration = Duration::from_millis(5);

/// A search ends at the first limit that it reaches, when stopped, or soon after it has proven the result.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    pub time: Option<Duration>,
    /// With one thread and no other limit, the answer is the same every time.
    pub nodes: Option<u64>,
    pub depth: Option<u32>,
    /// How many of the best moves get a score and a line.
    pub lines: usize,
    /// Only the move is wanted, so the search ends once all the others are proven to lose.
    pub playing: bool,
    /// A search for the best moves looks at these alone, unless there are none.
    pub only: Vec<Point>,
    /// And never at these.
    pub barred: Vec<Point>,
    /// The time to use on an ordinary move, where what is saved can be used later.
    pub(crate) target: Option<Duration>,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            time: None,
            nodes: None,
            depth: None,
            lines: 1,
            playing: false,
            only: Vec::new(),
            barred: Vec::new(),
            target: None,
        }
    }
}

impl Limits {
    pub fn time(time: Duration) -> Limits {
        Limits { time: Some(time), ..Limits::default() }
    }

    pub fn nodes(nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..Limits::default() }
    }

    pub(crate) fn allows(&self, point: Point) -> bool {
        (self.only.is_empty() || self.only.contains(&point)) && !self.barred.contains(&point)
    }

    /// Whether there is too little time to wait for other threads.
    pub(crate) fn is_hurried(&self) -> bool {
        self.time.is_some_and(|time| time < THREAD_DELAY)
    }

    /// With `nodes`, if there is neither a time nor a number of nodes.
    pub(crate) fn or_nodes(&self, nodes: u64) -> Limits {
        Limits { nodes: self.nodes.or(self.time.is_none().then_some(nodes)), ..self.share(1.0) }
    }

    /// A part of the time and of the nodes, for one of several searches that share them.
    pub(crate) fn share(&self, part: f32) -> Limits {
        let time = self.target.into_iter().chain(self.time).min();
        let time = time.map(|time| Duration::try_from_secs_f32(time.as_secs_f32() * part).unwrap_or(time));
        let nodes = self.nodes.map(|nodes| (nodes as f32 * part) as u64);
        Limits { time, nodes, depth: self.depth, ..Limits::default() }
    }

    /// For a move in a game, which must arrive within `per_move` and within what is `left` for the game.
    pub fn clock(per_move: Option<Duration>, left: Option<Duration>) -> Limits {
        Limits::clock_with_increment(per_move, left, Duration::ZERO)
    }

    /// The increment comes only after the move, so it never counts for more than what is left.
    pub(crate) fn clock_with_increment(
        per_move: Option<Duration>,
        left: Option<Duration>,
        increment: Duration,
    ) -> Limits {
        let safe = |time: Duration| time.saturating_sub(RESERVE.min(time / 2) + time / 50);
        let target = left.map(|left| {
            let free = left.saturating_sub(GAME_RESERVE);
            (free / MOVES_TO_GO + (increment * 3 / 4).min(free / 6)).max(left / MOVES_IN_RESERVE)
        });
        let time = [per_move.map(safe), target.map(|target| target * 3)].into_iter().flatten().min();
        Limits { time, target, playing: true, ..Limits::default() }
    }
}
