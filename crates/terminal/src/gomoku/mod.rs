//! Gomoku: the board, a column beside it, and the form for a new game.

mod board;
mod form;
mod side;
mod study;

use qiyuan_language::tr;
use qiyuan_session::gomoku::{Command, Gomoku};
use qiyuan_session::{Action, Direction, Session};
use ratatui::layout::Rect;

use crate::canvas::{Canvas, centred, split_left, split_top};
use crate::input::{Intent, Key};
use crate::panels::Form;
use crate::shortcuts::Shortcut;
use crate::view::View;
use board::Board;

const GAP: u16 = 2;
/// The column beside the board. With less room than this it gives way to one line.
const LEAST_SIDE: u16 = 21;
const MOST_SIDE: u16 = 36;
const LEAST_SIDE_HEIGHT: u16 = 17;
const STUDY_HEIGHT: u16 = 24;

#[derive(Default)]
pub struct GomokuView {
    board: Board,
}

impl View for GomokuView {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, session: &Session) {
        let Some(whole) = session.gomoku() else { return };
        let game = whole.board();
        let beside = Rect { width: area.width.saturating_sub(LEAST_SIDE + GAP), ..area };
        let size = Board::size(canvas, beside, game);
        let board = if size.width <= beside.width {
            let side_width = (area.width - size.width - GAP).min(MOST_SIDE);
            let side_height = if whole.is_studying() { STUDY_HEIGHT } else { LEAST_SIDE_HEIGHT };
            let both = centred(area, size.width + GAP + side_width, size.height.max(side_height));
            let (board, side) = split_left(both, size.width);
            let draw_side = if whole.is_studying() { study::draw } else { side::draw };
            draw_side(canvas, split_left(side, GAP).1, whole);
            centred(board, size.width, size.height)
        } else {
            let (line, below) = split_top(area, 1);
            let note = whole.note(canvas.language);
            let status = note.map_or_else(|| game.status(canvas.language), |note| note.title);
            canvas.centre(line, &status, canvas.palette.accent);
            let size = Board::size(canvas, below, game);
            centred(below, size.width, size.height)
        };
        self.board.draw(canvas, board, game, &study::candidates(whole));
        if !whole.is_studying() {
            self.draw_result(canvas, board, area, game);
        }
    }

    fn key(&mut self, key: Key, session: &Session) -> Option<Intent> {
        let command = match key {
            Key::Arrow(direction) => Command::MoveCursor(direction),
            Key::Char(' ') | Key::Enter => Command::Confirm,
            Key::Wheel(direction) => {
                let game = session.gomoku()?.board();
                let up = if direction == Direction::Up { 1 } else { -1 };
                Command::SetCursor(game.cursor().offset(0, up, game.variant().size())?)
            }
            _ => return None,
        };
        Some(command.into())
    }

    fn shortcuts(&self, session: &Session) -> Vec<Shortcut> {
        let (Some(game), language) = (session.gomoku(), session.language()) else { return Vec::new() };
        let keys: [&[Key]; 4] =
            [&[Key::Home], &[Key::Char('['), Key::PageUp], &[Key::Char(']'), Key::PageDown], &[Key::End]];
        let resign = tr!(language, "terminal-resign");
        let mut shortcuts = study::shortcuts(game, language);
        shortcuts.push(Shortcut::action(&[Key::Char('g')], resign, Action::Resign, session).in_bar(false));
        for ((label, count), keys) in game.steps(language).into_iter().zip(keys) {
            let go_to = Command::GoTo(count.unwrap_or_default());
            shortcuts.push(Shortcut::new(keys, label, go_to).enabled(count.is_some()).in_bar(false));
        }
        shortcuts.extend(side::answers(game, language));
        shortcuts
    }

    fn new_game_form(&self, session: &Session) -> Box<dyn Form> {
        Box::new(form::SetupForm::new(session.settings().gomoku))
    }
}

impl GomokuView {
    /// The result covers the end of the board that is further from the winning row.
    fn draw_result(&self, canvas: &mut Canvas, board: Rect, area: Rect, game: &Gomoku) {
        let Some(result) = game.result(canvas.language) else { return };
        let points = game.winning_points().into_iter().chain(game.last_move());
        let rows: Vec<u16> = points.filter_map(|point| self.board.row_of(point)).collect();
        let above = rows.iter().min().map_or(0, |top| top - board.y);
        let below = rows.iter().max().map_or(0, |bottom| board.bottom() - bottom);
        // It hangs over the edge by a row where it can, to hide less.
        let reach =
            Rect { y: board.y.saturating_sub(1), height: board.height + 2, ..board }.intersection(area);
        let next = tr!(canvas.language, "terminal-play-again");
        canvas.announce(reach, above >= below, [&result.headline, &result.detail, &next], Command::Confirm);
    }
}
