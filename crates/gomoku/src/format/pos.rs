//! RenLib's `.pos`: a count, then a byte for each move.

use super::cursor::Cursor;
use super::{Cause, Opened, Place, ReadError, ReadOptions};
use crate::{Move, Position};

pub const SIZE: u8 = 15;
pub const MOST_MOVES: usize = u8::MAX as usize;
const PASS: u8 = 0xF0;

pub fn fits(bytes: &[u8]) -> bool {
    bytes.split_first().is_some_and(|(&count, moves)| usize::from(count) == moves.len())
}

pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Opened, ReadError> {
    let (&count, moves) = bytes.split_first().ok_or(Cause::Empty)?;
    if !fits(bytes) {
        return Err(Cause::MoveCount { stated: count.into(), found: moves.len() }.at(Place::byte(0)));
    }
    let mut cursor = Cursor::new(Position::new(options.variant(None, None)?), &Place::byte);
    for (index, &byte) in moves.iter().enumerate() {
        let (x, y) = (i64::from(byte % SIZE), i64::from(byte / SIZE));
        let turn = match byte {
            PASS => Ok(Move::Pass),
            _ => cursor.point(x, y, 0, &format!("0x{byte:02X}")).map(Move::Place),
        };
        cursor.play(turn, index + 1)?;
    }
    Ok(cursor.finish())
}

/// Takes at most [`MOST_MOVES`], on a board of [`SIZE`].
pub fn write(moves: &[Move]) -> Vec<u8> {
    let byte =
        |turn: &Move| turn.point().map(|point| point.to_top_left(SIZE)).map_or(PASS, |(x, y)| SIZE * y + x);
    [moves.len() as u8].into_iter().chain(moves.iter().map(byte)).collect()
}
