//! The sliding puzzle: the board, and a column beside it.

mod board;

use qiyuan_app::Session;
use qiyuan_game_tiles::{Preferences, Score, Tiles, average_name, status};
use qiyuan_play::{Controls, Explain, FrontEnd, Language, stopwatch_text, tr};
use ratatui::layout::Rect;

use crate::canvas::{Canvas, centred, row, split_left, split_top};
use crate::view::View;
use board::{Board, Sample};

const GAP: u16 = 2;
const SIDE_WIDTH: u16 = 28;
const SIDE_HEIGHT: u16 = 8;
/// A smaller thumbnail shows nothing.
const LEAST_THUMBNAIL_HEIGHT: u16 = 7;

#[derive(Default)]
pub struct TilesView {
    board: Board,
    thumbnail: Sample,
}

impl View for TilesView {
    type Game = Tiles;

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, game: &Tiles, session: &Session) {
        let figures = game.figures(session.ui(FrontEnd::Terminal));
        let beside = Rect { width: area.width.saturating_sub(SIDE_WIDTH + GAP), ..area };
        let wanted = board::extent(beside, game);
        let board = if wanted.width <= beside.width {
            let both = centred(area, wanted.width + GAP + SIDE_WIDTH, wanted.height.max(SIDE_HEIGHT));
            let (board, side) = split_left(both, wanted.width);
            self.draw_side(canvas, split_left(side, GAP).1, game, &figures, session.settings().get());
            centred(board, wanted.width, wanted.height)
        } else {
            let (line, below) = split_top(area, 1);
            canvas.figures(line, &figures, &status(game, canvas.language));
            let wanted = board::extent(below, game);
            centred(below, wanted.width, wanted.height)
        };
        self.board.draw(canvas, board, game, session.settings().get());
        if let Some(result) = game.result(session.ui(FrontEnd::Terminal)) {
            canvas.result(Rect { y: area.y, height: area.height, ..board }, true, &result);
        }
    }
}

impl TilesView {
    fn draw_side(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        game: &Tiles,
        figures: &[(String, String)],
        preferences: Preferences,
    ) {
        let palette = canvas.palette;
        let (top, rest) = split_top(area, figures.len() as u16 + 3);
        let inside = canvas.frame(top, "");
        for (index, (value, name)) in (0..).zip(figures) {
            canvas.left(row(inside, index), name, palette.quiet);
            canvas.right(row(inside, index), value, palette.strong);
        }
        let style = if game.hint().is_some() { palette.accent } else { palette.quiet };
        canvas.left(row(inside, figures.len() as u16), &status(game, canvas.language), style);
        let lines = words(game, preferences, canvas.language);
        if !lines.is_empty() {
            lines.iter().fold(split_left(rest, 1).1, |room, line| canvas.paragraph(room, line, palette.text));
            return;
        }
        match game
            .faces()
            .picture()
            .filter(|_| rest.height >= LEAST_THUMBNAIL_HEIGHT && board::shows_pictures(canvas))
        {
            Some(picture) => {
                let inside = canvas.frame(rest, &game.faces().chosen().explain(canvas.language));
                self.thumbnail.draw_whole(canvas, inside, picture, game);
            }
            None => {
                let text = tr!(canvas.language, "sliding-how-to-slide");
                canvas.paragraph(split_left(split_top(rest, 1).1, 1).1, &text, palette.quiet);
            }
        }
    }
}

/// What takes the thumbnail's place: the guide, a replay's splits, or the session's averages.
fn words(game: &Tiles, preferences: Preferences, language: Language) -> Vec<String> {
    match (game.guide(), game.replay()) {
        (Some(guide), _) => vec![guide.explain(language)],
        (_, Some(replay)) => {
            let splits = replay.splits(language).into_iter().map(|split| {
                format!(
                    "{} {} ({})",
                    split.name,
                    split.time.map(stopwatch_text).unwrap_or_default(),
                    split.moves
                )
            });
            [replay.waste_text(language)].into_iter().chain(splits).collect()
        }
        _ => {
            let averages = game.solves().averages().iter().filter(|_| preferences.speed);
            averages
                .map(|average| {
                    format!(
                        "{} {}",
                        average_name(average.count, language),
                        average.latest.map_or("-".to_owned(), Score::text)
                    )
                })
                .collect()
        }
    }
}
