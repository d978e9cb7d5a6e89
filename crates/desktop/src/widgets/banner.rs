//! A result or an error, floating at the top of the board. It never takes the keyboard.

use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{
    Align, Align2, Color32, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, accesskit, pos2, vec2,
};
use qiyuan_play::{Language, tr};

use super::buttons::icon_button;
use crate::look::icons::{self, Icon};
use crate::look::{Palette, bold, regular, target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Good,
    Plain,
    Bad,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Banner {
    pub tone: Tone,
    /// In bold. Either this or `detail` may be empty.
    pub title: String,
    pub detail: String,
}

impl Banner {
    /// The room for the icon on the left, and for the cross on the right.
    const END: f32 = 42.0;

    pub fn new(tone: Tone, title: String, detail: String) -> Banner {
        Banner { tone, title, detail }
    }

    /// Adds the banner to `ui`, no wider than `width`. Returns whether its cross was clicked.
    pub fn show(&self, ui: &mut Ui, language: Language, width: f32) -> bool {
        let palette = Palette::of(ui);
        let (color, icon): (Color32, Icon) = match self.tone {
            Tone::Good => (palette.good, icons::tick),
            Tone::Plain => (palette.quiet, icons::information),
            Tone::Bad => (palette.accent, icons::exclamation),
        };
        let mut job = LayoutJob::default();
        job.wrap.max_width = width - 2.0 * Self::END;
        job.wrap.max_rows = 8;
        let format = |font| TextFormat { valign: Align::Center, ..TextFormat::simple(font, palette.text) };
        job.append(&self.title, 0.0, format(bold(15.0)));
        job.append(&self.detail, if self.title.is_empty() { 0.0 } else { 12.0 }, format(regular(14.0)));
        let galley = ui.painter().layout_job(job);

        let size = vec2(galley.size().x + 2.0 * Self::END, (galley.size().y + 14.0).max(target(ui, 36.0)));
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        ui.painter().add(ui.visuals().popup_shadow.as_shape(rect, 12));
        ui.painter().rect(rect, 12, palette.card, (1.0, color), StrokeKind::Inside);
        let badge = pos2(rect.left() + Self::END / 2.0 + 1.0, rect.center().y);
        ui.painter().circle_filled(badge, 10.0, color);
        icons::paint(ui.painter(), icon, badge, 13.0, palette.card);
        let place = Align2::CENTER_CENTER.align_size_within_rect(galley.size(), rect);
        ui.painter().galley(place.min, galley, palette.text);

        response.widget_info(|| {
            WidgetInfo::labeled(Role::Alert, true, format!("{} {}", self.title, self.detail).trim())
        });
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(accesskit::Live::Polite));
        let cross = Rect::from_center_size(pos2(rect.right() - 20.0, rect.center().y), Vec2::splat(28.0));
        icon_button(ui, cross, icons::cross, &tr!(language, "ui-dismiss")).clicked()
    }
}
