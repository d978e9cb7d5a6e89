//! Keys, the same for every front end.

use qiyuan_language::{Explain, Language, tr};

/// A way to go, as seen on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Direction; 4] = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum KeyCode {
    /// A letter is in lower case.
    Char(char),
    Arrow(Direction),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    pub code: KeyCode,
    /// Cmd on a Mac.
    pub ctrl: bool,
    pub shift: bool,
    pub alt: bool,
}

impl Key {
    pub fn ctrl(key: impl Into<Key>) -> Key {
        Key { ctrl: true, ..key.into() }
    }

    pub fn shift(key: impl Into<Key>) -> Key {
        Key { shift: true, ..key.into() }
    }

    /// Whether a browser does something of its own with it, which a player would not want to lose.
    pub fn is_the_browsers(self) -> bool {
        match self.code {
            KeyCode::Char('d' | 'e' | 'g' | 'k' | 'l' | 'n' | 'q' | 'r' | '0'..='9' | '+' | '=' | '-') => {
                self.ctrl
            }
            code => matches!(code, KeyCode::Function(11 | 12)),
        }
    }

    pub fn alt(key: impl Into<Key>) -> Key {
        Key { alt: true, ..key.into() }
    }
}

impl KeyCode {
    /// Space or Enter.
    pub fn confirms(self) -> bool {
        matches!(self, KeyCode::Char(' ') | KeyCode::Enter)
    }
}

impl From<KeyCode> for Key {
    fn from(code: KeyCode) -> Key {
        Key { code, ctrl: false, shift: false, alt: false }
    }
}

impl From<char> for Key {
    fn from(character: char) -> Key {
        KeyCode::Char(character).into()
    }
}

/// `Ctrl+Shift+S`.
impl Explain for Key {
    fn explain(&self, language: Language) -> String {
        let name = match self.code {
            KeyCode::Char(' ') => tr!(language, "ui-key-space"),
            KeyCode::Enter => tr!(language, "ui-key-enter"),
            KeyCode::Char(character) => character.to_ascii_uppercase().to_string(),
            KeyCode::Function(number) => format!("F{number}"),
            KeyCode::Arrow(direction) => ["↑", "↓", "←", "→"][direction as usize].to_owned(),
            KeyCode::Delete => "Del".to_owned(),
            named => format!("{named:?}"),
        };
        let ctrl = if cfg!(target_os = "macos") { "Cmd+" } else { "Ctrl+" };
        let held = [(self.ctrl, ctrl), (self.alt, "Alt+"), (self.shift, "Shift+")];
        held.into_iter().filter(|&(is_held, _)| is_held).map(|(_, name)| name).chain([&*name]).collect()
    }
}
