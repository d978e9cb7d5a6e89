//! Settings, autosaved games and records.

use std::collections::BTreeMap;

use qiyuan_store::{Backup, Change, Database, Entry, Error, Event, Saved, Slot};
use serde_json::Value as Json;

use crate::files::FileId;
use crate::pending::Pending;

pub trait Storage: Queries {
    /// The stored settings over `defaults`, leaving out each value that would make them invalid.
    fn read_settings(&self, defaults: Json, is_valid: &dyn Fn(&Json) -> bool) -> Json;

    /// Returns at once. What cannot be written now is held and tried again.
    fn keep(&self, change: Change);

    /// What the player should hear of, since the last call.
    fn take_events(&self) -> Vec<Event>;

    /// Waits until everything is written, and returns the reason if something could not be.
    fn close(&self) -> Option<Error>;
}

/// Each is answered in order, after all the changes so far.
pub trait Queries {
    /// Saves to `slot` then go to the game that was found.
    fn load(&self, which: Which, slot: Slot) -> Pending<Result<Option<Saved>, Error>>;

    /// The finished and the unfinished games, the newest first, after deleting the one with the id `forget`.
    fn entries(&self, forget: Option<i64>) -> Pending<Result<Vec<Entry>, Error>>;

    /// As [`Database::finished`].
    fn finished(&self, game: &'static str, after: i64) -> Pending<Result<Vec<(i64, Saved)>, Error>>;

    fn progress(&self) -> Pending<BTreeMap<String, u32>>;

    /// The newest first.
    fn recent_files(&self) -> Pending<Result<Vec<FileId>, Error>>;

    fn backup(&self) -> Pending<Result<Backup, Error>>;

    /// Answers with the number of games that were added.
    fn restore(&self, backup: Backup) -> Pending<Result<usize, Error>>;
}

#[derive(Clone, Copy, Debug)]
pub enum Which {
    /// The one with this [`Entry::id`].
    Id(i64),
    /// The one of this game that was played last.
    Last(&'static str),
    /// The same, passing over those whose category starts with `except`.
    LastExcept { game: &'static str, except: &'static str },
}

/// A way to an SQLite database, which is all that it takes to answer [`Queries`].
pub trait DatabaseAccess {
    fn ask<T: Send + 'static>(&self, query: impl FnOnce(&mut Database) -> T + Send + 'static) -> Pending<T>;

    fn add_games(&self, backup: Backup) -> Pending<Result<usize, Error>> {
        self.ask(move |database| database.restore(&backup))
    }
}

impl<D: DatabaseAccess> Queries for D {
    fn load(&self, which: Which, slot: Slot) -> Pending<Result<Option<Saved>, Error>> {
        self.ask(move |database| match which {
            Which::Id(id) => database.reopen(id, slot),
            Which::Last(game) => database.resume(game, slot),
            Which::LastExcept { game, except } => database.resume_other(game, except, slot),
        })
    }

    fn entries(&self, forget: Option<i64>) -> Pending<Result<Vec<Entry>, Error>> {
        self.ask(move |database| {
            forget.map_or(Ok(()), |id| database.forget(id)).and_then(|()| database.entries())
        })
    }

    fn finished(&self, game: &'static str, after: i64) -> Pending<Result<Vec<(i64, Saved)>, Error>> {
        self.ask(move |database| database.finished(game, after))
    }

    fn backup(&self) -> Pending<Result<Backup, Error>> {
        self.ask(Database::backup)
    }

    fn restore(&self, backup: Backup) -> Pending<Result<usize, Error>> {
        self.add_games(backup)
    }

    fn progress(&self) -> Pending<BTreeMap<String, u32>> {
        // If it cannot be read, the first save fails too, and says why.
        self.ask(|database| database.progress().unwrap_or_default())
    }

    fn recent_files(&self) -> Pending<Result<Vec<FileId>, Error>> {
        self.ask(|database| Ok(database.recent_files()?.into_iter().map(FileId::from).collect()))
    }
}
