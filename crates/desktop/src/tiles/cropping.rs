//! Choosing the part of a photo that goes on the tiles.

use eframe::egui::{Color32, Response, StrokeKind, Ui, Vec2};
use qiyuan_game_tiles::{Crop, Tiles, TilesCommand};
use qiyuan_play::tr;

use super::geometry::{Geometry, place_of};
use super::paint::{TRAY, Texture};
use crate::scene::Scene;
use crate::widgets;

/// The frame's part of the board's room. Round it shows what would be cut off.
const FRAME: f32 = 0.64;

pub fn board(ui: &Ui, scene: &Scene, game: &Tiles, response: &Response, texture: Texture) {
    let (painter, size) = (ui.painter_at(response.rect), game.board().size());
    let geometry = Geometry::filling(response.rect.scale_from_center(FRAME), size);
    painter.rect_filled(response.rect, 14.0, TRAY);
    let photo = texture.paint_whole(&painter, geometry.cells, Color32::from_gray(110));
    texture.paint(&painter, geometry.cells, 0.0, geometry.cells, geometry.cells);
    for cell in 0..size.cells() {
        painter.rect_stroke(
            geometry.square(place_of(size, cell)),
            0,
            (0.5, Color32::from_white_alpha(150)),
            StrokeKind::Middle,
        );
    }
    painter.rect_stroke(geometry.cells, 0, (2.5, Color32::WHITE), StrokeKind::Outside);

    let wheel = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 300.0).exp());
    let (zoom, drag) =
        (if response.contains_pointer() { wheel } else { 1.0 }, response.drag_delta() / photo.size());
    if zoom != 1.0 || drag != Vec2::ZERO {
        let crop = game.limited_crop(game.faces().crop());
        scene.send(TilesCommand::Crop(
            game.limited_crop(Crop {
                zoom: crop.zoom * zoom,
                centre: (Vec2::from(crop.centre) - drag).into(),
            }),
        ));
    }
}

pub fn card(ui: &mut Ui, scene: &Scene, game: &Tiles) {
    widgets::filling_card(ui, |ui| {
        widgets::heading(ui, &tr!(scene.language, "crop-title"), 17.0);
        widgets::paragraph(ui, &tr!(scene.language, "crop-how"));
        zoom(ui, scene, game);
    });
}

pub fn zoom(ui: &mut Ui, scene: &Scene, game: &Tiles) {
    let (crop, name) = (game.limited_crop(game.faces().crop()), tr!(scene.language, "crop-zoom"));
    let [least, now, most] =
        [game.limited_crop(Crop::FIT).zoom, crop.zoom, Crop::MOST_ZOOM].map(|zoom| (100.0 * zoom) as u32);
    if let Some(percent) = widgets::field(ui, &name, |ui| widgets::slider(ui, &name, now, least..=most, 5)) {
        scene.send(TilesCommand::Crop(Crop { zoom: percent as f32 / 100.0, ..crop }));
    }
}
