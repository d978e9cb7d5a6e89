//! Asking for a file: with the system's dialog, on a thread of its own, or else as a typed path.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Context, Key, TextEdit, Ui};
use qiyuan_language::{Language, tr};
use qiyuan_session::typed_path;

use crate::scene::{Request, Scene};
use crate::widgets;

/// A missing dialog answers just as a cancelled one does, but sooner than any person could.
const TOO_QUICK: Duration = Duration::from_millis(800);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Wanted {
    File,
    Folder,
    /// A file to write, with the path or name to suggest.
    NewFile(PathBuf),
}

/// What to ask for, and what to do with the answer.
pub struct Choice {
    title: String,
    wanted: Wanted,
    filters: Vec<(String, Vec<String>)>,
    typed: bool,
    then: Box<dyn FnOnce(PathBuf) -> Request>,
}

impl Choice {
    pub fn file(title: String, then: impl FnOnce(PathBuf) -> Request + 'static) -> Choice {
        Choice { title, wanted: Wanted::File, filters: Vec::new(), typed: false, then: Box::new(then) }
    }

    pub fn folder(title: String, then: impl FnOnce(PathBuf) -> Request + 'static) -> Choice {
        Choice { wanted: Wanted::Folder, ..Choice::file(title, then) }
    }

    pub fn new_file(
        title: String,
        suggested: impl Into<PathBuf>,
        then: impl FnOnce(PathBuf) -> Request + 'static,
    ) -> Choice {
        Choice { wanted: Wanted::NewFile(suggested.into()), ..Choice::file(title, then) }
    }

    /// Asks for a typed path even where there is a dialog.
    pub fn typed(self) -> Choice {
        Choice { typed: true, ..self }
    }

    /// A name for a new file gets the suggested ending if it has none.
    fn completed(&self, path: &Path) -> PathBuf {
        match &self.wanted {
            Wanted::NewFile(suggested) if path.extension().is_none() && !path.is_dir() => {
                path.with_extension(suggested.extension().unwrap_or_default())
            }
            _ => path.to_owned(),
        }
    }

    /// A kind of file for the dialog to offer.
    pub fn filter(mut self, name: String, extensions: &[&str]) -> Choice {
        self.filters.push((name, extensions.iter().map(|&extension| extension.to_owned()).collect()));
        self
    }
}

#[derive(Default)]
enum State {
    #[default]
    Idle,
    InDialog {
        choice: Choice,
        answer: Receiver<Answer>,
        has_sheet: bool,
    },
    Typing {
        choice: Choice,
        text: String,
        warned_of: Option<PathBuf>,
    },
}

enum Answer {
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
    pub fn begin(&mut self, choice: Choice, context: &Context) {
        if self.types_paths || choice.typed {
            self.begin_typing(choice);
        } else {
            let answer = spawn_dialog(self.blank_dialog.clone(), &choice, context.clone());
            self.state = State::InDialog { answer, choice, has_sheet: true };
        }
    }

    pub fn close(&mut self) {
        self.state = State::Idle;
    }

    fn begin_typing(&mut self, choice: Choice) {
        let text = match &choice.wanted {
            Wanted::NewFile(path) => {
                std::path::absolute(path).unwrap_or_else(|_| path.clone()).display().to_string()
            }
            _ => String::new(),
        };
        self.state = State::Typing { choice, text, warned_of: None };
    }

    /// Acts on the dialog's answer, once there is one.
    fn collect(&mut self, scene: &Scene) {
        let State::InDialog { answer, choice, .. } = &self.state else { return };
        match answer.try_recv() {
            Err(TryRecvError::Empty) => {}
            Ok(Answer::Path(path)) => {
                let whole = choice.completed(&path);
                if whole == path || !whole.exists() {
                    self.finish(scene, whole);
                } else if let Some(choice) = self.take_choice() {
                    // The dialog could not know which file would be replaced.
                    self.state =
                        State::Typing { choice, text: whole.display().to_string(), warned_of: Some(whole) };
                }
            }
            Ok(Answer::Cancelled) => self.state = State::Idle,
            Ok(Answer::NoDialog) | Err(TryRecvError::Disconnected) => self.give_up_dialog(),
        }
    }

    fn give_up_dialog(&mut self) {
        if let Some(choice) = self.take_choice() {
            self.begin_typing(choice);
        }
    }

    /// Keeps the player from changing what is about to be saved, and offers a way past a dialog that hangs.
    fn wait_for_dialog(&mut self, ui: &Ui, language: Language) {
        let State::InDialog { choice, has_sheet: has_sheet @ true, .. } = &mut self.state else { return };
        let mut would_type = false;
        let dismissed = widgets::sheet(ui, language, choice.title.trim_end_matches('…'), 540.0, |ui| {
            widgets::caption(ui, &tr!(language, "window-dialog-open"));
            would_type = widgets::button(ui, &tr!(language, "window-dialog-type")).clicked();
        });
        // The dialog is still open, so its answer still counts.
        *has_sheet = !dismissed;
        if would_type {
            self.give_up_dialog();
        }
    }

    /// Shows a sheet for as long as a path is asked for.
    pub fn show(&mut self, ui: &Ui, scene: &Scene) {
        self.collect(scene);
        self.wait_for_dialog(ui, scene.language);
        let State::Typing { choice, text, warned_of } = &mut self.state else { return };
        let mut chosen = None;
        let dismissed =
            widgets::sheet(ui, scene.language, choice.title.trim_end_matches('…'), 540.0, |ui| {
                chosen = path_form(ui, scene.language, choice, text, warned_of);
            });
        match chosen {
            Some(path) => self.finish(scene, path),
            None if dismissed => self.state = State::Idle,
            None => {}
        }
    }

    fn finish(&mut self, scene: &Scene, path: PathBuf) {
        if let Some(choice) = self.take_choice() {
            scene.request((choice.then)(path));
        }
    }

    fn take_choice(&mut self) -> Option<Choice> {
        match std::mem::take(&mut self.state) {
            State::InDialog { choice, .. } | State::Typing { choice, .. } => Some(choice),
            State::Idle => None,
        }
    }
}

fn spawn_dialog(dialog: rfd::FileDialog, choice: &Choice, context: Context) -> Receiver<Answer> {
    let (sender, answer) = mpsc::channel();
    let (title, wanted, filters) = (choice.title.clone(), choice.wanted.clone(), choice.filters.clone());
    // Without a thread the channel closes, which counts as having no dialog.
    let _ = thread::Builder::new().name("file dialog".to_owned()).spawn(move || {
        let dialog = dialog.set_title(title.trim_end_matches('…'));
        let dialog =
            filters.iter().fold(dialog, |dialog, (name, extensions)| dialog.add_filter(name, extensions));
        let began = Instant::now();
        let path = match wanted {
            Wanted::File => dialog.pick_file(),
            Wanted::Folder => dialog.pick_folder(),
            Wanted::NewFile(path) => {
                let dialog = dialog.set_file_name(path.file_name().unwrap_or_default().to_string_lossy());
                let folder = path.parent().filter(|folder| folder.is_dir());
                folder.into_iter().fold(dialog, rfd::FileDialog::set_directory).save_file()
            }
        };
        let none = if began.elapsed() < TOO_QUICK { Answer::NoDialog } else { Answer::Cancelled };
        let _ = sender.send(path.map_or(none, Answer::Path));
        context.request_repaint();
    });
    answer
}

/// Returns the path once it is confirmed. Writing over a file takes a second confirmation.
fn path_form(
    ui: &mut Ui,
    language: Language,
    choice: &Choice,
    text: &mut String,
    warned_of: &mut Option<PathBuf>,
) -> Option<PathBuf> {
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
    let path = choice.completed(&typed_path(text));
    let (warned, writes) = (warned_of.as_ref() == Some(&path), matches!(choice.wanted, Wanted::NewFile(_)));
    let extensions =
        choice.filters.iter().flat_map(|(_, extensions)| extensions).filter(|extension| *extension != "*");
    let kinds = extensions.map(|extension| format!(".{extension}")).collect::<Vec<_>>().join(" ");
    if warned {
        widgets::paragraph(ui, &tr!(language, "window-path-exists"));
    } else if writes && !kinds.is_empty() {
        widgets::caption(ui, &tr!(language, "window-path-kinds", kinds = kinds));
    } else if !writes {
        widgets::caption(ui, &tr!(language, "window-path-help"));
    }
    let label = match (warned, writes) {
        (true, _) => tr!(language, "window-path-replace"),
        (false, true) => tr!(language, "window-save"),
        (false, false) => tr!(language, "window-path-open"),
    };
    let typed = !path.as_os_str().is_empty();
    let clicked = ui.add_enabled_ui(typed, |ui| widgets::primary_button(ui, &label)).inner.clicked();
    if !typed || !(entered || clicked) {
        return None;
    }
    if writes && !warned && path.is_file() {
        *warned_of = Some(path);
        ui.ctx().request_repaint();
        return None;
    }
    Some(path)
}
