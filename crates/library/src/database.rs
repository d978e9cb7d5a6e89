//! Opening the library's file, and its version.

use std::fs;
use std::path::Path;
use std::time::Duration;

use qiyuan_store::Fault;
use rusqlite::{Connection, MAIN_DB, Transaction, TransactionBehavior};

use crate::Result;

/// Step `n` takes the library from version `n` to the next. A released step never changes.
const STEPS: [&str; 1] = [include_str!("schema.sql")];
const VERSION: i64 = STEPS.len() as i64;
const APPLICATION: i32 = i32::from_be_bytes(*b"QiyL");
/// How long to wait for another instance, which may be adding a large file.
const PATIENCE: Duration = Duration::from_secs(60);
/// Large pages make the blocks quick to read.
const SETTINGS: &str =
    "PRAGMA page_size = 16384; PRAGMA cache_size = -16384; PRAGMA foreign_keys = ON; PRAGMA fullfsync = ON";

pub struct Library {
    pub(crate) connection: Connection,
}

impl Library {
    /// Makes the file if there is none. One that is damaged, or newer than this program, is left as it is.
    pub fn open(path: &Path) -> Result<Library> {
        let absolute = std::path::absolute(path)?;
        absolute.parent().map(fs::create_dir_all).transpose()?;
        let connection = Connection::open(absolute)?;
        connection.busy_timeout(PATIENCE)?;
        Library { connection }.upgraded()
    }

    /// A library in memory, from the bytes of its file. With none, it is a new one.
    pub fn from_image(image: &[u8]) -> Result<Library> {
        let mut connection = Connection::open_in_memory()?;
        if !image.is_empty() {
            connection.deserialize_read_exact(MAIN_DB, image, image.len(), false)?;
        }
        Library { connection }.upgraded()
    }

    /// Shows `read` the bytes of its file.
    pub fn image<T>(&mut self, read: impl FnOnce(&[u8]) -> T) -> Result<T> {
        Ok(read(&self.connection.serialize(MAIN_DB)?))
    }

    /// Grows with every change.
    pub fn changes(&self) -> u64 {
        self.connection.total_changes()
    }

    pub(crate) fn writing(&self) -> Result<Transaction<'_>> {
        Ok(Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)?)
    }

    /// While it lives, no other instance changes the library.
    pub(crate) fn reading(&self) -> Result<Transaction<'_>> {
        Ok(self.connection.unchecked_transaction()?)
    }

    fn upgraded(self) -> Result<Library> {
        self.connection.execute_batch(SETTINGS)?;
        if self.reading().and_then(|_reading| self.version())? < VERSION {
            let transaction = self.writing()?;
            // Another instance may have been first.
            for step in &STEPS[self.version()? as usize..] {
                transaction.execute_batch(step)?;
            }
            transaction.pragma_update(None, "application_id", APPLICATION)?;
            transaction.pragma_update(None, "user_version", VERSION)?;
            transaction.commit()?;
        }
        Ok(self)
    }

    /// 0 for an empty database. Somebody else's counts as damaged.
    fn version(&self) -> Result<i64> {
        let number = |query| self.connection.query_row(query, [], |row| row.get::<_, i64>(0));
        match (number("PRAGMA application_id")? == i64::from(APPLICATION), number("PRAGMA user_version")?) {
            (true, version @ 1..=VERSION) => Ok(version),
            (true, version @ 1..) => Err(Fault::Newer(version)),
            (false, 0) if number("SELECT count(*) FROM sqlite_schema")? == 0 => Ok(0),
            _ => Err(Fault::Damaged),
        }
    }
}
