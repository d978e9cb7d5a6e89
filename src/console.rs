//! What a command prints: results on standard output, and everything else on standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use qiyuan_language::{Explain, Language, tr};
use qiyuan_text::{DecodeOptions, Encoding, printable};
use serde::Serialize;

const TICK: Duration = Duration::from_millis(200);

pub struct Console {
    pub language: Language,
    /// What `--lang` said, which also overrides the settings.
    pub language_flag: Option<Language>,
    /// What `--encoding` said, and the language's hint for a guess.
    pub decoding: DecodeOptions,
}

impl Console {
    pub fn new(language_flag: Option<Language>, encoding: Option<&'static Encoding>) -> Console {
        let language = language_flag.unwrap_or_else(Language::system);
        Console { language, language_flag, decoding: DecodeOptions { encoding, country: language.country() } }
    }

    /// Prints a line of the result. Unlike `println!`, it does not panic on a closed pipe.
    pub fn print(&self, line: impl Display) -> io::Result<()> {
        writeln!(io::stdout().lock(), "{}", safe_lines(&line.to_string()))
    }

    pub fn print_json(&self, value: &impl Serialize) -> io::Result<()> {
        // JSON lets the control characters above ASCII's stand as they are, and some terminals obey them.
        let escape = |c: char| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
        let json = serde_json::to_string(value)?;
        let json = if json.contains(char::is_control) { json.chars().map(escape).collect() } else { json };
        writeln!(io::stdout().lock(), "{json}")
    }

    pub fn warn(&self, cause: &str) {
        self.note(&tr!(self.language, "cli-warning", cause = cause));
    }

    /// Prints a line on standard error.
    pub fn note(&self, text: &str) {
        // With standard error closed there is nobody left to tell.
        let _ = writeln!(io::stderr().lock(), "{}", safe_lines(text));
    }

    /// A library's error, in the reader's language.
    pub fn error(&self, cause: &impl Explain) -> anyhow::Error {
        anyhow::Error::msg(cause.explain(self.language))
    }

    /// A bar of `length` steps that shows only on a terminal.
    pub fn progress(&self, length: u64, message: String) -> ProgressBar {
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3}% {eta:>4} {msg}");
        ProgressBar::new(length)
            .with_style(style.expect("a valid template"))
            .with_message(safe_lines(&message))
    }

    /// Shows a bar that fills in so many `milliseconds`, while `work` runs.
    pub fn while_timing<T>(&self, milliseconds: u64, work: impl FnOnce() -> T) -> T {
        let bar = &self.progress(milliseconds, String::new());
        let result = thread::scope(|scope| {
            let (_working, ended) = mpsc::channel::<()>();
            scope.spawn(move || {
                while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                    bar.set_position(bar.elapsed().as_millis() as u64);
                }
            });
            work()
        });
        bar.finish_and_clear();
        result
    }

    /// Reports how a command ended. A reader that closed the pipe has all that it wanted.
    pub fn finish(&self, result: anyhow::Result<()>) -> ExitCode {
        let Err(error) = result else { return ExitCode::SUCCESS };
        let cause = match error.downcast_ref::<io::Error>() {
            Some(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Some(error) => error.explain(self.language),
            None => format!("{error:#}"),
        };
        self.note(&tr!(self.language, "cli-error", cause = cause));
        ExitCode::FAILURE
    }
}

/// Without the control characters that a file, or its name, could aim at the terminal.
fn safe_lines(text: &str) -> String {
    text.split('\n').map(printable).collect::<Vec<_>>().join("\n")
}
