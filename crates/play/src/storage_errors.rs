//! What the storage reports, in words.

use std::io;

use qiyuan_language::{Message, message};
use qiyuan_store::{Error, Event, Fault};

/// The file and the cause.
pub fn storage_error(error: &Error) -> Message {
    if error.path.as_os_str().is_empty() {
        return cause(&error.fault);
    }
    message!("cli-in-file", file = error.path.display().to_string(), cause = cause(&error.fault))
}

pub fn storage_event(event: &Event) -> Message {
    match event {
        Event::Failing(Error { path, fault }) if path.as_os_str().is_empty() => {
            message!("keep-failing-here", cause = cause(fault))
        }
        Event::Failing(Error { path, fault }) => {
            message!("keep-failing", cause = cause(fault), file = path.display().to_string())
        }
        Event::Recovered => message!("keep-recovered"),
        Event::DatabaseSetAside { path, rescued } => {
            message!("keep-database-set-aside", file = path.display().to_string(), rescued = rescued)
        }
        Event::SettingsSetAside { path, line } => {
            message!("keep-settings-set-aside", file = path.display().to_string(), line = line)
        }
        Event::SettingIgnored { path, key, value } => {
            message!("keep-setting-ignored", file = path.display().to_string(), key = key, value = value)
        }
        Event::SettingsUnread(error) => message!("keep-settings-unread", cause = storage_error(error)),
    }
}

fn cause(fault: &Fault) -> Message {
    match fault {
        Fault::Newer(version) => message!("keep-newer", version = version),
        Fault::Damaged => message!("keep-damaged"),
        Fault::Refused => message!("keep-refused"),
        Fault::Quota => message!("keep-quota"),
        Fault::Disk => message!("keep-disk"),
        Fault::Locked => message!("keep-locked"),
        Fault::System(kind) => Message::of(io::Error::from(*kind)),
        Fault::Other(cause) => Message::new(|_| cause.clone()),
    }
}
