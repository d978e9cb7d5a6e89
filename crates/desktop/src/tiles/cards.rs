//! The column beside the board: the figures, the picture or the choices, and the size.

use eframe::egui::{Role, Sense, StrokeKind, Ui};
use qiyuan_game_tiles::{
    Crop, Face, Phase, Preferences, QUICK_SIDES, Switch, Tiles, TilesCommand, choose_photo, crop, print,
    restart, size_text, solve, status,
};
use qiyuan_play::{CommonAction, Controls, Effect, Explain, tr};
use qiyuan_tiles::Size;

use super::geometry::Geometry;
use super::paint::{self, Textures};
use super::{cropping, speed};
use crate::look::{Palette, target};
use crate::scene::Scene;
use crate::view::Options;
use crate::widgets::{self, BUTTON_HEIGHT};

/// What the size's card takes beside its two rows, with the gap above it.
const SIZE_CARD_FRAME: f32 = 53.0;
const PREVIEWS_A_ROW: usize = 3;

#[derive(Default)]
pub struct Cards {
    shows_pictures: bool,
}

impl Cards {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        game: &Tiles,
        options: &mut Options,
        textures: &mut Textures,
    ) {
        if game.is_cropping() {
            return cropping::card(ui, scene, game);
        }
        match game.guide().filter(|_| !scene.is_compact) {
            Some(guide) => widgets::card(ui, |ui| {
                let (rect, _) = widgets::strip(ui, 72.0, Sense::hover());
                widgets::scrolling(&mut widgets::part(ui, rect), "guide", |ui| {
                    widgets::paragraph(ui, &guide.explain(scene.language))
                });
            }),
            None => widgets::stat_card(ui, &game.figures(scene.ui())),
        }
        if let Some(replay) = game.replay() {
            speed::replay(ui, scene, replay);
        } else if options.is_open {
            self.shows_pictures = false;
            widgets::filling_card(ui, |ui| {
                options.show(ui, scene, game, Some(tr!(scene.language, "ui-options-done")))
            });
        } else if self.shows_pictures {
            widgets::filling_card(ui, |ui| self.pictures(ui, scene, game, textures));
        } else {
            let room = ui.available_rect_before_wrap();
            let (middle, lowest) = room
                .split_top_bottom_at_y(room.bottom() - SIZE_CARD_FRAME - target(ui, 19.0) - target(ui, 34.0));
            widgets::filling_card(&mut widgets::part(ui, middle), |ui| {
                if scene.session.settings().get::<Preferences>().speed {
                    speed::session(ui, scene, game)
                } else {
                    self.thumbnail(ui, scene, game, textures)
                }
            });
            widgets::filling_card(&mut widgets::part(ui, lowest.with_min_y(lowest.top() + 14.0)), |ui| {
                sizes(ui, scene, game)
            });
        }
    }

    fn thumbnail(&mut self, ui: &mut Ui, scene: &Scene, game: &Tiles, textures: &mut Textures) {
        let (language, size, name) =
            (scene.language, game.board().size(), game.faces().chosen().explain(scene.language));
        self.shows_pictures = widgets::caption_with_link(ui, &name, &tr!(language, "sliding-choose-picture"));
        let height = ui.available_height() - target(ui, BUTTON_HEIGHT) - ui.spacing().item_spacing.y;
        let (rect, response) = widgets::strip(ui, height.max(0.0), Sense::CLICK);
        widgets::announce(ui, &response, Role::Image, &name, None);
        self.shows_pictures |= response.clicked();
        paint::thumbnail(
            ui.painter(),
            scene,
            Geometry::filling(rect, size),
            textures.of_game(scene.context, game),
        );
        if game.phase() == Phase::Solved || game.phase() == Phase::Showing {
            // The buttons below have all that can be done now.
            return;
        }
        scene.button_row(
            ui,
            &[game.common(CommonAction::Pause, language), restart(game, language), solve(game, language)],
            widgets::button,
        );
    }

    fn pictures(&mut self, ui: &mut Ui, scene: &Scene, game: &Tiles, textures: &mut Textures) {
        let (language, square) = (scene.language, Size::new(3, 3).unwrap_or_default());
        self.shows_pictures = !widgets::caption_with_link(
            ui,
            &tr!(language, "sliding-pictures"),
            &tr!(language, "ui-options-done"),
        );
        widgets::scrolling(ui, "pictures", |ui| {
            for faces in game.faces().choices().chunks(PREVIEWS_A_ROW) {
                widgets::row(ui, PREVIEWS_A_ROW, |ui, index| {
                    let Some(&face) = faces.get(index) else { return };
                    let (rect, response) = widgets::strip(ui, ui.available_width(), Sense::click());
                    let (name, is_chosen) = (face.explain(language), face == game.faces().chosen());
                    let texture = game
                        .faces()
                        .preview(face)
                        .map(|picture| textures.of(scene.context, picture, Crop::default(), square));
                    let inside = rect.shrink(if is_chosen { 5.0 } else { 0.0 });
                    paint::thumbnail(ui.painter(), scene, Geometry::filling(inside, square), texture);
                    if is_chosen {
                        ui.painter().rect_stroke(
                            rect,
                            10.0,
                            (2.5, Palette::of(ui).accent),
                            StrokeKind::Inside,
                        );
                    }
                    widgets::announce(ui, &response, Role::RadioButton, &name, Some(is_chosen));
                    if response.on_hover_text(name).clicked() {
                        scene.send(TilesCommand::Show(face));
                    }
                });
            }
            scene.button(ui, choose_photo(language), widgets::button);
            if game.faces().chosen() == Face::Photo {
                scene.button(ui, crop(game, language), widgets::button);
            }
            scene.button(ui, print(language), widgets::button);
            if !scene.is_compact {
                widgets::caption(ui, &tr!(language, "sliding-drop-picture"));
            }
            if widgets::switch(
                ui,
                &Switch::Numbers.explain(language),
                scene.session.settings().get::<Preferences>().numbers,
            ) {
                scene.send(TilesCommand::Flip(Switch::Numbers));
            }
        });
    }
}

fn sizes(ui: &mut Ui, scene: &Scene, game: &Tiles) {
    let language = scene.language;
    let wants_options =
        widgets::caption_with_link(ui, &status(game, language), &tr!(language, "sliding-options"));
    let quick = QUICK_SIDES.iter().filter_map(|&side| Size::new(side, side).ok());
    let mut choices: Vec<_> = quick.map(|size| (Some(size), size_text(size))).collect();
    choices.push((None, tr!(language, "sliding-other-size")));
    // Any other size marks none of them, so that "Other" can still be clicked.
    let picked = widgets::segmented(ui, Some(game.size()), &choices);
    if wants_options || picked == Some(None) {
        scene.send(Effect::ShowOptions);
    } else if let Some(size) = picked {
        scene.pick(TilesCommand::Shuffle { size, seed: None });
    }
}
