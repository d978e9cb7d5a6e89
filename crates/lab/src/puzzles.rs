//! Mines puzzles from self-play.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use anyhow::{Result, ensure};
use clap::Args;
use qiyuan_engine::puzzle::Puzzle;
use qiyuan_engine::solve::{Kind, Win};
use qiyuan_engine::{Engine, Limits, tuning};
use qiyuan_gomoku::{Color, Position, Rule};

use crate::output::Output;
use crate::record::{self, Record};

const RULES: [Rule; 2] = [Rule::Freestyle, Rule::Renju];
/// Each grade, and how many of every hundred puzzles have it.
const GRADES: [(u32, usize); 9] =
    [(2, 8), (3, 16), (4, 16), (5, 16), (6, 14), (7, 11), (8, 8), (9, 6), (10, 5)];
/// A fuller board is more of a search for the right corner than a puzzle.
const MOST_STONES: usize = 60;
/// Each four of the defender's raises the grade, and seldom makes the win harder to see.
const MOST_COUNTER_FOURS: usize = 1;

/// Mine proven, graded puzzles from self-play games, at most one from each game
#[derive(Args)]
pub struct Arguments {
    #[arg(required = true)]
    games: Vec<PathBuf>,
    #[arg(long)]
    out: PathBuf,
    /// Hundreds of puzzles for each of freestyle and Renju
    #[arg(long, default_value_t = 4)]
    hundreds: usize,
    /// Nodes for proving that a puzzle has no shorter solution
    #[arg(long, default_value_t = 1_000_000)]
    nodes: u64,
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let output = Output::claim(&self.out, "puzzles", |bytes| {
            RULES.iter().any(|rule| bytes.starts_with(format!("{rule} ").as_bytes()))
        })?;
        let records = record::read_all(&self.games)?;
        let mut puzzles = Vec::new();
        for rule in RULES {
            let wanted = GRADES.map(|(_, share)| share * self.hundreds);
            let mut mine = Mine {
                engine: Engine::new(),
                limits: Limits::nodes(self.nodes),
                wanted,
                seen: HashSet::new(),
            };
            let games =
                records.iter().filter(|record| record.variant.rule() == rule && record.variant.size() == 15);
            puzzles.extend(games.filter_map(|record| mine.dig(record)));
            for ((grade, share), missing) in GRADES.into_iter().zip(mine.wanted) {
                println!(
                    "{rule}, win in {grade}: {} of {}",
                    share * self.hundreds - missing,
                    share * self.hundreds
                );
            }
        }
        ensure!(!puzzles.is_empty(), "these games hold no puzzles");
        puzzles.sort_by_key(|puzzle| (puzzle.moves, puzzle.position.stone_count(), puzzle.id()));
        let text: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
        output.write(text.as_bytes())
    }
}

struct Mine {
    engine: Engine,
    limits: Limits,
    /// How many more of each grade.
    wanted: [usize; GRADES.len()],
    seen: HashSet<u64>,
}

impl Mine {
    /// The hardest puzzle still wanted on the way from the game's first proven win to its five.
    fn dig(&mut self, record: &Record) -> Option<Puzzle> {
        let stop = AtomicBool::new(false);
        let is_won = |turn: &record::Turn| tuning::mate(turn.score.into()).is_some_and(|plies| plies > 0);
        let start = record
            .turns
            .iter()
            .take(MOST_STONES)
            .position(is_won)
            .filter(|_| self.wanted != [0; GRADES.len()])?;
        let mut position = record.position_before(start).ok()?;
        let line = self
            .engine
            .solve(&position, Kind::Threats, &Limits::nodes(self.limits.nodes? / 10), &stop)
            .win()?
            .line;
        for (index, pair) in line.chunks_exact(2).enumerate() {
            let grade = (line.len().div_ceil(2) - index) as u32;
            // A first move that has to block is no puzzle.
            if self.place_for(grade).is_some()
                && position.stone_count() <= MOST_STONES
                && !has_four(&position, !position.to_move())
                && let Some((puzzle, win)) = self.engine.make_puzzle(&position, &self.limits, &stop)
                && win.shortest
                && counter_fours(&position, &win) <= MOST_COUNTER_FOURS
                && let Some(place) = self.place_for(puzzle.moves)
                && self.seen.insert(puzzle.id())
            {
                self.wanted[place] -= 1;
                return Some(puzzle);
            }
            pair.iter().try_for_each(|&point| position.play(point.into())).ok()?;
        }
        None
    }

    fn place_for(&self, grade: u32) -> Option<usize> {
        GRADES.iter().position(|known| known.0 == grade).filter(|&place| self.wanted[place] > 0)
    }
}

pub fn has_four(position: &Position, color: Color) -> bool {
    position.variant().points().any(|point| position.would_win(point, color))
}

fn counter_fours(start: &Position, win: &Win) -> usize {
    let (mut position, defender) = (start.clone(), !start.to_move());
    win.line
        .iter()
        .filter(|&&point| position.play(point.into()).is_ok() && has_four(&position, defender))
        .count()
}
