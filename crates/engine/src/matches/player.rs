//! Whatever can be asked for a move: another program, or this engine.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use qiyuan_gomoku::{IllegalMove, Move, Position, Variant};

use crate::{Engine, Level, Limits};

/// What a player may use.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Control {
    pub per_move: Option<Duration>,
    pub per_game: Option<Duration>,
    pub nodes: Option<u64>,
    pub threads: usize,
    pub memory_bytes: Option<u64>,
}

impl Default for Control {
    fn default() -> Control {
        Control { per_move: None, per_game: None, nodes: None, threads: 1, memory_bytes: None }
    }
}

#[non_exhaustive]
pub struct Request<'a> {
    pub position: &'a Position,
    /// The moves that led to it.
    pub moves: &'a [Move],
    pub time_left: Option<Duration>,
    /// How long the answer is waited for.
    pub patience: Duration,
    /// For a player that varies its games.
    pub seed: u64,
    pub stop: &'a AtomicBool,
}

impl<'a> Request<'a> {
    /// With no game clock.
    pub fn new(
        position: &'a Position,
        moves: &'a [Move],
        patience: Duration,
        stop: &'a AtomicBool,
    ) -> Request<'a> {
        Request { position, moves, time_left: None, patience, seed: 0, stop }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Reply {
    pub turn: Move,
    pub elapsed: Duration,
}

/// Why a player forfeits a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    #[error("it could not be started: {0}")]
    NotStarted(String),
    #[error("it crashed")]
    Crashed,
    #[error("it gave no answer within {} ms", .0.as_millis())]
    Late(Duration),
    #[error("it reported an error: {0}")]
    Refused(String),
    #[error("it answered {0:?}, which is not a move")]
    Nonsense(String),
    #[error("it played {0}, which is off the board")]
    OffBoard(String),
    #[error("it played an illegal move: {0}")]
    Illegal(IllegalMove),
    #[error("it passed")]
    Passed,
    /// The asker lost interest. It is not the player's fault, but the player cannot be used again.
    #[error("it was stopped")]
    Stopped,
}

pub trait Player: Send {
    fn new_game(&mut self, variant: Variant, control: &Control, stop: &AtomicBool) -> Result<(), Fault>;

    /// The caller checks that the move is legal.
    fn play(&mut self, request: &Request) -> Result<Reply, Fault>;
}

/// This engine, in this process.
pub struct BuiltIn {
    engine: Engine,
    level: Option<Level>,
    control: Control,
}

impl BuiltIn {
    /// A level has limits of its own, and takes none from the [`Control`].
    pub fn new(engine: Engine, level: Option<Level>) -> BuiltIn {
        BuiltIn { engine, level, control: Control::default() }
    }
}

impl Player for BuiltIn {
    fn new_game(&mut self, _: Variant, control: &Control, _: &AtomicBool) -> Result<(), Fault> {
        self.control = control.clone();
        self.engine.set_threads(control.threads);
        if let Some(bytes) = control.memory_bytes {
            self.engine.set_hash_bytes(usize::try_from(bytes / 2).unwrap_or(usize::MAX / 4));
        }
        self.engine.clear();
        Ok(())
    }

    fn play(&mut self, request: &Request) -> Result<Reply, Fault> {
        let asked = Instant::now();
        let limits =
            Limits { nodes: self.control.nodes, ..Limits::clock(self.control.per_move, request.time_left) };
        let Request { position, seed, stop, .. } = *request;
        let turn = match self.level {
            Some(level) if level.keeps_engine() => self.engine.choose(position, level, seed, stop),
            Some(level) => self.engine.fresh(self.engine.hash_bytes).choose(position, level, seed, stop),
            None => self.engine.analyze(position, &limits, stop).best_move(),
        };
        Ok(Reply { turn, elapsed: asked.elapsed() })
    }
}
