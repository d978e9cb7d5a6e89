//! Tests a change to the weights or the parameters by games, without building two programs.

use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, Error, Result, ensure};
use clap::Args;
use qiyuan_engine::Level;
use qiyuan_engine::matches::{BuiltIn, Contestant, Control, Match, level_openings};
use qiyuan_gomoku::{Point, Rule, Variant, format};

use crate::flags;
use crate::variation::Variation;

/// Nearly every game that lasts this long fills the board.
const MOST_MOVES: usize = 110;

/// Play two variations of the engine against each other
#[derive(Args)]
pub struct Arguments {
    /// Such as weights=FILE,futility_margin=30 or level=3
    first: Side,
    #[arg(default_value = "default")]
    second: Side,
    #[arg(long, default_value_t = 400, value_parser = flags::count)]
    games: usize,
    #[arg(long, default_value_t = 20_000)]
    nodes: u64,
    /// Milliseconds for each move, in place of the nodes
    #[arg(long)]
    time: Option<u64>,
    #[arg(long, default_value = "freestyle")]
    rule: Rule,
    #[arg(long, default_value_t = 15)]
    size: u64,
    /// Fixes the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// A file with an opening such as h8i9j7 on each line, in place of random ones
    #[arg(long)]
    openings: Option<PathBuf>,
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

/// A variation, with `level=N` or `nodes=N` among its settings if this side has its own.
#[derive(Clone)]
struct Side {
    variation: Variation,
    level: Option<Level>,
    nodes: Option<u64>,
}

impl FromStr for Side {
    type Err = Error;

    fn from_str(text: &str) -> Result<Side> {
        let (mut level, mut nodes, mut others) = (None, None, vec!["default"]);
        for setting in text.split(',') {
            match setting.split_once('=') {
                Some(("nodes", value)) => nodes = Some(flags::count(value)? as u64),
                Some(("level", value)) => {
                    level = Some(value.parse().ok().and_then(Level::new).context("a level is 1 to 8")?);
                }
                _ => others.push(setting),
            }
        }
        Ok(Side { variation: others.join(",").parse()?, level, nodes })
    }
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let (variant, nodes) = (Variant::new(self.rule, self.size)?, self.nodes);
        let contestants = [self.first, self.second].map(|side| {
            let mut control = Control::default();
            match self.time {
                Some(time) => control.per_move = Some(Duration::from_millis(time)),
                None => control.nodes = side.nodes.or(Some(nodes)),
            }
            Contestant::new(control, move || {
                Ok(Box::new(BuiltIn::new(
                    side.variation.engine(self.time.map_or(nodes, |time| 2000 * time)),
                    side.level,
                )))
            })
        });
        let pairs = self.games.div_ceil(2);
        let openings = match &self.openings {
            Some(path) => read_openings(path, variant, pairs).with_context(|| path.display().to_string())?,
            None => level_openings(variant, self.seed).take(pairs).collect(),
        };
        let mut duel = Match::new(contestants, variant, openings);
        // A machine that is busy or asleep forfeits no game.
        (duel.parallel, duel.most_moves, duel.patience) = (self.threads, Some(MOST_MOVES), Duration::MAX);
        let standings = duel.run(&AtomicBool::new(false), |_, _| ControlFlow::Continue(()));
        let elo = standings.elo();
        println!(
            "+{} -{} ={}, Elo {:+.0} ({:+.0} to {:+.0})",
            standings.wins, standings.losses, standings.draws, elo.estimate, elo.low, elo.high
        );
        Ok(())
    }
}

fn read_openings(path: &Path, variant: Variant, count: usize) -> Result<Vec<Vec<Point>>> {
    let text = qiyuan_text::decode(&fs::read(path)?, None, Default::default()).text.into_owned();
    let opening = |line| {
        let game = format::parse_moves(line, variant)?;
        Ok(game.moves_to(game.end()).into_iter().filter_map(|turn| turn.point()).collect())
    };
    let openings = text.split_whitespace().take(count).map(opening).collect::<Result<Vec<_>>>()?;
    ensure!(openings.len() == count, "it has {} openings, and the games need {count}", openings.len());
    Ok(openings)
}
