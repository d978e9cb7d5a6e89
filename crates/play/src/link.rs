//! A position as the fragment of an address: `#maze&seed=7&size=15x15`.

use std::str::FromStr;

use percent_encoding::percent_decode_str;
use qiyuan_language::{Message, message};
use serde::{Deserialize, Serialize};

/// Far longer than the link to any board.
const LONGEST: usize = 100_000;
const SHORTEST_NAME: usize = 3;

/// Whoever writes one puts a field last that is wrong once it has lost its end, so that a link which was cut short
/// never opens as another position.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Link {
    /// The game's name.
    pub game: String,
    fields: Vec<(String, String)>,
}

impl Link {
    /// The first link to one of `games`, which may stand among other words.
    pub fn find(text: &[u8], games: &[&str]) -> Option<Link> {
        let text = str::from_utf8(text).ok().filter(|text| text.len() <= LONGEST)?;
        text.split(|c: char| !c.is_ascii_graphic() || "\"'<>()[]".contains(c)).find_map(|word| {
            let (_, fragment) = word.split_once('#').filter(|(address, _)| address.contains([':', '/']))?;
            let fragment =
                percent_decode_str(fragment.trim_end_matches(['.', ','])).decode_utf8_lossy().to_lowercase();
            let mut parts = fragment.split('&').filter(|part| !part.is_empty());
            // A link may be cut short even within the game's name.
            let name = parts.next().filter(|name| name.len() >= SHORTEST_NAME)?;
            let game = games.iter().find(|game| **game == name || game.starts_with(&fragment))?.to_string();
            let field = |part: &str| {
                part.split_once('=')
                    .map_or((part.into(), String::new()), |(name, value)| (name.into(), value.into()))
            };
            Some(Link { game, fields: parts.map(field).collect() })
        })
    }

    pub fn has(&self, name: &str) -> bool {
        self.fields.iter().any(|field| field.0 == name)
    }

    /// Refuses a link with any other field, which a newer release may have written for something that this cannot show.
    pub fn has_only(&self, names: &[&str]) -> Result<(), Message> {
        let other = self.fields.iter().find(|field| !names.contains(&&*field.0));
        other.map_or(Ok(()), |(name, _)| Err(Link::broken(&name.chars().take(20).collect::<String>())))
    }

    pub fn get<T: FromStr>(&self, name: &str) -> Result<T, Message> {
        self.read(name, |value| value.parse().ok())
    }

    /// The field must be there once, and `parse` must accept it.
    pub fn read<T>(&self, name: &str, parse: impl FnOnce(&str) -> Option<T>) -> Result<T, Message> {
        let mut values = self.fields.iter().filter(|field| field.0 == name);
        values
            .next()
            .filter(|_| values.next().is_none())
            .and_then(|field| parse(&field.1))
            .ok_or_else(|| Link::broken(name))
    }

    fn broken(part: &str) -> Message {
        message!("read-broken-link", part = part)
    }
}
