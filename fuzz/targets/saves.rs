//! Saved games of every kind, opened as the clipboard opens them, and then played on.

#![no_main]

use std::time::{Duration, Instant};

use qiyuan_gomoku::Color;
use qiyuan_session::{Action, Options, Session};

/// What a front end asks for in order to draw.
fn read_everything(session: &Session) {
    let language = session.language();
    drop((session.copy(), session.title(), session.banners(), session.next_wake()));
    if let Some(game) = session.gomoku() {
        drop((game.note(language), game.status(language), game.result(language), game.prompt(language)));
        drop((game.steps(language), Color::ALL.map(|color| game.seat(color, language))));
    }
    if let Some(game) = session.tiles() {
        drop((game.status(language), game.result(language), game.moves()));
    }
    if let Some(game) = session.maze() {
        drop((game.heading(language), game.figures(language), game.result(language), game.player_center()));
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    // A pasted path would open a file of this machine.
    if !text.trim_start().starts_with(['{', '(']) {
        return;
    }
    let now = Instant::now();
    let mut session = Session::new(Options { seed: 1, ..Options::default() }, now);
    if session.paste_now(text).is_ok() {
        read_everything(&session);
        for action in [Action::Redo, Action::Undo, Action::Undo, Action::Pause, Action::Redo, Action::Resign]
        {
            session.apply(action, now);
            session.poll(now + Duration::from_millis(1));
            read_everything(&session);
        }
    }
    drop(session.close(now + Duration::from_millis(1)));
});
