//! The position on the board, for the eye and for a screen reader.

use std::time::Duration;

use eframe::egui::{Response, Role, WidgetInfo};
use qiyuan_game_gomoku::Gomoku;
use qiyuan_gomoku::Point;
use qiyuan_play::{Explain, Language, tr};

use super::board::BoardPainter;
use super::marks;
use crate::scene::Scene;

const LANDING: Duration = Duration::from_millis(130);

/// The board and its stones, with the forbidden points, the hint and a winning row.
pub fn paint_stones(board: &BoardPainter, scene: &Scene, game: &Gomoku) {
    let (shown, winning) = (game.board(), game.board().winning_points());
    let landing = shown.placed.map(|placed| (placed.point, scene.progress(placed.at, LANDING)));
    board.empty();
    marks::paint_area(board, game.area(), shown.variant());
    marks::paint(board, game);
    board.glow(&winning);
    game.forbidden().iter().for_each(|&(point, _)| board.forbidden(point));
    shown.hint.into_iter().for_each(|point| board.hint(point));
    board.stones(shown.position(), landing.filter(|&(_, progress)| progress < 1.0));
    board.winning_row(&winning);
    board.threat(game.ringed());
    game.doubted().into_iter().for_each(|point| board.ghost(point, shown.position().to_move()));
}

/// Puts `labels` on their points, and marks the other stones. Numbers count from the move after `numbered_after`.
pub fn paint_marks(
    board: &BoardPainter,
    game: &Gomoku,
    labels: &[(Point, String)],
    numbered_after: Option<usize>,
) {
    let (shown, position) = (game.board(), game.board().position());
    for (point, color) in position.stones().filter(|&(point, _)| labels.iter().all(|label| label.0 != point))
    {
        let is_last = shown.last_move() == Some(point);
        match numbered_after.and_then(|before| shown.move_number(point)?.checked_sub(before)) {
            Some(number @ 1..) => board.number(point, color, number, is_last),
            _ if is_last => board.last_move(point, color),
            _ => {}
        }
    }
    labels.iter().for_each(|(point, text)| board.label(*point, position.stone(*point), text));
}

pub fn paint_match(board: &BoardPainter, scene: &Scene, game: &Gomoku, aimed_at: Option<Point>) {
    let labels = game.board().labels();
    let unlabelled =
        game.board().variations().into_iter().filter(|&point| labels.iter().all(|label| label.0 != point));
    let letters =
        ('A'..='Z').map(String::from).filter(|letter| labels.iter().all(|(_, text)| text != letter));
    let variations = unlabelled.zip(letters.chain(std::iter::repeat("•".to_owned())));
    let labels: Vec<_> = labels.iter().cloned().chain(variations).collect();
    paint_stones(board, scene, game);
    paint_marks(board, game, &labels, scene.session.settings().move_numbers.then_some(0));
    if let Some((point, color)) = aimed_at.and_then(|point| Some((point, game.ghost(point)?))) {
        board.ghost(point, color);
    }
}

/// Tells a screen reader what is under the cursor, and what was played last.
pub fn describe(board: &Response, language: Language, gomoku: &Gomoku) {
    let game = gomoku.board();
    board.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!(language, "window-board")));
    board.ctx.accesskit_node_builder(board.id, |node| {
        let stone = game.position().stone(game.cursor);
        node.set_value(tr!(
            language,
            "window-board-state",
            point = game.cursor.to_string(),
            stone =
                stone.map_or_else(|| tr!(language, "window-board-empty"), |color| color.explain(language)),
            last = game.last_move().map_or_else(|| "-".to_owned(), |point| point.to_string()),
            status = gomoku.status(language)
        ));
    });
}
