//! The sheets of the Help menu.

use eframe::egui::{Align2, Id, Key, Sense, TextureHandle, TextureOptions, Ui, vec2};
use qiyuan_play::{Explain, Language, Menu, tr};

use super::actions::{key_text, table};
use crate::look::{Palette, bold, logo, regular};
use crate::scene::Scene;
use crate::view::AnyView;
use crate::widgets::{self, Text, strip};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    HowToPlay,
    Keys,
    About,
}

impl Sheet {
    /// Returns whether it was dismissed.
    pub fn show(self, ui: &Ui, scene: &Scene, view: &dyn AnyView) -> bool {
        let language = scene.language;
        match self {
            Sheet::HowToPlay => widgets::sheet(ui, language, &tr!(language, "how-to-play"), 480.0, |ui| {
                let text = (scene.session.active().texts)(language).how_to_play;
                ui.spacing_mut().item_spacing.y = 12.0;
                text.lines().for_each(|paragraph| widgets::paragraph(ui, paragraph));
            }),
            Sheet::Keys => {
                widgets::sheet(ui, language, &tr!(language, "ui-keys"), 720.0, |ui| keys(ui, scene, view))
            }
            Sheet::About => {
                widgets::sheet(ui, language, &tr!(language, "window-about"), 400.0, |ui| about(ui, language))
            }
        }
    }
}

fn keys(ui: &mut Ui, scene: &Scene, view: &dyn AnyView) {
    let (language, actions) = (scene.language, table(scene, view));
    let menu = |ui: &mut Ui, menu: Menu| {
        let actions = actions.iter().filter(|action| action.menu == menu && !action.keys.is_empty());
        section(
            ui,
            &menu.explain(language),
            actions.map(|action| (key_text(action, language), action.label.clone())),
        );
    };
    scroll_by_keys(ui);
    ui.spacing_mut().item_spacing = vec2(32.0, 0.0);
    let columns = if scene.is_compact { 1 } else { 2 };
    widgets::row(ui, columns, |ui, column| {
        if column == 0 {
            let mut controls =
                scene.session.controls().map(|game| game.board_help(scene.ui())).unwrap_or_default();
            controls.push(("Esc".to_owned(), tr!(language, "window-keys-escape")));
            controls.push(("Tab / F10".to_owned(), tr!(language, "window-keys-tab")));
            section(ui, &tr!(language, "window-keys-board"), controls.into_iter());
            menu(ui, Menu::Game);
        }
        if column == columns - 1 {
            menu(ui, Menu::Edit);
            menu(ui, Menu::View);
        }
    });
}

/// The list has no controls that Tab could bring into view.
fn scroll_by_keys(ui: &Ui) {
    let page = ui.clip_rect().height() * 0.9;
    for (key, by) in
        [(Key::ArrowUp, 48.0), (Key::ArrowDown, -48.0), (Key::PageUp, page), (Key::PageDown, -page)]
    {
        let presses = ui.input(|input| input.num_presses(key));
        if presses > 0 {
            ui.scroll_with_delta(vec2(0.0, by * presses as f32));
        }
    }
}

fn section(ui: &mut Ui, title: &str, lines: impl Iterator<Item = (String, String)>) {
    let palette = Palette::of(ui);
    let (rect, _) = strip(ui, 32.0, Sense::hover());
    Text::new(title, bold(13.0), palette.accent).show(ui, rect.shrink2(vec2(0.0, 2.0)), Align2::LEFT_BOTTOM);
    for (key, effect) in lines {
        let (rect, _) = strip(ui, 24.0, Sense::hover());
        let key = Text::new(&key, regular(13.0), palette.quiet).show(ui, rect, Align2::RIGHT_CENTER);
        let beside = rect.with_max_x(key.left() - 8.0);
        Text::new(&effect, regular(14.0), palette.text).show(ui, beside, Align2::LEFT_CENTER);
    }
}

fn about(ui: &mut Ui, language: Language) {
    const SIDE: f32 = 88.0;
    let pixels = (SIDE * ui.pixels_per_point()).round() as usize;
    let id = Id::unique(("logo", pixels));
    let texture = ui.data(|data| data.get_temp::<TextureHandle>(id)).unwrap_or_else(|| {
        let texture = ui.ctx().load_texture("logo", logo::image(pixels), TextureOptions::LINEAR);
        ui.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    });
    ui.vertical_centered(|ui| {
        let name = tr!(language, "window-name");
        ui.add(eframe::egui::Image::new((texture.id(), vec2(SIDE, SIDE))).alt_text(name.as_str()));
        widgets::heading(ui, &name, 24.0);
        widgets::caption(ui, &tr!(language, "window-about-version", version = env!("CARGO_PKG_VERSION")));
        widgets::paragraph(ui, &tr!(language, "window-about-text"));
        widgets::caption(ui, &tr!(language, "window-about-licence"));
    });
}
