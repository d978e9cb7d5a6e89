//! What all controls share: their room, their name, and how they react to the pointer.

use eframe::egui::{Color32, Rect, Response, Role, Sense, StrokeKind, Ui, UiBuilder, WidgetInfo, vec2};

use crate::look::{Palette, target};

/// The corner of a button or a field.
pub const CORNER: u8 = 8;

pub const FIELD_HEIGHT: f32 = 34.0;

/// Takes the next strip of the layout, of the full width. One that can be clicked is as high as a finger needs.
pub fn strip(ui: &mut Ui, height: f32, sense: Sense) -> (Rect, Response) {
    let height = if sense.senses_click() { target(ui, height) } else { height };
    ui.allocate_exact_size(vec2(ui.available_width(), height), sense)
}

/// The next strip, for controls that are this high for a mouse.
pub fn control_strip(ui: &mut Ui, height: f32) -> Rect {
    strip(ui, target(ui, height), Sense::hover()).0
}

/// A layout of its own within `rect`, which takes no room from `ui`.
pub fn part(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect))
}

/// Names a control for screen readers, and shows when the keyboard is on it.
pub fn announce(ui: &Ui, response: &Response, role: Role, name: &str, chosen: Option<bool>) {
    response
        .widget_info(|| WidgetInfo { selected: chosen, ..WidgetInfo::labeled(role, ui.is_enabled(), name) });
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.has_focus() {
        ui.painter().rect_stroke(response.rect, CORNER, (2.0, Palette::of(ui).text), StrokeKind::Inside);
    }
}

/// `fill`, a little stronger under the pointer and stronger still while pressed.
pub fn reacting(ui: &Ui, response: &Response, fill: Color32) -> Color32 {
    let strength = match (response.is_pointer_button_down_on(), response.hovered()) {
        (true, _) => 0.11,
        (false, true) => 0.055,
        (false, false) => 0.0,
    };
    fill.lerp_to_gamma(Palette::of(ui).text, strength)
}
