//! Gomoku in the window.

mod board;
mod cards;
mod library;
mod marks;
mod position;
mod study;
mod taps;

use eframe::egui::{Response, Ui, Vec2};
use qiyuan_game_gomoku::{Analysis, Gomoku, GomokuCommand, Match, Mode, Puzzles, heading};
use qiyuan_play::{Action, Controls, Explain, Language, tr};

use crate::forms::Used;
use crate::look::icons::{self, Icon};
use crate::request::Request;
use crate::scene::Scene;
use crate::view::{Options, Press, View};
use crate::widgets;
use board::BoardPainter;
pub use board::Geometry;
use study::Study;
use taps::Taps;

#[derive(Default)]
pub struct GomokuView {
    /// The cursor shows only while the keyboard is in use.
    shows_cursor: bool,
    /// Whether the player has just used the board, which closes the options.
    has_played: bool,
    /// The move that the list last scrolled to.
    followed: usize,
    study: Study,
    taps: Taps,
}

impl View for GomokuView {
    type Game = Gomoku;
    const ICON: Icon = icons::stones;

    fn board(&mut self, ui: &mut Ui, scene: &Scene, game: &Gomoku, response: &Response) {
        let view = game.analysis().map(Analysis::view).unwrap_or_default();
        let geometry =
            Geometry::new(response.rect, game.board().variant(), ui.pixels_per_point()).turned(view);
        self.has_played |= self.taps.read(scene, game, response, geometry);
        let clicks = scene.presses(response).into_iter().filter(|_| !scene.is_finger());
        for point in clicks.filter_map(|at| geometry.point_at(at)) {
            (self.shows_cursor, self.has_played) = (false, true);
            scene.send(GomokuCommand::Place(point));
        }
        self.shows_cursor &= !(response.hovered() && ui.input(|input| input.pointer.delta() != Vec2::ZERO));
        self.shows_cursor |= response.gained_focus();
        let pointed = response.hover_pos().and_then(|at| geometry.point_at(at));
        let aimed_at =
            if self.shows_cursor { Some(game.board().cursor) } else { self.taps.aim().or(pointed) };
        let board = BoardPainter { painter: &ui.ctx().layer_painter(ui.layer_id()), geometry };
        if game.as_match().is_some() {
            position::paint_match(&board, scene, game, aimed_at);
        } else {
            self.study.aimed_at = aimed_at;
            study::read_pointer(&mut self.study, scene, game, response, pointed);
            study::paint(&self.study, &board, scene, game);
        }
        if self.shows_cursor && !game.as_match().is_some_and(Match::is_over) {
            board.cursor(game.board().cursor);
        }
        self.taps.aim().into_iter().for_each(|point| board.crosshair(point));
        position::describe(response, scene.language, game);
    }

    fn cards(&mut self, ui: &mut Ui, scene: &Scene, gomoku: &Gomoku, options: &mut Options) {
        options.is_open &= !std::mem::take(&mut self.has_played);
        let Some(game) = gomoku.as_match() else { return study::cards(&mut self.study, ui, scene, gomoku) };
        if !scene.is_compact {
            widgets::card(ui, |ui| cards::players(ui, scene, game));
            gomoku.prompt(scene.language).into_iter().for_each(|prompt| cards::prompt(ui, scene, &prompt));
        }
        let is_empty = game.board().moves().is_empty() && game.board().position().stone_count() == 0;
        widgets::filling_card(ui, |ui| {
            if !(options.is_open || is_empty) {
                return cards::moves(ui, scene, game, &mut self.followed);
            }
            // After a choice they stay open, even if the computer then makes the first move.
            match options.show(ui, scene, gomoku, (!is_empty).then(|| tr!(scene.language, "ui-options-done")))
            {
                Some(Used::Field) => options.is_open = true,
                Some(Used::Button) => options.is_open = false,
                None => {}
            }
            // A game that one only watches is better followed in the list.
            options.is_open &= !(is_empty && game.setup().mode == Mode::Watch);
        });
    }

    fn summary(&mut self, ui: &mut Ui, scene: &Scene, gomoku: &Gomoku) {
        match (gomoku.as_match(), gomoku.prompt(scene.language)) {
            (None, _) => study::summary(ui, scene, gomoku),
            (Some(_), Some(prompt)) => cards::text_over_buttons(ui, scene, &prompt.answers, |ui| {
                widgets::paragraph(ui, &prompt.text)
            }),
            (Some(game), None) => cards::players_in_a_row(ui, scene, game),
        }
    }

    fn cards_title(&self, game: &Gomoku, language: Language) -> String {
        if game.puzzles().is_some_and(Puzzles::are_lessons) {
            return tr!(language, "learn-lessons");
        }
        let is_new = game.as_match().is_some() && game.board().moves().is_empty();
        if is_new { tr!(language, "window-cards") } else { tr!(language, "window-more-cards") }
    }

    fn top_line(&mut self, ui: &mut Ui, scene: &Scene, game: &Gomoku) {
        match self.taps.aim().filter(|_| scene.is_compact) {
            Some(point) => {
                scene.top_line(ui, &tr!(scene.language, "window-tap-again", point = point.to_string()))
            }
            None if !scene.is_compact && game.as_match().is_some_and(|played| !played.is_untouched()) => {
                study::ways_to_learn(ui, scene, game)
            }
            None if game.as_match().is_some() => {
                let opening = game.board().opening().map(|opening| opening.explain(scene.language));
                scene
                    .top_line(ui, &opening.unwrap_or_else(|| heading(game.board().variant(), scene.language)))
            }
            None => study::links(ui, scene, game),
        }
    }

    fn has_page(&self, game: &Gomoku) -> bool {
        game.library().is_some()
    }

    fn page(&mut self, ui: &mut Ui, scene: &Scene, game: &Gomoku) {
        game.library().into_iter().for_each(|state| library::page(ui, scene, state));
    }

    fn actions(&self, scene: &Scene, game: &Gomoku) -> Vec<Action<Request>> {
        let start_comment = Request::view(|view: &mut GomokuView| view.study.start_comment());
        self.study.actions(game, start_comment, scene.language)
    }

    fn key(&mut self, scene: &Scene, game: &Gomoku, press: Press) {
        self.shows_cursor |= game.board_key(press.code, scene.ui()).is_some();
        self.has_played |= press.code.confirms();
        press.send_to(game, scene);
    }

    fn button_icons(&self, game: &Gomoku) -> &'static [Icon] {
        let steps = game.analysis().is_some_and(|analysis| analysis.brush().is_none())
            || game.puzzles().is_some_and(Puzzles::shows_solution);
        if steps { &[icons::to_first, icons::back, icons::forward, icons::to_last] } else { &[] }
    }
}
