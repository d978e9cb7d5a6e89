//! Links to boards on the web, which carry their moves in the address. Nothing is fetched.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use percent_encoding::percent_decode_str;

use super::cursor::Cursor;
use super::{Cause, Opened, Place, ReadError, ReadOptions, encoding, moves, own_link, playok, text};
use crate::{Color, Move, Point, Position};

/// Longer than the address of a full board.
const LONGEST: usize = 20_000;

/// The first link in `text`, from its host on.
pub fn find(text: &str) -> Option<&str> {
    let words = text.split(|c: char| !c.is_ascii_graphic() || "\"'<>()[]".contains(c));
    let mut links = words.filter_map(|word| match word.split_once("://") {
        Some((_, link)) => Some(link),
        None if word.starts_with("qiyuan:#") => Some(word),
        None => word
            .split_once('/')
            .filter(|(host, rest)| host.contains('.') && rest.contains(['#', '?']))
            .and(Some(word)),
    });
    links.find(|link| link.len() <= LONGEST).map(|link| link.trim_end_matches(['.', ',']))
}

/// What a link says.
#[derive(Default)]
struct Board {
    moves: Vec<Point>,
    black: Vec<Point>,
    white: Vec<Point>,
    white_first: bool,
    size: Option<u64>,
}

pub fn read(link: &str, options: &ReadOptions) -> Result<Opened, ReadError> {
    let lower = link.to_ascii_lowercase();
    let (address, fragment) = lower.split_once('#').unwrap_or((&lower, ""));
    if let Some(own) = own_link::read(&unescape(fragment), options) {
        return own;
    }
    let address = unescape(address);
    let host = address.split(['/', '?']).next().unwrap_or_default();
    let parameters = || address.split(['?', '&']).skip(1).filter_map(|pair| pair.split_once('='));
    let line = |moves: Vec<Point>| Board { moves, ..Board::default() };

    if let Some((_, record)) = link.split_once("g=gm.") {
        return read_playok(record.split(['#', '&']).next().unwrap_or_default(), options);
    }
    let board = if host.ends_with("renjuportal.com") {
        parameters().find(|(name, _)| name.starts_with("mv")).and_then(|(_, hex)| hex_points(hex)).map(line)
    } else {
        // PlayOK writes `g=gm+h8i9`. On a site that we do not know, an id could look like moves.
        let named = ["g", "m", "mv", "move", "moves", "pos", "position", "board", "record"];
        let mut values = parameters().filter(|(name, _)| named.contains(name)).map(|(_, value)| value);
        let in_query = values.find_map(|value| points(value.strip_prefix("gm+").unwrap_or(value)));
        let fields = || with_names(&unescape(fragment)).or_else(|| in_order(fragment));
        in_query.map(line).or_else(fields).or_else(|| points(&unescape(fragment)).map(line))
    };
    let has_stones = |board: &Board| board.moves.len() + board.black.len() + board.white.len() > 0;
    let board = board.filter(has_stones).ok_or(Cause::LinkWithoutMoves)?;

    let size = parameters().find(|(name, _)| *name == "size").and_then(|(_, size)| size.parse().ok());
    let variant = options.variant(None, board.size.or(size))?;
    let placed = [(board.black, Color::Black), (board.white, Color::White)];
    let stones = placed.iter().flat_map(|(points, color)| points.iter().map(|&point| (point, *color)));
    let white_first = board.white_first || (board.moves.is_empty() && placed[0].0.len() > placed[1].0.len());
    let first = if white_first { Color::White } else { Color::Black };
    let start = Position::from_stones(variant, stones, first).map_err(Cause::Illegal)?;
    let mut cursor = Cursor::new(start, &|_| Place::default());
    board.moves.into_iter().try_for_each(|point| cursor.play(Ok(point.into()), 0))?;
    Ok(cursor.finish())
}

fn unescape(text: &str) -> String {
    encoding::decode_as(encoding_rs::UTF_8, &percent_decode_str(text).collect::<Vec<u8>>())
}

/// `h8i9`, and nothing else.
fn points(text: &str) -> Option<Vec<Point>> {
    moves::all(&text.replace('+', " "))?.into_iter().map(Move::point).collect()
}

/// RenjuPortal's: two hex digits a move, from the top left.
fn hex_points(text: &str) -> Option<Vec<Point>> {
    let digit = |byte: &u8| char::from(*byte).to_digit(16).map(i64::from);
    text.as_bytes()
        .chunks(2)
        .map(|pair| Point::from_top_left(digit(&pair[0])?, digit(pair.get(1)?)?, 15))
        .collect()
}

/// Renju Note's: `g:h8i9,b:a1,w:b2,o:i`.
fn with_names(fragment: &str) -> Option<Board> {
    let mut board = Board::default();
    for field in fragment.split(',') {
        match field.split_once(':')? {
            ("g", list) => board.moves = points(list)?,
            ("b", list) => board.black = points(list)?,
            ("w", list) => board.white = points(list)?,
            ("o", options) => board.white_first = options.contains('i'),
            _ => {}
        }
    }
    Some(board)
}

/// The Renju tool of lfz084's: `moves&black&white&size`, or with `%` in older links.
fn in_order(fragment: &str) -> Option<Board> {
    let [moves, black, white, size, ..] = fragment.split(['&', '%']).collect::<Vec<_>>()[..] else {
        return None;
    };
    let (moves, black, white) = (points(moves)?, points(black)?, points(white)?);
    Some(Board { moves, black, white, white_first: false, size: Some(size.parse().ok()?) })
}

/// PlayOK's whole record, in Base64.
fn read_playok(encoded: &str, options: &ReadOptions) -> Result<Opened, ReadError> {
    let encoded = unescape(encoded).replace('-', "+").replace('_', "/");
    let bytes = STANDARD_NO_PAD.decode(encoded.trim_end_matches('=')).or(Err(Cause::LinkWithoutMoves))?;
    let record = text::unix_line_ends(encoding::decode_as(encoding_rs::UTF_8, &bytes));
    let list = playok::list(&record)?;
    playok::read(&record, &list.entries[0], &list.summaries[0].info, options)
}
