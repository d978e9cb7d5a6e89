//! The menu bar.

use eframe::egui::{Align2, Color32, FocusDirection, Key, Popup, Response, Role, Sense, Ui, pos2, vec2};

use qiyuan_play::{Explain, Menu};

use super::actions::{menu_item, table};
use crate::look::{Palette, regular, target};
use crate::scene::Scene;
use crate::view::AnyView;
use crate::widgets::{self, Text, announce, reacting};

pub fn menu_bar(ui: &mut Ui, scene: &Scene, view: &dyn AnyView) {
    let (palette, bar) = (Palette::of(ui), ui.max_rect());
    let mut left = bar.left() + 12.0;
    let titles = Menu::ALL.map(|menu| {
        let title = menu.explain(scene.language);
        let text = Text::new(&title, regular(14.0), palette.quiet);
        let rect = Align2::LEFT_CENTER
            .anchor_size(pos2(left, bar.top() + 22.0), vec2(text.width(ui) + 24.0, target(ui, 28.0)));
        left = rect.right() + 2.0;
        let response = ui.allocate_rect(rect, Sense::click());
        let is_open = Popup::is_id_open(ui.ctx(), Popup::default_response_id(&response));
        let fill = if is_open { palette.border } else { reacting(ui, &response, Color32::TRANSPARENT) };
        ui.painter().rect_filled(rect, 8, fill);
        text.paint(ui, rect, Align2::CENTER_CENTER);
        announce(ui, &response, Role::Button, &title, None);
        (menu, response, is_open)
    });
    if ui.input(|input| input.key_pressed(Key::F10)) {
        titles[0].1.request_focus();
    }
    follow_arrows(ui, &titles);

    let any_open = titles.iter().any(|(_, _, is_open)| *is_open);
    for (menu, title, is_open) in titles {
        if any_open
            && !is_open
            && title.hovered()
            && !title.clicked()
            && ui.input(|input| input.pointer.is_moving())
        {
            Popup::open_id(ui.ctx(), Popup::default_response_id(&title));
        }
        let mut actions = Vec::new();
        let picked = widgets::menu(&title, 220.0, 0, || {
            actions = table(scene, view);
            actions.retain(|action| action.menu == menu);
            actions.iter().map(|action| menu_item(action, scene.language)).collect()
        });
        if let Some(index) = picked {
            scene.send(actions.swap_remove(index).effect);
        }
    }
}

/// Down opens the menu that has the keyboard, and Left and Right go from an open one to its neighbour.
fn follow_arrows(ui: &Ui, titles: &[(Menu, Response, bool)]) {
    let pressed = |key| ui.input(|input| input.key_pressed(key));
    let wanted = match titles.iter().position(|(.., is_open)| *is_open) {
        Some(open) if pressed(Key::ArrowRight) => titles.get((open + 1) % titles.len()),
        Some(open) if pressed(Key::ArrowLeft) => titles.get((open + titles.len() - 1) % titles.len()),
        None if pressed(Key::ArrowDown) => titles.iter().find(|(_, title, _)| title.has_focus()),
        _ => None,
    };
    if let Some((_, title, _)) = wanted {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        title.request_focus();
        Popup::open_id(ui.ctx(), Popup::default_response_id(title));
    }
}
