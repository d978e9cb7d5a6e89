//! Cards, and room that scrolls.

use eframe::egui::scroll_area::ScrollAreaOutput;
use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Align2, Frame, Margin, ScrollArea, Sense, Ui, UiBuilder, vec2};

use super::basics::{part, strip};
use super::buttons::row;
use super::text::Text;
use crate::look::{Palette, bold, is_compact, regular};

/// Between two cards.
const GAP: f32 = 14.0;

pub(super) fn frame(ui: &Ui) -> Frame {
    let palette = Palette::of(ui);
    Frame::new()
        .fill(palette.card)
        .stroke((1.0, palette.border))
        .corner_radius(12)
        .inner_margin(Margin::symmetric(16, 14))
}

/// A card as tall as its contents.
pub fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let shown = frame(ui).show(ui, |ui| {
        ui.take_available_width();
        contents(ui)
    });
    ui.add_space(GAP - ui.spacing().item_spacing.y);
    shown.inner
}

/// A card that takes all the height that is left.
pub fn filling_card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    card(ui, |ui| {
        ui.take_available_height();
        contents(ui)
    })
}

/// Scrolls `contents` where they are taller than the room that is left. The bar lies in the card's margin.
pub fn scrolling<R>(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let beside = ui.available_rect_before_wrap();
    let mut wider = ui.new_child(UiBuilder::new().max_rect(beside.with_max_x(beside.right() + 11.0)));
    let area = ScrollArea::vertical().id_salt(name).auto_shrink([false, true]).min_scrolled_height(0.0);
    let shown = area.show(&mut wider, |ui| {
        ui.set_max_width(beside.width());
        contents(ui)
    });
    pass_drag_on(ui, &shown);
    strip(ui, wider.min_rect().height(), Sense::hover());
    shown.inner
}

/// A drag past the end of an area that is partly hidden scrolls the area around it, as a wheel does.
pub fn pass_drag_on<R>(ui: &Ui, area: &ScrollAreaOutput<R>) {
    let (down, offset) = (ui.input(|input| input.pointer.delta().y), area.state.clamped_offset().y);
    let lowest = area.content_size.y - area.inner_rect.height();
    let is_at_end = if down > 0.0 { offset < 1.0 } else { offset > lowest - 1.0 };
    let is_partly_hidden = !ui.clip_rect().expand2(vec2(f32::INFINITY, 1.0)).contains_rect(area.inner_rect);
    if is_at_end && is_partly_hidden && ui.ctx().is_being_dragged(area.id.with("area")) {
        ui.scroll_with_delta_animation(vec2(0.0, down), ScrollAnimation::none());
    }
}

/// Lays `contents` out in at least this height, and scrolls them where there is less.
pub fn tall(ui: &mut Ui, name: &str, least: f32, contents: impl FnOnce(&mut Ui)) {
    if ui.available_height() >= least {
        return contents(ui);
    }
    scrolling(ui, name, |ui| {
        let (rect, _) = strip(ui, least, Sense::hover());
        contents(&mut part(ui, rect));
    });
}

/// The figures in a card. A compact window has them under the board instead.
pub fn stat_card(ui: &mut Ui, stats: &[(String, String)]) {
    if !is_compact(ui.ctx()) {
        card(ui, |ui| stat_row(ui, stats, 72.0));
    }
}

/// Figures side by side, each a large value over its name, in at most this height.
pub fn stat_row(ui: &mut Ui, stats: &[(String, String)], height: f32) {
    let (palette, height) = (Palette::of(ui), height.min(ui.available_height().max(44.0)));
    row(ui, stats.len(), |ui, index| {
        let ((value, name), largest) = (&stats[index], (height * 0.45).min(28.0));
        let (rect, _) = strip(ui, height, Sense::hover());
        let (upper, lower) = rect
            .expand2(vec2(3.0, 0.0))
            .split_top_bottom_at_y(rect.top() + (height * 0.65).min(height - 19.0));
        let natural = Text::new(value, bold(largest), palette.text).width(ui);
        let size = (largest * ((rect.width() - 10.0) / natural).min(1.0)).floor().max(12.0);
        Text::new(value, bold(size), palette.text).show(ui, upper, Align2::CENTER_CENTER);
        Text::new(name, regular(13.0), palette.quiet).show(ui, lower, Align2::CENTER_TOP);
    });
}

pub fn divider(ui: &mut Ui) {
    let (rect, _) = strip(ui, 1.0, Sense::hover());
    ui.painter().rect_filled(rect, 0.0, Palette::of(ui).border);
}
