//! The choices for a game. They apply at once until the player has moved, and to the next game after that.

use eframe::egui::Ui;
use qiyuan_gomoku::Rule;
use qiyuan_language::{Explain, Language, tr};
use qiyuan_session::gomoku::{Command, Gomoku, LEVELS, Mode, Setup, level_text};

use super::tournament;
use crate::scene::Scene;
use crate::widgets::{self, field, segmented, select};

pub fn show(ui: &mut Ui, scene: &Scene, game: &Gomoku, stays_open: &mut bool, shows_all: &mut bool) {
    let language = scene.language;
    let (stones, setup) = (game.position().stone_count(), game.setup());
    let untouched = game.is_untouched();
    let before = if untouched { setup } else { scene.session.settings().gomoku };
    let title =
        if untouched { tr!(language, "window-options") } else { tr!(language, "window-options-next") };
    if stones == 0 && untouched {
        widgets::caption(ui, &title);
    } else if widgets::caption_with_link(ui, &title, &tr!(language, "window-options-done")) {
        *stays_open = false;
    }
    widgets::scrolling(ui, "options", |ui| {
        ui.spacing_mut().item_spacing.y = if ui.clip_rect().height() < 260.0 { 4.0 } else { 8.0 };
        let chosen = form(ui, language, before);
        widgets::caption(ui, &rule_text(chosen.rule, language));
        let chosen = tournament::form(ui, scene, chosen, shows_all);
        if chosen != before && untouched {
            *stays_open = chosen.mode != Mode::Watch || stones > 0;
            scene.send(Command::New(chosen));
        } else if chosen != before {
            scene.change_settings(move |settings| settings.gomoku = chosen);
        }
        if game.can_play_on(chosen) && widgets::button(ui, &tr!(language, "window-play-on")).clicked() {
            *stays_open = false;
            scene.send(Command::PlayOn(chosen));
        }
    });
}

fn form(ui: &mut Ui, language: Language, mut setup: Setup) -> Setup {
    let modes = Mode::ALL.map(|mode| (mode, mode.explain(language)));
    setup.mode = select(ui, &tr!(language, "window-mode"), setup.mode, &modes).unwrap_or(setup.mode);
    if setup.uses_level() {
        let levels: Vec<_> = LEVELS.map(|level| (level, level_text(level, language))).collect();
        setup.level = select(ui, &tr!(language, "window-level"), setup.level, &levels).unwrap_or(setup.level);
    }
    if setup.has_opponent() {
        let colors = setup.color_choices(language);
        let picked = field(ui, &tr!(language, "window-color"), |ui| segmented(ui, setup.color, &colors));
        setup.color = picked.unwrap_or(setup.color);
    }
    let name = tr!(language, "window-rule");
    let rules: Vec<_> = Rule::ALL.iter().map(|&rule| (rule, rule.explain(language))).collect();
    setup.rule = field(ui, &name, |ui| select(ui, &name, setup.rule, &rules)).unwrap_or(setup.rule);
    let sizes: Vec<_> = setup.sizes().map(|size| (size, format!("{size} × {size}"))).collect();
    let (name, size) = (tr!(language, "window-size"), setup.variant().size());
    let picked =
        ui.add_enabled_ui(sizes.len() > 1, |ui| field(ui, &name, |ui| select(ui, &name, size, &sizes)));
    setup.size = picked.inner.unwrap_or(setup.size);
    setup
}

fn rule_text(rule: Rule, language: Language) -> String {
    match rule {
        Rule::Standard => tr!(language, "window-rule-standard"),
        Rule::Renju => tr!(language, "window-rule-renju"),
        Rule::Caro => tr!(language, "window-rule-caro"),
        _ => tr!(language, "window-rule-freestyle"),
    }
}
