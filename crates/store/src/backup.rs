//! All the games and the progress, as plain data that another database can take in.

use std::collections::BTreeMap;

use rusqlite::{Row, Transaction, params};
use serde::{Deserialize, Serialize};

use crate::database::{ADVANCE, put_attachment};
use crate::{Blob, Database, Error};

#[derive(Debug, Serialize, Deserialize)]
pub struct Backup {
    pub progress: BTreeMap<String, u32>,
    /// The one that was played last comes first.
    pub games: Vec<BackedUpGame>,
    /// By the number that the games know them by.
    attachments: BTreeMap<i64, Blob>,
}

/// A row of the table `games`.
#[derive(Debug, Serialize, Deserialize)]
pub struct BackedUpGame {
    game: String,
    date: i64,
    category: String,
    title: String,
    result: Option<String>,
    moves: u32,
    milliseconds: i64,
    hinted: bool,
    undone: bool,
    attachment: Option<i64>,
    version: u32,
    /// JSON.
    pub state: String,
}

const COLUMNS: &str =
    "game, date, category, title, result, moves, milliseconds, hinted, undone, attachment, version, state";

impl Database {
    pub fn backup(&mut self) -> Result<Backup, Error> {
        let progress = self.progress()?;
        let (games, attachments) = self.read(|connection| {
            // One transaction, so that another instance cannot take an attachment away in between.
            let reading = connection.unchecked_transaction()?;
            let games = format!("SELECT {COLUMNS} FROM games WHERE NOT untouched ORDER BY sequence DESC");
            let games = reading.prepare(&games)?.query_map([], game)?.collect::<Result<_, _>>()?;
            let used = "SELECT id, bytes FROM attachments WHERE id IN (SELECT attachment FROM games WHERE NOT untouched)";
            let attachment = |row: &Row| Ok((row.get(0)?, Blob::new(row.get(1)?)));
            let attachments = reading.prepare(used)?.query_map([], attachment)?.collect::<Result<_, _>>()?;
            Ok((games, attachments))
        })?;
        Ok(Backup { progress, games, attachments })
    }

    /// Adds the games that are not here yet, all or none, and returns how many. Nothing is replaced, and the game
    /// that would be resumed stays the same.
    pub fn restore(&mut self, backup: &Backup) -> Result<usize, Error> {
        self.write(|transaction| {
            for (name, value) in &backup.progress {
                transaction.execute(ADVANCE, params![name, value])?;
            }
            backup.games.iter().map(|game| add(transaction, game, &backup.attachments)).sum()
        })
    }
}

impl Backup {
    /// Whether every game's attachment is there.
    pub fn is_whole(&self) -> bool {
        self.games.iter().filter_map(|game| game.attachment).all(|id| self.attachments.contains_key(&id))
    }
}

fn game(row: &Row) -> rusqlite::Result<BackedUpGame> {
    Ok(BackedUpGame {
        game: row.get(0)?,
        date: row.get(1)?,
        category: row.get(2)?,
        title: row.get(3)?,
        result: row.get(4)?,
        moves: row.get(5)?,
        milliseconds: row.get(6)?,
        hinted: row.get(7)?,
        undone: row.get(8)?,
        attachment: row.get(9)?,
        version: row.get(10)?,
        state: row.get(11)?,
    })
}

/// Returns 1 if the game was added, and 0 if it is there.
fn add(
    transaction: &Transaction,
    game: &BackedUpGame,
    attachments: &BTreeMap<i64, Blob>,
) -> rusqlite::Result<usize> {
    let bytes = game.attachment.and_then(|id| attachments.get(&id));
    // A record's date never changes. An unfinished game gets a new one whenever its clock runs.
    let is_there = transaction.query_row(
        "SELECT EXISTS (SELECT 1 FROM games LEFT JOIN attachments ON attachments.id = attachment
         WHERE game = ?1 AND moves = ?2 AND result IS ?3 AND category = ?4 AND NOT untouched AND bytes IS ?7
         AND iif(result IS NULL, CASE WHEN json_valid(state) AND json_valid(?6)
         THEN state -> '$.state' = ?6 -> '$.state' ELSE state = ?6 END, date = ?5))",
        params![
            game.game,
            game.moves,
            game.result,
            game.category,
            game.date,
            game.state,
            bytes.map(|blob| &**blob)
        ],
        |row| row.get(0),
    )?;
    if is_there {
        return Ok(0);
    }
    let attachment = bytes.map(|bytes| put_attachment(transaction, bytes)).transpose()?;
    let insert = format!(
        "INSERT INTO games (sequence, stamp, untouched, {COLUMNS})
         VALUES ((SELECT ifnull(min(sequence), 0) - 1 FROM games WHERE game = ?1), random(), 0, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)"
    );
    let BackedUpGame {
        game,
        date,
        category,
        title,
        result,
        moves,
        milliseconds,
        hinted,
        undone,
        version,
        state,
        ..
    } = game;
    transaction.execute(
        &insert,
        params![
            game,
            date,
            category,
            title,
            result,
            moves,
            milliseconds,
            hinted,
            undone,
            attachment,
            version,
            state
        ],
    )
}
