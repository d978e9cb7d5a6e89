//! Who gets a key: an action, the control that has the keyboard, or else the board.

use eframe::egui::{Event, FocusDirection, Key, Modifiers, Popup};
use qiyuan_session::{Command, Screen};

use super::Banners;
use super::actions::{Entry, table};
use crate::games::Views;
use crate::scene::Scene;
use crate::view::Press;
use crate::window::board_id;

pub fn take_input(scene: &Scene, views: &mut Views, banners: &mut Banners) {
    let context = scene.context;
    let mut view = views.get(scene.session.active());
    let (typing, in_menu) = (context.text_edit_focused(), Popup::is_any_open(context));
    let playing = scene.session.screen() == Screen::Game;
    let on_board =
        playing && !in_menu && context.memory(|memory| memory.focused().is_none_or(|id| id == board_id()));
    for event in context.input(|input| input.events.clone()) {
        let Event::Key { key, pressed: true, repeat, modifiers, .. } = event else { continue };
        if typing && is_for_text(key, modifiers) {
            continue;
        }
        if let Some(entry) =
            table(scene, view.as_deref()).into_iter().find(|entry| has_key(entry, key, modifiers))
        {
            if entry.enabled && (entry.repeats || !repeat) {
                Popup::close_all(context);
                scene.request(entry.request);
            }
        } else if key == Key::Escape && !in_menu {
            if !banners.dismiss(scene) && !playing {
                scene.send(Command::Show(Screen::Game));
            }
        } else if let Some(view) = &mut view
            && on_board
            && !(modifiers.command || modifiers.ctrl || modifiers.alt || key == Key::Tab)
        {
            // The arrows belong to the board, and must not also walk to a button.
            context.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            view.key(scene, Press { key, repeat });
        }
    }
}

fn has_key(entry: &Entry, key: Key, modifiers: Modifiers) -> bool {
    entry
        .keys
        .iter()
        .any(|shortcut| shortcut.logical_key == key && modifiers.matches_exact(shortcut.modifiers))
}

fn is_for_text(key: Key, modifiers: Modifiers) -> bool {
    !modifiers.command || matches!(key, Key::A | Key::Y | Key::Z)
}
