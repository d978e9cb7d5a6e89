//! Reading and writing rows.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use rusqlite::{Connection, OptionalExtension, Row, Transaction, TransactionBehavior, params};

use crate::{Blob, Change, Entry, Error, Event, Fault, Folders, Listing, Save, Saved, Slot, connection};

const MOST_RECENT_FILES: u32 = 10;
pub(crate) const ADVANCE: &str =
    "INSERT INTO progress VALUES (?1, ?2) ON CONFLICT DO UPDATE SET value = max(value, ?2)";
/// The columns that [`entry`] reads.
const ENTRY: &str = "id, date, game, category, title, result, moves, milliseconds, hinted, undone, state";

pub struct Database {
    /// With none, the database is in memory.
    path: Option<PathBuf>,
    pub(crate) connection: Option<Connection>,
    pub(crate) claims: HashMap<Slot, Claim>,
    pub(crate) report: Box<dyn Fn(Event) + Send>,
}

/// A slot's row, as this process last saw it.
#[derive(Clone, Copy)]
pub(crate) struct Claim {
    id: i64,
    stamp: i64,
    /// The serial number of the blob that the row has.
    attachment: Option<u64>,
}

impl Database {
    /// The file is opened when it is first needed.
    pub fn new(folders: Option<&Folders>, report: impl Fn(Event) + Send + 'static) -> Database {
        let path = folders.map(Folders::database_file);
        Database { path, connection: None, claims: HashMap::new(), report: Box::new(report) }
    }

    /// The game of this kind that was played last. Saves to `slot` then go to its row.
    pub fn resume(&mut self, game: &str, slot: Slot) -> Result<Option<Saved>, Error> {
        self.load("game = ?1 ORDER BY sequence DESC LIMIT 1", &[&game], slot)
    }

    /// The same, passing over the games whose category starts with `word`.
    pub fn resume_other(&mut self, game: &str, word: &str, slot: Slot) -> Result<Option<Saved>, Error> {
        self.load(
            "game = ?1 AND instr(category, ?2) != 1 ORDER BY sequence DESC LIMIT 1",
            &[&game, &word],
            slot,
        )
    }

    /// Saves to `slot` then go to this row.
    pub fn reopen(&mut self, id: i64, slot: Slot) -> Result<Option<Saved>, Error> {
        self.load("games.id = ?1", &[&id], slot)
    }

    /// The finished and the unfinished games, the newest first.
    pub fn entries(&mut self) -> Result<Vec<Entry>, Error> {
        self.read(|connection| {
            let query = format!("SELECT {ENTRY} FROM games WHERE NOT untouched ORDER BY date DESC, id DESC");
            connection.prepare(&query)?.query_map([], entry)?.collect()
        })
    }

    /// The records of one game that ended after this millisecond, the oldest first, each with its own.
    pub fn finished(&mut self, game: &str, after: i64) -> Result<Vec<(i64, Saved)>, Error> {
        self.read(|connection| {
            let mut select = connection.prepare(
                "SELECT games.id, stamp, game, version, state, bytes, date
                 FROM games LEFT JOIN attachments ON attachments.id = attachment
                 WHERE game = ?1 AND result IS NOT NULL AND date > ?2 ORDER BY date",
            )?;
            select.query_map(params![game, after], |row| Ok((row.get(6)?, claimed(row)?.1)))?.collect()
        })
    }

    pub fn progress(&mut self) -> Result<BTreeMap<String, u32>, Error> {
        self.read(|connection| {
            let mut select = connection.prepare("SELECT name, value FROM progress")?;
            select.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?.collect()
        })
    }

    /// The newest first.
    pub fn recent_files(&mut self) -> Result<Vec<PathBuf>, Error> {
        self.read(|connection| {
            let mut select = connection.prepare("SELECT path FROM recent_files ORDER BY id DESC")?;
            select.query_map([], |row| row.get::<_, String>(0).map(PathBuf::from))?.collect()
        })
    }

    pub fn forget(&mut self, id: i64) -> Result<(), Error> {
        self.write(|transaction| transaction.execute("DELETE FROM games WHERE id = ?1", [id])).map(drop)
    }

    /// Writes one change at once. The settings are not the database's.
    pub fn apply(&mut self, change: &Change) -> Result<(), Error> {
        match change {
            Change::Game(save) => self.save(save),
            Change::Progress(name, value) => self.advance(name, *value),
            Change::RecentFile(path) => self.add_recent_file(path),
            Change::NoRecentFiles => self.clear_recent_files(),
            Change::Settings(_) => Ok(()),
        }
    }

    fn save(&mut self, save: &Save) -> Result<(), Error> {
        let claim = self.claims.get(&save.slot).copied();
        let written = self.write(|transaction| put_game(transaction, save, claim))?;
        self.claims.extend(written.map(|claim| (save.slot, claim)));
        Ok(())
    }

    fn advance(&mut self, name: &str, value: u32) -> Result<(), Error> {
        self.write(|transaction| transaction.execute(ADVANCE, params![name, value])).map(drop)
    }

    fn add_recent_file(&mut self, path: &Path) -> Result<(), Error> {
        let Some(path) = path.to_str() else { return Ok(()) };
        self.write(|transaction| {
            transaction.execute("INSERT OR REPLACE INTO recent_files (path) VALUES (?1)", [path])?;
            let older = "DELETE FROM recent_files
                         WHERE id NOT IN (SELECT id FROM recent_files ORDER BY id DESC LIMIT ?1)";
            transaction.execute(older, [MOST_RECENT_FILES]).map(drop)
        })
    }

    fn clear_recent_files(&mut self) -> Result<(), Error> {
        self.write(|transaction| transaction.execute("DELETE FROM recent_files", [])).map(drop)
    }

    /// Closes the file, which flushes it to the disk. Its next use sees whatever has become of it meanwhile.
    pub(crate) fn rest(&mut self) {
        if self.path.is_some() {
            self.connection = None;
        }
    }

    fn load(
        &mut self,
        which: &str,
        keys: &[&dyn rusqlite::ToSql],
        slot: Slot,
    ) -> Result<Option<Saved>, Error> {
        let query = format!(
            "SELECT games.id, stamp, game, version, state, bytes
             FROM games LEFT JOIN attachments ON attachments.id = attachment WHERE {which}"
        );
        let found = self.read(|connection| connection.query_row(&query, keys, claimed).optional())?;
        Ok(found.map(|(claim, saved)| {
            self.claims.insert(slot, claim);
            saved
        }))
    }

    pub(crate) fn read<T>(&mut self, query: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<T, Error> {
        self.attempt(&query).or_else(|error| match (&error.fault, &self.path) {
            (Fault::Newer(_), _) | (_, None) => Err(error),
            (_, Some(path)) => {
                connection::open_to_read(path).and_then(|file| Ok(query(&file)?)).or(Err(error))
            }
        })
    }

    pub(crate) fn write<T>(
        &mut self,
        change: impl Fn(&Transaction) -> rusqlite::Result<T>,
    ) -> Result<T, Error> {
        self.attempt(&|connection| {
            let transaction = Transaction::new_unchecked(connection, TransactionBehavior::Immediate)?;
            let answer = change(&transaction)?;
            transaction.commit().map(|()| answer)
        })
    }

    /// Damage can show at any time. The file is then checked, set aside, and the work done on a new one.
    fn attempt<T>(&mut self, work: &dyn Fn(&Connection) -> rusqlite::Result<T>) -> Result<T, Error> {
        let done = match self.run(work, false) {
            Err(Fault::Damaged) => self.run(work, true),
            done => done,
        };
        done.map_err(|fault| fault.at(self.path.as_deref().unwrap_or(Path::new(":memory:"))))
    }

    fn run<T>(
        &mut self,
        work: &dyn Fn(&Connection) -> rusqlite::Result<T>,
        suspect: bool,
    ) -> Result<T, Fault> {
        let connection = match (self.connection.take(), &self.path) {
            (Some(connection), _) => connection,
            (None, Some(path)) => connection::open(path, suspect, &self.report)?,
            (None, None) => connection::in_memory()?,
        };
        let done = work(&connection).map_err(Fault::from);
        match done {
            Err(Fault::Damaged) => drop(connection::leave_as_it_is(&connection, true)),
            Err(_) if self.path.is_some() => {}
            _ => self.connection = Some(connection),
        }
        done
    }
}

/// Writes over the claimed row if that loses nothing, and otherwise beside it.
fn put_game(transaction: &Transaction, save: &Save, claim: Option<Claim>) -> rusqlite::Result<Option<Claim>> {
    let listing = &save.listing;
    let mut own = None;
    if let Some(claim) = claim {
        let query = format!("SELECT {ENTRY}, attachment FROM games WHERE id = ?1 AND stamp = ?2");
        let read = |row: &Row| Ok((entry(row)?.listing, row.get::<_, Option<i64>>("attachment")?));
        match transaction.query_row(&query, [claim.id, claim.stamp], read).optional()? {
            None if !save.edited => return Ok(None),
            Some((old, attachment)) if save.may_replace(&old) => own = Some((claim, old, attachment)),
            _ => {}
        }
    }

    let serial = save.attachment.as_ref().map(|blob| blob.serial);
    let attachment = match &own {
        Some((claim, _, attachment)) if claim.attachment == serial => *attachment,
        _ => save.attachment.as_ref().map(|blob| put_attachment(transaction, blob)).transpose()?,
    };
    let (id, is_record) = match &own {
        Some((claim, old, _)) => (claim.id, old.result.is_some()),
        None => {
            let blank = "INSERT INTO games VALUES (NULL, ?1, 0, random(), 0, 0, '', '', NULL, 0, 0, 0, 0, NULL, 0, '')";
            transaction.execute(blank, [&listing.game])?;
            (transaction.last_insert_rowid(), false)
        }
    };
    if !is_record {
        let date = web_time::SystemTime::now().duration_since(web_time::UNIX_EPOCH).unwrap_or_default();
        transaction.execute(
            "UPDATE games SET untouched = ?2, date = ?3, category = ?4, title = ?5, result = ?6, moves = ?7,
                 milliseconds = ?8, hinted = ?9, undone = ?10 WHERE id = ?1",
            params![
                id,
                save.untouched,
                date.as_millis() as i64,
                listing.category,
                listing.title,
                listing.result,
                listing.moves,
                listing.time.as_millis() as i64,
                listing.hinted,
                listing.undone
            ],
        )?;
    }
    let stamp = transaction.query_row(
        "UPDATE games SET version = ?2, state = ?3, attachment = ?4, stamp = iif(?5, random(), stamp),
             sequence = (SELECT max(sequence) + 1 FROM games WHERE game = ?6) WHERE id = ?1 RETURNING stamp",
        params![
            id,
            save.version,
            String::from_utf8_lossy(&save.state),
            attachment,
            save.edited,
            listing.game
        ],
        |row| row.get(0),
    )?;
    transaction.execute(
        "DELETE FROM games WHERE game = ?1 AND untouched AND id <> ?2 AND version <= ?3",
        params![listing.game, id, save.version],
    )?;
    Ok(Some(Claim { id, stamp, attachment: serial }))
}

pub(crate) fn put_attachment(transaction: &Transaction, bytes: &[u8]) -> rusqlite::Result<i64> {
    let values = params![bytes.len() as i64, bytes];
    let same = "SELECT id FROM attachments WHERE size = ?1 AND bytes = ?2";
    if let Some(id) = transaction.query_row(same, values, |row| row.get(0)).optional()? {
        return Ok(id);
    }
    transaction.execute("INSERT INTO attachments (size, bytes) VALUES (?1, ?2)", values)?;
    Ok(transaction.last_insert_rowid())
}

fn claimed(row: &Row) -> rusqlite::Result<(Claim, Saved)> {
    let attachment = row.get::<_, Option<Vec<u8>>>(5)?.map(Blob::new);
    let serial = attachment.as_ref().map(|blob| blob.serial);
    let claim = Claim { id: row.get(0)?, stamp: row.get(1)?, attachment: serial };
    Ok((claim, Saved { game: row.get(2)?, version: row.get(3)?, state: row.get(4)?, attachment }))
}

fn entry(row: &Row) -> rusqlite::Result<Entry> {
    let milliseconds = |column| row.get(column).map(|count: i64| Duration::from_millis(count.max(0) as u64));
    let listing = Listing {
        game: row.get(2)?,
        category: row.get(3)?,
        title: row.get(4)?,
        result: row.get(5)?,
        moves: row.get(6)?,
        time: milliseconds(7)?,
        hinted: row.get(8)?,
        undone: row.get(9)?,
    };
    Ok(Entry {
        id: row.get(0)?,
        date: UNIX_EPOCH.checked_add(milliseconds(1)?).unwrap_or(UNIX_EPOCH),
        listing,
        state: row.get(10)?,
    })
}
