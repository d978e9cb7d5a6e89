//! Buttons, and rows of equal parts to put them in.

use eframe::egui::{Align2, Color32, Rect, Response, Role, Sense, StrokeKind, Ui, UiBuilder, vec2};

use super::basics::{CORNER, announce, control_strip, reacting, strip};
use super::text::Text;
use crate::look::icons::{self, Icon};
use crate::look::{Palette, regular, target};

const LINK_SIZE: f32 = 13.0;

pub const BUTTON_HEIGHT: f32 = 38.0;
pub const SMALL_BUTTON_HEIGHT: f32 = 30.0;

pub fn button(ui: &mut Ui, label: &str) -> Response {
    let palette = Palette::of(ui);
    filled_button(ui, label, palette.card, palette.border, palette.text)
}

/// A button inside a card.
pub fn small_button(ui: &mut Ui, label: &str) -> Response {
    let (rect, response) = outlined(ui, SMALL_BUTTON_HEIGHT, label);
    Text::new(label, regular(14.0), Palette::of(ui).text).paint_on_button(ui, rect.shrink(4.0));
    response
}

/// A button with an icon in place of its name.
pub fn picture_button(ui: &mut Ui, icon: Icon, name: &str) -> Response {
    let (rect, response) = outlined(ui, BUTTON_HEIGHT, name);
    icons::paint(ui.painter(), icon, rect.center(), 15.0, Palette::of(ui).text);
    response.on_hover_text(name)
}

fn outlined(ui: &mut Ui, height: f32, name: &str) -> (Rect, Response) {
    let (palette, (rect, response)) = (Palette::of(ui), strip(ui, height, Sense::click()));
    let fill = reacting(ui, &response, palette.card);
    ui.painter().rect(rect, CORNER, fill, (1.0, palette.border), StrokeKind::Inside);
    announce(ui, &response, Role::Button, name, None);
    (rect, response)
}

/// The one button on a screen that stands out.
pub fn primary_button(ui: &mut Ui, label: &str) -> Response {
    ui.add_space(4.0);
    accented_button(ui, label)
}

/// The same in a row with others.
pub fn accented_button(ui: &mut Ui, label: &str) -> Response {
    let palette = Palette::of(ui);
    filled_button(ui, label, palette.accent, Color32::TRANSPARENT, palette.on_accent)
}

fn filled_button(ui: &mut Ui, label: &str, fill: Color32, border: Color32, ink: Color32) -> Response {
    let (rect, response) = strip(ui, BUTTON_HEIGHT, Sense::click());
    ui.painter().rect(rect, CORNER, reacting(ui, &response, fill), (1.0, border), StrokeKind::Inside);
    Text::new(label, regular(15.0), ink).paint_on_button(ui, rect.shrink(3.0));
    announce(ui, &response, Role::Button, label, None);
    response
}

/// A button that is only an icon, at `rect`. Its name shows as a tooltip.
pub fn icon_button(ui: &mut Ui, rect: Rect, icon: Icon, name: &str) -> Response {
    let rect =
        Rect::from_center_size(rect.center(), vec2(target(ui, rect.width()), target(ui, rect.height())));
    let response = bare_button(ui, rect, name);
    icons::paint(ui.painter(), icon, rect.center(), 15.0, Palette::of(ui).quiet);
    response.on_hover_text(name)
}

/// A button that is only a word, at the right of `within`.
pub fn link(ui: &mut Ui, within: Rect, label: &str, color: Color32) -> Response {
    let text = Text::new(label, regular(LINK_SIZE), color);
    // The padding hangs outside, so that the word lines up with what is below it.
    let rect = Align2::RIGHT_CENTER
        .align_size_within_rect(vec2(link_width(ui, label), target(ui, 26.0)), within)
        .expand2(vec2(7.0, 0.0));
    let response = bare_button(ui, rect, label);
    text.paint(ui, rect, Align2::CENTER_CENTER);
    response
}

/// Without its padding.
pub fn link_width(ui: &Ui, label: &str) -> f32 {
    target(ui, Text::new(label, regular(LINK_SIZE), Color32::PLACEHOLDER).width(ui) + 14.0) - 14.0
}

fn bare_button(ui: &mut Ui, rect: Rect, name: &str) -> Response {
    let response = ui.interact(rect, ui.next_auto_id(), Sense::click());
    ui.skip_ahead_auto_ids(1);
    ui.painter().rect_filled(rect, CORNER, reacting(ui, &response, Color32::TRANSPARENT));
    announce(ui, &response, Role::Button, name, None);
    response
}

/// Splits the width into `count` equal parts, and lets `part` fill each.
pub fn row(ui: &mut Ui, count: usize, mut part: impl FnMut(&mut Ui, usize)) {
    let (room, gap) = (ui.available_rect_before_wrap(), ui.spacing().item_spacing.x);
    let step = (room.width() + gap) / count as f32;
    let mut height = 0.0_f32;
    for index in 0..count {
        let corner = room.min + vec2(step * index as f32, 0.0);
        let rect = Rect::from_min_size(corner, vec2(step - gap, room.height()));
        let mut child = ui.new_child(UiBuilder::new().max_rect(rect));
        part(&mut child, index);
        height = height.max(child.min_rect().height());
    }
    strip(ui, height, Sense::hover());
}

/// A caption with a link at its right. Returns whether the link was clicked.
pub fn caption_with_link(ui: &mut Ui, text: &str, label: &str) -> bool {
    let palette = Palette::of(ui);
    let rect = control_strip(ui, 19.0);
    let link = link(ui, rect, label, palette.accent);
    Text::new(text, regular(13.0), palette.quiet).show(
        ui,
        rect.with_max_x(link.rect.left()),
        Align2::LEFT_CENTER,
    );
    link.clicked()
}
