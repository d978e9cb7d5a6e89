//! Qiyuan in a terminal. [`run`] draws a [`Session`], and turns keys and clicks into its commands.
//!
//! | module | job |
//! |---|---|
//! | `device` | takes over the real terminal, reads it, and gives it back |
//! | `app` | sends each key or click to the open dialog, the screen or the game |
//! | `bars` | the tabs above, and the banners and keys below |
//! | `canvas`, `widths`, `palette` | drawing that lines up on any terminal |
//! | `panels` | forms, the menu, records, collections and the path prompt |
//! | `view` | what a game provides, and the list of games |

mod app;
mod bars;
mod canvas;
mod device;
mod gomoku;
mod input;
mod maze;
mod palette;
mod panels;
mod shortcuts;
#[cfg(test)]
mod tests;
mod tiles;
mod view;
mod widths;

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use qiyuan_language::tr;
use qiyuan_session::{Cue, Session};
use qiyuan_sound::{Sound, Speaker};

use app::App;
use device::{Device, Wake};

/// Plays until the player quits. The terminal is as it was afterwards, even after a panic.
pub fn run(session: &mut Session) -> io::Result<()> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err(io::Error::other(tr!(session.language(), "terminal-none")));
    }
    let (sender, wakes) = mpsc::channel();
    let mut device = Device::take_over(&sender)?;
    session.set_waker(move || sender.send(Wake::Session).unwrap_or_default());
    let mut app = App::new(device.widths);
    let speaker = Speaker::new();
    loop {
        session.poll(Instant::now());
        for cue in session.take_cues() {
            speaker.play(sound(cue), session.settings().volume);
        }
        device.set_title(session.title())?;
        device.terminal.draw(|frame| app.draw(frame, session))?;
        // All that has piled up is handled before the next picture, so a slow terminal never lags behind.
        for wake in wait(&wakes, session.next_wake()).into_iter().chain(wakes.try_iter()) {
            match wake {
                Wake::Input(event) => app.handle(event?, session, Instant::now()),
                Wake::Session => {}
                Wake::Stop => return Ok(()),
            }
            if let Some(text) = app.take_copied() {
                device.copy(&text)?;
            }
            if app.has_quit() {
                return Ok(());
            }
        }
    }
}

fn wait(wakes: &Receiver<Wake>, until: Option<Instant>) -> Option<Wake> {
    match until {
        Some(until) => wakes.recv_timeout(until.saturating_duration_since(Instant::now())).ok(),
        None => wakes.recv().ok(),
    }
}

fn sound(cue: Cue) -> Sound {
    match cue {
        Cue::Stone => Sound::Stone,
        Cue::Slide => Sound::Slide,
        Cue::Bump => Sound::Bump,
        Cue::Win => Sound::Win,
    }
}
