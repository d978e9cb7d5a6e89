//! Choosing one of several things: side by side, or from a menu.

use eframe::egui::{Align2, Color32, Id, Popup, Response, Role, ScrollArea, Sense, Ui, vec2};

use super::basics::{CORNER, FIELD_HEIGHT, announce, control_strip, reacting, strip};
use super::buttons::{BUTTON_HEIGHT, row};
use super::cards::divider;
use super::text::Text;
use crate::look::{Palette, bold, icons, regular};

/// A few choices side by side. Returns the one that was clicked, unless it is `current`.
pub fn segmented<T: Copy + PartialEq>(ui: &mut Ui, current: T, choices: &[(T, String)]) -> Option<T> {
    side_by_side(ui, current, choices, FIELD_HEIGHT, Palette::of(ui).field)
}

/// The same on the window's background, as tall as a button.
pub fn tabs<T: Copy + PartialEq>(ui: &mut Ui, current: T, choices: &[(T, String)]) -> Option<T> {
    side_by_side(ui, current, choices, BUTTON_HEIGHT, Color32::TRANSPARENT)
}

fn side_by_side<T: Copy + PartialEq>(
    ui: &mut Ui,
    current: T,
    choices: &[(T, String)],
    height: f32,
    unchosen: Color32,
) -> Option<T> {
    let palette = Palette::of(ui);
    let mut picked = None;
    let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 4.0);
    row(ui, choices.len(), |ui, index| {
        let (value, label) = &choices[index];
        let chosen = *value == current;
        let (rect, response) = strip(ui, height, Sense::click());
        let (fill, text) = if chosen {
            (palette.tint, Text::new(label, bold(14.0), palette.accent))
        } else {
            (reacting(ui, &response, unchosen), Text::new(label, regular(14.0), palette.text))
        };
        ui.painter().rect_filled(rect, CORNER, fill);
        text.paint(ui, rect.shrink(2.0), Align2::CENTER_CENTER);
        announce(ui, &response, Role::RadioButton, label, Some(chosen));
        if response.clicked() && !chosen {
            picked = Some(*value);
        }
    });
    ui.spacing_mut().item_spacing.x = gap;
    picked
}

/// A field that shows `current` and opens a menu of `choices`. Returns the one picked, unless it is `current`.
pub fn select<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    current: T,
    choices: &[(T, String)],
) -> Option<T> {
    let palette = Palette::of(ui);
    let rect = control_strip(ui, FIELD_HEIGHT);
    let response = ui.interact(rect, select_id(name), Sense::click());
    let ticked = choices.iter().position(|(value, _)| *value == current);
    let shown = ticked.map_or("", |index| &choices[index].1);
    ui.painter().rect_filled(rect, CORNER, reacting(ui, &response, palette.field));
    let (inside, arrow) = rect.with_min_x(rect.left() + 12.0).split_left_right_at_x(rect.right() - 26.0);
    Text::new(shown, regular(14.0), palette.text).paint(ui, inside, Align2::LEFT_CENTER);
    icons::paint(ui.painter(), icons::down, arrow.center() - vec2(2.0, 0.0), 13.0, palette.quiet);
    announce(ui, &response, Role::ComboBox, name, None);
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_value(shown));
    let item = |(value, label): &(T, String)| MenuItem {
        checked: Some(*value == current),
        ..MenuItem::new(label.clone())
    };
    // A pick can bring up a card that leaves less room, so for a moment the field keeps itself in sight.
    let pass = ui.ctx().cumulative_pass_nr();
    if ui.data(|data| data.get_temp::<u64>(response.id)).is_some_and(|picked| pass <= picked + 3) {
        response.scroll_to_me(None);
    }
    let index = menu(&response, rect.width(), ticked.unwrap_or(0), || choices.iter().map(item).collect())?;
    ui.data_mut(|data| data.insert_temp(response.id, pass));
    focus_select(ui, name);
    Some(choices[index].0).filter(|value| *value != current)
}

/// By its name, so that it keeps the keyboard when the layout around it changes.
fn select_id(name: &str) -> Id {
    Id::unique(("select", name))
}

/// Gives a [`select`] the keyboard, unless the player has just used the pointer: then the board keeps it.
pub fn focus_select(ui: &Ui, name: &str) {
    if !ui.input(|input| input.pointer.any_click()) {
        ui.memory_mut(|memory| memory.request_focus(select_id(name)));
    }
}

pub struct MenuItem {
    pub label: String,
    /// The key that does the same, as it is written.
    pub key: String,
    pub enabled: bool,
    /// `Some` for something that is on or off.
    pub checked: Option<bool>,
    pub starts_group: bool,
}

impl MenuItem {
    const HEIGHT: f32 = 28.0;
    /// The room for a tick.
    const INDENT: f32 = 28.0;

    pub fn new(label: String) -> MenuItem {
        MenuItem { label, key: String::new(), enabled: true, checked: None, starts_group: false }
    }

    fn texts(&self, ui: &Ui) -> [Text<'_>; 2] {
        let palette = Palette::of(ui);
        [
            Text::new(&self.label, regular(14.0), palette.text),
            Text::new(&self.key, regular(13.0), palette.quiet),
        ]
    }

    fn width(&self, ui: &Ui) -> f32 {
        Self::INDENT + self.texts(ui).iter().map(|text| text.width(ui)).sum::<f32>() + 36.0
    }

    /// Adds it to a list, under a line if it starts a group.
    pub fn show(&self, ui: &mut Ui, is_first: bool) -> Response {
        if self.starts_group && !is_first {
            ui.add_space(4.0);
            divider(ui);
            ui.add_space(4.0);
        }
        ui.add_enabled_ui(self.enabled, |ui| self.row(ui)).inner
    }

    fn row(&self, ui: &mut Ui) -> Response {
        let (rect, response) = strip(ui, Self::HEIGHT, Sense::click());
        ui.painter().rect_filled(rect, 6, reacting(ui, &response, Color32::TRANSPARENT));
        let (margin, inside) =
            rect.with_max_x(rect.right() - 10.0).split_left_right_at_x(rect.left() + Self::INDENT);
        if self.checked == Some(true) {
            icons::paint(ui.painter(), icons::tick, margin.center(), 14.0, Palette::of(ui).accent);
        }
        let [label, key] = self.texts(ui);
        let key = key.paint(ui, inside, Align2::RIGHT_CENTER);
        label.paint(ui, inside.with_max_x(key.left() - 8.0), Align2::LEFT_CENTER);
        announce(ui, &response, Role::MenuItem, &self.label, self.checked);
        response
    }
}

/// The menu that a click on `opener` opens and closes. The keyboard starts on the item at `first`.
/// Returns the index of the item that was picked.
pub fn menu(
    opener: &Response,
    least_width: f32,
    first: usize,
    items: impl FnOnce() -> Vec<MenuItem>,
) -> Option<usize> {
    let shown = Popup::menu(opener).gap(4.0).show(|ui| {
        let items = items();
        ui.set_width(
            items
                .iter()
                .map(|item| item.width(ui))
                .fold(least_width - 14.0, f32::max)
                .min((ui.ctx().content_rect().width() - 20.0).clamp(60.0, 420.0)),
        );
        ui.spacing_mut().item_spacing.y = 0.0;
        let (mut picked, room) = (None, ui.ctx().content_rect().height() - 70.0);
        let mut takes_keyboard = opener.has_focus();
        ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, |ui| {
            for (index, item) in items.iter().enumerate() {
                let response = item.show(ui, index == 0);
                if takes_keyboard && index >= first && item.enabled && !ui.is_sizing_pass() {
                    response.request_focus();
                    response.scroll_to_me(None);
                    takes_keyboard = false;
                }
                if response.clicked() {
                    picked = Some(index);
                    ui.close();
                }
            }
        });
        picked
    });
    shown?.inner
}
