//! A comment has two parts: what people wrote, and the lines that a review signed.

use qiyuan_engine::review::SIGNATURE;
use qiyuan_gomoku::{Point, Symmetry};

fn lines(comment: &str, are_signed: bool) -> impl Iterator<Item = &str> {
    comment.split('\n').filter(move |line| line.starts_with(SIGNATURE) == are_signed)
}

pub fn by_people(comment: &str) -> String {
    lines(comment, false).collect::<Vec<_>>().join("\n")
}

/// Without the signature.
pub fn by_review(comment: &str) -> String {
    lines(comment, true).map(|line| &line[SIGNATURE.len()..]).collect::<Vec<_>>().join("\n")
}

/// `comment`, with `text` in place of what people wrote.
pub fn rewritten(comment: &str, text: &str) -> String {
    Some(text)
        .filter(|text| !text.is_empty())
        .into_iter()
        .chain(lines(comment, true))
        .collect::<Vec<_>>()
        .join("\n")
}

/// `comment` for a board that has been turned. Only a review's points are surely points.
pub fn turned(comment: &str, symmetry: Symmetry, size: u8) -> String {
    let turn = |line: &str| match line.starts_with(SIGNATURE) {
        true => turn_points(line, symmetry, size),
        false => line.to_owned(),
    };
    comment.split('\n').map(turn).collect::<Vec<_>>().join("\n")
}

/// Each letter with the number after it, in a word that is nothing else, such as `h8` or `h8i9`.
pub fn points_in(text: &str) -> Vec<Point> {
    let points = |mut word: &str| {
        let mut points = Vec::new();
        while let Some(at) = word.rfind(char::is_alphabetic) {
            points.insert(0, word[at..].parse().ok()?);
            word = &word[..at];
        }
        word.is_empty().then_some(points)
    };
    text.split(|character: char| !character.is_ascii_alphanumeric()).filter_map(points).flatten().collect()
}

/// Replaces each word such as `h8`.
pub fn turn_points(text: &str, symmetry: Symmetry, size: u8) -> String {
    let ends_word = |character: char| !character.is_ascii_alphanumeric();
    let turn = |piece: &str| {
        let (word, rest) = piece.split_at(piece.trim_end_matches(ends_word).len());
        let point = word.parse::<Point>().ok();
        point.map_or_else(|| piece.to_owned(), |point| format!("{}{rest}", symmetry.point(point, size)))
    };
    text.split_inclusive(ends_word).map(turn).collect()
}
