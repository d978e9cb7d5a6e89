//! Self-play games on disk, at four bytes a position.
//!
//! A file starts with [`MAGIC`]. Each game is its rule, size, Black's half-points and number of opening moves,
//! a byte each; its number of moves; and for each move the point (`32 * row + column`, plus `0x8000` if it is
//! the search's choice) and the search's score. Those numbers have 16 bits and are little-endian.

use std::fs::{self, File};
use std::io::Write;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use qiyuan_gomoku::{Point, Position, Rule, Variant};

const MAGIC: &[u8] = b"qiyuan self-play 1\n";
const CHOSEN: u16 = 0x8000;

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Record {
    pub variant: Variant,
    /// 2 for a win, 1 for a draw.
    pub black_half_points: u8,
    /// The first moves, which were not searched.
    pub opening: u8,
    pub turns: Vec<Turn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Turn {
    pub point: Point,
    /// The search liked it best. Other moves are played for variety.
    pub chosen: bool,
    /// Of the position before the move, for the side that made it.
    pub score: i16,
}

impl Record {
    pub fn searched_positions(&self) -> usize {
        self.turns.len() - usize::from(self.opening)
    }

    pub fn points(&self) -> Vec<Point> {
        self.turns.iter().map(|turn| turn.point).collect()
    }

    pub fn position_before(&self, turn: usize) -> Result<Position> {
        let mut position = Position::new(self.variant);
        self.turns[..turn].iter().try_for_each(|turn| position.play(turn.point.into()))?;
        Ok(position)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let rule =
            Rule::ALL.iter().position(|&rule| rule == self.variant.rule()).expect("a rule that people play");
        let mut bytes = vec![rule as u8, self.variant.size(), self.black_half_points, self.opening];
        bytes.extend((self.turns.len() as u16).to_le_bytes());
        for turn in &self.turns {
            let point = 32 * u16::from(turn.point.row()) + u16::from(turn.point.column());
            bytes.extend((point + CHOSEN * u16::from(turn.chosen)).to_le_bytes());
            bytes.extend(turn.score.to_le_bytes());
        }
        bytes
    }

    /// `Ok(None)` if the bytes end within the game, as they do after an interruption.
    pub fn take(bytes: &mut &[u8]) -> Result<Option<Record>> {
        let Some((&[rule, size, black_half_points, opening, low, high], rest)) = bytes.split_first_chunk()
        else {
            return Ok(None);
        };
        let variant = Variant::new(*Rule::ALL.get(usize::from(rule)).context("unknown rule")?, size.into())?;
        let count = usize::from(u16::from_le_bytes([low, high]));
        ensure!(black_half_points <= 2 && usize::from(opening) <= count, "impossible result or opening");
        ensure!(count <= usize::from(size).pow(2), "more moves than points");
        let Some((moves, rest)) = rest.split_at_checked(4 * count) else { return Ok(None) };
        let mut seen = [false; 1024];
        let turns = moves.as_chunks().0.iter().map(|&[a, b, c, d]| {
            let bits = u16::from_le_bytes([a, b]);
            let point = Point::new((bits % 32) as u8, (bits / 32 % 32) as u8)
                .filter(|&point| variant.contains(point));
            ensure!(!std::mem::replace(&mut seen[usize::from(bits % 1024)], true), "a point is played twice");
            Ok(Turn {
                point: point.context("a point is off the board")?,
                chosen: bits >= CHOSEN,
                score: i16::from_le_bytes([c, d]),
            })
        });
        let turns = turns.collect::<Result<_>>()?;
        *bytes = rest;
        Ok(Some(Record { variant, black_half_points, opening, turns }))
    }
}

/// Shows `visit` each whole game in a file, with the bytes that hold it. Returns where the last one ends.
pub fn scan(bytes: &[u8], mut visit: impl FnMut(Record, Range<usize>)) -> Result<usize> {
    let mut rest = bytes.strip_prefix(MAGIC).context("not self-play data of this version")?;
    let (mut start, mut number) = (MAGIC.len(), 1);
    while let Some(record) = Record::take(&mut rest).with_context(|| format!("game {number}"))? {
        let end = bytes.len() - rest.len();
        visit(record, start..end);
        (start, number) = (end, number + 1);
    }
    Ok(start)
}

pub fn read_all(paths: &[PathBuf]) -> Result<Vec<Record>> {
    let mut records = Vec::new();
    for path in paths {
        let mut read = || scan(&fs::read(path)?, |record, _| records.push(record));
        read().with_context(|| path.display().to_string())?;
    }
    Ok(records)
}

/// Opens a file to add games to, creating it or cutting off a half-written last game.
pub fn resume(path: &Path) -> Result<(File, Vec<Record>)> {
    let open = || -> Result<_> {
        let mut file = File::options().create(true).append(true).open(path)?;
        file.try_lock().context("another process is adding to it")?;
        if file.metadata()?.len() == 0 {
            file.write_all(MAGIC)?;
        }
        let mut records = Vec::new();
        let whole = scan(&fs::read(path)?, |record, _| records.push(record))?;
        let cut = file.metadata()?.len() - whole as u64;
        if cut > 0 {
            eprintln!("{}: cutting off {cut} bytes of a half-written last game", path.display());
            file.set_len(whole as u64)?;
        }
        Ok((file, records))
    };
    open().with_context(|| path.display().to_string())
}
