use std::ops::Range;

use super::{Cause, Format, ReadError, ReadOptions, Warning, rif, sgf};
use crate::{Game, Info, Rule};

/// The games in a file: one at least.
///
/// A large collection is only skimmed for its list. A game is built, and its moves are checked, when it is
/// asked for, so a broken one does not keep the others from opening.
#[derive(Clone, Debug)]
pub struct Collection {
    format: Format,
    summaries: Vec<Summary>,
    games: Games,
    /// About the file as a whole.
    pub(super) warnings: Vec<Warning>,
}

#[derive(Clone, Debug)]
enum Games {
    One(Box<Opened>),
    Many { text: String, entries: Vec<Entry>, options: ReadOptions },
}

/// Where a game lies in a collection's text.
#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub span: Range<usize>,
    pub line: usize,
    /// For a format that keeps it apart from the game.
    pub rule: Option<Rule>,
}

/// A game's line in the list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    pub info: Info,
    /// The length of the main line.
    pub moves: usize,
}

/// A game, and what had to be left out or guessed to read it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Opened {
    pub game: Game,
    pub warnings: Vec<Warning>,
}

impl From<Game> for Collection {
    fn from(game: Game) -> Collection {
        Collection::of_one(Format::Moves, Opened { game, warnings: Vec::new() })
    }
}

impl Collection {
    pub(super) fn of_one(format: Format, opened: Opened) -> Collection {
        let summary = Summary { info: opened.game.info().clone(), moves: opened.game.main_line().count() };
        Collection {
            format,
            summaries: vec![summary],
            games: Games::One(opened.into()),
            warnings: Vec::new(),
        }
    }

    pub(super) fn of_many(
        format: Format,
        (summaries, entries): (Vec<Summary>, Vec<Entry>),
        text: String,
        options: ReadOptions,
    ) -> Result<Collection, ReadError> {
        if entries.is_empty() {
            return Err(Cause::NoGames.into());
        }
        Ok(Collection {
            format,
            summaries,
            games: Games::Many { text, entries, options },
            warnings: Vec::new(),
        })
    }

    pub fn format(&self) -> Format {
        self.format
    }

    pub fn game_count(&self) -> usize {
        self.summaries.len()
    }

    pub fn summaries(&self) -> &[Summary] {
        &self.summaries
    }

    /// The indices of the games in which each word of `query` is part of a player's name, in either case.
    pub fn played_by(&self, query: &str) -> Vec<usize> {
        let query = query.to_lowercase();
        let mut names = String::new();
        let matches = |&index: &usize| {
            let Info { black, white, .. } = &self.summaries[index].info;
            names.clear();
            names.extend(black.chars().chain([' ']).chain(white.chars()).flat_map(char::to_lowercase));
            query.split_whitespace().all(|word| names.contains(word))
        };
        (0..self.game_count()).filter(matches).collect()
    }

    /// The game at `index`, from 0.
    pub fn game(&self, index: usize) -> Result<Opened, ReadError> {
        let count = self.game_count();
        let Some(summary) = self.summaries.get(index) else {
            return Err(Cause::NoSuchGame { number: index.wrapping_add(1), count }.into());
        };
        let read = match &self.games {
            Games::One(opened) => Ok(Opened::clone(opened)),
            Games::Many { text, entries, options } if self.format == Format::Rif => {
                rif::read(text, &entries[index], &summary.info, options)
            }
            Games::Many { text, entries, options } => sgf::read(text, &entries[index], options),
        };
        let number = (count > 1).then_some(index + 1);
        let mut opened = read.map_err(|mut error| {
            error.place.game = number;
            error
        })?;
        opened.warnings.iter_mut().for_each(|warning| warning.place.game = number);
        opened.warnings.splice(..0, self.warnings.iter().cloned());
        Ok(opened)
    }

    /// [`Collection::game`], without copying a file's only game.
    pub fn into_game(self, index: usize) -> Result<Opened, ReadError> {
        match self.games {
            Games::One(mut opened) if index == 0 => {
                opened.warnings.splice(..0, self.warnings);
                Ok(*opened)
            }
            _ => self.game(index),
        }
    }
}
