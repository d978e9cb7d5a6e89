//! Square mazes: the board, and a column beside it.

mod board;

use qiyuan_app::Session;
use qiyuan_game_maze::{MazeGame, Phase, SPEEDS, Setup, text};
use qiyuan_play::{Controls, Explain, FrontEnd, KeyCode, ResultText, UiContext, tr};
use ratatui::layout::Rect;

use crate::canvas::{Canvas, centred, split_left, split_top};
use crate::input::Intent;
use crate::view::View;
use board::Board;

const GAP: u16 = 1;
/// The column beside the board. Where it would take room from the maze, it gives way to one line.
const SIDE: u16 = 28;
const SIDE_HEIGHT: u16 = 18;

#[derive(Default)]
pub struct MazeView {
    board: Board,
}

impl View for MazeView {
    type Game = MazeGame;

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, game: &MazeGame, session: &Session) {
        let (ui, language) = (session.ui(FrontEnd::Terminal), canvas.language);
        let compact = board::is_compact(game.maze(), area);
        let (width, height) = Board::size(game, area, compact);
        let beside = area.width.saturating_sub(SIDE + GAP);
        let board = if width <= beside || (beside >= 2 * SIDE && width >= area.width) {
            let both = centred(area, width.min(beside) + GAP + SIDE, height.max(SIDE_HEIGHT));
            let (board, side) = split_left(both, width.min(beside));
            draw_side(canvas, split_left(side, GAP).1, game, ui);
            board
        } else {
            let (line, below) = split_top(area, 1);
            canvas.centre(line, &lines(game, ui).join("  "), canvas.palette.text);
            below
        };
        let words = match game.phase() {
            Phase::Making => tr!(language, "maze-making"),
            Phase::Paused => tr!(language, "maze-paused"),
            _ if !game.maze().fits_a_level() => tr!(language, "maze-terminal-square"),
            _ => {
                let below_middle =
                    self.board.draw(canvas, board, compact, game, session.settings().get::<Setup>().trail);
                if let Some(ResultText { headline, detail, .. }) = game.result(ui) {
                    let next = tr!(language, "maze-terminal-next");
                    canvas.announce(
                        board,
                        below_middle,
                        [&headline, &detail, &next],
                        Intent::Press(KeyCode::Enter.into()),
                    );
                }
                return;
            }
        };
        let width = canvas.width(&words);
        canvas.paragraph(centred(board, width, 3), &words, canvas.palette.quiet);
    }
}

/// What there is to say, a few words a line, the most important first.
fn lines(game: &MazeGame, ui: UiContext) -> Vec<String> {
    let language = ui.language;
    let named = |(value, name): (String, String)| format!("{name} {value}");
    let heading = text::heading(game, language);
    match (game.film_player(), game.editor()) {
        (Some(watch), _) => {
            let speed = tr!(language, "maze-speed-value", speed = SPEEDS[watch.speed()]);
            [watch.subject().explain(language)]
                .into_iter()
                .chain(watch.figures(language).map(named))
                .chain([speed])
                .collect()
        }
        (_, Some(editor)) => vec![
            heading,
            text::verdict(game, language),
            named((editor.brush().explain(language), tr!(language, "maze-brush"))),
        ],
        _ => {
            let seed = game.map.seed().map(|seed| (seed.to_string(), tr!(language, "maze-seed")));
            [heading].into_iter().chain(game.figures(ui).into_iter().chain(seed).map(named)).collect()
        }
    }
}

fn draw_side(canvas: &mut Canvas, area: Rect, game: &MazeGame, ui: UiContext) {
    let (language, palette) = (canvas.language, canvas.palette);
    let mut inside = canvas.frame(area, "");
    for (index, line) in lines(game, ui).iter().enumerate() {
        inside = canvas.paragraph(inside, line, if index == 0 { palette.accent } else { palette.text });
    }
    let help = match (game.film_player(), game.editor()) {
        (Some(watch), _) => vec![
            watch.explanation(language),
            tr!(language, "maze-terminal-legend"),
            tr!(language, "maze-terminal-watch"),
        ],
        (_, Some(_)) => vec![tr!(language, "maze-terminal-edit")],
        _ if game.next_lock().is_some() => {
            vec![tr!(language, "maze-terminal-walk"), tr!(language, "course-terminal-keys")]
        }
        _ => vec![tr!(language, "maze-terminal-walk")],
    };
    for text in help {
        inside = canvas.paragraph(split_top(inside, 1).1, &text, palette.quiet);
    }
}
