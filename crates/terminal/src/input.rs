//! Keys, and what a key or a click can ask for.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use qiyuan_language::{Explain, Language, tr};
use qiyuan_session::{Command, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Arrow(Direction),
    /// The mouse wheel.
    Wheel(Direction),
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    Function(u8),
}

impl Key {
    pub fn from_event(event: KeyEvent) -> Option<Key> {
        // Windows reports AltGr, which types characters, as Ctrl with Alt.
        let ctrl = event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL;
        Some(match event.code {
            _ if event.kind == KeyEventKind::Release => return None,
            KeyCode::Char('h') if ctrl => Key::Backspace,
            KeyCode::Char('j') if ctrl => Key::Enter,
            KeyCode::Char(letter) if ctrl => Key::Ctrl(letter.to_ascii_lowercase()),
            KeyCode::Char(character) => Key::Char(character),
            KeyCode::Up => Key::Arrow(Direction::Up),
            KeyCode::Down => Key::Arrow(Direction::Down),
            KeyCode::Left => Key::Arrow(Direction::Left),
            KeyCode::Right => Key::Arrow(Direction::Right),
            KeyCode::Enter => Key::Enter,
            KeyCode::Esc => Key::Esc,
            KeyCode::Tab => Key::Tab,
            KeyCode::Backspace => Key::Backspace,
            KeyCode::Delete => Key::Delete,
            KeyCode::Home => Key::Home,
            KeyCode::End => Key::End,
            KeyCode::PageUp => Key::PageUp,
            KeyCode::PageDown => Key::PageDown,
            KeyCode::F(number) => Key::Function(number),
            _ => return None,
        })
    }

    /// The key as a command: the same with Caps Lock, or with a Chinese input method's full-width forms.
    pub fn plain(self) -> Key {
        let Key::Char(character) = self else { return self };
        let narrow = match character {
            '！'..='～' => char::from((u32::from(character) - 0xFEE0) as u8),
            '\u{3000}' => ' ',
            '【' => '[',
            '】' => ']',
            _ => character,
        };
        Key::Char(narrow.to_ascii_lowercase())
    }
}

/// What is printed on the key.
impl Explain for Key {
    fn explain(&self, language: Language) -> String {
        match *self {
            Key::Char(' ') => tr!(language, "terminal-key-space"),
            Key::Enter => tr!(language, "terminal-key-enter"),
            Key::Char(character) => character.to_ascii_uppercase().to_string(),
            Key::Ctrl(letter) => format!("Ctrl+{}", letter.to_ascii_uppercase()),
            Key::Function(number) => format!("F{number}"),
            Key::Arrow(Direction::Up) => "↑".to_owned(),
            Key::Arrow(Direction::Down) => "↓".to_owned(),
            Key::Arrow(Direction::Left) => "←".to_owned(),
            Key::Arrow(Direction::Right) => "→".to_owned(),
            Key::Delete => "Del".to_owned(),
            named => format!("{named:?}"),
        }
    }
}

/// A session's command, or something that only the terminal does.
#[derive(Clone, Debug)]
pub enum Intent {
    Session(Command),
    /// As if the key were pressed.
    Press(Key),
    /// A click on a panel's row with this index, then perhaps a key for that row.
    Row(usize, Option<Key>),
    /// A click on a panel's page with this index.
    Page(usize),
    NewGameForm,
    Menu,
    HowToPlay,
    Open,
    Save,
    SaveAs,
    ExportRecords,
    AddEngine,
    Copy,
    SwitchLanguage,
    /// Closes the dialog, and does no more.
    Close,
    Quit,
}

impl<C: Into<Command>> From<C> for Intent {
    fn from(command: C) -> Intent {
        Intent::Session(command.into())
    }
}
