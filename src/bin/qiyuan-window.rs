//! The program for a double-click. On Windows it opens no console, so it tells of trouble in a message box.

#![windows_subsystem = "windows"]

use std::process::ExitCode;
use std::time::Instant;

use qiyuan_language::Explain;
use qiyuan_session::{Command, Session};

fn main() -> ExitCode {
    let mut session = Session::for_this_user(None, None, Instant::now());
    if let Some(file) = std::env::args_os().nth(1) {
        session.apply(Command::Open(file.into()), Instant::now());
    }
    let shown = qiyuan_desktop::run(&mut session);
    let language = session.language();
    let kept = session.close(Instant::now()).map_err(|lost| lost.explain(language));
    match kept.and(shown.map_err(|cause| cause.explain(language))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            qiyuan_desktop::alert(&cause, language);
            ExitCode::FAILURE
        }
    }
}
