//! A list with columns. Only the rows in sight are built, so its length does not matter.

use eframe::egui::text::LayoutJob;
use eframe::egui::{Align2, Color32, Id, Key, Rect, Role, ScrollArea, Sense, StrokeKind, Ui, Vec2, vec2};

use super::basics::{CORNER, announce, part, reacting, strip};
use super::buttons::icon_button;
use super::cards::divider;
use super::cards::pass_drag_on;
use super::text::Text;
use crate::look::{Palette, icons, regular, target};

const ROW_HEIGHT: f32 = 30.0;
/// The columns take their widths from this many of the first rows.
const MEASURED_ROWS: usize = 24;
const PADDING: f32 = 8.0;
/// Below this width a row has no columns: its headline stands over its other cells.
const LEAST_FOR_COLUMNS: f32 = 480.0;
const STACKED_HEIGHT: f32 = 66.0;

pub struct Table<'a> {
    pub titles: &'a [String],
    /// The columns that say most about a row.
    pub headline: &'a [usize],
    pub rows: usize,
    pub cells: &'a dyn Fn(usize) -> Vec<String>,
    /// Whether a click on a row opens it.
    pub opens: bool,
    /// The name of a cross at the end of each row, if there is to be one.
    pub remove: Option<&'a str>,
    /// A box at the start of each row, if there is to be one: its name, and whether a row's is ticked.
    pub boxes: Option<(&'a str, &'a dyn Fn(usize) -> bool)>,
    /// How many of the first columns a click on the title sorts by.
    pub sortable: usize,
    /// The column that it is sorted by, and whether from the greatest down.
    pub sorted: Option<(usize, bool)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowClick {
    Open(usize),
    Remove(usize),
    Tick(usize),
    /// On the title of this column.
    Sort(usize),
}

impl<'a> Table<'a> {
    /// One that is only read.
    pub fn new(
        titles: &'a [String],
        headline: &'a [usize],
        rows: usize,
        cells: &'a dyn Fn(usize) -> Vec<String>,
    ) -> Table<'a> {
        Table {
            titles,
            headline,
            rows,
            cells,
            opens: false,
            remove: None,
            boxes: None,
            sortable: 0,
            sorted: None,
        }
    }

    /// The height at which it needs no scrolling.
    pub fn full_height(&self, ui: &Ui) -> f32 {
        if is_stacked(ui) {
            self.rows as f32 * STACKED_HEIGHT
        } else {
            ROW_HEIGHT + self.rows as f32 * target(ui, ROW_HEIGHT) + 2.0
        }
    }

    /// Takes the height that is left, at most. Another `name` scrolls from the top again.
    pub fn show(&self, ui: &mut Ui, name: &str) -> Option<RowClick> {
        self.show_and_locate(ui, name).0
    }

    /// The same, and also returns the first row in sight.
    pub fn show_and_locate(&self, ui: &mut Ui, name: &str) -> (Option<RowClick>, usize) {
        let (is_stacked, height) =
            if is_stacked(ui) { (true, STACKED_HEIGHT) } else { (false, target(ui, ROW_HEIGHT)) };
        let ui = &mut part(ui, ui.available_rect_before_wrap().expand2(vec2(PADDING, 0.0)));
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut clicked = None;
        let widths = (!is_stacked).then(|| self.header(ui, &mut clicked));
        let mut area = ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0);
        let rows_id = ui.scope_id();
        if let Some(row) = self.paged_to(ui, rows_id, height) {
            let lowest = (self.rows as f32 * height - ui.available_height()).max(0.0);
            area = area.vertical_scroll_offset((row as f32 * height).min(lowest));
            ui.memory_mut(|memory| memory.request_focus(rows_id.with(row)));
        }
        let shown = area.show_rows(ui, height, self.rows, |ui, in_sight| {
            let top = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), height));
            // One row more on each side lets the keyboard walk past the edge of the list.
            for index in in_sight.start.saturating_sub(1)..(in_sight.end + 1).min(self.rows) {
                let down = height * (index as f32 - in_sight.start as f32);
                clicked = clicked.or(self.row(
                    ui,
                    rows_id,
                    index,
                    top.translate(vec2(0.0, down)),
                    widths.as_deref(),
                ));
            }
            in_sight.start
        });
        pass_drag_on(ui, &shown);
        (clicked, shown.inner)
    }

    /// `row` without its box.
    fn beside_box(&self, ui: &Ui, row: Rect) -> Rect {
        row.with_min_x(row.left() + if self.boxes.is_some() { target(ui, ROW_HEIGHT) } else { 0.0 })
    }

    /// Returns the columns' widths.
    fn header(&self, ui: &mut Ui, clicked: &mut Option<RowClick>) -> Vec<f32> {
        let (header, _) = strip(
            ui,
            if self.sortable > 0 { target(ui, ROW_HEIGHT - 4.0) } else { ROW_HEIGHT - 4.0 },
            Sense::hover(),
        );
        let (header, palette) = (self.beside_box(ui, header), Palette::of(ui));
        let widths = self
            .widths(ui, header.width() - if self.remove.is_some() { target(ui, ROW_HEIGHT) } else { 0.0 });
        for (column, (title, place)) in self.titles.iter().zip(places(&widths, header)).enumerate() {
            let is_descending = self.sorted.filter(|sorted| sorted.0 == column).map(|sorted| sorted.1);
            let text = Text::new(
                title,
                regular(13.0),
                if is_descending.is_some() { palette.accent } else { palette.quiet },
            );
            if column >= self.sortable {
                text.show(ui, place, Align2::LEFT_CENTER);
                continue;
            }
            let response = ui.interact(place, ui.scope_id().with(("title", column)), Sense::click());
            let beside = text.paint(ui, place, Align2::LEFT_CENTER).right_center() + vec2(8.0, 0.0);
            if let Some(is_descending) = is_descending {
                icons::paint(
                    ui.painter(),
                    if is_descending { icons::down } else { icons::up },
                    beside,
                    12.0,
                    palette.accent,
                );
            }
            announce(ui, &response, Role::Button, title, Some(is_descending.is_some()));
            *clicked = clicked.or(response.clicked().then_some(RowClick::Sort(column)));
        }
        divider(ui);
        ui.add_space(4.0);
        widths
    }

    /// The row that Home, End or a page key asks for, if the keyboard is in the list.
    fn paged_to(&self, ui: &Ui, rows_id: Id, height: f32) -> Option<usize> {
        let keys = [Key::Home, Key::PageUp, Key::PageDown, Key::End];
        let pressed = keys.into_iter().find(|&key| ui.input(|input| input.key_pressed(key)))?;
        let focused = ui.memory(|memory| memory.focused())?;
        let row = (0..self.rows).find(|row| rows_id.with(row) == focused)?;
        let page = (ui.available_height() / height) as usize;
        Some(match pressed {
            Key::Home => 0,
            Key::PageUp => row.saturating_sub(page),
            Key::PageDown => (row + page).min(self.rows - 1),
            _ => self.rows - 1,
        })
    }

    fn row(
        &self,
        ui: &mut Ui,
        rows_id: Id,
        index: usize,
        rect: Rect,
        widths: Option<&[f32]>,
    ) -> Option<RowClick> {
        let (sense, role) =
            if self.opens { (Sense::click(), Role::Button) } else { (Sense::hover(), Role::Label) };
        let (whole, rect) = (rect, self.beside_box(ui, rect));
        let is_ticked = self.boxes.is_some_and(|(name, is_ticked)| {
            tick_box(ui, rows_id.with(("box", index)), whole.with_max_x(rect.left()), name, is_ticked(index))
        });
        let (response, cells) = (ui.interact(rect, rows_id.with(index), sense), (self.cells)(index));
        if self.opens {
            ui.painter().rect_filled(rect, CORNER, reacting(ui, &response, Color32::TRANSPARENT));
        }
        match widths {
            Some(widths) => {
                for (cell, place) in cells.iter().zip(places(widths, rect)) {
                    Text::new(cell, regular(14.0), Palette::of(ui).text).paint(
                        ui,
                        place,
                        Align2::LEFT_CENTER,
                    );
                }
            }
            None => self.paint_stacked(ui, &cells, rect),
        }
        announce(ui, &response, role, &cells.join(", "), None);
        let cross =
            Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(ROW_HEIGHT - 4.0), rect.shrink(6.0));
        if self.remove.is_some_and(|name| icon_button(ui, cross, icons::small_cross, name).clicked()) {
            return Some(RowClick::Remove(index));
        }
        is_ticked.then_some(RowClick::Tick(index)).or(response.clicked().then_some(RowClick::Open(index)))
    }

    fn paint_stacked(&self, ui: &Ui, cells: &[String], row: Rect) {
        let (palette, inside) = (Palette::of(ui), row.shrink2(vec2(PADDING, 3.0)));
        let inside = inside.with_max_x(inside.right() - if self.remove.is_some() { 30.0 } else { 0.0 });
        let (upper, lower) = inside.split_top_bottom_at_y(inside.top() + 22.0);
        let filled = || (0..cells.len()).filter(|&column| !matches!(&*cells[column], "" | "-"));
        let headline: Vec<&str> =
            filled().filter(|column| self.headline.contains(column)).map(|column| &*cells[column]).collect();
        Text::new(&headline.join(" · "), regular(14.0), palette.text).paint(ui, upper, Align2::LEFT_CENTER);
        // A line breaks between cells, and not inside one.
        let named =
            |column: usize| format!("{} {}", self.titles[column], cells[column]).replace(' ', "\u{A0}");
        let others: Vec<String> =
            filled().filter(|column| !self.headline.contains(column)).map(named).collect();
        let mut job = LayoutJob::simple(others.join(" · "), regular(12.0), palette.quiet, lower.width());
        job.wrap.max_rows = 2;
        ui.painter().galley(lower.min, ui.painter().layout_job(job), palette.quiet);
    }

    /// Each column gets what its texts need and an equal share of the rest. In a squeeze the widest give way.
    fn widths(&self, ui: &Ui, total: f32) -> Vec<f32> {
        let width = |text: &str| Text::new(text, regular(14.0), Color32::BLACK).width(ui) + 2.0 * PADDING;
        let mut widths: Vec<f32> = self.titles.iter().map(|title| width(title)).collect();
        for cells in (0..self.rows.min(MEASURED_ROWS)).map(self.cells) {
            widths.iter_mut().zip(cells).for_each(|(most, cell)| *most = most.max(width(&cell)));
        }
        let sum_below = |cap: f32| widths.iter().map(|width| width.min(cap)).sum::<f32>();
        let mut caps = (1..=(total / 4.0) as u32).rev().map(|step| 4.0 * step as f32);
        let cap = caps.find(|&cap| sum_below(cap) <= total).unwrap_or(0.0);
        let share = (total - sum_below(cap)) / widths.len() as f32;
        widths.iter().map(|width| width.min(cap) + share).collect()
    }
}

/// Returns whether it was clicked.
fn tick_box(ui: &Ui, id: Id, rect: Rect, name: &str, is_ticked: bool) -> bool {
    let (palette, response) = (Palette::of(ui), ui.interact(rect, id, Sense::click()));
    let square = Rect::from_center_size(rect.center(), Vec2::splat(16.0));
    if is_ticked {
        ui.painter().rect_filled(square, 4, palette.accent);
        icons::paint(ui.painter(), icons::tick, square.center(), 12.0, Color32::WHITE);
    } else {
        ui.painter().rect(
            square,
            4,
            reacting(ui, &response, palette.field),
            (1.0, palette.quiet),
            StrokeKind::Inside,
        );
    }
    announce(ui, &response, Role::CheckBox, name, Some(is_ticked));
    response.clicked()
}

fn is_stacked(ui: &Ui) -> bool {
    ui.available_width() < LEAST_FOR_COLUMNS
}

fn places(widths: &[f32], row: Rect) -> impl Iterator<Item = Rect> {
    widths.iter().scan(row.left(), move |left, width| {
        let place = row.with_min_x(*left + PADDING).with_max_x(*left + width - 2.0);
        *left += width;
        Some(place)
    })
}
