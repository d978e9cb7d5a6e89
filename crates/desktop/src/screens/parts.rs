//! What these screens have in common.

use eframe::egui::{Align2, Rect, Ui};

use crate::look::{Palette, bold, is_compact, regular};
use crate::widgets::{BUTTON_HEIGHT, Text, control_strip};

/// A screen's title. Returns the room of this width at its right, for controls.
pub fn header(ui: &mut Ui, title: &str, controls: f32) -> Rect {
    let rect = control_strip(ui, BUTTON_HEIGHT);
    let (left, right) = rect.split_left_right_at_x(rect.right() - controls);
    Text::new(title, bold(24.0), Palette::of(ui).text).show(
        ui,
        left.with_max_x(left.right() - 12.0),
        Align2::LEFT_CENTER,
    );
    ui.add_space(6.0);
    right
}

/// What stands in the middle of a card that has nothing to list.
pub fn nothing_here(ui: &mut Ui, text: &str) {
    let room = ui.available_rect_before_wrap();
    let size = if is_compact(ui.ctx()) { 13.0 } else { 15.0 };
    Text::new(text, regular(size), Palette::of(ui).quiet).show(ui, room, Align2::CENTER_CENTER);
}
