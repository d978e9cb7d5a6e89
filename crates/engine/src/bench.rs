//! A fixed piece of work. Its node count changes with any change to the search or the weights, and is the
//! same on every machine.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use qiyuan_gomoku::{Game, Move, Variant, format};

use crate::matches::{Control, Fault, Player, Request};
use crate::{Engine, Limits};

pub const DEPTH: u32 = 13;
const PEER_PATIENCE: Duration = Duration::from_secs(120);

/// Undecided middle games from self-play, under freestyle on 15×15.
const POSITIONS: &str = include_str!("../bench.txt");

#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Work {
    pub nodes: u64,
    pub elapsed: Duration,
}

impl Work {
    pub fn nodes_per_second(self) -> u64 {
        (self.nodes as f64 / self.elapsed.as_secs_f64()) as u64
    }

    fn plus(self, nodes: u64, elapsed: Duration) -> Work {
        Work { nodes: self.nodes + nodes, elapsed: self.elapsed + elapsed }
    }
}

fn games() -> impl Iterator<Item = Game> {
    POSITIONS.lines().map(|moves| format::parse_moves(moves, Variant::default()).expect("legal moves"))
}

/// Searches each position to `depth` on one thread.
pub fn run(depth: u32) -> Work {
    let (mut engine, limits) = (Engine::new(), Limits { depth: Some(depth), ..Limits::default() });
    games().fold(Work::default(), |work, game| {
        engine.clear();
        let analysis = engine.analyze(&game.position_at(game.end()), &limits, &AtomicBool::new(false));
        work.plus(analysis.nodes, analysis.elapsed)
    })
}

/// Times another engine on the same positions, trusting it to search `nodes` in each.
pub fn run_peer(peer: &mut dyn Player, nodes: u64) -> Result<Work, Fault> {
    let (control, stop) = (Control { nodes: Some(nodes), ..Control::default() }, AtomicBool::new(false));
    games().try_fold(Work::default(), |work, game| {
        let moves: Vec<Move> = game.moves_to(game.end());
        peer.new_game(game.variant(), &control, &stop)?;
        let reply = peer.play(&Request::new(&game.position_at(game.end()), &moves, PEER_PATIENCE, &stop))?;
        Ok(work.plus(nodes, reply.elapsed))
    })
}
