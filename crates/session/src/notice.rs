//! What a session has to tell the player.

use std::fmt;
use std::sync::Arc;
use std::time::{Duration, Instant};

use qiyuan_language::{Explain, Language};

/// How long a piece of good news stays.
const BRIEF: Duration = Duration::from_secs(5);

/// Something to say, which is put into words only when it is shown.
#[derive(Clone)]
pub struct Message(Arc<dyn Fn(Language) -> String + Send + Sync>);

impl Message {
    pub fn new(words: impl Fn(Language) -> String + Send + Sync + 'static) -> Message {
        Message(Arc::new(words))
    }

    /// A library's error or warning.
    pub fn of(cause: impl Explain + Send + Sync + 'static) -> Message {
        Message::new(move |language| cause.explain(language))
    }
}

impl Explain for Message {
    fn explain(&self, language: Language) -> String {
        printable(&self.0(language))
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.explain(Language::English).fmt(f)
    }
}

/// `text` on one line, without the control characters that a file could aim at a terminal.
pub(crate) fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Info,
    Warning,
    Error,
}

/// A line to show over the game, in the session's language. It never takes the keyboard.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Banner {
    pub tone: Tone,
    pub text: String,
}

struct Notice {
    tone: Tone,
    message: Message,
    until: Option<Instant>,
}

/// The answer to the player's last command, which the next move clears.
#[derive(Default)]
pub(crate) struct Notices {
    latest: Option<Notice>,
}

impl Notices {
    pub fn tell(&mut self, tone: Tone, message: Message, now: Instant) {
        self.latest = Some(Notice { tone, message, until: (tone == Tone::Info).then(|| now + BRIEF) });
    }

    pub fn clear_latest(&mut self) {
        self.latest = None;
    }

    pub fn dismiss(&mut self) {
        self.latest = None;
    }

    pub fn expire(&mut self, now: Instant) {
        self.latest.take_if(|notice| notice.until.is_some_and(|until| until <= now));
    }

    pub fn next_expiry(&self) -> Option<Instant> {
        self.latest.as_ref()?.until
    }

    pub fn banners(&self, language: Language) -> Vec<Banner> {
        let banner = |notice: &Notice| Banner { tone: notice.tone, text: notice.message.explain(language) };
        self.latest.iter().map(banner).collect()
    }
}
