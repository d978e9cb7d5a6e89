//! What a session has to tell the player.

use std::time::Duration;

use qiyuan_host::Instant;
use qiyuan_language::{Explain, Language, Message};

/// How long a piece of good news stays.
const BRIEF: Duration = Duration::from_secs(5);
/// More would hide the board.
const MOST_POSTED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Info,
    Warning,
    Error,
}

/// A line to show over the game, in the session's language. It never takes the keyboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Banner {
    pub tone: Tone,
    pub text: String,
}

struct Notice {
    tone: Tone,
    message: Message,
    until: Option<Instant>,
}

#[derive(Default)]
pub struct Notices {
    /// Why nothing is being saved. It stays until that is over, or it is dismissed.
    autosave_error: Option<Message>,
    /// What happened to the player's data. It stays until it is dismissed.
    posted: Vec<Message>,
    /// The answer to the player's last command, which the next move clears.
    latest: Vec<Notice>,
}

impl Notices {
    pub fn tell(&mut self, tone: Tone, message: Message, now: Instant) {
        self.latest.clear();
        self.tell_also(tone, message, now);
    }

    /// Adds to the latest answer.
    pub fn tell_also(&mut self, tone: Tone, message: Message, now: Instant) {
        self.latest.push(Notice { tone, message, until: (tone == Tone::Info).then(|| now + BRIEF) });
    }

    pub fn post(&mut self, message: Message) {
        if self.posted.len() < MOST_POSTED {
            self.posted.push(message);
        }
    }

    pub fn set_autosave_error(&mut self, autosave_error: Option<Message>) {
        self.autosave_error = autosave_error;
    }

    pub fn clear_latest(&mut self) {
        self.latest.clear();
    }

    pub fn dismiss(&mut self) {
        *self = Notices::default();
    }

    pub fn expire(&mut self, now: Instant) {
        self.latest.retain(|notice| notice.until.is_none_or(|until| until > now));
    }

    pub fn next_expiry(&self) -> Option<Instant> {
        self.latest.iter().filter_map(|notice| notice.until).min()
    }

    pub fn banners(&self, language: Language) -> Vec<Banner> {
        let autosave_error = self.autosave_error.iter().map(|message| (Tone::Error, message));
        let posted = self.posted.iter().map(|message| (Tone::Warning, message));
        let latest = self.latest.iter().map(|notice| (notice.tone, &notice.message));
        let all = autosave_error.chain(posted).chain(latest);
        all.map(|(tone, message)| Banner { tone, text: message.explain(language) }).collect()
    }
}
