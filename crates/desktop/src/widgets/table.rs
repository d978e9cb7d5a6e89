//! A list with columns. Only the rows in sight are built, so its length does not matter.

use eframe::egui::{Align2, Color32, Rect, Role, ScrollArea, Sense, Ui, vec2};

use super::{CORNER, Text, announce, divider, reacting, strip};
use crate::look::{Palette, regular};

const ROW_HEIGHT: f32 = 32.0;

pub struct Column {
    pub title: String,
    /// Its width, relative to the other columns.
    pub share: f32,
}

/// Shows `count` rows, asking `cells` for the texts of each. Returns the row that was clicked.
pub fn table(
    ui: &mut Ui,
    columns: &[Column],
    count: usize,
    cells: impl Fn(usize) -> Vec<String>,
) -> Option<usize> {
    let palette = Palette::of(ui);
    let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 0.0);
    let (header, _) = strip(ui, ROW_HEIGHT - 4.0, Sense::hover());
    for (column, place) in columns.iter().zip(places(columns, header)) {
        Text::new(&column.title, regular(13.0), palette.quiet).show(ui, place, Align2::LEFT_CENTER);
    }
    divider(ui);
    ui.add_space(4.0);
    let mut clicked = None;
    let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    area.show_rows(ui, ROW_HEIGHT, count, |ui, in_sight| {
        // One row more on each side lets the keyboard walk past the edge of the list.
        let first = in_sight.start.saturating_sub(1);
        let mut rect = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), ROW_HEIGHT));
        rect = rect.translate(vec2(0.0, -ROW_HEIGHT * (in_sight.start - first) as f32));
        for index in first..(in_sight.end + 1).min(count) {
            let response = ui.interact(rect, ui.scope_id().with(index), Sense::click());
            ui.painter().rect_filled(rect, CORNER, reacting(ui, &response, Color32::TRANSPARENT));
            let cells = cells(index);
            for (cell, place) in cells.iter().zip(places(columns, rect)) {
                Text::new(cell, regular(14.0), palette.text).paint(ui, place, Align2::LEFT_CENTER);
            }
            announce(ui, &response, Role::Button, &cells.join(", "), None);
            if response.clicked() {
                clicked = Some(index);
            }
            rect = rect.translate(vec2(0.0, ROW_HEIGHT));
        }
    });
    ui.spacing_mut().item_spacing.y = spacing;
    clicked
}

fn places(columns: &[Column], row: Rect) -> impl Iterator<Item = Rect> {
    let unit = (row.width() - 8.0) / columns.iter().map(|column| column.share).sum::<f32>();
    columns.iter().scan(row.left() + 8.0, move |left, column| {
        let place = row.with_min_x(*left).with_max_x(*left + unit * column.share - 8.0);
        *left += unit * column.share;
        Some(place)
    })
}
