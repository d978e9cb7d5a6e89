//! What the store reports, in words.

use std::io;
use std::path::Path;

use qiyuan_language::{Explain, Language, tr};
use qiyuan_store::{Error, Event, Fault};

use crate::Message;

/// The file and the cause.
pub(crate) fn failure(error: Error) -> Message {
    Message::new(move |language| in_file(&error, language))
}

pub(crate) fn describe(event: Event) -> Message {
    let text = |path: &Path| path.display().to_string();
    Message::new(move |language| match &event {
        Event::Failing(error) => {
            tr!(language, "keep-failing", cause = cause(&error.fault, language), file = text(&error.path))
        }
        Event::Recovered => tr!(language, "keep-recovered"),
        Event::DatabaseSetAside { path, rescued } => {
            tr!(language, "keep-database-set-aside", file = text(path), rescued = *rescued)
        }
        Event::SettingsSetAside { path, line } => {
            tr!(language, "keep-settings-set-aside", file = text(path), line = *line)
        }
        Event::SettingIgnored { path, key, value } => {
            tr!(
                language,
                "keep-setting-ignored",
                file = text(path),
                key = key.as_str(),
                value = value.as_str()
            )
        }
        Event::SettingsUnread(error) => {
            tr!(language, "keep-settings-unread", cause = in_file(error, language))
        }
    })
}

fn in_file(error: &Error, language: Language) -> String {
    tr!(
        language,
        "cli-in-file",
        file = error.path.display().to_string(),
        cause = cause(&error.fault, language)
    )
}

fn cause(fault: &Fault, language: Language) -> String {
    match fault {
        Fault::Newer(version) => tr!(language, "keep-newer", version = *version),
        Fault::Damaged => tr!(language, "keep-damaged"),
        Fault::Disk => tr!(language, "keep-disk"),
        Fault::Locked => tr!(language, "keep-locked"),
        Fault::System(kind) => io::Error::from(*kind).explain(language),
        Fault::Other(cause) => cause.clone(),
    }
}
