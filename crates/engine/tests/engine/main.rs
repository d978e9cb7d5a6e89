#[cfg(unix)]
mod client;
mod levels;
mod openings;
mod protocol;
mod search;
mod study;
mod yixin;

use std::sync::atomic::AtomicBool;

use qiyuan_gomoku::{Position, Rule, Variant, format};

static NEVER: AtomicBool = AtomicBool::new(false);

/// Black's only block, g7, is forbidden.
const FORBIDDEN_BLOCK: &str = "h8g6f6g5f7g4h7g3g2a1";

fn position(rule: Rule, moves: &str) -> Position {
    let game = format::parse_moves(moves, Variant::new(rule, 15).unwrap()).unwrap();
    game.position_at(game.end())
}

/// Each position, and whether the side to move wins it or loses.
fn labelled_tactics() -> impl Iterator<Item = (Position, bool)> {
    include_str!("../data/tactics.tsv").lines().map(|line| {
        let fields: Vec<_> = line.split('\t').collect();
        (position(fields[0].parse().unwrap(), fields[1]), fields[2] == "win")
    })
}

fn labelled_wins() -> impl Iterator<Item = Position> {
    labelled_tactics().filter_map(|(position, wins)| wins.then_some(position))
}
