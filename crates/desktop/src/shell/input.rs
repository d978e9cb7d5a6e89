//! Who gets a key: an action, the control that has the keyboard, or else the board.

use eframe::egui::{self, Context, Event, FocusDirection, Id, Modifiers, Plugin, Popup, RawInput};
use qiyuan_play::{Command, Key, KeyCode, Screen};

use super::actions::table;
use super::banners::Banners;
use crate::keys::key_of;
use crate::request::Request;
use crate::scene::Scene;
use crate::view::{AnyView, Press};

pub fn board_id() -> Id {
    Id::unique("board")
}

pub enum Input {
    Key { key: Key, repeat: bool },
    Paste(String),
}

impl Input {
    /// This frame's keys, without those that are meant for a text field or a sheet.
    pub fn all(context: &Context) -> Vec<Input> {
        let typing = context.text_edit_focused();
        let input = |event: &Event| match *event {
            Event::Key { key, modifiers, .. } if typing && is_for_text(key, modifiers) => None,
            // A browser sends the key as well as the text that it pastes.
            Event::Key { key: egui::Key::V, modifiers, .. } if modifiers.command => None,
            Event::Key { key, pressed: true, repeat, modifiers, .. } => {
                Some(Input::Key { key: key_of(key, modifiers)?, repeat })
            }
            // The window library turns the clipboard's keys into events of their own.
            Event::Copy if !typing => Some(Input::Key { key: Key::ctrl('c'), repeat: false }),
            Event::Paste(ref text) if !typing => Some(Input::Paste(text.clone())),
            _ => None,
        };
        if context.memory(|memory| memory.top_modal_layer().is_some()) {
            return Vec::new();
        }
        context.input(|state| state.events.iter().filter_map(input).collect())
    }

    pub fn deliver(self, scene: &Scene, view: &mut dyn AnyView, banners: &mut Banners, has_form: bool) {
        let (key, repeat) = match self {
            Input::Paste(text) => return scene.send(Command::Paste(text)),
            Input::Key { key, repeat } => (key, repeat),
        };
        let (context, press) = (scene.context, Press { code: key.code, repeat });
        let (playing, in_menu) = (scene.session.screen() == Screen::Game, Popup::is_any_open(context));
        let on_board = playing
            && !view.shows_page(scene)
            && !in_menu
            && context.memory(|memory| memory.focused().is_none_or(|id| id == board_id()));
        if let Some(action) = table(scene, view).into_iter().find(|action| action.keys.contains(&key)) {
            if action.enabled && (action.repeats || !repeat) {
                Popup::close_all(context);
                scene.send(action.effect);
            }
        } else if key.code == KeyCode::Esc && !in_menu {
            match () {
                _ if banners.dismiss(scene) => {}
                _ if !playing => scene.send(Command::Show(Screen::Game)),
                _ if has_form => scene.send(Request::CloseForm),
                _ => view.take_key(scene, press),
            }
        } else if on_board && !(key.ctrl || key.alt || key.code == KeyCode::Tab) {
            // The arrows belong to the board, and must not also walk to a button.
            context.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            view.take_key(scene, press);
        }
    }
}

fn is_for_text(key: egui::Key, modifiers: Modifiers) -> bool {
    use egui::Key::{A, F1, F11, Y, Z};
    if modifiers.command { matches!(key, A | Y | Z) } else { !matches!(key, F1 | F11) }
}

/// Holds back what follows an Esc, until the sheet, menu or field that it closes has let go of the keyboard.
#[derive(Default)]
pub struct AfterEscape {
    held: Vec<Event>,
    frames_left: u8,
}

impl Plugin for AfterEscape {
    fn debug_name(&self) -> &'static str {
        "after escape"
    }

    fn input_hook(&mut self, context: &Context, input: &mut RawInput) {
        self.held.append(&mut input.events);
        self.frames_left = self.frames_left.saturating_sub(1);
        if self.frames_left == 0 {
            let is_escape = |event: &Event| {
                matches!(event, Event::Key { key: egui::Key::Escape, pressed: true, repeat: false, .. })
            };
            let escape = self.held.iter().position(is_escape);
            // The sheet is still drawn in the frame of the Esc, and egui learns that it is gone in the next.
            self.frames_left = if escape.is_some() { 2 } else { 0 };
            input.events = self.held.drain(..escape.map_or(self.held.len(), |at| at + 1)).collect();
        }
        if self.frames_left > 0 {
            context.request_repaint();
        }
    }
}
