//! A host for tests. Time passes only when it is told to, jobs run only when they are told to, and files and
//! storage are in memory. Every request and answer goes through JSON, as it would for a web worker.

use std::any::type_name;
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashMap, VecDeque};
use std::io::{self, ErrorKind};
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use chrono::{DateTime, FixedOffset, Utc};
use qiyuan_store::{Change, Database, Error, Event};
use serde_json::Value as Json;
use web_time::Instant;

use crate::jobs::{self, Report, Served};

use crate::pending::lock;
use crate::{AnyJob, Clock, DatabaseAccess, FileId, FileInfo, Files, Host, Job, JobKind, Jobs};
use crate::{NoPrograms, Pending, SharedLibrary, Storage, Tools, Waker, Worker};

type Serve = Rc<dyn Fn(&[u8], &Tools, &AtomicBool, Report) -> Served>;

/// The test's handle. Its clones, and the hosts made from it, share one clock, one storage and one set of files.
#[derive(Clone)]
pub struct FakeHost(Rc<State>);

struct State {
    now: Cell<Instant>,
    servers: RefCell<HashMap<&'static str, Serve>>,
    waiting: RefCell<VecDeque<(Box<dyn AnyJob>, Tools)>>,
    database: RefCell<Database>,
    settings: RefCell<Json>,
    files: Arc<MemoryFiles>,
}

impl FakeHost {
    /// A job that is not among `jobs` fails the test, as it would fail in a worker.
    pub fn new(jobs: impl IntoIterator<Item = JobKind>) -> FakeHost {
        FakeHost(Rc::new(State {
            now: Cell::new(Instant::now()),
            servers: RefCell::new(
                jobs.into_iter().map(|job| ((job.name)(), Rc::new(job.serve) as Serve)).collect(),
            ),
            waiting: RefCell::default(),
            database: RefCell::new(Database::new(None, drop)),
            settings: RefCell::default(),
            files: Arc::default(),
        }))
    }

    /// A second call is as a restart, or another instance.
    pub fn host(&self) -> Host {
        Host {
            clock: Box::new(self.clone()),
            jobs: Box::new(self.clone()),
            storage: Box::new(self.clone()),
            files: self.0.files.clone(),
            programs: Arc::new(NoPrograms),
            site: "https://example.org/qiyuan/".to_owned(),
            is_browser: false,
            waker: Waker::default(),
        }
    }

    /// Makes a file, and the folders that it is in.
    pub fn write(&self, file: impl Into<FileId>, bytes: impl AsRef<[u8]>) -> FileId {
        let file = self.0.files.absolute(&file.into());
        self.0.files.put(file.clone(), bytes.as_ref());
        file
    }

    pub fn read(&self, file: impl Into<FileId>) -> Option<Vec<u8>> {
        self.0.files.read_start(&file.into(), u64::MAX).ok()
    }

    #[track_caller]
    pub fn read_text(&self, file: impl Into<FileId>) -> String {
        String::from_utf8_lossy(&self.read(file).expect("the file was written")).into_owned()
    }

    pub fn pass(&self, time: Duration) {
        self.0.now.set(self.0.now.get() + time);
    }

    /// From now on, `run` answers the jobs of this type.
    pub fn script<J: Job>(&self, run: impl Fn(J, &mut Worker<J::Answer>) -> J::Answer + 'static) {
        let serve: Serve =
            Rc::new(move |request, tools, stop, report| jobs::serve(request, tools, stop, report, &run));
        self.0.servers.borrow_mut().insert(type_name::<J>(), serve);
    }

    /// How many jobs of this type wait to be run, and are still wanted.
    pub fn waiting<J: Job>(&self) -> usize {
        let is_wanted =
            |job: &dyn AnyJob| job.name() == type_name::<J>() && !job.stop().load(Ordering::Relaxed);
        self.0.waiting.borrow().iter().filter(|(job, _)| is_wanted(&**job)).count()
    }

    /// Runs the job that has waited longest, unless it was cancelled. Returns whether there was one.
    pub fn run_job(&self) -> bool {
        let Some((job, tools)) = self.0.waiting.borrow_mut().pop_front() else { return false };
        let serve = self.0.servers.borrow().get(job.name()).cloned();
        let serve = serve.unwrap_or_else(|| panic!("no game lists the job {}", job.name()));
        if !job.stop().load(Ordering::Relaxed) {
            let (request, stop, job) = (job.request(), job.stop(), Mutex::new(job));
            match serve(&request, &tools, &stop, &|so_far| lock(&job).deliver(&so_far, false)) {
                Ok(answer) => lock(&job).deliver(&answer, true),
                Err(cause) => lock(&job).fail(&cause),
            }
        }
        true
    }
}

impl Clock for FakeHost {
    fn now(&self) -> Instant {
        self.0.now.get()
    }

    fn date(&self) -> DateTime<Utc> {
        "2025-06-01T12:00:00Z".parse().expect("a date")
    }

    fn local(&self, date: DateTime<Utc>) -> DateTime<FixedOffset> {
        date.fixed_offset()
    }
}

impl Jobs for FakeHost {
    fn start(&self, job: Box<dyn AnyJob>, tools: Tools) {
        self.0.waiting.borrow_mut().push_back((job, tools));
    }

    fn wait(&self) {
        self.run_job();
    }
}

impl DatabaseAccess for FakeHost {
    fn ask<T: Send + 'static>(&self, query: impl FnOnce(&mut Database) -> T + Send + 'static) -> Pending<T> {
        let (pending, reply) = Pending::new(&Waker::default());
        reply.send(query(&mut self.0.database.borrow_mut()), true);
        pending
    }
}

impl Storage for FakeHost {
    fn read_settings(&self, defaults: Json, is_valid: &dyn Fn(&Json) -> bool) -> Json {
        qiyuan_store::overlay_settings(defaults, self.0.settings.borrow().clone(), is_valid)
    }

    fn keep(&self, change: Change) {
        match change {
            Change::Settings(changes) => changes.apply_to(&mut self.0.settings.borrow_mut()),
            change => self.0.database.borrow_mut().apply(&change).expect("memory takes any write"),
        }
    }

    fn take_events(&self) -> Vec<Event> {
        Vec::new()
    }

    fn close(&self) -> Option<Error> {
        None
    }
}

/// Each file's bytes, and how often it was written. A folder exists while there is a file in it.
#[derive(Default)]
struct MemoryFiles(Mutex<BTreeMap<FileId, (Vec<u8>, u64)>>, SharedLibrary);

impl MemoryFiles {
    fn put(&self, file: FileId, bytes: &[u8]) {
        let mut files = lock(&self.0);
        let written = files.entry(file).or_default();
        *written = (bytes.to_vec(), written.1 + 1);
    }
}

impl Files for MemoryFiles {
    fn absolute(&self, file: &FileId) -> FileId {
        std::path::Path::new("/").join(file.path()).into()
    }

    fn info(&self, file: &FileId) -> io::Result<FileInfo> {
        let (files, file) = (lock(&self.0), self.absolute(file));
        let is_folder = files.keys().any(|other| *other != file && other.path().starts_with(file.path()));
        let stamp = files.get(&file).map(|(bytes, writes)| (bytes.len() as u64, *writes));
        Ok(FileInfo { is_folder, stamp: stamp.or(is_folder.then_some((0, 0))).ok_or(ErrorKind::NotFound)? })
    }

    fn list(&self, folder: &FileId, limit: usize) -> io::Result<Vec<(FileId, bool)>> {
        let inside = self.absolute(folder);
        let entry = |file: &FileId| {
            let mut names = file.path().strip_prefix(inside.path()).ok()?.iter();
            Some((folder.path().join(names.next()?).into(), names.next().is_some()))
        };
        let entries: BTreeMap<FileId, bool> = lock(&self.0).keys().filter_map(entry).collect();
        Ok(entries.into_iter().take(limit).collect())
    }

    fn read_start(&self, file: &FileId, limit: u64) -> io::Result<Vec<u8>> {
        let files = lock(&self.0);
        let (bytes, _) = files.get(&self.absolute(file)).ok_or(ErrorKind::NotFound)?;
        Ok(bytes[..bytes.len().min(limit as usize)].to_vec())
    }

    fn write(&self, file: &FileId, bytes: &[u8]) -> io::Result<()> {
        if self.is_folder(file) {
            return Err(ErrorKind::IsADirectory.into());
        }
        let file = self.absolute(file);
        file.path()
            .parent()
            .filter(|folder| folder.parent().is_some())
            .map(|folder| self.info(&folder.into()))
            .transpose()?;
        self.put(file, bytes);
        Ok(())
    }

    fn cache_folder(&self) -> Option<FileId> {
        None
    }

    fn library(&self) -> &SharedLibrary {
        &self.1
    }
}
