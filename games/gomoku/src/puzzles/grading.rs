//! The solver checks and grades the positions in a file.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};

use qiyuan_engine::puzzle::Puzzle;
use qiyuan_engine::solve::{Kind, Outcome};
use qiyuan_engine::{Engine, Limits};
use qiyuan_gomoku::format::{self, Collection, Format, MAX_MEGABYTES, ReadOptions};
use qiyuan_gomoku::{Game, Point, Position, Rule};
use qiyuan_play::*;
use serde::{Deserialize, Serialize};

/// For one position. The second is tried if the first settles nothing.
const NODES: [u64; 2] = [1_000_000, 10_000_000];

#[derive(Clone, Serialize, Deserialize)]
pub struct Graded {
    pub puzzle: Puzzle,
    /// Against the longest defence.
    pub line: Vec<Point>,
}

impl Graded {
    /// The same position always gets the same answer.
    pub(super) fn solve(position: &Position, stop: &AtomicBool) -> Result<Graded, Message> {
        let color = Message::of(position.to_move());
        if position.outcome().is_some() {
            return Err(message!("worksheet-over"));
        }
        for limits in NODES.map(Limits::nodes) {
            let mut engine = Engine::new();
            if let Some((puzzle, win)) = engine.make_puzzle(position, &limits, stop) {
                return Ok(Graded { puzzle, line: win.line });
            }
            if engine.solve(position, Kind::Threats, &limits, stop).outcome == Outcome::None {
                return Err(message!("worksheet-no-win", color = color));
            }
        }
        Err(message!("worksheet-unproven", color = color))
    }
}

/// Placed stones are the problem, and any moves its solution. Without them it is the position after the last move.
fn grade(game: &Game, stop: &AtomicBool) -> Result<Graded, Message> {
    let is_set_up = game.start().stone_count() > 0;
    let at_end = || Graded::solve(&game.position_at(game.end()), stop);
    match is_set_up.then(|| Graded::solve(game.start(), stop)) {
        Some(Err(cause)) if game.move_count() > 0 => at_end().or(Err(cause)),
        Some(graded) => graded,
        None => at_end(),
    }
}

/// Each game's puzzle, or why it has none.
pub fn grade_positions<'a>(
    games: &'a Collection,
    stop: &'a AtomicBool,
) -> impl Iterator<Item = Result<Graded, Message>> + 'a {
    let mut seen = HashSet::new();
    (0..games.game_count()).take_while(|_| !stop.load(Ordering::Relaxed)).map(move |index| {
        let game = games.game(index).map_err(Message::of)?.game;
        let is_new = |graded: Graded| {
            seen.insert(graded.puzzle.id()).then_some(graded).ok_or_else(|| message!("worksheet-repeated"))
        };
        grade(&game, stop)
            .and_then(is_new)
            .map_err(|cause| message!("worksheet-position", number = index + 1, cause = cause))
    })
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct PuzzleFile {
    pub puzzles: Vec<Puzzle>,
    pub left_out: Vec<Message>,
    pub positions: usize,
}

/// Reports after each position.
#[derive(Serialize, Deserialize)]
pub struct GradePuzzles {
    pub file: FileId,
    pub default_rule: Rule,
    pub language: Language,
}

impl Job for GradePuzzles {
    type Answer = Result<PuzzleFile, Message>;

    fn run(self, worker: &mut Worker<Self::Answer>) -> Self::Answer {
        let mut options = ReadOptions::default();
        (options.hint, options.default_rule) =
            (Format::from_extension(&self.file.extension()), Some(self.default_rule));
        options.decoding.country = self.language.country();
        let bytes = worker.files.read(&self.file, MAX_MEGABYTES);
        let games = bytes
            .and_then(|bytes| format::read_owned(bytes, &options).map_err(Message::of))
            .map_err(|cause| message!("keep-not-opened", file = self.file.to_string(), cause = cause))?;
        let mut found = PuzzleFile { positions: games.game_count(), ..PuzzleFile::default() };
        (worker.report)(Ok(found.clone()));
        for graded in grade_positions(&games, worker.stop) {
            match graded {
                Ok(graded) => found.puzzles.push(graded.puzzle),
                Err(cause) => found.left_out.push(cause),
            }
            (worker.report)(Ok(found.clone()));
        }
        Ok(found)
    }
}
