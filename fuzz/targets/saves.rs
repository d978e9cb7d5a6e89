//! Saved games of every kind, opened as the clipboard opens them, and then played on.

#![no_main]

use std::time::{Duration, Instant};

use qiyuan_session::{Action, Options, Session};

libfuzzer_sys::fuzz_target!(|text: &str| {
    // A pasted path would open a file of this machine.
    if !text.trim_start().starts_with(['{', '(']) {
        return;
    }
    let now = Instant::now();
    let mut session = Session::new(Options { seed: 1, ..Options::default() }, now);
    if session.paste_now(text).is_ok() {
        for action in [Action::Redo, Action::Undo, Action::Undo, Action::Pause, Action::Redo, Action::Resign]
        {
            session.apply(action, now);
            session.poll(now + Duration::from_millis(1));
            drop((session.copy(), session.title()));
        }
    }
    drop(session.close(now + Duration::from_millis(1)));
});
