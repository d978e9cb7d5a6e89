//! The table `blocks`: a copy of the games' lines, in which each follows its game's id and its length in bytes.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use qiyuan_gomoku::Rule;
use qiyuan_store::Fault;
use rusqlite::{Connection, params};

use crate::line::Line;
use crate::{GameId, Result};

const GAMES_A_BLOCK: u32 = 1024;

/// The lines of some games under one rule, on boards of one size.
pub struct Block<'a> {
    pub size: u8,
    bytes: &'a [u8],
}

impl<'a> Block<'a> {
    /// In the order of their ids.
    pub fn visit(&self, mut visit: impl FnMut(GameId, Line<'a>)) -> Result<()> {
        let mut rest = self.bytes;
        while !rest.is_empty() {
            let (id, line) = take_line(&mut rest).ok_or(Fault::Damaged)?;
            visit(id, line);
        }
        Ok(())
    }
}

fn take_line<'a>(rest: &mut &'a [u8]) -> Option<(GameId, Line<'a>)> {
    let mut number = || Some(u32::from_le_bytes(rest.split_off(..4)?.try_into().ok()?));
    let (id, length) = (number()?, number()?);
    Some((id, Line::unpack(rest.split_off(..length as usize)?)?))
}

pub fn scan(
    connection: &Connection,
    rule: Rule,
    mut visit: impl FnMut(Block) -> Result<ControlFlow<()>>,
) -> Result<()> {
    let mut select =
        connection.prepare_cached("SELECT size, lines FROM blocks WHERE rule = ?1 ORDER BY number, size")?;
    let mut rows = select.query([rule.name()])?;
    while let Some(row) = rows.next()? {
        let bytes = row.get_ref(1)?.as_blob().or(Err(Fault::Damaged))?;
        if visit(Block { size: row.get(0)?, bytes })?.is_break() {
            break;
        }
    }
    Ok(())
}

/// Brings the blocks up to date, after these games were added, deleted or restored.
pub fn rewrite(connection: &Connection, changed: &[GameId]) -> Result<()> {
    let mut select = connection
        .prepare("SELECT rule, size, id, line FROM games WHERE id >= ?1 AND id < ?1 + ?2 AND deletion IS NULL ORDER BY id")?;
    for number in changed.iter().map(|id| id / GAMES_A_BLOCK).collect::<BTreeSet<_>>() {
        let mut blocks: BTreeMap<(String, u8), Vec<u8>> = BTreeMap::new();
        let mut rows = select.query([number * GAMES_A_BLOCK, GAMES_A_BLOCK])?;
        while let Some(row) = rows.next()? {
            let (id, line): (GameId, Vec<u8>) = (row.get(2)?, row.get(3)?);
            let block = blocks.entry((row.get(0)?, row.get(1)?)).or_default();
            block.extend([id, line.len() as u32].into_iter().flat_map(u32::to_le_bytes).chain(line));
        }
        connection.execute("DELETE FROM blocks WHERE number = ?1", [number])?;
        for ((rule, size), lines) in blocks {
            connection
                .execute("INSERT INTO blocks VALUES (?1, ?2, ?3, ?4)", params![rule, number, size, lines])?;
        }
    }
    Ok(())
}
