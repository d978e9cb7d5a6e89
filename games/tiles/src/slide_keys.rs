//! Four keys that slide tiles, beside the arrows.

use std::fmt;
use std::str::FromStr;

use qiyuan_play::Direction::{self, Down, Left, Right, Up};

const NONE: &str = "arrows";

/// For up, left, down and right: `wasd`. The default is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SlideKeys(Option<[char; 4]>);

impl SlideKeys {
    pub const USUAL: [SlideKeys; 4] = [
        SlideKeys(None),
        SlideKeys(Some(['w', 'a', 's', 'd'])),
        SlideKeys(Some(['i', 'j', 'k', 'l'])),
        SlideKeys(Some(['e', 's', 'd', 'f'])),
    ];

    pub fn direction(self, key: char) -> Option<Direction> {
        Some([Up, Left, Down, Right][self.0?.iter().position(|&own| own == key)?])
    }

    /// In capitals, as on a keyboard.
    pub fn letters(self) -> Option<String> {
        Some(String::from_iter(self.0?).to_uppercase())
    }
}

impl fmt::Display for SlideKeys {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.map_or(NONE.to_owned(), String::from_iter))
    }
}

impl FromStr for SlideKeys {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<SlideKeys, &'static str> {
        let keys: Vec<char> = text.to_lowercase().chars().filter(|key| !key.is_whitespace()).collect();
        let is_sound =
            |(index, key): (usize, &char)| key.is_ascii_alphanumeric() && !keys[..index].contains(key);
        match keys[..].try_into() {
            _ if keys.is_empty() || keys.iter().copied().eq(NONE.chars()) => Ok(SlideKeys(None)),
            Ok(four) if keys.iter().enumerate().all(is_sound) => Ok(SlideKeys(Some(four))),
            _ => Err("not four different letters or digits"),
        }
    }
}
