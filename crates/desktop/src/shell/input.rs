//! Who gets a key: an action, the control that has the keyboard, or else the board.

use eframe::egui::{Context, Event, FocusDirection, Key, Modifiers, Popup};
use qiyuan_session::{Command, Screen};

use super::{Banners, Entry, table};
use crate::games::Views;
use crate::scene::Scene;
use crate::view::Press;
use crate::window::board_id;

pub enum Input {
    Key(Press, Modifiers),
    Paste(String),
}

impl Input {
    /// This frame's keys, without those that are meant for a text field or a sheet.
    pub fn all(context: &Context) -> Vec<Input> {
        let typing = context.text_edit_focused();
        let input = |event: &Event| match *event {
            Event::Key { key, modifiers, .. } if typing && is_for_text(key, modifiers) => None,
            Event::Key { key, pressed: true, repeat, modifiers, .. } => {
                Some(Input::Key(Press { key, repeat }, modifiers))
            }
            // The window library turns the clipboard's keys into events of their own.
            Event::Copy if !typing => {
                Some(Input::Key(Press { key: Key::C, repeat: false }, Modifiers::COMMAND))
            }
            Event::Paste(ref text) if !typing => Some(Input::Paste(text.clone())),
            _ => None,
        };
        if context.memory(|memory| memory.top_modal_layer().is_some()) {
            return Vec::new();
        }
        context.input(|state| state.events.iter().filter_map(input).collect())
    }

    pub fn deliver(self, scene: &Scene, views: &mut Views, banners: &mut Banners) {
        let (press, modifiers) = match self {
            Input::Paste(text) => return scene.send(Command::Paste(text)),
            Input::Key(press, modifiers) => (press, modifiers),
        };
        let (context, view) = (scene.context, views.get(scene.session.active()));
        let (playing, in_menu) = (scene.session.screen() == Screen::Game, Popup::is_any_open(context));
        let on_board = playing
            && !in_menu
            && context.memory(|memory| memory.focused().is_none_or(|id| id == board_id()));
        let is_plain = !(modifiers.command || modifiers.ctrl || modifiers.alt || press.key == Key::Tab);
        let entries = table(scene, view.as_deref());
        if let Some(entry) = entries.into_iter().find(|entry| has_key(entry, press.key, modifiers)) {
            if entry.enabled && (entry.repeats || !press.repeat) {
                Popup::close_all(context);
                scene.request(entry.request);
            }
        } else if press.key == Key::Escape && !in_menu {
            match view {
                _ if banners.dismiss(scene) => {}
                Some(view) if playing => view.key(scene, press),
                _ => scene.send(Command::Show(Screen::Game)),
            }
        } else if let Some(view) = view.filter(|_| on_board && is_plain) {
            // The arrows belong to the board, and must not also walk to a button.
            context.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            view.key(scene, press);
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
    if modifiers.command {
        matches!(key, Key::A | Key::Y | Key::Z)
    } else {
        !matches!(key, Key::F1 | Key::F11)
    }
}
