//! Measures how often players of each strength beat the opponent that follows them.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Args;
use qiyuan_engine::tuning::Dice;
use qiyuan_engine::{Engine, Level, Strength};
use qiyuan_gomoku::{Color, Move, Point, Position, Variant};

use crate::{flags, workers};

/// The first games, in which the opponent is still finding the player's strength, do not count.
const SETTLING: usize = 15;
const MOST_MOVES: usize = 120;
const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

static GO_ON: AtomicBool = AtomicBool::new(false);

/// Let simulated players, with Black, meet the opponent that follows their strength
#[derive(Args)]
pub struct Arguments {
    /// Levels, where 0 only extends a line and blocks fours
    #[arg(default_values_t = [0, 1, 2, 3, 4, 5, 6])]
    players: Vec<u8>,
    /// For each, once the opponent has settled
    #[arg(long, default_value_t = 60, value_parser = flags::count)]
    games: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        workers::map(self.threads, self.players.clone(), |player| self.measure(player)).map(drop)
    }

    fn measure(&self, player: u8) -> Result<()> {
        let level = (player > 0).then(|| Level::new(player).context("a player is 0 to 8")).transpose()?;
        let (mut strength, mut dice) = (Strength::from(Level::ALL[0]), Dice::new(self.seed, player.into()));
        let (mut results, mut sum) = (Vec::new(), 0.0);
        for game in 0..SETTLING + self.games {
            let winner = play(level, strength, &mut dice)?;
            if game >= SETTLING {
                results.push(winner);
                sum += f32::from(strength.hundredths) / 100.0;
            }
            strength = winner.map_or(strength, |winner| strength.after(winner == Color::Black));
        }
        let [won, lost, drawn] = [Some(Color::Black), Some(Color::White), None]
            .map(|winner| results.iter().filter(|&&result| result == winner).count());
        let games = self.games as f32;
        println!(
            "player {player}: +{won} -{lost} ={drawn}, won {:.0}%, against a mean strength of {:.2}",
            100.0 * won as f32 / games,
            sum / games
        );
        Ok(())
    }
}

fn play(level: Option<Level>, strength: Strength, dice: &mut Dice) -> Result<Option<Color>> {
    let mut position = Position::new(Variant::default());
    let mut engine = Engine::new();
    while position.outcome().is_none() && position.stone_count() < MOST_MOVES {
        let seed = dice.below(usize::MAX) as u64;
        engine.clear();
        position.play(match (position.to_move(), level) {
            (Color::White, _) => engine.choose_at(&position, strength, seed, Duration::MAX, &GO_ON),
            (Color::Black, Some(level)) => engine.choose(&position, level, seed, &GO_ON),
            (Color::Black, None) => naive_move(&position, dice),
        })?;
    }
    Ok(position.outcome().and_then(|outcome| outcome.winner()))
}

/// Makes five, or blocks a four, or else adds to the longest row, whether or not it has room for five.
fn naive_move(position: &Position, dice: &mut Dice) -> Move {
    let (own, size) = (position.to_move(), position.variant().size());
    let run = |point: Point, right: i32, up: i32| {
        (1..5)
            .take_while(|steps| {
                point.offset(steps * right, steps * up, size).and_then(|next| position.stone(next))
                    == Some(own)
            })
            .count()
    };
    let appeal = |&point: &Point| {
        let longest =
            DIRECTIONS.map(|(right, up)| run(point, right, up) + run(point, -right, -up)).into_iter().max();
        (
            position.would_win(point, own),
            position.would_win(point, !own),
            longest,
            point == position.variant().centre(),
            dice.below(usize::MAX),
        )
    };
    position.legal_points().max_by_key(appeal).map_or(Move::Pass, Move::from)
}
