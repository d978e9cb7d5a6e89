//! A file of openings: a move string a line, with `#` for comments.

use std::path::Path;

use anyhow::{Result, anyhow};
use qiyuan_gomoku::{Move, Point, Variant, format};
use qiyuan_language::{Explain, tr};

use crate::console::Console;

pub fn read(path: &Path, variant: Variant, console: &Console) -> Result<Vec<Vec<Point>>> {
    let language = console.language;
    let fail = |cause: String| anyhow!(console.in_file(path, &cause));
    let bytes = console.read_file(path, format::MAX_MEGABYTES)?;
    let text = format::decode_text(&bytes).ok_or_else(|| fail(tr!(language, "match-openings-not-text")))?;
    let lines = (1u64..).zip(text.lines().map(|line| line.split('#').next().unwrap_or_default().trim()));
    let openings = lines.filter(|(_, line)| !line.is_empty()).map(|(number, line)| {
        let at_line =
            |cause: String| fail(tr!(language, "match-openings-line", line = number, cause = cause));
        let game = format::parse_moves(line, variant).map_err(|mut error| {
            error.place.line = None;
            at_line(error.explain(language))
        })?;
        let points: Option<Vec<Point>> = game.moves_to(game.end()).into_iter().map(Move::point).collect();
        points
            .filter(|_| game.position_at(game.end()).outcome().is_none())
            .ok_or_else(|| at_line(tr!(language, "match-opening-unplayable")))
    });
    let openings: Vec<_> = openings.collect::<Result<_>>()?;
    if openings.is_empty() { Err(fail(tr!(language, "match-no-openings"))) } else { Ok(openings) }
}
