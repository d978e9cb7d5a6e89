//! Scores, for the side to move: a guess in log-odds, or the distance to a proven end.

pub type Score = i32;

/// A five on the board. A win in `n` plies scores `n` less.
pub const WIN: Score = 8000;
pub const INFINITE: Score = WIN + 1;
pub const MOST_GUESSED: Score = 6000;
/// The score for one unit of the log-odds of winning.
pub const SCALE: f32 = 200.0;

const LEAST_PROVEN: Score = 7000;

pub fn win_in(plies: usize) -> Score {
    WIN - plies as Score
}

pub fn is_win(score: Score) -> bool {
    score >= LEAST_PROVEN
}

pub fn is_loss(score: Score) -> bool {
    score <= -LEAST_PROVEN
}

pub fn is_proven(score: Score) -> bool {
    is_win(score.abs())
}

/// Plies to the end: positive for a proven win, negative for a proven loss.
pub fn mate(score: Score) -> Option<i32> {
    is_proven(score).then(|| (WIN - score.abs()) * score.signum())
}

/// The expected result, from 0 for a loss to 1 for a win.
pub fn win_rate(score: Score) -> f32 {
    if is_proven(score) { f32::from(score > 0) } else { 1.0 / (1.0 + (-score as f32 / SCALE).exp()) }
}

/// The same proven result, seen from `plies` later. A guess stays as it is.
pub fn later(score: Score, plies: i32) -> Score {
    if is_proven(score) { score + plies * score.signum() } else { score }
}
