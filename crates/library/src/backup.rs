//! The whole library, as plain data that another can take in.

use qiyuan_gomoku::format::{ReadOptions, read_game, to_sgf};
use qiyuan_store::{Blob, Fault};
use serde::{Deserialize, Serialize};

use crate::{Library, Note, Query, Result, notes};

#[derive(Default, Serialize, Deserialize)]
pub struct LibraryBackup {
    games: Vec<BackedUpGame>,
    /// Each after its position's key.
    notes: Vec<(Blob, Note)>,
    /// The table `records`.
    records: Vec<i64>,
}

#[derive(Serialize, Deserialize)]
struct BackedUpGame {
    sgf: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    native_names: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tags: Vec<String>,
}

impl LibraryBackup {
    pub fn is_empty(&self) -> bool {
        self.games.is_empty() && self.notes.is_empty() && self.records.is_empty()
    }
}

impl Library {
    pub fn backup(&self) -> Result<LibraryBackup> {
        let _reading = self.reading()?;
        let game = |id| {
            let (row, game) = self.row(id)?.zip(self.game(id)?).ok_or(Fault::Damaged)?;
            Ok(BackedUpGame { sgf: to_sgf(&game), native_names: row.native_names, tags: row.tags })
        };
        let note = |row: &rusqlite::Row| {
            let key: Vec<u8> = row.get(0)?;
            notes::read(&self.connection, &key).map(|note| (Blob::new(key), note))
        };
        let (mut keys, mut dates) = (
            self.connection.prepare("SELECT position FROM notes")?,
            self.connection.prepare("SELECT date FROM records")?,
        );
        Ok(LibraryBackup {
            games: self.list(&Query::default())?.into_iter().map(game).collect::<Result<_>>()?,
            notes: keys.query_and_then([], note)?.collect::<Result<_>>()?,
            records: dates.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?,
        })
    }

    /// Adds what is not here yet, all or none, and returns the number of games. `None` if the backup is damaged.
    pub fn restore(&mut self, backup: LibraryBackup) -> Result<Option<usize>> {
        let mut adding = self.begin_adding()?;
        for BackedUpGame { sgf, native_names, tags } in backup.games {
            let Ok(read) = read_game(sgf.as_bytes(), &ReadOptions::default()) else { return Ok(None) };
            let id = adding.add(&read.game, &native_names)?;
            tags.iter().try_for_each(|tag| adding.tag(id, tag))?;
        }
        for (key, note) in backup.notes {
            let mut known = notes::read(&adding.transaction, &key)?;
            known.merge(note);
            notes::write(&adding.transaction, &key, &known)?;
        }
        backup.records.into_iter().try_for_each(|date| adding.note_record(date))?;
        let added = adding.added();
        adding.commit().map(|()| Some(added))
    }
}
