//! Gomoku in the window.

mod board;
mod cards;
pub mod materials;
mod options;
mod study;
mod tournament;

use std::time::Duration;

use eframe::egui::{Key, Modifiers, Response, Role, Ui, WidgetInfo};
use qiyuan_gomoku::Point;
use qiyuan_language::{Explain, Language, tr};
use qiyuan_session::Action;
use qiyuan_session::gomoku::study::Command::Review;
use qiyuan_session::gomoku::{Command, Ending, Gomoku, Mode, Phase};

use crate::look::icons::{self, Icon};
use crate::scene::{Request, Scene};
use crate::shell::{Entry, Menu, action_label};
use crate::view::{Press, View};
use crate::widgets::{self, Banner, Tone};
use board::Board;
pub use board::Geometry;
pub use study::StudyView;

const LANDING: Duration = Duration::from_millis(130);

#[derive(Default)]
pub struct GomokuView {
    /// Whether the options were opened, and stay in place of the move list though the game has begun.
    choosing: bool,
    /// Whether the options include those for a tournament.
    shows_all_options: bool,
    /// The cursor shows only while the keyboard is in use.
    shows_cursor: bool,
    /// The move that the list last scrolled to.
    followed: usize,
}

/// The Edit menu's ways through the moves, in play and in study.
fn step_entries(game: &Gomoku, language: Language) -> Vec<Entry> {
    let step = |((name, count), key): ((String, Option<usize>), Key)| {
        let request = Request::command(Command::GoTo(count.unwrap_or_default()));
        let step = Menu::Edit.entry(name, request).key(key).enabled(count.is_some()).repeating();
        Entry { starts_group: key == Key::Home, ..step }
    };
    game.steps(language)
        .into_iter()
        .zip([Key::Home, Key::PageUp, Key::PageDown, Key::End])
        .map(step)
        .collect()
}

impl View for GomokuView {
    fn icon(&self) -> Icon {
        icons::stones
    }

    fn actions(&self, scene: &Scene) -> Vec<Entry> {
        let (Some(game), language) = (scene.session.gomoku(), scene.language) else { return Vec::new() };
        let options = Request::Views(|views| views.gomoku.play.choosing ^= true);
        let numbers = Request::settings(|settings| settings.move_numbers ^= true);
        let mut entries = vec![
            Menu::Game
                .entry(action_label(Action::Resign, scene), Request::command(Action::Resign))
                .shortcut(Modifiers::SHIFT, Key::R)
                .enabled(scene.session.can(Action::Resign)),
            Menu::Game
                .entry(tr!(language, "window-options"), options)
                .key(Key::O)
                .checked(self.shows_options(game)),
            Menu::View
                .entry(tr!(language, "window-move-numbers"), numbers)
                .key(Key::N)
                .checked(scene.session.settings().move_numbers)
                .group(),
        ];
        entries.extend(step_entries(game, language));
        entries.extend(tournament::actions(game, language));
        entries
    }

    fn key(&mut self, scene: &Scene, press: Press) {
        if let Some(direction) = press.direction() {
            self.shows_cursor = true;
            scene.send(Command::MoveCursor(direction));
        } else if press.confirms() {
            (self.shows_cursor, self.choosing) = (true, false);
            scene.send(Command::Confirm);
        }
    }

    fn controls(&self, language: Language) -> Vec<(String, String)> {
        vec![
            (tr!(language, "window-key-arrows"), tr!(language, "window-move-cursor")),
            (tr!(language, "window-key-confirm"), tr!(language, "window-place")),
        ]
    }

    fn board(&mut self, ui: &mut Ui, scene: &Scene, response: &Response) {
        let Some(game) = scene.session.gomoku() else { return };
        let geometry = Geometry::new(response.rect, game.variant(), ui.pixels_per_point());
        for point in scene.presses(response).into_iter().filter_map(|at| geometry.point_at(at)) {
            (self.shows_cursor, self.choosing) = (false, false);
            scene.send(Command::Place(point));
        }
        if response.hovered() && ui.input(|input| input.pointer.delta() != eframe::egui::Vec2::ZERO) {
            self.shows_cursor = false;
        }
        self.shows_cursor |= response.gained_focus();
        let aimed_at = match self.shows_cursor {
            true => Some(game.cursor()),
            false => response.hover_pos().and_then(|at| geometry.point_at(at)),
        };
        let board = Board { painter: &ui.ctx().layer_painter(ui.layer_id()), geometry };
        paint(&board, scene, game, aimed_at);
        if self.shows_cursor && !matches!(game.phase(), Phase::Over(_)) {
            board.cursor(game.cursor());
        }
        describe(response, scene.language, game);
    }

    fn cards(&mut self, ui: &mut Ui, scene: &Scene) {
        let Some(game) = scene.session.gomoku() else { return };
        widgets::card(ui, |ui| cards::players(ui, scene, game));
        tournament::prompt(ui, scene, game);
        widgets::filling_card(ui, |ui| {
            if self.shows_options(game) {
                options::show(ui, scene, game, &mut self.choosing, &mut self.shows_all_options);
            } else {
                self.choosing = cards::heading(ui, scene, game);
                cards::moves(ui, scene, game, &mut self.followed);
            }
        });
    }

    fn buttons(&mut self, ui: &mut Ui, scene: &Scene) {
        let Some(game) = scene.session.gomoku() else { return };
        let language = scene.language;
        widgets::row(ui, 3, |ui, index| match (index, game.phase()) {
            (0, _) => scene.action_button(ui, Action::Undo),
            (1, _) => scene.action_button(ui, Action::Redo),
            (_, Phase::Paused(_)) => {
                if widgets::button(ui, &tr!(language, "window-resume")).clicked() {
                    scene.send(Action::Pause);
                }
            }
            _ if game.offers_review() => study::button(ui, scene, &Review),
            _ if game.setup().mode == Mode::Watch || game.setup().minutes > 0 => {
                scene.action_button(ui, Action::Pause)
            }
            _ => scene.action_button(ui, Action::Hint),
        });
        if widgets::primary_button(ui, &action_label(Action::NewGame, scene)).clicked() {
            self.choosing = false;
            scene.send(Action::NewGame);
        }
    }

    fn result(&self, scene: &Scene) -> Option<Banner> {
        let game = scene.session.gomoku()?;
        let (Phase::Over(ending), Some(text)) = (game.phase(), game.result(scene.language)) else {
            return None;
        };
        let tone = if person_won(game, ending) { Tone::Good } else { Tone::Plain };
        Some(Banner::new(tone, text.headline, text.detail))
    }
}

impl GomokuView {
    fn shows_options(&self, game: &Gomoku) -> bool {
        self.choosing || (game.moves().is_empty() && game.position().stone_count() == 0)
    }
}

fn person_won(game: &Gomoku, ending: Ending) -> bool {
    ending.winner().is_some_and(|winner| !game.computer_plays(winner))
}

fn paint(board: &Board, scene: &Scene, game: &Gomoku, aimed_at: Option<Point>) {
    let (position, winning) = (game.position(), game.winning_points());
    let landing = game.placed().map(|placed| (placed.point, scene.progress(placed.at, LANDING)));
    board.empty();
    board.glow(&winning);
    for &(point, _) in game.forbidden() {
        board.forbidden(point);
    }
    let label = |point: Point| game.labels().iter().find(|(at, _)| *at == point).map(|(_, text)| text);
    let unlabelled = game.variations().into_iter().filter(|&point| label(point).is_none());
    let letters =
        ('A'..='Z').map(String::from).filter(|letter| game.labels().iter().all(|(_, text)| text != letter));
    for (point, letter) in unlabelled.zip(letters.chain(std::iter::repeat("•".to_owned()))) {
        board.label(point, None, &letter);
    }
    if let Some(point) = game.hint() {
        board.hint(point);
    }
    if let Some((point, color)) = aimed_at.and_then(|point| Some((point, game.ghost(point)?))) {
        board.ghost(point, color);
    }
    board.stones(position, landing.filter(|&(_, progress)| progress < 1.0));
    board.winning_row(&winning);

    let (numbered, last) = (scene.session.settings().move_numbers, game.last_move());
    for (point, text) in game.labels() {
        board.label(*point, position.stone(*point), text);
    }
    for (point, color) in position.stones().filter(|&(point, _)| label(point).is_none()) {
        match numbered.then(|| game.move_number(point)).flatten() {
            Some(number) => board.number(point, color, number, last == Some(point)),
            None if last == Some(point) => board.last_move(point, color),
            None => {}
        }
    }
}

/// Tells a screen reader what is under the cursor, and what was played last.
fn describe(board: &Response, language: Language, game: &Gomoku) {
    board.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!(language, "window-board")));
    board.ctx.accesskit_node_builder(board.id, |node| {
        let stone = game.position().stone(game.cursor());
        node.set_value(tr!(
            language,
            "window-board-state",
            point = game.cursor().to_string(),
            stone =
                stone.map_or_else(|| tr!(language, "window-board-empty"), |color| color.explain(language)),
            last = game.last_move().map_or_else(|| "-".to_owned(), |point| point.to_string()),
            status = game.status(language)
        ));
    });
}
