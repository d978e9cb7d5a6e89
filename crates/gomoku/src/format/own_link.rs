//! Qiyuan's own links: `#gomoku&moves=h8i9&rule=renju&size=15`, with `black=`, `white=` and `first=white` for a set-up.
//!
//! The rule and the size come last and must be there, so that a link that was cut short is refused.

use super::cursor::Cursor;
use super::{Cause, Opened, Place, ReadError, ReadOptions, move_string, moves};
use crate::{Color, Game, Move, Position};

const NAME: &str = "gomoku";

/// What follows the `#` of a link to the game's main line. [`read`](super::read) reads it back from any address.
pub fn link_fragment(game: &Game) -> String {
    let (start, variant) = (game.start(), game.variant());
    let stones =
        |color| start.stones().filter(|stone| stone.1 == color).map(|stone| stone.0.to_string()).collect();
    let fields: [(&str, String); 6] = [
        ("black", stones(Color::Black)),
        ("white", stones(Color::White)),
        ("first", if start.to_move() == Color::White { Color::White.name().into() } else { String::new() }),
        ("moves", move_string(&game.moves_to(game.end())).replace(' ', "+")),
        ("rule", variant.rule().name().into()),
        ("size", variant.size().to_string()),
    ];
    let given = fields.into_iter().filter(|(_, value)| !value.is_empty());
    given.fold(NAME.to_owned(), |fragment, (name, value)| format!("{fragment}&{name}={value}"))
}

/// `None` for another site's link. `fragment` is in lower case, with no escapes.
pub fn read(fragment: &str, options: &ReadOptions) -> Option<Result<Opened, ReadError>> {
    let mut fields = fragment.split('&').filter(|field| !field.is_empty());
    let is_cut_in_name = fragment.len() >= 3 && NAME.starts_with(fragment);
    (fields.next() == Some(NAME) || is_cut_in_name).then(|| read_fields(fields, options))
}

fn read_fields<'a>(
    fields: impl Iterator<Item = &'a str>,
    options: &ReadOptions,
) -> Result<Opened, ReadError> {
    let (mut stones, mut line, mut first, mut rule, mut size) =
        (Vec::new(), Vec::new(), Color::Black, None, None);
    let mut seen = Vec::new();
    for field in fields {
        let (name, value) = field.split_once('=').unwrap_or((field, ""));
        let broken = || Cause::BrokenLink(name.chars().take(20).collect());
        let list = || moves::all(&value.replace('+', " ")).ok_or_else(broken);
        match name {
            _ if seen.contains(&name) => return Err(broken().into()),
            "black" | "white" => {
                let color = if name == "black" { Color::Black } else { Color::White };
                let points: Option<Vec<_>> = list()?.into_iter().map(Move::point).collect();
                stones.extend(points.ok_or_else(broken)?.into_iter().map(|point| (point, color)));
            }
            "first" => {
                first = Color::ALL.into_iter().find(|color| color.name() == value).ok_or_else(broken)?
            }
            "moves" => line = list()?,
            "rule" => rule = Some(value.parse().map_err(|_| broken())?),
            "size" => size = Some(value.parse().map_err(|_| broken())?),
            _ => return Err(broken().into()),
        }
        seen.push(name);
    }
    if let Some(missing) = ["rule", "size"].into_iter().find(|name| !seen.contains(name)) {
        return Err(Cause::BrokenLink(missing.to_owned()).into());
    }
    let start = Position::from_stones(options.variant(rule, size)?, stones, first).map_err(Cause::Illegal)?;
    let mut cursor = Cursor::new(start, &|_| Place::default());
    line.into_iter().try_for_each(|turn| cursor.play(Ok(turn), 0))?;
    Ok(Opened { rule_assumed: false, ..cursor.finish() })
}
