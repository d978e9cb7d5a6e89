//! A game of the library, in words.

use qiyuan_gomoku::opening::NamedOpening;
use qiyuan_library::{Column, Row, Winner};
use qiyuan_play::{Explain, Language, printable, tr};

/// Those of [`cells`]. The tags follow them.
pub const COLUMNS: [Column; 8] = [
    Column::Black,
    Column::White,
    Column::Result,
    Column::Event,
    Column::Date,
    Column::Rule,
    Column::Opening,
    Column::Length,
];

pub fn column_title(column: Column, language: Language) -> String {
    match column {
        Column::Added => tr!(language, "library-column-added"),
        Column::Black => tr!(language, "keep-column-black"),
        Column::White => tr!(language, "keep-column-white"),
        Column::Result => tr!(language, "keep-column-result"),
        Column::Event => tr!(language, "library-column-event"),
        Column::Date => tr!(language, "keep-column-date"),
        Column::Rule => tr!(language, "library-column-rule"),
        Column::Opening => tr!(language, "library-column-opening"),
        Column::Length => tr!(language, "keep-column-moves"),
    }
}

pub fn cells(row: &Row, language: Language) -> Vec<String> {
    let opening = row.opening.as_deref().and_then(NamedOpening::from_code);
    vec![
        printable(&row.black),
        printable(&row.white),
        score_text(row.winner).to_owned(),
        printable(&row.event),
        printable(&row.date),
        row.rule.explain(language),
        opening.map(|opening| opening.explain(language)).unwrap_or_default(),
        row.length.to_string(),
        printable(&row.tags.join(", ")),
    ]
}

/// Black's score first, as in a tournament's table.
pub fn score_text(winner: Option<Winner>) -> &'static str {
    winner.map_or("", |winner| ["1–0", "0–1", "½–½"][winner as usize])
}

pub fn winner_text(winner: Winner, language: Language) -> String {
    language.text(&format!("records-result-{}", winner.name()), None)
}

/// `Lin – Oll, 2024`.
pub fn game_title(row: &Row, language: Language) -> String {
    let name = |name: &str| if name.is_empty() { "?".to_owned() } else { printable(name) };
    let players = match row.black.is_empty() && row.white.is_empty() {
        true => tr!(language, "library-game-number", number = row.id.to_string()),
        false => format!("{} – {}", name(&row.black), name(&row.white)),
    };
    if row.date.is_empty() { players } else { format!("{players}, {}", printable(&row.date)) }
}
