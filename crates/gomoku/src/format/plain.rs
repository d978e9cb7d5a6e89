//! The plain record: `row,col,colour` a line, from 0 at the top left, with 1 for black and 2 for white.

use super::cursor::Cursor;
use super::text::{self, Line};
use super::{Cause, Concern, Opened, Place, ReadError, ReadOptions};
use crate::{Color, Move, Point, Position};

const HEADINGS: [&[&str]; 3] = [
    &["row", "r", "y", "行", "行号", "纵坐标"],
    &["col", "column", "c", "x", "列", "列号", "横坐标"],
    &["colour", "color", "player", "stone", "side", "颜色", "顏色", "棋子", "棋色", "玩家"],
];

/// Which cells hold the row, the column and the colour, if this line is a header.
fn columns(line: &Line) -> Option<[usize; 3]> {
    let cells: Vec<String> = line.cells().into_iter().map(str::to_lowercase).collect();
    let [row, column, color] = HEADINGS.map(|names| cells.iter().position(|cell| names.contains(&&**cell)));
    let (row, column) = (row?, column?);
    Some([row, column, color.unwrap_or(row.max(column) + 1)])
}

pub fn is_header(line: &Line) -> bool {
    columns(line).is_some()
}

/// A row that starts with a spreadsheet's error, such as `#N/A`, is a broken move and no comment.
fn is_comment(line: &Line) -> bool {
    let mut start = line.text.chars();
    start.next() == Some('#') && !(start.next().is_some_and(char::is_alphabetic) && line.is_row())
}

pub fn color(field: &str) -> Option<Color> {
    match (text::integer(field), field.to_lowercase().as_str()) {
        (Some(1), _) | (_, "b" | "black" | "黑" | "黑棋" | "黑方") => Some(Color::Black),
        (Some(2), _) | (_, "w" | "white" | "白" | "白棋" | "白方") => Some(Color::White),
        _ => None,
    }
}

fn parse(line: &Line, columns: Option<[usize; 3]>) -> Option<(i64, i64, Color)> {
    let [row, column, stone] = match columns {
        Some(columns) => {
            let cells = line.cells();
            columns.map(|column| cells.get(column).copied().unwrap_or_default())
        }
        None => line.fields().try_into().ok()?,
    };
    Some((text::integer(row)?, text::integer(column)?, color(stone)?))
}

pub fn read(text: &str, options: &ReadOptions) -> Result<Opened, ReadError> {
    let mut lines = text::lines(text).filter(|line| !is_comment(line)).peekable();
    let (mut header, mut title) = (None, None);
    while let Some(line) = lines.next_if(|line| header.is_none() && !line.is_row()) {
        header = columns(&line);
        title = header.is_none().then_some(line);
    }
    let first = parse(lines.peek().ok_or(Cause::NoGames)?, header).map_or(Color::Black, |(.., color)| color);
    let start = Position::from_stones(options.variant(None, None)?, [], first).map_err(Cause::Illegal)?;
    let mut cursor = Cursor::new(start, &Place::line);
    // If White starts, the line above may have been Black's move, broken past recognition.
    if let Some(title) = title.filter(|_| first == Color::White) {
        cursor.warn(Concern::TakenForTitle(title.excerpt()), title.at);
    }
    for line in lines.filter(|line| !is_header(line)) {
        let turn = match parse(&line, header) {
            Some((.., color)) if color != cursor.to_move() => Err(Cause::OutOfTurn(color)),
            Some((row, column, _)) => cursor.point(column, row, 0, line.raw).map(Move::Place),
            None => Err(Cause::BadLine { text: line.excerpt(), layout: "row,col,1|2" }),
        };
        cursor.play(turn, line.at)?;
    }
    Ok(cursor.finish())
}

pub fn write(points: &[Point], size: u8, first: Color) -> String {
    let line = |(point, color): (&Point, Color)| {
        let (column, row) = point.to_top_left(size);
        format!("{row},{column},{}\n", if color == Color::Black { 1 } else { 2 })
    };
    points.iter().zip([first, !first].into_iter().cycle()).map(line).collect()
}
