//! The sliding puzzle in the window.

mod cards;
mod cropping;
mod geometry;
mod motion;
mod paint;
mod pointer;
mod speed;

use eframe::egui::{Response, Role, Ui, WidgetInfo, vec2};
use qiyuan_game_tiles::{Phase, Tiles, TilesCommand, status};
use qiyuan_play::{Controls, Explain, Language, tr};

use crate::look::icons::{Icon, Pen};
use crate::scene::Scene;
use crate::view::{Options, View};
use crate::widgets;
use cards::Cards;
use motion::Motion;
use paint::Textures;
use pointer::Pointer;

#[cfg(test)]
pub use geometry::Geometry;
#[derive(Default)]
pub struct TilesView {
    cards: Cards,
    motion: Motion,
    pointer: Pointer,
    textures: Textures,
}

impl View for TilesView {
    type Game = Tiles;
    const ICON: Icon = icon;

    fn board(&mut self, ui: &mut Ui, scene: &Scene, game: &Tiles, response: &Response) {
        let geometry = geometry::Geometry::new(response.rect, game.board().size());
        let texture = self.textures.of_game(scene.context, game);
        if game.suggests_cropping() {
            scene.pick(TilesCommand::BeginCropping);
        }
        describe(response, scene.language, game);
        if let Some(texture) = texture.filter(|_| game.is_cropping()) {
            return cropping::board(ui, scene, game, response, texture);
        }
        self.motion.follow(scene, game);
        self.pointer.read(scene, response, geometry, game);
        if let Some(drag) = self.pointer.drag() {
            self.motion.hold(game, drag);
        }

        paint::board(ui, scene, game, geometry, texture, &self.motion.places(scene));
    }

    fn cards(&mut self, ui: &mut Ui, scene: &Scene, game: &Tiles, options: &mut Options) {
        self.cards.show(ui, scene, game, options, &mut self.textures);
    }

    /// Beside the figures, the picture to be made.
    fn summary(&mut self, ui: &mut Ui, scene: &Scene, game: &Tiles) {
        let (room, size) = (ui.max_rect(), game.board().size());
        if let Some(guide) = game.guide() {
            return widgets::scrolling(ui, "guide", |ui| {
                widgets::paragraph(ui, &guide.explain(scene.language))
            });
        } else if let Some(replay) = game.replay() {
            speed::scrubber(ui, scene, replay);
            return widgets::scrolling(ui, "waste", |ui| {
                widgets::caption(ui, &replay.waste_text(scene.language))
            });
        } else if game.is_cropping() {
            return cropping::zoom(ui, scene, game);
        }
        let (figures, picture) =
            room.split_left_right_at_x(room.right() - room.height().min(room.width() * 0.4));
        let texture = self.textures.of_game(scene.context, game);
        paint::thumbnail(ui.painter(), scene, geometry::Geometry::filling(picture, size), texture);
        let figures = figures.shrink2(vec2(0.0, (figures.height() - 64.0).max(0.0) / 2.0));
        widgets::stat_row(&mut widgets::part(ui, figures), &game.figures(scene.ui()), 64.0);
    }

    fn top_line(&mut self, ui: &mut Ui, scene: &Scene, game: &Tiles) {
        scene.top_line(ui, &status(game, scene.language));
    }
}

fn icon(pen: &Pen) {
    for (left, top) in [(1.0, 1.0), (13.0, 1.0), (1.0, 13.0)] {
        pen.block((left, top), (left + 10.0, top + 10.0));
    }
}

/// Tells a screen reader the rows of the board, and what is going on.
fn describe(board: &Response, language: Language, game: &Tiles) {
    board.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!(language, "sliding-board")));
    board.ctx.accesskit_node_builder(board.id, |node| {
        let rows = if game.phase() == Phase::Paused { String::new() } else { game.board().to_string() };
        node.set_value(format!("{}\n{}", status(game, language), rows.replace('/', "\n")));
    });
}
