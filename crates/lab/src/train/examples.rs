//! Positions to learn from, small enough that millions fit in memory. The stones stay in the games.

use std::path::PathBuf;

use anyhow::Result;

use crate::record::{self, Record};
use crate::samples::{self, Sample};
use crate::variation::Variation;

pub struct Example {
    game: u32,
    /// How many moves of the game have been played.
    pub turn: u16,
    pub role: u8,
    pub standing: u8,
    pub mood: u8,
    /// The log-odds of winning by the sums over shapes.
    pub guess: f32,
    pub target: f32,
    /// Each move's point, counted column by column, and its score by the shapes. The search's choice is first.
    /// Empty if the choice teaches nothing.
    pub moves: Box<[(u16, i16)]>,
}

pub struct Examples {
    pub games: Vec<Record>,
    pub training: Vec<Example>,
    pub held_out: Vec<Example>,
}

impl Examples {
    pub fn read(files: &[PathBuf], engine: &Variation, hindsight: f32) -> Result<Examples> {
        let games = record::read_all(files)?;
        let (training, held_out) = samples::split(&games, engine, hindsight, |game, sample| {
            Example::new(game, games[game].variant.size().into(), sample)
        });
        Ok(Examples { games, training, held_out })
    }

    pub fn game(&self, example: &Example) -> &Record {
        &self.games[example.game as usize]
    }
}

impl Example {
    fn new(game: usize, size: u16, Sample { turn, mut features, target, best }: Sample) -> Example {
        if let Some(best) = best {
            features.moves.swap(0, best);
        }
        let moves = features.moves.iter().map(|known| {
            (u16::from(known.point.column()) * size + u16::from(known.point.row()), known.guess)
        });
        Example {
            game: game as u32,
            turn: turn as u16,
            role: features.roles[0] as u8,
            standing: features.standing as u8,
            mood: features.policy_mood as u8,
            guess: features.guess,
            target,
            moves: moves.collect(),
        }
    }
}
