//! Fake hosts whose slow jobs are replaced by quick ones.

use std::time::Duration;

use qiyuan_app::{GameKind, all_jobs};
use qiyuan_engine::{Engine, Limits};
use qiyuan_game_gomoku::jobs::{ComputerTurn, FindDefences, FindHint, ReviewGame, SearchLines, Step, Turn};
use qiyuan_game_gomoku::{Gomoku, Kind};
use qiyuan_game_maze::MazeGame;
use qiyuan_game_tiles::{DrawScene, Tiles};
use qiyuan_gomoku::{Move, Position, opening};
use qiyuan_host::fake::FakeHost;
use qiyuan_play::Job;

pub const GAMES: [GameKind; 3] =
    [GameKind::of::<Gomoku>(), GameKind::of::<Tiles>(), GameKind::of::<MazeGame>()];

/// With the real opponent, but short searches on the analysis board, and small pictures.
pub fn quick_host() -> FakeHost {
    let host = FakeHost::new(all_jobs(&GAMES));
    host.script(|job: SearchLines, worker| {
        worker.cores = 1;
        Ok(job.search(Limits::nodes(20_000), worker))
    });
    host.script(|FindDefences(position), worker| {
        Engine::new().defences(&position, Kind::Threats, &Limits::nodes(300_000), worker.stop, |_| {})
    });
    host.script(|job: ReviewGame, worker| ReviewGame { nodes: 20_000, ..job }.run(worker));
    host.script(|job: DrawScene, worker| DrawScene { side: 60, ..job }.run(worker));
    host
}

/// `choose` makes the computer's moves and gives the hints. Its choices in an opening follow the job's seed.
pub fn scripted_host(choose: fn(&Position) -> Move) -> FakeHost {
    let host = quick_host();
    host.script(move |job: FindHint, _| choose(&job.position));
    host.script(move |job: ComputerTurn, _| {
        let (chosen, allowed) = (choose(&job.position), job.opening_state().legal_steps());
        // An illegal move is for the game to refuse.
        let step = if allowed.is_empty() || allowed.contains(&opening::Step::Move(chosen)) {
            Step::Move(chosen)
        } else {
            allowed[(job.seed % allowed.len() as u64) as usize].into()
        };
        Ok(Turn { steps: [step].into(), took: Duration::ZERO })
    });
    host
}

/// Fills the board column by column from `a1`.
pub fn first_free(position: &Position) -> Move {
    position.legal_points().next().map_or(Move::Pass, Move::from)
}
