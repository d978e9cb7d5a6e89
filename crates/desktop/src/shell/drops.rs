//! Files that are dropped on the window.

use eframe::egui::{Align2, CursorIcon, Id, LayerId, Order, StrokeKind, Ui};
use qiyuan_play::tr;

use crate::look::{Palette, bold};
use crate::scene::Scene;

/// Says what a drop would do while a file hovers, and shows that one is being read.
pub fn drop_target(ui: &Ui, scene: &Scene) {
    let area = ui.max_rect().expand(7.0);
    if ui.input(|input| !input.raw.hovered_files.is_empty()) {
        let (palette, painter) =
            (Palette::of(ui), ui.ctx().layer_painter(LayerId::new(Order::Tooltip, Id::unique("drop"))));
        painter.rect(
            area,
            14,
            palette.background.gamma_multiply(0.88),
            (2.0, palette.accent),
            StrokeKind::Inside,
        );
        painter.text(
            area.center(),
            Align2::CENTER_CENTER,
            tr!(scene.language, "window-drop"),
            bold(22.0),
            palette.accent,
        );
    }
    if scene.session.is_busy() {
        ui.ctx().set_cursor_icon(CursorIcon::Progress);
    }
}
