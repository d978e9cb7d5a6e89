//! Whether the window is laid out for a phone, and whether its controls are sized for a finger.

use eframe::egui::{Context, Id, Ui, Vec2, vec2};

/// The least that holds the rail, the board and the cards side by side.
pub const LEAST_WIDE_WINDOW: Vec2 = vec2(720.0, 540.0);
/// The least side of something to tap.
pub const FINGER: f32 = 44.0;

#[derive(Clone, Copy, Default)]
struct Fit {
    is_compact: bool,
    is_for_fingers: bool,
}

/// To be called before each frame is drawn.
pub fn fit_to_window(context: &Context, has_touch_screen: bool) {
    let size = context.content_rect().size();
    // An upright tablet has room for the cards, but then not for a large board.
    let is_compact = (size - LEAST_WIDE_WINDOW).min_elem() < 0.0 || (has_touch_screen && size.y > size.x);
    context.data_mut(|data| {
        data.insert_temp(Id::NULL, Fit { is_compact, is_for_fingers: is_compact || has_touch_screen })
    });
}

fn fit(context: &Context) -> Fit {
    context.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
}

/// The rail is then a bar at the bottom, and the cards are in a sheet.
pub fn is_compact(context: &Context) -> bool {
    fit(context).is_compact
}

/// The side of a control that is `usual` for a mouse.
pub fn target(ui: &Ui, usual: f32) -> f32 {
    if fit(ui.ctx()).is_for_fingers { usual.max(FINGER) } else { usual }
}
