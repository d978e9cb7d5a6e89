//! The Settings screen, with a card for each heading of its form.

use eframe::egui::{Ui, vec2};
use qiyuan_play::{Control, FrontEnd};

use super::parts::header;
use crate::forms::FormView;
use crate::scene::Scene;
use crate::widgets;

const WIDTH: f32 = 560.0;

pub fn settings(ui: &mut Ui, scene: &Scene) {
    let (page, mut form) = (ui.max_rect(), qiyuan_app::settings_form(scene.session, FrontEnd::Window));
    let ui = &mut widgets::part(ui, page.shrink2(vec2((page.width() - WIDTH).max(0.0) / 2.0, 0.0)));
    header(ui, &form.title, 0.0);
    widgets::scrolling(ui, "settings", |ui| {
        // All of it fits the smallest window.
        ui.spacing_mut().item_spacing.y = 6.0;
        while !form.fields.is_empty() {
            let count = 1 + form.fields[1..]
                .iter()
                .take_while(|field| !matches!(field.control, Control::Heading))
                .count();
            widgets::card(ui, |ui| {
                FormView::default().fields(ui, scene, form.fields.drain(..count).collect())
            });
        }
    });
}
