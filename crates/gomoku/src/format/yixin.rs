//! Yixin's `.sav`: the size twice and the number of moves, a line each, then `row col` from 0.

use super::cursor::Cursor;
use super::text::{self, Line, TOP_LINES};
use super::{Cause, Opened, Place, ReadError, ReadOptions};
use crate::{Move, Point, Position};

pub fn read(text: &str, options: &ReadOptions) -> Result<Opened, ReadError> {
    let above: Vec<Line> = text::lines(text).take(TOP_LINES).take_while(|line| !line.is_row()).collect();
    let [.., height, width, count] = &above[..] else { return Err(Cause::Unrecognised.into()) };
    let number = |line: &Line| {
        let number = line.number().and_then(|number| u64::try_from(number).ok());
        number.ok_or_else(|| Cause::Unexpected(line.excerpt()).at(Place::line(line.at)))
    };
    let variant = super::square(number(width)?, number(height)?)
        .and_then(|size| options.variant(None, Some(size)))
        .map_err(|cause| cause.at(Place::line(height.at)))?;

    let mut cursor = Cursor::new(Position::new(variant), &Place::line);
    for line in text::lines(text).skip(above.len()) {
        let turn = match line.numbers().as_deref() {
            Some(&[-1, -1]) => Ok(Move::Pass),
            Some(&[row, column]) => cursor.point(column, row, 0, line.raw).map(Move::Place),
            _ => Err(Cause::BadLine { text: line.excerpt(), layout: "row col" }),
        };
        cursor.play(turn, line.at)?;
    }
    let (stated, found) = (number(count)? as usize, cursor.depth());
    if stated != found {
        return Err(Cause::MoveCount { stated, found }.at(Place::line(count.at)));
    }
    Ok(cursor.finish())
}

pub fn write(points: &[Point], size: u8) -> String {
    let moves = points.iter().map(|point| point.to_top_left(size)).map(|(x, y)| format!("{y} {x}\n"));
    format!("{size}\n{size}\n{}\n", points.len()) + &moves.collect::<String>()
}
