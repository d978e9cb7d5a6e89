//! The games one by one: reading, tagging, deleting, and undoing that.

use qiyuan_gomoku::format::{ReadOptions, read_game};
use qiyuan_gomoku::{Color, Game, GameResult, Reason, Rule, Variant};
use qiyuan_store::Fault;
use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};

use crate::line::Line;
use crate::{Library, Result, blocks};

/// So many deletions can be undone. The games of older ones are gone.
const MOST_DELETIONS: i64 = 10;

/// It is never given to another game.
pub type GameId = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Winner {
    Black,
    White,
    Draw,
}

impl Winner {
    pub const ALL: [Winner; 3] = [Winner::Black, Winner::White, Winner::Draw];

    /// As JSON and the database spell it.
    pub const fn name(self) -> &'static str {
        ["black", "white", "draw"][self as usize]
    }

    pub fn from_name(name: &str) -> Option<Winner> {
        Winner::ALL.into_iter().find(|winner| winner.name() == name)
    }
}

impl From<Option<Color>> for Winner {
    fn from(winner: Option<Color>) -> Winner {
        winner.map_or(Winner::Draw, |color| Winner::ALL[color as usize])
    }
}

impl From<Winner> for GameResult {
    fn from(winner: Winner) -> GameResult {
        GameResult { winner: Color::ALL.get(winner as usize).copied(), reason: Reason::Unstated }
    }
}

/// What a list shows of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub id: GameId,
    pub black: String,
    pub white: String,
    pub native_names: String,
    pub event: String,
    pub date: String,
    pub winner: Option<Winner>,
    pub rule: Rule,
    pub size: u8,
    /// Its code, such as `D4`.
    pub opening: Option<String>,
    pub length: u32,
    pub tags: Vec<String>,
}

impl Library {
    pub fn game_count(&self) -> Result<usize> {
        let count =
            "SELECT (SELECT count(*) FROM games) - (SELECT count(*) FROM games WHERE deletion IS NOT NULL)";
        Ok(self.connection.query_row(count, [], |row| row.get::<_, u32>(0))? as usize)
    }

    /// The rules that there are games under.
    pub fn rules(&self) -> Result<Vec<Rule>> {
        let mut select = self.connection.prepare("SELECT DISTINCT rule FROM blocks")?;
        select.query_and_then([], |row| rule_named(&row.get::<_, String>(0)?))?.collect()
    }

    /// `None` for a game that is gone.
    pub fn row(&self, id: GameId) -> Result<Option<Row>> {
        let mut tags = self.connection.prepare_cached("SELECT tag FROM tags WHERE game = ?1 ORDER BY tag")?;
        let mut select = self.connection.prepare_cached(
            "SELECT black, white, native_names, event, date, result, rule, size, opening, length FROM games WHERE id = ?1",
        )?;
        let read = |row: &rusqlite::Row| {
            Ok(Row {
                id,
                black: row.get(0)?,
                white: row.get(1)?,
                native_names: row.get(2)?,
                event: row.get(3)?,
                date: row.get(4)?,
                winner: row.get::<_, Option<String>>(5)?.as_deref().and_then(Winner::from_name),
                rule: rule_named(&row.get::<_, String>(6)?)?,
                size: row.get(7)?,
                opening: row.get(8)?,
                length: row.get(9)?,
                tags: tags.query_map([id], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?,
            })
        };
        select.query_and_then([id], read)?.next().transpose()
    }

    /// The whole game, with its variations and notes. `None` for one that is gone.
    pub fn game(&self, id: GameId) -> Result<Option<Game>> {
        let mut select = self.connection.prepare_cached("SELECT sgf FROM trees WHERE game = ?1")?;
        if let Some(sgf) = select.query_row([id], |row| row.get::<_, String>(0)).optional()? {
            return Ok(Some(
                read_game(sgf.as_bytes(), &ReadOptions::default()).or(Err(Fault::Damaged))?.game,
            ));
        }
        let Some(Row { black, white, event, date, winner, rule, size, .. }) = self.row(id)? else {
            return Ok(None);
        };
        let moves: Vec<_> = Line::unpack(&self.line(id)?).ok_or(Fault::Damaged)?.moves_after(0).collect();
        let variant = Variant::new(rule, size.into()).or(Err(Fault::Damaged))?;
        let mut game = Game::from_moves(variant, &moves).or(Err(Fault::Damaged))?;
        let info = game.info_mut();
        (info.black, info.white, info.event, info.date, info.result) =
            (black, white, event, date, winner.map(Into::into));
        Ok(Some(game))
    }

    pub(crate) fn line(&self, id: GameId) -> Result<Vec<u8>> {
        Ok(self
            .connection
            .prepare_cached("SELECT line FROM games WHERE id = ?1")?
            .query_row([id], |row| row.get(0))?)
    }

    /// Every tag that some game has.
    pub fn tags(&self) -> Result<Vec<String>> {
        let mut select = self.connection.prepare(
            "SELECT DISTINCT tag FROM tags WHERE game NOT IN (SELECT id FROM games WHERE deletion IS NOT NULL) ORDER BY tag",
        )?;
        Ok(select.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
    }

    /// Gives the games a tag, or takes it from them.
    pub fn set_tag(&mut self, games: &[GameId], name: &str, is_on: bool) -> Result<()> {
        let transaction = self.writing()?;
        tag(&transaction, games, name, is_on)?;
        Ok(transaction.commit()?)
    }

    pub fn delete(&mut self, games: &[GameId]) -> Result<()> {
        let transaction = self.writing()?;
        delete(&transaction, games)?;
        Ok(transaction.commit()?)
    }

    pub fn can_undo_deletion(&self) -> Result<bool> {
        Ok(last_deletion(&self.connection)? > 0)
    }

    /// Brings back the games that were deleted last, and returns how many.
    pub fn undo_deletion(&mut self) -> Result<usize> {
        let transaction = self.writing()?;
        let games: Vec<GameId> = transaction
            .prepare("UPDATE games SET deletion = NULL WHERE deletion = ?1 RETURNING id")?
            .query_map([last_deletion(&transaction)?], |row| row.get(0))?
            .collect::<rusqlite::Result<_>>()?;
        blocks::rewrite(&transaction, &games)?;
        transaction.commit()?;
        Ok(games.len())
    }
}

fn rule_named(name: &str) -> Result<Rule> {
    Rule::ALL
        .iter()
        .copied()
        .chain([Rule::CaroOverline])
        .find(|rule| rule.name() == name)
        .ok_or(Fault::Damaged)
}

/// 0 if there is none.
fn last_deletion(connection: &Connection) -> Result<i64> {
    let last = "SELECT ifnull(max(deletion), 0) FROM games WHERE deletion > 0";
    Ok(connection.query_row(last, [], |row| row.get(0))?)
}

fn delete(connection: &Connection, games: &[GameId]) -> Result<()> {
    let number = last_deletion(connection)? + 1;
    let mut mark = connection.prepare("UPDATE games SET deletion = ?1 WHERE id = ?2 AND deletion IS NULL")?;
    games.iter().try_for_each(|id| mark.execute(params![number, id]).map(drop))?;
    connection.execute("DELETE FROM games WHERE deletion BETWEEN 1 AND ?1", [number - MOST_DELETIONS])?;
    blocks::rewrite(connection, games)
}

pub(crate) fn tag(connection: &Connection, games: &[GameId], name: &str, is_on: bool) -> Result<()> {
    let mut change = connection.prepare_cached(if is_on {
        "INSERT OR IGNORE INTO tags SELECT id, ?2 FROM games WHERE id = ?1 AND ?2 != ''"
    } else {
        "DELETE FROM tags WHERE game = ?1 AND tag = ?2"
    })?;
    Ok(games.iter().try_for_each(|id| change.execute(params![id, name.trim()]).map(drop))?)
}
