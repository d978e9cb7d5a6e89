//! The jobs of the library's list.

use std::ops::ControlFlow;
use std::sync::atomic::Ordering;
use std::time::Duration;

use qiyuan_gomoku::format::{self, ReadOptions};
use qiyuan_library::{GameId, Hit, Library, Query, Result, Row};
use qiyuan_play::*;
use serde::{Deserialize, Serialize};

const REPORT_EVERY: Duration = Duration::from_millis(100);
/// A listing comes with so many rows, which fill any screen.
pub const FIRST_ROWS: usize = 60;

#[derive(Default, Serialize, Deserialize)]
pub struct Listing {
    /// In order, each with [`Hit::moves`].
    pub hits: Vec<(GameId, Option<usize>)>,
    pub first_rows: Vec<Row>,
    pub all_games: usize,
    pub tags: Vec<String>,
    pub can_undo_deletion: bool,
}

/// Reports the games that it has found so far.
#[derive(Serialize, Deserialize)]
pub struct ListGames(pub Query);

impl LibraryJob for ListGames {
    type Answer = Listing;

    fn run(self, library: &mut Library, worker: &LibraryWorker<Self>) -> Result<Listing> {
        let (all_games, tags, can_undo_deletion) =
            (library.game_count()?, library.tags()?, library.can_undo_deletion()?);
        let listing = |hits: &mut Vec<Hit>| -> Result<Listing> {
            hits.sort_by_key(|hit| hit.rank);
            let rows = hits.iter().take(FIRST_ROWS).filter_map(|hit| library.row(hit.id).transpose());
            let (first_rows, tags) = (rows.collect::<Result<_>>()?, tags.clone());
            let hits = hits.iter().map(|hit| (hit.id, hit.moves)).collect();
            Ok(Listing { hits, first_rows, all_games, tags, can_undo_deletion })
        };
        let (mut hits, mut due) = (Vec::new(), REPORT_EVERY);
        library.search(&self.0, |found| {
            hits.extend(found);
            if self.0.stones.is_some() && worker.elapsed() > due {
                (worker.report)(Ok(listing(&mut hits)?));
                due = worker.elapsed() + REPORT_EVERY;
            }
            Ok(if worker.stop.load(Ordering::Relaxed) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            })
        })?;
        listing(&mut hits)
    }
}

#[derive(Serialize, Deserialize)]
pub struct FetchRows(pub Vec<GameId>);

impl LibraryJob for FetchRows {
    type Answer = Vec<Row>;

    fn run(self, library: &mut Library, _: &LibraryWorker<Self>) -> Result<Vec<Row>> {
        self.0.into_iter().filter_map(|id| library.row(id).transpose()).collect()
    }
}

/// Answers with the game's SGF, unless it is gone.
#[derive(Serialize, Deserialize)]
pub struct ReadGame(pub GameId);

impl LibraryJob for ReadGame {
    type Answer = Option<String>;

    fn run(self, library: &mut Library, _: &LibraryWorker<Self>) -> Result<Option<String>> {
        Ok(library.game(self.0)?.as_ref().map(format::to_sgf))
    }
}

#[derive(Serialize, Deserialize)]
pub struct KeepGame {
    pub sgf: Blob,
    pub replaces: Option<GameId>,
}

impl LibraryJob for KeepGame {
    type Answer = std::result::Result<GameId, Message>;

    fn run(self, library: &mut Library, _: &LibraryWorker<Self>) -> Result<Self::Answer> {
        match format::read_game(&self.sgf, &ReadOptions::default()) {
            Ok(read) => library.replace(self.replaces, &read.game).map(Ok),
            Err(error) => Ok(Err(Message::of(error))),
        }
    }
}

/// Answers with what to tell the player.
#[derive(Serialize, Deserialize)]
pub enum ChangeGames {
    Tag(Vec<GameId>, String, bool),
    Delete(Vec<GameId>),
    UndoDeletion,
}

impl LibraryJob for ChangeGames {
    type Answer = Message;

    fn run(self, library: &mut Library, _: &LibraryWorker<Self>) -> Result<Message> {
        Ok(match self {
            ChangeGames::Tag(games, tag, is_on) => {
                library.set_tag(&games, &tag, is_on)?;
                let change = if is_on { "on" } else { "off" };
                message!("library-tagged", count = games.len(), tag = tag.trim(), change = change)
            }
            ChangeGames::Delete(games) => {
                library.delete(&games)?;
                message!("library-deleted", count = games.len())
            }
            ChangeGames::UndoDeletion => message!("library-undeleted", count = library.undo_deletion()?),
        })
    }
}

/// Answers with what to tell the player, or why the file was not written.
#[derive(Serialize, Deserialize)]
pub struct ExportGames(pub Vec<GameId>, pub FileId);

impl LibraryJob for ExportGames {
    type Answer = std::result::Result<Message, Message>;

    fn run(self, library: &mut Library, worker: &LibraryWorker<Self>) -> Result<Self::Answer> {
        let ExportGames(games, file) = &self;
        let written = match file.extension().as_str() {
            "sgf" => worker.files.write(file, games_as_sgf(library, games)?.as_bytes()).map_err(Message::of),
            _ => Err(message!("library-needs-sgf")),
        };
        Ok(save_message(file, written))
    }
}

pub fn games_as_sgf(library: &Library, games: &[GameId]) -> Result<String> {
    games.iter().map(|&id| Ok(library.game(id)?.as_ref().map(format::to_sgf).unwrap_or_default())).collect()
}
