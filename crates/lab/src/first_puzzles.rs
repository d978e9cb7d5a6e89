//! Mines a beginner's puzzles from self-play: wins in one, and threats that only a few moves stop.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use qiyuan_engine::puzzle::Puzzle;
use qiyuan_engine::solve::Kind;
use qiyuan_engine::{Engine, Limits};
use qiyuan_gomoku::{Move, Position, Rule};

use crate::output::Output;
use crate::record::{self, Record};

const STONES: std::ops::RangeInclusive<usize> = 8..=34;
const MOST_DEFENCES: usize = 3;
/// Every move of a threat must be settled within these nodes, which is far less than the game allows for one.
const NODES: u64 = 300_000;

static GO_ON: AtomicBool = AtomicBool::new(false);

/// Mine easy freestyle puzzles from self-play games, at most one from each game
#[derive(Args)]
pub struct Arguments {
    kind: Wanted,
    #[arg(required = true)]
    games: Vec<PathBuf>,
    #[arg(long)]
    out: PathBuf,
    /// For each length of win
    #[arg(long, default_value_t = 20)]
    count: usize,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Wanted {
    WinsInOne,
    /// Each is written as the win that would follow a pass
    Threats,
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let output = Output::claim(&self.out, "puzzles", |bytes| {
            bytes.starts_with(Rule::Freestyle.name().as_bytes())
        })?;
        let records = record::read_all(&self.games)?;
        let mut games = records.iter().filter(|record| record.variant == Default::default());
        let (mut engine, mut seen, mut puzzles) = (Engine::new(), HashSet::new(), Vec::new());
        for moves in if self.kind == Wanted::WinsInOne { 1..=1 } else { 1..=4 } {
            let found = games.by_ref().filter_map(|record| self.dig(record, moves, &mut engine));
            puzzles.extend(found.filter(|puzzle| seen.insert(puzzle.id())).take(self.count));
            ensure!(puzzles.len() == moves as usize * self.count, "these games hold too few puzzles");
        }
        puzzles.sort_by_key(|puzzle| (puzzle.moves, puzzle.position.stone_count(), puzzle.id()));
        output.write(puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect::<String>().as_bytes())
    }

    fn dig(&self, record: &Record, moves: u32, engine: &mut Engine) -> Option<Puzzle> {
        let positions = (0..record.turns.len()).rev().filter_map(|turn| record.position_before(turn).ok());
        positions.filter(|position| STONES.contains(&position.stone_count())).find_map(|position| {
            let mut passed = position.clone();
            passed.play(Move::Pass).ok()?;
            let quick = Limits::nodes(NODES / 100);
            engine.solve(&passed, Kind::Threats, &quick, &GO_ON).win().filter(|win| win.moves() == moves)?;
            let is_wanted = self.kind == Wanted::WinsInOne || has_few_defences(&position, engine);
            let (puzzle, win) =
                is_wanted.then(|| engine.make_puzzle(&passed, &Limits::nodes(NODES), &GO_ON))??;
            (win.shortest && puzzle.moves == moves).then_some(puzzle)
        })
    }
}

/// A defender who could win instead has no need to defend, and a four of their own only puts the question off.
fn has_few_defences(position: &Position, engine: &mut Engine) -> bool {
    let limits = Limits::nodes(NODES);
    let defences = engine.defences(position, Kind::Threats, &limits, &GO_ON, |_| {});
    let is_four = |&point: &qiyuan_gomoku::Point| {
        let mut next = position.clone();
        next.play(point.into()).is_ok() && crate::puzzles::has_four(&next, position.to_move())
    };
    defences.unknown.is_empty()
        && (1..=MOST_DEFENCES).contains(&defences.holds.len())
        && !defences.holds.iter().any(is_four)
        && engine.solve(position, Kind::Fours, &limits, &GO_ON).win().is_none()
}
