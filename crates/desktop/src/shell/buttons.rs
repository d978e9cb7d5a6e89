//! The buttons under the cards: a row, and then the primary one, below it or at its end.

use eframe::egui::Ui;
use qiyuan_play::Instant;

use crate::look::icons::Icon;
use crate::look::{FINGER, target};
use crate::scene::{DOUBLE_CLICK, Scene};
use crate::widgets::{self, BUTTON_HEIGHT};

#[derive(Default)]
pub struct Buttons {
    /// When the primary button was last clicked, and what it said then.
    clicked: Option<(Instant, String)>,
}

impl Buttons {
    /// Returns whether the primary button was clicked.
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, icons: &[Icon]) -> bool {
        let mut row = scene.session.controls().map(|game| game.buttons(scene.ui())).unwrap_or_default();
        let Some(primary) = row.pop() else { return false };
        let (room, gap) = (ui.max_rect(), if scene.is_compact { 4.0 } else { 8.0 });
        let is_one_row = room.height() < 2.0 * FINGER - 8.0;
        let (beside, end) = room.split_left_right_at_fraction(row.len() as f32 / (row.len() as f32 + 1.8));
        let (others, end) = if is_one_row {
            (beside.with_max_x(beside.right() - gap), end)
        } else {
            (room, room.with_min_y(room.bottom() - target(ui, BUTTON_HEIGHT)))
        };
        ui.spacing_mut().item_spacing.x = gap;
        widgets::row(&mut widgets::part(ui, others), row.len(), |ui, index| {
            scene.button(ui, row[index].clone(), |ui, name| match icons.get(index) {
                Some(&icon) => widgets::picture_button(ui, icon, name),
                None => widgets::button(ui, name),
            });
        });
        // The second half of a double click must not land on the action that the first has put here.
        let is_second_half = self
            .clicked
            .as_ref()
            .is_some_and(|(at, label)| scene.now < *at + DOUBLE_CLICK && *label != primary.label);
        let response = widgets::part(ui, end)
            .add_enabled_ui(primary.enabled, |ui| widgets::accented_button(ui, &primary.label))
            .inner;
        let is_clicked = response.clicked() && !is_second_half;
        if is_clicked {
            self.clicked = Some((scene.now, primary.label));
            scene.send(primary.effect);
        }
        is_clicked
    }
}
