//! What lies over the dimmed window: in its middle, or in a compact one along its lower edge.

use eframe::egui::{Align2, Color32, CornerRadius, Frame, Id, Margin, Modal, Sense, Ui, Vec2, vec2};
use qiyuan_play::{Language, tr};

use super::basics::{control_strip, part, strip};
use super::buttons::icon_button;
use super::cards::{frame, scrolling};
use super::text::Text;
use crate::look::{Palette, bold, icons, is_compact};

/// The height that a game's cards can use.
const MOST_FOR_CARDS: f32 = 540.0;

/// A titled card. Returns whether it was dismissed, by its cross, Esc or a click outside.
pub fn sheet(ui: &Ui, language: Language, title: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    show(ui, language, title, width, frame(ui), |ui| scrolling(ui, "sheet", contents))
}

/// The same for cards that fill the room that they are given.
pub fn sheet_of_cards(ui: &Ui, language: Language, title: &str, contents: impl FnOnce(&mut Ui)) -> bool {
    show(ui, language, title, 480.0, frame(ui).fill(Palette::of(ui).background), |ui| {
        let (room, _) = strip(ui, ui.available_height().min(MOST_FOR_CARDS), Sense::hover());
        contents(&mut part(ui, room));
    })
}

fn show(
    ui: &Ui,
    language: Language,
    title: &str,
    width: f32,
    frame: Frame,
    contents: impl FnOnce(&mut Ui),
) -> bool {
    let (id, window) = (Id::unique(("sheet", title)), ui.ctx().content_rect().size());
    let area = Modal::default_area(id).accessible_name(title);
    let (area, frame, room) = if is_compact(ui.ctx()) {
        let frame = frame.inner_margin(Margin::symmetric(12, 8)).corner_radius(CornerRadius {
            nw: 16,
            ne: 16,
            sw: 0,
            se: 0,
        });
        (area.anchor(Align2::CENTER_BOTTOM, Vec2::ZERO), frame, window - vec2(26.0, 30.0))
    } else {
        (area, frame.inner_margin(Margin::symmetric(24, 20)), window - vec2(96.0, 96.0))
    };
    let modal = Modal::new(id).area(area.default_size(room)).frame(frame.shadow(ui.visuals().popup_shadow));
    let shown = modal.backdrop_color(Color32::from_black_alpha(90)).show(ui.ctx(), |ui| {
        ui.set_width(width.min(room.x).max(100.0));
        ui.set_max_height(room.y.max(100.0));
        let rect = control_strip(ui, 30.0);
        let (left, corner) = rect.split_left_right_at_x(rect.right() - rect.height());
        Text::new(title, bold(20.0), Palette::of(ui).text).show(ui, left, Align2::LEFT_CENTER);
        let crossed = icon_button(ui, corner, icons::cross, &tr!(language, "window-close")).clicked();
        contents(ui);
        crossed
    });
    shown.inner || shown.should_close()
}
