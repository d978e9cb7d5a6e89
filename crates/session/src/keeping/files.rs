//! Open, Save and the clipboard, for whichever game is on screen.

use std::path::{self, Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::UNIX_EPOCH;
use std::{fs, io};

use qiyuan_language::{Explain, tr};
use qiyuan_store::{Change, Database, Event, Slot};
use serde::{Deserialize, Serialize};

use super::opening::Origin;
use super::{Arrival, Exported, OWN_EXTENSION, describe, failure, opening};
use crate::job::Job;
use crate::{Collection, GameKind, Message, RecordId, Records, Screen, Session, Tone};

/// Of the warnings about one file, so many become banners.
const MOST_WARNINGS: usize = 3;

/// The file that a game came from, or was saved to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FileLink {
    pub path: PathBuf,
    /// Whether Save may write to it.
    pub is_document: bool,
    /// The sheet's number of edits when the file was read or written.
    pub edits: u64,
    /// How the file was then.
    stamp: Option<Stamp>,
}

impl FileLink {
    /// `None` for a path that is not Unicode, which JSON cannot hold.
    pub fn to(path: &Path) -> Option<FileLink> {
        let path = path::absolute(path).ok().filter(|path| path.to_str().is_some())?;
        Some(FileLink { stamp: stamp(&path), path, is_document: false, edits: 0 })
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }
}

/// A file's length and time of change.
type Stamp = (u64, u64);

fn stamp(path: &Path) -> Option<Stamp> {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.len(), metadata.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.as_micros() as u64))
}

pub(super) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// What the store's thread tells the session.
pub(crate) enum Report {
    Event(Event),
    RecentFiles(Vec<PathBuf>),
    Written { path: PathBuf, game: Option<(GameKind, Slot, u64)>, outcome: Result<Written, Message> },
}

pub(crate) struct Written {
    document: Option<FileLink>,
    warnings: Vec<Message>,
}

/// What must hold of a file before it is written over.
enum Overwrite {
    Always,
    Never,
    /// Nothing else has changed it since it had this stamp.
    Unchanged(Option<Stamp>),
}

#[derive(Default)]
pub(crate) struct Filing {
    opening: Option<Job<Result<Arrival, Message>>>,
    /// How many files are being written.
    writing: usize,
    /// The game that was written last and its file's stamp, which a second Save may need before its sheet has it.
    last_written: Arc<Mutex<Option<(Slot, Stamp)>>>,
    recent: Vec<PathBuf>,
    pub collection: Option<Collection>,
}

impl Session {
    /// Where [`Command::Save`](crate::Command::Save) writes. With `None`, ask for a path instead.
    pub fn save_target(&self) -> Option<&Path> {
        self.file().filter(|file| file.is_document).map(|file| file.path.as_path())
    }

    /// What a Save dialog should offer. It is never a file that saving would take something from.
    pub fn suggested_path(&self) -> PathBuf {
        let usual = self.save_extensions()[0];
        match self.file() {
            Some(file) if file.is_document => file.path.clone(),
            Some(file) if extension(&file.path) != usual => file.path.with_extension(usual),
            file => {
                let time = chrono::Local::now().format("%Y-%m-%d-%H%M%S");
                let near = file.map(|file| &file.path).or(self.filing.recent.first());
                let folder = near.and_then(|path| path.parent()).unwrap_or(Path::new(""));
                folder.join(format!("{}-{time}.{usual}", self.active().name()))
            }
        }
    }

    /// What the game on screen can be saved as, the usual one first.
    pub fn save_extensions(&self) -> &'static [&'static str] {
        self.active().handler().saves
    }

    /// For an Open dialog's filter.
    pub fn open_extensions() -> Vec<&'static str> {
        let games = GameKind::ALL.iter().flat_map(|kind| kind.handler().opens);
        let mut all: Vec<&str> = games.copied().chain([OWN_EXTENSION]).collect();
        all.sort_unstable();
        all.dedup();
        all
    }

    /// For the window or the terminal: the file, marked if it lacks edits, then the game and the program.
    pub fn title(&self) -> String {
        let language = self.language();
        let title = tr!(language, "keep-title", game = self.active().explain(language));
        match self.tables.get(self.active()).sheet().and_then(|sheet| Some((sheet, sheet.file.as_ref()?))) {
            Some((sheet, file)) => {
                let mark = if sheet.is_unsaved() { "*" } else { "" };
                format!("{}{mark} – {title}", crate::notice::printable(&file.name()))
            }
            None => title,
        }
    }

    /// The position on screen, as text for the clipboard.
    pub fn copy(&self) -> Option<String> {
        self.tables.get(self.active()).copy()
    }

    /// The newest first.
    pub fn recent_files(&self) -> &[PathBuf] {
        &self.filing.recent
    }

    /// What [`Screen::Collection`] shows. It stays while a game from it is on screen.
    pub fn collection(&self) -> Option<&Collection> {
        self.filing.collection.as_ref()
    }

    /// Whether a file is being opened or written.
    pub fn is_busy(&self) -> bool {
        self.filing.opening.is_some() || self.filing.writing > 0
    }

    /// Opens a file and waits for it, for a command line that has nothing to draw yet.
    pub fn open_now(&mut self, path: &Path) -> Result<(), Message> {
        opening::open(path, self.settings()).map(|arrival| self.receive(arrival))
    }

    /// The same for a position or a game given as text.
    pub fn paste_now(&mut self, text: &str) -> Result<(), Message> {
        opening::paste(text, self.settings()).map(|arrival| self.receive(arrival))
    }

    fn file(&self) -> Option<&FileLink> {
        self.tables.get(self.active()).sheet()?.file.as_ref()
    }

    pub(crate) fn open(&mut self, path: PathBuf) {
        let settings = self.settings().clone();
        self.filing.opening = Some(self.context.spawn(move |_| opening::open(&path, &settings)));
    }

    pub(crate) fn paste(&mut self, text: String) {
        let settings = self.settings().clone();
        self.filing.opening = Some(self.context.spawn(move |_| opening::paste(&text, &settings)));
    }

    pub(crate) fn open_from_collection(&mut self, row: usize) {
        if let Some(read) = self.collection().and_then(|collection| collection.reader(row, self.settings())) {
            self.filing.opening = Some(self.context.spawn(|_| read()));
        }
    }

    pub(crate) fn reopen(&mut self, id: RecordId) {
        let (slot, settings) = (Slot::default(), self.settings().clone());
        self.filing.opening = Some(self.context.query(
            move |database| database.reopen(id.0, slot),
            move |saved| {
                let gone = || Message::new(|language| tr!(language, "keep-record-gone"));
                let saved = saved.map_err(failure).and_then(|saved| saved.ok_or_else(gone));
                saved.and_then(|saved| opening::reopen(saved, Origin::Database(slot), &settings)).map_err(
                    |cause| {
                        Message::new(move |language| {
                            tr!(language, "keep-not-reopened", cause = cause.explain(language))
                        })
                    },
                )
            },
        ));
    }

    pub(crate) fn save(&mut self) {
        match self.file().filter(|file| file.is_document).cloned() {
            Some(file) => self.write_game(file.path, Overwrite::Unchanged(file.stamp)),
            None => self.tell(Tone::Info, Message::new(|language| tr!(language, "keep-no-file-yet"))),
        }
    }

    pub(crate) fn save_as(&mut self, mut path: PathBuf) {
        let given = extension(&path);
        if given == OWN_EXTENSION || self.save_extensions().contains(&given.as_str()) {
            self.write_game(path, Overwrite::Always);
        } else if path.is_dir() || path.file_name().is_none() {
            self.tell(
                Tone::Error,
                not_saved(&path, Message::of(io::Error::from(io::ErrorKind::IsADirectory))),
            );
        } else {
            // Nobody was asked about a file of this longer name.
            path.add_extension(self.save_extensions()[0]);
            self.write_game(path, Overwrite::Never);
        }
    }

    fn write_game(&mut self, path: PathBuf, overwrite: Overwrite) {
        let table = self.tables.get(self.active());
        if let Some((sheet, export)) = table.sheet().zip(table.export(&extension(&path))) {
            let (game, language) = ((self.active(), sheet.slot, sheet.edits), self.language());
            self.write(path, overwrite, Some(game), move |_| export(language));
        }
    }

    pub(crate) fn export_records(&mut self, path: PathBuf) {
        self.write(path, Overwrite::Always, None, |database| {
            let records = Records::new(database.entries().map_err(failure)?);
            Ok(Exported { bytes: records.csv(), is_document: false, warnings: Vec::new() })
        });
    }

    /// On the store's thread, so that writes keep their order and closing waits for them.
    fn write(
        &mut self,
        path: PathBuf,
        overwrite: Overwrite,
        game: Option<(GameKind, Slot, u64)>,
        export: impl FnOnce(&mut Database) -> Result<Exported, Message> + Send + 'static,
    ) {
        self.filing.writing += 1;
        let reporter = self.context.reporter.clone();
        let last_written = Arc::clone(&self.filing.last_written);
        self.context.store.run(move |database| {
            let mut last_written = last_written.lock().unwrap_or_else(PoisonError::into_inner);
            let current = || game.map(|(_, slot, _)| slot).zip(stamp(&path));
            let outcome = export(database).and_then(|exported| {
                let is_own = matches!(overwrite, Overwrite::Unchanged(_)) && *last_written == current();
                write(&path, if is_own { &Overwrite::Always } else { &overwrite }, exported)
            });
            if outcome.as_ref().is_ok_and(|written| written.document.is_some()) {
                *last_written = current();
            }
            reporter.send(Report::Written { path, game, outcome });
        });
    }

    pub(crate) fn clear_recent_files(&mut self) {
        self.change_recent_files(Change::NoRecentFiles);
        self.filing.recent.clear();
    }

    fn change_recent_files(&self, change: Change) {
        self.context.store.keep(change);
        self.fetch_recent_files();
    }

    pub(crate) fn fetch_recent_files(&self) {
        let reporter = self.context.reporter.clone();
        self.context.store.run(move |database| {
            if let Ok(files) = database.recent_files() {
                reporter.send(Report::RecentFiles(files));
            }
        });
    }

    /// Collects what has been opened, and what the store has to say.
    pub(crate) fn poll_files(&mut self) {
        match self.context.answer(&mut self.filing.opening) {
            Some(Ok(arrival)) => self.receive(arrival),
            Some(Err(cause)) => self.tell(Tone::Error, cause),
            None => {}
        }
        while let Ok(report) = self.context.reports.try_recv() {
            self.hear(report);
        }
    }

    /// Waits for the files that are being written, and returns the last failure.
    pub(crate) fn await_writes(&mut self) -> Option<Message> {
        if self.filing.writing == 0 {
            return None;
        }
        let (reached, end_of_queue) = mpsc::channel::<()>();
        self.context.store.run(move |_| drop(reached));
        let _ = end_of_queue.recv();
        let mut failed = None;
        while let Ok(report) = self.context.reports.try_recv() {
            if let Report::Written { path, outcome: Err(cause), .. } = &report {
                failed = Some(not_saved(path, cause.clone()));
            }
            self.hear(report);
        }
        failed
    }

    fn receive(&mut self, arrival: Arrival) {
        self.context.notices.clear_latest();
        if let Some(file) = &arrival.file {
            self.change_recent_files(Change::RecentFile(file.path.clone()));
        }
        self.switch(arrival.kind);
        if let Some(collection) =
            self.tables.get_mut(arrival.kind).receive(arrival.found, arrival.file, &mut self.context)
        {
            self.filing.collection = Some(collection);
            self.show(Screen::Collection);
        }
        self.warn(arrival.warnings);
    }

    fn hear(&mut self, report: Report) {
        match report {
            Report::Event(event @ Event::Failing(_)) => {
                self.context.notices.set_trouble(Some(describe(event)))
            }
            Report::Event(event @ Event::Recovered) => {
                self.context.notices.set_trouble(None);
                self.tell(Tone::Info, describe(event));
            }
            Report::Event(event) => {
                if let Event::DatabaseSetAside { .. } = event {
                    GameKind::ALL.iter().for_each(|&kind| self.tables.get_mut(kind).keep_anew());
                }
                self.context.notices.post(describe(event));
            }
            Report::RecentFiles(files) => self.filing.recent = files,
            Report::Written { path, game, outcome } => {
                self.filing.writing -= 1;
                match outcome {
                    Ok(written) => self.note_written(&path, game, written),
                    Err(cause) => self.tell(Tone::Error, not_saved(&path, cause)),
                }
            }
        }
    }

    fn note_written(&mut self, path: &Path, game: Option<(GameKind, Slot, u64)>, written: Written) {
        if let Some(((kind, slot, edits), file)) = game.zip(written.document) {
            self.change_recent_files(Change::RecentFile(file.path.clone()));
            self.tables.get_mut(kind).link(slot, FileLink { is_document: true, edits, ..file });
        }
        let file = path.display().to_string();
        self.tell(
            Tone::Info,
            Message::new(move |language| tr!(language, "keep-saved", file = file.as_str())),
        );
        self.warn(written.warnings);
    }

    fn warn(&mut self, mut warnings: Vec<Message>) {
        if warnings.len() > MOST_WARNINGS {
            let count = warnings.drain(MOST_WARNINGS - 1..).count();
            warnings.push(Message::new(move |language| tr!(language, "keep-more-warnings", count = count)));
        }
        warnings.into_iter().for_each(|warning| self.context.notices.add_warning(warning));
    }
}

fn write(path: &Path, overwrite: &Overwrite, exported: Exported) -> Result<Written, Message> {
    match (overwrite, stamp(path)) {
        (Overwrite::Never, Some(_)) => {
            return Err(Message::new(|language| tr!(language, "keep-file-exists")));
        }
        (Overwrite::Unchanged(then), now @ Some(_)) if now != *then => {
            return Err(Message::new(|language| tr!(language, "keep-file-changed")));
        }
        _ => qiyuan_store::write_whole(path, &exported.bytes).map_err(Message::of)?,
    }
    let document = FileLink::to(path).filter(|_| exported.is_document);
    Ok(Written { document, warnings: exported.warnings })
}

fn not_saved(path: &Path, cause: Message) -> Message {
    let file = path.display().to_string();
    Message::new(move |language| {
        tr!(language, "keep-not-saved", file = file.as_str(), cause = cause.explain(language))
    })
}
