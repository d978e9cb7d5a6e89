//! A desktop's sound, file dialogs and clipboard.

use eframe::egui::{Context, Ui, ViewportCommand};
use qiyuan_play::{Command, Cue, FileRequest, Files, Tone, message};
use qiyuan_sound::Speaker;

use super::chooser::Chooser;
use crate::platform::Platform;
use crate::scene::Scene;

pub struct Desktop {
    chooser: Chooser,
    speaker: Speaker,
}

impl Desktop {
    pub fn new(creation: &eframe::CreationContext) -> Desktop {
        let mut chooser = Chooser::default();
        // A parent keeps a dialog in front of the window. Elsewhere the dialog's thread would then share the window's
        // connection to the display.
        if cfg!(windows) {
            chooser.blank_dialog = rfd::FileDialog::new().set_parent(creation);
        }
        Desktop { chooser, speaker: Speaker::new() }
    }

    /// With no sound and no real dialog.
    #[cfg(test)]
    pub fn for_tests() -> Desktop {
        let mut chooser = Chooser::default();
        chooser.types_paths = true;
        Desktop { chooser, speaker: Speaker::silent() }
    }
}

impl Platform for Desktop {
    fn play(&self, cue: Cue, volume: u8) {
        self.speaker.play(cue, volume);
    }

    fn choose_file(&mut self, request: FileRequest, context: &Context, files: &dyn Files) {
        self.chooser.begin(request, context, files);
    }

    fn type_path(&mut self, request: FileRequest, files: &dyn Files) {
        self.chooser.begin_typing(request, files);
    }

    fn share(&self, link: String, context: &Context) -> Option<Command> {
        context.copy_text(link);
        Some(Command::Tell(Tone::Info, message!("ui-link-copied")))
    }

    fn control(&self, command: ViewportCommand, context: &Context) {
        context.send_viewport_cmd(command);
    }

    fn has_touch_screen(&self) -> bool {
        false
    }

    fn show(&mut self, ui: &Ui, scene: &Scene) {
        self.chooser.show(ui, scene);
        if let Some(path) =
            ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
        {
            self.chooser.close();
            scene.send(Command::Open(path.into()));
        }
    }
}
