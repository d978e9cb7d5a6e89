//! What a session has to tell the player.

use std::fmt;
use std::sync::Arc;
use std::time::{Duration, Instant};

use qiyuan_language::{Explain, Language};

/// How long a piece of good news stays.
const BRIEF: Duration = Duration::from_secs(5);
/// More would hide the board.
const MOST_POSTED: usize = 3;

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

#[derive(Default)]
pub(crate) struct Notices {
    /// Why nothing is being saved. It stays until that is over, or it is dismissed.
    trouble: Option<Message>,
    /// What happened to the player's data. It stays until it is dismissed.
    posted: Vec<Message>,
    /// The answer to the player's last command, which the next move clears.
    latest: Vec<Notice>,
}

impl Notices {
    pub fn tell(&mut self, tone: Tone, message: Message, now: Instant) {
        self.latest = vec![Notice { tone, message, until: (tone == Tone::Info).then(|| now + BRIEF) }];
    }

    /// Adds to the latest answer.
    pub fn add_warning(&mut self, message: Message) {
        self.latest.push(Notice { tone: Tone::Warning, message, until: None });
    }

    pub fn post(&mut self, message: Message) {
        if self.posted.len() < MOST_POSTED {
            self.posted.push(message);
        }
    }

    pub fn set_trouble(&mut self, trouble: Option<Message>) {
        self.trouble = trouble;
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
        let trouble = self.trouble.iter().map(|message| (Tone::Error, message));
        let posted = self.posted.iter().map(|message| (Tone::Warning, message));
        let latest = self.latest.iter().map(|notice| (notice.tone, &notice.message));
        let all = trouble.chain(posted).chain(latest);
        all.map(|(tone, message)| Banner { tone, text: message.explain(language) }).collect()
    }
}
