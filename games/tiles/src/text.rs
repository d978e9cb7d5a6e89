//! The game in words and figures.

use std::time::Duration;

use qiyuan_play::*;
use qiyuan_tiles::Size;

use crate::deal::Event;
use crate::game::{Phase, Tiles};
use crate::preferences::Preferences;

/// For so long after a move, the old count of moves left stands in for the new one, so that it does not flicker.
const STAND_IN: Duration = Duration::from_millis(250);

pub fn size_text(size: Size) -> String {
    format!("{}×{}", size.width(), size.height())
}

/// Moves a second.
pub fn pace_text(moves: usize, time: Duration) -> String {
    if time.as_millis() == 0 {
        "–".to_owned()
    } else {
        format!("{:.2}", 1000.0 * moves as f64 / time.as_millis() as f64)
    }
}

/// `Single`, or `Average of 12`.
pub fn average_name(count: usize, language: Language) -> String {
    if count == 1 {
        tr!(language, "speed-single-time")
    } else {
        tr!(language, "records-average", count = count)
    }
}

/// The figures beside the board, each a value and its name.
pub fn figures(
    game: &Tiles,
    preferences: Preferences,
    language: Language,
    now: Instant,
) -> Vec<(String, String)> {
    let (moves, time) = match game.replay() {
        Some(replay) => (replay.shown(), replay.clock()),
        None => (game.move_count(), Some(game.meta.elapsed)),
    };
    // A running clock is drawn once a second.
    let is_exact = game.replay().is_some() || game.phase == Phase::Solved;
    let clock = time.map_or_else(|| "–".to_owned(), if is_exact { stopwatch_text } else { clock_text });
    let mut figures =
        vec![(moves.to_string(), tr!(language, "sliding-moves")), (clock, tr!(language, "sliding-time"))];
    if preferences.speed || game.replay().is_some() {
        figures.push((pace_text(moves, time.unwrap_or_default()), tr!(language, "speed-pace")));
    }
    if preferences.moves_left && game.board.size().is_small() && game.replay().is_none() {
        let stand_in =
            game.left_before.filter(|_| game.moved_at().is_some_and(|moved| now < moved + STAND_IN));
        let left = game.moves_left().or(stand_in).map_or_else(|| "…".to_owned(), |left| left.to_string());
        figures.push((left, tr!(language, "sliding-left")));
    }
    figures
}

/// What is going on, in a few words.
pub fn status(game: &Tiles, language: Language) -> String {
    match (game.phase, game.hint(), game.advisor.building()) {
        _ if game.replay().is_some() => tr!(language, "replay-name"),
        _ if game.is_cropping() => tr!(language, "crop-title"),
        (Phase::Solved, ..) => tr!(language, "sliding-solved"),
        (Phase::Paused, ..) => tr!(language, "sliding-paused"),
        (_, Some((cell, way)), _) => {
            tr!(language, "sliding-hint", tile = game.board.tiles()[cell], way = way.letter().to_string())
        }
        (.., Some(percent)) => tr!(language, "sliding-building", percent = percent),
        _ if game.wants_hint || game.awaits_solution() => tr!(language, "sliding-thinking"),
        (Phase::Showing, ..) => tr!(language, "sliding-showing"),
        _ if game.event == Event::Single => Tiles::category_text(&game.summary().category, language),
        _ => tr!(
            language,
            "speed-board-of",
            event = game.event.explain(language),
            number = game.earlier.len() + 1,
            count = game.event.sizes(game.size()).len()
        ),
    }
}

pub fn result(game: &Tiles, language: Language) -> Option<ResultText> {
    let moves = Some(game.move_count()).filter(|_| game.phase == Phase::Solved && game.overlay.is_none())?;
    let time = stopwatch_text(game.meta.elapsed);
    let headline = match game.meta.hinted {
        true => tr!(language, "sliding-solved-with-help"),
        false if game.bests.contains(&1) => tr!(language, "speed-new-best", time = time),
        false => tr!(language, "sliding-solved-in", time = time),
    };
    let mut detail = match game.advisor.best().map(|best| (best.moves.len().min(moves), best.optimal)) {
        None => tr!(language, "tiles-moves", length = moves),
        Some((fewest, true)) if fewest == moves => tr!(language, "sliding-perfect", length = moves),
        Some((fewest, true)) => tr!(language, "sliding-fewest-possible", length = moves, fewest = fewest),
        Some((fewest, false)) => tr!(language, "sliding-fewest-found", length = moves, fewest = fewest),
    };
    if game.session.is_some() && game.meta.undone && !game.meta.hinted {
        detail = tr!(language, "speed-undone", detail = detail);
    }
    for &count in game.bests.iter().filter(|&&count| count > 1) {
        detail = tr!(language, "speed-new-best-average", count = count, detail = detail);
    }
    Some(ResultText { headline, detail, is_success: true })
}
