//! Opening the database file, in whatever state it is.

use std::fs;
use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};

use crate::rescue::rescue;
use crate::{Event, Fault, disk};

/// Step `n` takes the database from version `n` to the next. A released step never changes.
const STEPS: [&str; 1] = [include_str!("schema.sql")];
const VERSION: i64 = STEPS.len() as i64;
const APPLICATION: i32 = i32::from_be_bytes(*b"Qiyu");
const TABLES: [&str; 4] = ["attachments", "games", "progress", "recent_files"];
/// What SQLite keeps beside a database.
const COMPANIONS: [&str; 3] = ["-wal", "-shm", "-journal"];
/// How long to wait for another instance's write.
const PATIENCE: Duration = Duration::from_secs(5);

/// Opens for writing. A `suspect` file is checked from end to end; a damaged one is set aside.
pub fn open(path: &Path, suspect: bool, report: &dyn Fn(Event)) -> Result<Connection, Fault> {
    let _lock = disk::lock_beside(path)?;
    match open_sound(path, suspect) {
        Err(Fault::Damaged) => {
            let aside = disk::set_aside(path, &COMPANIONS)?;
            let fresh = open_sound(path, false);
            let rescued = fresh.as_ref().ok().and_then(|fresh| rescue(&aside, fresh).ok());
            report(Event::DatabaseSetAside { path: aside, rescued: rescued.unwrap_or(0) });
            fresh
        }
        opened => opened,
    }
}

/// A database for one run.
pub fn in_memory() -> Result<Connection, Fault> {
    from_image(&[])
}

/// A database in memory, from the bytes of its file. With none, it is a new one.
pub fn from_image(image: &[u8]) -> Result<Connection, Fault> {
    let mut connection = Connection::open_in_memory()?;
    if !image.is_empty() {
        connection.deserialize_read_exact(rusqlite::MAIN_DB, image, image.len(), false)?;
    }
    let version = version(&connection)?;
    if connection.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? != "ok" {
        return Err(Fault::Damaged);
    }
    upgrade(&connection, version)?;
    Ok(connection)
}

/// Opens on a disk that takes no writes, not even SQLite's index of its log.
pub fn open_to_read(path: &Path) -> Result<Connection, Fault> {
    if !path.exists() {
        return in_memory();
    }
    let connection = read_only(path)?;
    match version(&connection)? {
        0 => in_memory(),
        VERSION => Ok(connection),
        _ => Err(Fault::Disk),
    }
}

/// With what is in the log, if that can be read, and otherwise the file alone.
fn read_only(path: &Path) -> Result<Connection, Fault> {
    let has_log = fs::metadata(disk::with_suffix(path, "-wal")).is_ok_and(|log| log.len() > 0);
    let can_read = |file: &Connection| file.pragma_query_value(None, "user_version", |_| Ok(())).is_ok();
    let with_log = has_log.then(|| open_uri(path, "mode=ro").ok()).flatten().filter(can_read);
    with_log.map_or_else(|| open_uri(path, "immutable=1"), Ok)
}

fn open_uri(path: &Path, query: &str) -> Result<Connection, Fault> {
    let escape = |byte: &u8| format!("%{byte:02X}");
    let escaped: String = path.as_os_str().as_encoded_bytes().iter().map(escape).collect();
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    Ok(Connection::open_with_flags(format!("file:{escaped}?{query}"), flags)?)
}

/// Closing folds the log into the file, which a damaged or newer file must be spared.
pub fn leave_as_it_is(connection: &Connection, leave: bool) -> rusqlite::Result<bool> {
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, leave)
}

fn open_sound(path: &Path, suspect: bool) -> Result<Connection, Fault> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE;
    let connection = Connection::open_with_flags(std::path::absolute(path)?, flags)?;
    connection.busy_timeout(PATIENCE)?;
    leave_as_it_is(&connection, true)?;
    let version = version(&connection)?;
    if suspect
        && connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get::<_, String>(0))? != "ok"
    {
        return Err(Fault::Damaged);
    }
    // With a log, a move is safe from a crash as soon as it is written, without waiting for the disk. Where SQLite
    // can keep none, it answers with the old mode, in which only waiting is safe.
    let mode: String = connection.pragma_update_and_check(None, "journal_mode", "WAL", |row| row.get(0))?;
    connection.pragma_update(None, "synchronous", if mode == "wal" { "NORMAL" } else { "FULL" })?;
    // On macOS, a plain flush leaves the data in the drive's cache.
    connection.pragma_update(None, "fullfsync", true)?;
    upgrade(&connection, version)?;
    leave_as_it_is(&connection, false)?;
    Ok(connection)
}

/// 0 for an empty database. Somebody else's counts as damaged.
fn version(connection: &Connection) -> Result<i64, Fault> {
    let number = |pragma| connection.pragma_query_value(None, pragma, |row| row.get::<_, i64>(0));
    let (application, version) = (number("application_id")?, number("user_version")?);
    let ours = application == i64::from(APPLICATION);
    if ours && version > VERSION {
        return Err(Fault::Newer(version));
    }
    let mut names = connection.prepare("SELECT name FROM sqlite_schema")?;
    let names = names.query_map([], |row| row.get(0))?.collect::<Result<Vec<String>, _>>()?;
    match version {
        0 if names.is_empty() => Ok(0),
        1.. if ours && TABLES.iter().all(|table| names.iter().any(|name| name == table)) => Ok(version),
        _ => Err(Fault::Damaged),
    }
}

fn upgrade(connection: &Connection, from: i64) -> Result<(), Fault> {
    for (step, reached) in STEPS.iter().zip(1..).skip(from as usize) {
        let transaction = connection.unchecked_transaction()?;
        transaction.execute_batch(step)?;
        transaction.pragma_update(None, "application_id", APPLICATION)?;
        transaction.pragma_update(None, "user_version", reached)?;
        transaction.commit()?;
    }
    Ok(())
}
