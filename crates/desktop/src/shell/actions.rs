//! The action table. The menus, the keys and the help sheet are all made from it, so they cannot disagree.

use eframe::egui::{Key, KeyboardShortcut, Modifiers, ViewportCommand};
use qiyuan_language::{Explain, Language, tr};
use qiyuan_session::{Action, Command, GameKind, Screen, Theme};

use super::{Sheet, files};
use crate::scene::{Request, Scene};
use crate::view::View;

const ZOOMS: [f32; 9] = [0.75, 0.9, 1.0, 1.1, 1.25, 1.5, 2.0, 2.5, 3.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Game,
    Edit,
    View,
    Help,
}

impl Menu {
    pub const ALL: [Menu; 4] = [Menu::Game, Menu::Edit, Menu::View, Menu::Help];

    pub fn title(self, language: Language) -> String {
        match self {
            Menu::Game => tr!(language, "window-menu-game"),
            Menu::Edit => tr!(language, "window-menu-edit"),
            Menu::View => tr!(language, "window-menu-view"),
            Menu::Help => tr!(language, "window-menu-help"),
        }
    }

    /// `Menu::Game.entry(label, request).key(Key::H)`
    pub fn entry(self, label: String, request: Request) -> Entry {
        Entry {
            menu: self,
            label,
            request,
            keys: Vec::new(),
            enabled: true,
            checked: None,
            starts_group: false,
            repeats: false,
        }
    }
}

pub struct Entry {
    pub menu: Menu,
    pub label: String,
    pub request: Request,
    /// The menu shows the first.
    pub keys: Vec<KeyboardShortcut>,
    pub enabled: bool,
    pub checked: Option<bool>,
    pub starts_group: bool,
    /// Whether holding the key down does it again.
    pub repeats: bool,
}

impl Entry {
    pub fn key(self, key: Key) -> Entry {
        self.shortcut(Modifiers::NONE, key)
    }

    /// With Ctrl, which is Cmd on a Mac.
    pub fn ctrl(self, key: Key) -> Entry {
        self.shortcut(Modifiers::COMMAND, key)
    }

    pub fn ctrl_shift(self, key: Key) -> Entry {
        self.shortcut(Modifiers::COMMAND | Modifiers::SHIFT, key)
    }

    pub fn shortcut(mut self, modifiers: Modifiers, key: Key) -> Entry {
        self.keys.push(KeyboardShortcut::new(modifiers, key));
        self
    }

    pub fn enabled(self, enabled: bool) -> Entry {
        Entry { enabled, ..self }
    }

    pub fn checked(self, checked: bool) -> Entry {
        Entry { checked: Some(checked), ..self }
    }

    /// Puts a line above it.
    pub fn group(self) -> Entry {
        Entry { starts_group: true, ..self }
    }

    pub fn repeating(self) -> Entry {
        Entry { repeats: true, ..self }
    }

    /// Its key, as it is written on this system.
    pub fn key_text(&self, scene: &Scene) -> String {
        let Some(shortcut) = self.keys.first() else { return String::new() };
        let (text, key) = (scene.context.format_shortcut(shortcut), shortcut.logical_key);
        match (text.strip_suffix(key.name()), key) {
            (Some(modifiers), Key::Comma | Key::Plus | Key::Minus | Key::Period) => {
                format!("{modifiers}{}", key.symbol_or_name())
            }
            _ => text,
        }
    }
}

/// What the game on screen calls an action.
pub fn action_label(action: Action, scene: &Scene) -> String {
    let (language, game) = (scene.language, scene.session.active());
    match action {
        Action::Undo if game == GameKind::Gomoku => tr!(language, "window-take-back"),
        Action::Undo => tr!(language, "window-undo"),
        Action::Redo => tr!(language, "window-redo"),
        Action::Hint => tr!(language, "window-hint"),
        Action::Pause => tr!(language, "window-pause"),
        Action::Resign => tr!(language, "window-resign"),
        _ => tr!(language, "window-new-game", game = game.name()),
    }
}

/// Every action, in the order of the menus.
pub fn table(scene: &Scene, view: Option<&dyn View>) -> Vec<Entry> {
    let (session, language) = (scene.session, scene.language);
    let playing = session.screen() == Screen::Game;
    let shared = |menu: Menu, action| {
        let enabled = session.can(action) && (playing || action == Action::NewGame);
        menu.entry(action_label(action, scene), Request::command(action)).enabled(enabled)
    };
    let mut entries = vec![
        shared(Menu::Game, Action::NewGame).ctrl(Key::N),
        shared(Menu::Game, Action::Hint).key(Key::H),
        shared(Menu::Game, Action::Pause).key(Key::P),
        shared(Menu::Edit, Action::Undo).ctrl(Key::Z).repeating(),
        shared(Menu::Edit, Action::Redo).ctrl(Key::Y).ctrl_shift(Key::Z).repeating(),
    ];
    entries.extend(screens(scene));
    let own = view.map(|view| view.actions(scene)).unwrap_or_default();
    entries.extend(own.into_iter().map(|entry| Entry { enabled: entry.enabled && playing, ..entry }));
    entries.extend(files::entries(scene));
    entries.extend(appearance(scene));
    entries.extend([
        Menu::Game
            .entry(tr!(language, "window-quit"), Request::Viewport(ViewportCommand::Close))
            .ctrl(Key::Q)
            .group(),
        Menu::Help.entry(tr!(language, "how-to-play"), Request::Sheet(Sheet::HowToPlay)).key(Key::F4),
        Menu::Help.entry(tr!(language, "window-keys"), Request::Sheet(Sheet::Keys)).key(Key::F1),
        Menu::Help
            .entry(tr!(language, "window-about"), Request::Sheet(Sheet::About))
            .shortcut(Modifiers::SHIFT, Key::F1),
    ]);
    entries
}

fn screens(scene: &Scene) -> Vec<Entry> {
    let (session, language) = (scene.session, scene.language);
    let game = |(&kind, key): (&GameKind, Key)| {
        let shown = session.screen() == Screen::Game && session.active() == kind;
        Menu::View
            .entry(kind.explain(language), Request::command(Command::Switch(kind)))
            .ctrl(key)
            .checked(shown)
    };
    let screen = |screen, label| {
        Menu::View.entry(label, Request::command(Command::Show(screen))).checked(session.screen() == screen)
    };
    let games = GameKind::ALL.iter().zip([Key::Num1, Key::Num2, Key::Num3, Key::Num4]).map(game);
    let others = [
        screen(Screen::Records, tr!(language, "window-records")).ctrl(Key::R),
        screen(Screen::Settings, tr!(language, "window-settings")).ctrl(Key::Comma),
    ];
    let list = session
        .collection()
        .map(|_| screen(Screen::Collection, tr!(language, "window-collection")).ctrl(Key::G));
    games.chain(list).chain(others).collect()
}

fn appearance(scene: &Scene) -> Vec<Entry> {
    let (context, language) = (scene.context, scene.language);
    let dark = context.theme() == eframe::egui::Theme::Dark;
    let other_theme =
        Request::settings(move |settings| settings.theme = if dark { Theme::Light } else { Theme::Dark });
    let other = if language == Language::English { Language::Chinese } else { Language::English };
    let zoom = |label, factor: Option<f32>| {
        Menu::View.entry(label, Request::Zoom(factor.unwrap_or(1.0))).enabled(factor.is_some())
    };
    let factor = context.zoom_factor();
    // Zooming in stops before the cards would no longer fit.
    let most = factor * (context.content_rect().size() / eframe::egui::vec2(720.0, 540.0)).min_elem();
    let full = context.input(|input| input.viewport().fullscreen) == Some(true);
    vec![
        Menu::View.entry(tr!(language, "window-dark"), other_theme).ctrl(Key::D).checked(dark).group(),
        Menu::View
            .entry(tr!(language, "window-sound"), Request::settings(|settings| settings.sound ^= true))
            .key(Key::M)
            .checked(scene.session.settings().sound),
        Menu::View.entry(scene.language_name(other).to_owned(), Request::language(Some(other))).ctrl(Key::L),
        zoom(tr!(language, "window-zoom-in"), ZOOMS.into_iter().find(|&zoom| zoom > factor && zoom <= most))
            .ctrl(Key::Plus)
            .ctrl_shift(Key::Plus)
            .ctrl(Key::Equals)
            .group(),
        zoom(tr!(language, "window-zoom-out"), ZOOMS.into_iter().rfind(|&zoom| zoom < factor))
            .ctrl(Key::Minus),
        zoom(tr!(language, "window-zoom-reset"), (factor != 1.0).then_some(1.0)).ctrl(Key::Num0),
        Menu::View
            .entry(tr!(language, "window-full-screen"), Request::Viewport(ViewportCommand::Fullscreen(!full)))
            .key(Key::F11)
            .checked(full),
    ]
}
