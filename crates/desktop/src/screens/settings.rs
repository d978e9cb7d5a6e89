//! The Settings screen. Every change applies at once.

use eframe::egui::{Ui, UiBuilder, vec2};
use qiyuan_language::{Explain, Language, tr};
use qiyuan_session::{Command, Theme};

use crate::scene::{Request, Scene};
use crate::widgets::{self, caption, card, field, segmented, switch};

const WIDTH: f32 = 560.0;

pub fn settings(ui: &mut Ui, scene: &Scene) {
    let page = ui.max_rect();
    let column = page.shrink2(vec2((page.width() - WIDTH).max(0.0) / 2.0, 0.0));
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(column));
    super::header(ui, &tr!(scene.language, "window-settings"), 0.0);
    widgets::scrolling(ui, "settings", |ui| {
        // All of it fits the smallest window.
        ui.spacing_mut().item_spacing.y = 6.0;
        card(ui, |ui| appearance(ui, scene));
        card(ui, |ui| sound(ui, scene));
        card(ui, |ui| player(ui, scene));
    });
}

fn appearance(ui: &mut Ui, scene: &Scene) {
    let (language, settings) = (scene.language, scene.session.settings());
    caption(ui, &tr!(language, "window-settings-appearance"));
    let mut languages = vec![(None, tr!(language, "window-language-system"))];
    languages.extend(Language::ALL.map(|each| (Some(each), scene.language_name(each).to_owned())));
    // `--lang` can put another language on screen than the settings name.
    let follows_settings = settings.language.unwrap_or_else(Language::system) == language;
    let current = if follows_settings { settings.language } else { Some(language) };
    if let Some(picked) =
        field(ui, &tr!(language, "window-language"), |ui| segmented(ui, current, &languages))
    {
        scene.request(Request::language(picked));
    }
    let themes = Theme::ALL.map(|theme| (theme, theme.explain(language)));
    if let Some(theme) =
        field(ui, &tr!(language, "window-theme"), |ui| segmented(ui, settings.theme, &themes))
    {
        scene.change_settings(move |settings| settings.theme = theme);
    }
    if switch(ui, &tr!(language, "window-motion"), settings.motion) {
        scene.change_settings(|settings| settings.motion ^= true);
    }
    if switch(ui, &tr!(language, "window-move-numbers"), settings.move_numbers) {
        scene.change_settings(|settings| settings.move_numbers ^= true);
    }
}

fn sound(ui: &mut Ui, scene: &Scene) {
    let (language, settings) = (scene.language, scene.session.settings());
    caption(ui, &tr!(language, "window-sound"));
    if switch(ui, &tr!(language, "window-sound-on"), settings.sound) {
        scene.change_settings(|settings| settings.sound ^= true);
    }
    let name = tr!(language, "window-volume");
    let label = format!("{name}  {}%", settings.volume);
    let slider = |ui: &mut Ui| widgets::slider(ui, &name, settings.volume.into(), 0..=100, 5);
    if let Some(volume) = ui.add_enabled_ui(settings.sound, |ui| field(ui, &label, slider)).inner {
        scene.change_settings(move |settings| settings.volume = volume as u8);
        scene.request(Request::Sound(qiyuan_sound::Sound::Stone));
    }
}

fn player(ui: &mut Ui, scene: &Scene) {
    let language = scene.language;
    let (label, mut name) = (tr!(language, "window-your-name"), scene.session.settings().name.clone());
    if field(ui, &label, |ui| widgets::text_field(ui, &tr!(language, "window-your-name-use"), &mut name))
        .changed()
    {
        scene.change_settings(move |settings| settings.name = name);
    }
    let clear = field(ui, &tr!(language, "window-recent"), |ui| {
        let any = !scene.session.recent_files().is_empty();
        ui.add_enabled_ui(any, |ui| widgets::button(ui, &tr!(language, "window-recent-clear"))).inner
    });
    if clear.clicked() {
        scene.send(Command::ClearRecentFiles);
    }
}
