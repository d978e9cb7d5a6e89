//! Words on the screen.

use std::sync::Arc;

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Align, Align2, Color32, FontId, Galley, Label, Rect, RichText, Role, Sense, Ui, WidgetInfo, vec2,
};

use crate::look::{Palette, bold, regular};

/// One line of text for a place of fixed size. It shrinks a little to fit, and is then cut short with "…".
pub struct Text<'a> {
    text: &'a str,
    font: FontId,
    color: Color32,
}

impl<'a> Text<'a> {
    pub fn new(text: &'a str, font: FontId, color: Color32) -> Text<'a> {
        Text { text, font, color }
    }

    pub fn width(&self, ui: &Ui) -> f32 {
        self.layout(ui, self.font.size, f32::INFINITY).size().x
    }

    /// Paints the text as part of a control that has a name of its own. Returns the space that it covers.
    pub fn paint(&self, ui: &Ui, within: Rect, align: Align2) -> Rect {
        let excess = self.width(ui) / within.width().max(1.0);
        let size =
            if (1.0..1.15).contains(&excess) { (self.font.size / excess).floor() } else { self.font.size };
        let galley = self.layout(ui, size, within.width() + 1.0);
        let rect = align.align_size_within_rect(galley.size(), within);
        ui.painter().galley(rect.min, galley, self.color);
        rect
    }

    /// In the middle. A label that is much too long takes two lines of small letters.
    pub fn paint_on_button(&self, ui: &Ui, within: Rect) {
        if self.width(ui) < within.width() * 1.15 || within.height() < 34.0 {
            self.paint(ui, within, Align2::CENTER_CENTER);
            return;
        }
        let mut job = LayoutJob::simple(
            self.text.to_owned(),
            FontId { size: 12.0, ..self.font.clone() },
            self.color,
            within.width(),
        );
        (job.wrap.max_rows, job.halign) = (2, Align::Center);
        let galley = ui.painter().layout_job(job);
        ui.painter().galley(within.center() - vec2(0.0, galley.size().y / 2.0), galley, self.color);
    }

    /// Paints the text, and offers it to screen readers.
    pub fn show(&self, ui: &mut Ui, within: Rect, align: Align2) -> Rect {
        let rect = self.paint(ui, within, align);
        let response = ui.interact(rect, ui.next_auto_id(), Sense::hover());
        ui.skip_ahead_auto_ids(1);
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, self.text));
        rect
    }

    fn layout(&self, ui: &Ui, size: f32, width: f32) -> Arc<Galley> {
        // A name from a file can be of any length, and no line holds more than this.
        let text = self.text.chars().take(300).map(|c| if c.is_control() { ' ' } else { c }).collect();
        let mut job = LayoutJob::simple_singleline(text, FontId { size, ..self.font.clone() }, self.color);
        job.wrap = TextWrapping::truncate_at_width(width);
        ui.painter().layout_job(job)
    }
}

/// A small, quiet line that says what a card holds.
pub fn caption(ui: &mut Ui, text: &str) {
    ui.add(Label::new(RichText::new(text).font(regular(13.0)).color(Palette::of(ui).quiet)).wrap());
}

pub fn heading(ui: &mut Ui, text: &str, size: f32) {
    ui.add(Label::new(RichText::new(text).font(bold(size))).wrap());
}

pub fn paragraph(ui: &mut Ui, text: &str) {
    ui.add(Label::new(RichText::new(text).line_height(Some(21.0))).wrap());
}
