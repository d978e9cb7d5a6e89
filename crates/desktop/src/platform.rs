//! What the window needs of the system around it, which is a desktop or a browser.

use eframe::egui::{Context, Ui, ViewportCommand};
use qiyuan_play::{Command, Cue, FileRequest, Files};

use crate::scene::Scene;

pub trait Platform {
    /// `volume` is in percent.
    fn play(&self, cue: Cue, volume: u8);

    /// The answer is sent from a later [`Platform::show`].
    fn choose_file(&mut self, request: FileRequest, context: &Context, files: &dyn Files);

    /// Asks for a typed path, where files have paths.
    fn type_path(&mut self, _request: FileRequest, _files: &dyn Files) {}

    /// Returns what to tell the player now.
    fn share(&self, link: String, context: &Context) -> Option<Command>;

    /// The title, full screen, pasting and closing.
    fn control(&self, command: ViewportCommand, context: &Context);

    /// Whether a finger is the main pointer.
    fn has_touch_screen(&self) -> bool;

    /// Called in each frame, to draw its own sheets and to send what has come from outside, such as a dropped file.
    fn show(&mut self, ui: &Ui, scene: &Scene);
}
