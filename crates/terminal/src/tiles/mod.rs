//! The sliding puzzle: the board, a column beside it, and the form for a new shuffle.

mod board;
mod form;

use std::time::Instant;

use qiyuan_language::{Explain, tr};
use qiyuan_session::Session;
use qiyuan_session::tiles::{Command, Switch, Tiles};
use ratatui::layout::Rect;

use crate::canvas::{Canvas, centred, row, split_left, split_top};
use crate::input::{Intent, Key};
use crate::panels::Form;
use crate::shortcuts::Shortcut;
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
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, session: &Session) {
        let Some(game) = session.tiles() else { return };
        let figures = game.figures(session.settings().tiles, canvas.language, Instant::now());
        let beside = Rect { width: area.width.saturating_sub(SIDE_WIDTH + GAP), ..area };
        let wanted = board::extent(beside, game);
        let board = if wanted.width <= beside.width {
            let both = centred(area, wanted.width + GAP + SIDE_WIDTH, wanted.height.max(SIDE_HEIGHT));
            let (board, side) = split_left(both, wanted.width);
            self.draw_side(canvas, split_left(side, GAP).1, game, &figures);
            centred(board, wanted.width, wanted.height)
        } else {
            let (line, below) = split_top(area, 1);
            let words: Vec<String> = figures.iter().map(|(value, name)| format!("{name} {value}")).collect();
            let text = format!("{}  {}", words.join("  "), game.status(canvas.language));
            canvas.centre(line, &text, canvas.palette.accent);
            let wanted = board::extent(below, game);
            centred(below, wanted.width, wanted.height)
        };
        self.board.draw(canvas, board, game, session.settings().tiles);
        if let Some(result) = game.result(canvas.language) {
            let next = tr!(canvas.language, "terminal-play-again");
            let reach = Rect { y: area.y, height: area.height, ..board };
            canvas.announce(reach, true, [&result.headline, &result.detail, &next], Command::Confirm);
        }
    }

    fn key(&mut self, key: Key, _: &Session) -> Option<Intent> {
        match key {
            Key::Arrow(direction) => Some(Command::Arrow(direction).into()),
            Key::Char(' ') | Key::Enter => Some(Command::Confirm.into()),
            _ => None,
        }
    }

    fn shortcuts(&self, session: &Session) -> Vec<Shortcut> {
        let (Some(game), language) = (session.tiles(), session.language()) else { return Vec::new() };
        let order = |key, label, command: Command| Shortcut::new(&[Key::Char(key)], label, command);
        let mut shortcuts = vec![
            order('s', game.solve_label(language), Command::Solve).enabled(game.can_solve()),
            order('i', tr!(language, "sliding-picture"), Command::NextFace),
            order('t', tr!(language, "sliding-restart"), Command::Restart)
                .enabled(game.can_restart())
                .in_bar(false),
        ];
        for (switch, key) in Switch::ALL.into_iter().zip(['#', 'b', 'a', 'v']) {
            let mark = if session.settings().tiles.is_on(switch) { 'x' } else { ' ' };
            shortcuts.push(
                order(key, format!("[{mark}] {}", switch.explain(language)), Command::Flip(switch))
                    .in_bar(false),
            );
        }
        shortcuts
    }

    fn new_game_form(&self, session: &Session) -> Box<dyn Form> {
        Box::new(form::ShuffleForm::new(session))
    }
}

impl TilesView {
    fn draw_side(&mut self, canvas: &mut Canvas, area: Rect, game: &Tiles, figures: &[(String, String)]) {
        let palette = canvas.palette;
        let (top, rest) = split_top(area, figures.len() as u16 + 3);
        let inside = canvas.frame(top, "");
        for (index, (value, name)) in (0..).zip(figures) {
            canvas.left(row(inside, index), name, palette.quiet);
            canvas.right(row(inside, index), value, palette.strong);
        }
        let style = if game.hint().is_some() { palette.accent } else { palette.quiet };
        canvas.left(row(inside, figures.len() as u16), &game.status(canvas.language), style);
        match game
            .picture()
            .filter(|_| rest.height >= LEAST_THUMBNAIL_HEIGHT && board::shows_pictures(canvas))
        {
            Some(picture) => {
                let inside = canvas.frame(rest, &game.face().explain(canvas.language));
                self.thumbnail.draw_whole(canvas, inside, picture, game.board().size());
            }
            None => {
                let text = tr!(canvas.language, "sliding-how-to-slide");
                canvas.paragraph(split_left(split_top(rest, 1).1, 1).1, &text, palette.quiet);
            }
        }
    }
}
