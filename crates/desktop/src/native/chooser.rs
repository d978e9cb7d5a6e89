//! Asking for a file: with the system's dialog, on a thread of its own, or else as a typed path.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Context, Key, TextEdit, Ui};
use qiyuan_app::{PathPrompt, with_extension};
use qiyuan_play::{Effect, FileId, FileRequest, FileWanted, Files, tr};

use crate::scene::Scene;
use crate::widgets;

/// A missing dialog answers just as a cancelled one does, but sooner than any person could.
const TOO_QUICK: Duration = Duration::from_millis(800);

#[derive(Default)]
enum State {
    #[default]
    Idle,
    InDialog {
        request: FileRequest,
        answer: Receiver<DialogAnswer>,
        has_sheet: bool,
    },
    Typing {
        prompt: PathPrompt,
        text: String,
    },
}

enum DialogAnswer {
    Path(PathBuf),
    Cancelled,
    NoDialog,
}

#[derive(Default)]
pub struct Chooser {
    state: State,
    /// Whether to do without the system's dialog.
    pub types_paths: bool,
    /// What each dialog starts from.
    pub blank_dialog: rfd::FileDialog,
}

impl Chooser {
    pub fn begin(&mut self, request: FileRequest, context: &Context, files: &dyn Files) {
        if self.types_paths {
            return self.begin_typing(request, files);
        }
        let answer = spawn_dialog(self.blank_dialog.clone(), &request, context.clone());
        self.state = State::InDialog { request, answer, has_sheet: true };
    }

    pub fn begin_typing(&mut self, request: FileRequest, files: &dyn Files) {
        let text = if let FileWanted::NewFile(file) = &request.wanted {
            files.absolute(file).to_string()
        } else {
            String::new()
        };
        self.state = State::Typing { prompt: PathPrompt::new(request), text };
    }

    pub fn close(&mut self) {
        self.state = State::Idle;
    }

    /// Shows a sheet for as long as a path is asked for.
    pub fn show(&mut self, ui: &Ui, scene: &Scene) {
        self.collect(scene);
        self.wait_for_dialog(ui, scene);
        let State::Typing { prompt, text } = &mut self.state else { return };
        let (title, mut effect) = (prompt.title().to_owned(), None);
        let dismissed = widgets::sheet(ui, scene.language, &title, 540.0, |ui| {
            effect = path_form(ui, scene, prompt, text)
        });
        if dismissed || effect.is_some() {
            self.close();
        }
        effect.into_iter().for_each(|effect| scene.send(effect));
    }

    /// Acts on the dialog's answer, once there is one.
    fn collect(&mut self, scene: &Scene) {
        let State::InDialog { answer, request, .. } = &self.state else { return };
        let files = &*scene.session.host().files;
        match answer.try_recv() {
            Err(TryRecvError::Empty) => {}
            Ok(DialogAnswer::Path(path)) => {
                let picked = FileId::from(path);
                let whole = with_extension(picked.clone(), &request.wanted, files);
                if whole == picked || files.info(&whole).is_err() {
                    scene.send((request.then)(whole));
                    return self.close();
                }
                // The dialog could not know which file would be replaced, so the prompt asks.
                let (mut prompt, text) = (PathPrompt::new(request.clone()), whole.to_string());
                prompt.accept(&text, files);
                self.state = State::Typing { prompt, text };
            }
            Ok(DialogAnswer::Cancelled) => self.close(),
            Ok(DialogAnswer::NoDialog) | Err(TryRecvError::Disconnected) => {
                self.begin_typing(request.clone(), files)
            }
        }
    }

    /// Keeps the player from changing what is about to be saved, and offers a way past a dialog that hangs.
    fn wait_for_dialog(&mut self, ui: &Ui, scene: &Scene) {
        let State::InDialog { request, has_sheet: has_sheet @ true, .. } = &mut self.state else { return };
        let (language, request, mut would_type) = (scene.language, request.clone(), false);
        // The dialog stays open when the sheet is dismissed, so its answer still counts.
        *has_sheet = !widgets::sheet(ui, language, request.title.trim_end_matches('…'), 540.0, |ui| {
            widgets::caption(ui, &tr!(language, "window-dialog-open"));
            would_type = widgets::button(ui, &tr!(language, "window-dialog-type")).clicked();
        });
        if would_type {
            self.begin_typing(request, &*scene.session.host().files);
        }
    }
}

fn spawn_dialog(dialog: rfd::FileDialog, request: &FileRequest, context: Context) -> Receiver<DialogAnswer> {
    let (sender, answer) = mpsc::channel();
    let (title, wanted, mut filters) =
        (request.title.clone(), request.wanted.clone(), request.filters.clone());
    // On macOS all filters are merged and `*` is no wildcard, so only a dialog without any shows every file.
    if cfg!(target_os = "macos") && filters.iter().any(|(_, extensions)| extensions.contains(&"*")) {
        filters.clear();
    }
    // Without a thread the channel closes, which counts as having no dialog.
    let _ = thread::Builder::new().name("file dialog".to_owned()).spawn(move || {
        let dialog = dialog.set_title(title.trim_end_matches('…'));
        let dialog =
            filters.iter().fold(dialog, |dialog, (name, extensions)| dialog.add_filter(name, extensions));
        let began = Instant::now();
        let path = match wanted {
            FileWanted::File => dialog.pick_file(),
            FileWanted::Folder => dialog.pick_folder(),
            FileWanted::NewFile(file) => {
                let path = file.path();
                let dialog = dialog.set_file_name(path.file_name().unwrap_or_default().to_string_lossy());
                let folder = path.parent().filter(|folder| folder.is_dir());
                folder.into_iter().fold(dialog, rfd::FileDialog::set_directory).save_file()
            }
        };
        let none = if began.elapsed() < TOO_QUICK { DialogAnswer::NoDialog } else { DialogAnswer::Cancelled };
        let _ = sender.send(path.map_or(none, DialogAnswer::Path));
        context.request_repaint();
    });
    answer
}

/// Returns what to do once a path is confirmed.
fn path_form(ui: &mut Ui, scene: &Scene, prompt: &mut PathPrompt, text: &mut String) -> Option<Effect> {
    let (language, files) = (scene.language, &*scene.session.host().files);
    let field = widgets::text_field(ui, &tr!(language, "window-path"), text);
    let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
        // Typing then replaces the suggestion.
        let mut state = TextEdit::load_state(ui.ctx(), field.id).unwrap_or_default();
        let ends = [0, text.chars().count()].map(CCursor::new);
        state.cursor.set_char_range(Some(CCursorRange::two(ends[0], ends[1])));
        state.store(ui.ctx(), field.id);
    }
    let label = if prompt.is_warning(text, files) {
        widgets::paragraph(ui, &tr!(language, "window-path-exists"));
        tr!(language, "window-path-replace")
    } else {
        widgets::caption(ui, &prompt.advice(language).unwrap_or_else(|| tr!(language, "window-path-help")));
        if prompt.writes() { tr!(language, "ui-save") } else { tr!(language, "ui-path-open") }
    };
    let clicked =
        ui.add_enabled_ui(!text.trim().is_empty(), |ui| widgets::primary_button(ui, &label)).inner.clicked();
    (entered || clicked).then(|| {
        ui.ctx().request_repaint();
        prompt.accept(text, files)
    })?
}
