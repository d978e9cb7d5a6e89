//! The keys that every game has. One list serves the keyboard, the bar of keys and the menu.

use qiyuan_language::{Language, tr};
use qiyuan_session::{Action, Command, GameKind, Screen, Session};

use crate::input::Key::{Char, Ctrl, Esc, Function, Tab};
use crate::input::{Intent, Key};

#[derive(Clone, Debug)]
pub struct Shortcut {
    /// The first is the one that the bar shows.
    pub keys: Vec<Key>,
    pub label: String,
    pub intent: Intent,
    pub enabled: bool,
    /// Whether the bar shows it. The menu shows them all.
    pub in_bar: bool,
}

impl Shortcut {
    pub fn new(keys: &[Key], label: String, intent: impl Into<Intent>) -> Shortcut {
        Shortcut { keys: keys.to_vec(), label, intent: intent.into(), enabled: true, in_bar: true }
    }

    /// Enabled while the session says that the action would do something.
    pub fn action(keys: &[Key], label: String, action: Action, session: &Session) -> Shortcut {
        Shortcut::new(keys, label, action).enabled(session.can(action))
    }

    /// Names a key that a panel or a view handles itself.
    pub fn hint(key: Key, label: String) -> Shortcut {
        Shortcut::new(&[key], label, Intent::Press(key))
    }

    pub fn enabled(self, enabled: bool) -> Shortcut {
        Shortcut { enabled, ..self }
    }

    pub fn in_bar(self, in_bar: bool) -> Shortcut {
        Shortcut { in_bar, ..self }
    }
}

/// All that can be done on the game's screen, with the game's `own` keys among the shared ones.
pub fn on_game_screen(session: &Session, own: Vec<Shortcut>) -> Vec<Shortcut> {
    let language = session.language();
    let action = |keys: &[Key], label, action| Shortcut::action(keys, label, action, session);
    let mut all = vec![
        Shortcut::new(&[Char('n'), Ctrl('n')], tr!(language, "terminal-new"), Intent::NewGameForm),
        action(&[Char('u'), Ctrl('z')], undo_label(session), Action::Undo),
        action(&[Char('r'), Ctrl('y')], tr!(language, "terminal-redo"), Action::Redo)
            .in_bar(session.can(Action::Redo)),
        action(&[Char('h')], tr!(language, "terminal-hint"), Action::Hint),
        action(&[Char('p')], tr!(language, "terminal-pause"), Action::Pause)
            .in_bar(session.can(Action::Pause)),
    ];
    all.extend(own);
    if !session.banners().is_empty() {
        all.insert(0, Shortcut::new(&[Char('x')], tr!(language, "terminal-dismiss"), Command::Dismiss));
    }
    let in_menu = [
        Shortcut::new(&[Char('o'), Ctrl('o')], tr!(language, "terminal-open"), Intent::Open),
        Shortcut::new(&[Ctrl('s')], tr!(language, "terminal-save"), Intent::Save),
        Shortcut::new(&[Ctrl('e')], tr!(language, "terminal-save-as"), Intent::SaveAs),
        Shortcut::new(&[Char('c')], tr!(language, "terminal-copy"), Intent::Copy),
        Shortcut::new(&[Function(4)], tr!(language, "how-to-play"), Intent::HowToPlay),
        Shortcut::new(&[Tab], tr!(language, "terminal-next-game"), Command::Switch(after(session.active()))),
    ];
    all.extend(in_menu.into_iter().chain(screens(language)).map(|shortcut| shortcut.in_bar(false)));
    all.extend([
        Shortcut::new(&[Char('l')], other(language).own_name().to_owned(), Intent::SwitchLanguage),
        Shortcut::new(&[Char('m'), Char('?'), Function(1)], tr!(language, "terminal-menu"), Intent::Menu),
        Shortcut::new(&[Esc, Ctrl('c')], tr!(language, "terminal-quit"), Intent::Quit),
    ]);
    all
}

/// The screens beside the games.
pub fn screens(language: Language) -> [Shortcut; 2] {
    [
        Shortcut::new(&[Function(2)], tr!(language, "terminal-records"), Command::Show(Screen::Records)),
        Shortcut::new(
            &[Function(3), Char(',')],
            tr!(language, "terminal-settings"),
            Command::Show(Screen::Settings),
        ),
    ]
}

/// Chinese has a word of its own for taking back a move on a board.
fn undo_label(session: &Session) -> String {
    tr!(session.language(), "terminal-undo", game = session.active().name())
}

pub fn after(kind: GameKind) -> GameKind {
    crate::panels::step(GameKind::ALL, kind, 1)
}

pub fn other(language: Language) -> Language {
    crate::panels::step(&Language::ALL, language, 1)
}
