//! Square mazes: the board, a column beside it, and the form for a new maze.

mod board;
mod form;

use qiyuan_language::{Explain, Language, tr};
use qiyuan_maze::Shape;
use qiyuan_session::maze::{Brush, Command, MazeGame, Phase, SPEEDS};
use qiyuan_session::{Direction, Session};
use ratatui::layout::Rect;

use crate::canvas::{Canvas, centred, split_left, split_top};
use crate::input::{Intent, Key};
use crate::panels::Form;
use crate::shortcuts::Shortcut;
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
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, session: &Session) {
        let (Some(game), language) = (session.maze(), canvas.language) else { return };
        let compact = board::is_compact(game.maze(), area);
        let (width, height) = Board::size(game, area, compact);
        let beside = area.width.saturating_sub(SIDE + GAP);
        let board = if width <= beside || (beside >= 2 * SIDE && width >= area.width) {
            let both = centred(area, width.min(beside) + GAP + SIDE, height.max(SIDE_HEIGHT));
            let (board, side) = split_left(both, width.min(beside));
            draw_side(canvas, split_left(side, GAP).1, game);
            board
        } else {
            let (line, below) = split_top(area, 1);
            canvas.centre(line, &lines(game, language).join("  "), canvas.palette.text);
            below
        };
        let words = match game.phase() {
            Phase::Making => tr!(language, "maze-making"),
            Phase::Paused => tr!(language, "maze-paused"),
            _ if game.maze().shape() != Shape::Square => tr!(language, "maze-terminal-square"),
            _ => {
                let below_middle =
                    self.board.draw(canvas, board, compact, game, session.settings().maze.trail);
                if let Some((headline, detail)) = game.result(language) {
                    let next = tr!(language, "maze-terminal-next");
                    canvas.announce(
                        board,
                        below_middle,
                        [&headline, &detail, &next],
                        Intent::Press(Key::Enter),
                    );
                }
                return;
            }
        };
        let width = canvas.width(&words);
        canvas.paragraph(centred(board, width, 3), &words, canvas.palette.quiet);
    }

    fn key(&mut self, key: Key, session: &Session) -> Option<Intent> {
        let (game, setup) = (session.maze()?, session.settings().maze);
        let is_last =
            game.phase() == Phase::Finished && game.series().and_then(|series| series.next()).is_none();
        let is_square = game.maze().shape() == Shape::Square;
        let command = match key {
            // The last choice may have been a shape that only the window draws.
            Key::Char(' ') | Key::Enter if is_last || !is_square => {
                Command::New(setup.with_shape(Shape::Square), None)
            }
            Key::Char(' ') | Key::Enter => Command::Confirm,
            _ if !is_square => return None,
            Key::Arrow(direction) => Command::Move(direction),
            Key::Char('w') => Command::Move(Direction::Up),
            Key::Char('a') => Command::Move(Direction::Left),
            Key::Char('s') => Command::Move(Direction::Down),
            Key::Char('d') => Command::Move(Direction::Right),
            _ => return None,
        };
        Some(command.into())
    }

    fn shortcuts(&self, session: &Session) -> Vec<Shortcut> {
        let (Some(game), language) = (session.maze(), session.language()) else { return Vec::new() };
        let key = |key, label, command: Command| Shortcut::new(&[Key::Char(key)], label, command);
        let leave = |label| Shortcut::new(&[Key::Backspace], label, Command::Leave);
        if game.editor().is_some() {
            let brushes = ('1'..)
                .zip(Brush::ALL)
                .map(|(digit, brush)| key(digit, brush.explain(language), Command::Brush(brush)));
            let clear =
                Shortcut::new(&[Key::Delete], tr!(language, "maze-clear"), Command::ClearLevel).in_bar(false);
            return [leave(tr!(language, "maze-play-level"))]
                .into_iter()
                .chain(brushes)
                .chain([clear])
                .collect();
        }
        let watch =
            |letter, label, next| key(letter, label, Command::Watch(next)).in_bar(game.watch().is_some());
        let level = |key, label, index: Option<usize>| {
            Shortcut::new(&[key], label, Command::GoToLevel(index.unwrap_or_default()))
                .enabled(index.is_some())
                .in_bar(false)
        };
        let series = game.series();
        vec![
            leave(tr!(language, "maze-back-to-maze"))
                .enabled(game.watch().is_some())
                .in_bar(game.watch().is_some()),
            key('v', game.solve_label(language), Command::Solve)
                .enabled(game.can_solve())
                .in_bar(game.can_solve()),
            Shortcut::new(&[Key::Home], tr!(language, "maze-restart"), Command::Restart).in_bar(false),
            key('k', tr!(language, "maze-course"), Command::Course).in_bar(game.watch().is_none()),
            level(
                Key::PageUp,
                tr!(language, "maze-previous-level"),
                series.and_then(|series| series.index.checked_sub(1)),
            ),
            level(Key::PageDown, tr!(language, "maze-next-level"), series.and_then(|series| series.next())),
            watch('g', tr!(language, "maze-watch-making"), game.next_making()),
            watch('b', tr!(language, "maze-watch-search"), game.next_search()),
            key('i', tr!(language, "maze-edit"), Command::Edit).in_bar(false),
        ]
    }

    fn new_game_form(&self, session: &Session) -> Box<dyn Form> {
        Box::new(form::SetupForm::new(session.settings().maze.with_shape(Shape::Square)))
    }
}

/// What there is to say, a few words a line, the most important first.
fn lines(game: &MazeGame, language: Language) -> Vec<String> {
    let named = |(value, name): (String, String)| format!("{name} {value}");
    let heading = game.heading(language);
    match (game.watch(), game.editor()) {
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
            game.verdict(language),
            named((editor.brush().explain(language), tr!(language, "maze-brush"))),
        ],
        _ => {
            let seed = game.seed().map(|seed| (seed.to_string(), tr!(language, "maze-seed")));
            [heading].into_iter().chain(game.figures(language).into_iter().chain(seed).map(named)).collect()
        }
    }
}

fn draw_side(canvas: &mut Canvas, area: Rect, game: &MazeGame) {
    let (language, palette) = (canvas.language, canvas.palette);
    let mut inside = canvas.frame(area, "");
    for (index, line) in lines(game, language).iter().enumerate() {
        inside = canvas.paragraph(inside, line, if index == 0 { palette.accent } else { palette.text });
    }
    let help = match (game.watch(), game.editor()) {
        (Some(watch), _) => vec![watch.explanation(language), tr!(language, "maze-terminal-watch")],
        (_, Some(_)) => vec![tr!(language, "maze-terminal-edit")],
        _ => vec![tr!(language, "maze-terminal-walk")],
    };
    for text in help {
        inside = canvas.paragraph(split_top(inside, 1).1, &text, palette.quiet);
    }
}
