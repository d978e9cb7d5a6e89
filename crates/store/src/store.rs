//! The thread that touches the disk.

use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::held::hold;
use crate::{Change, Database, Error, Event, Fault, Folders};

/// After so long with nothing to do, the database is closed and what has failed is tried again.
const PAUSE: Duration = Duration::from_secs(2);

enum Request {
    Keep(Change),
    Run(Box<dyn FnOnce(&mut Database) + Send>),
}

/// Does what it is asked in the order that it was asked. Only [`Store::close`] waits.
pub struct Store {
    running: Option<(Sender<Request>, JoinHandle<Option<Error>>)>,
}

impl Store {
    /// With no folders, games last until the store is closed. `report` is called on the store's thread.
    pub fn start(folders: Option<&Folders>, report: impl Fn(Event) + Send + 'static) -> io::Result<Store> {
        let (sender, requests) = mpsc::channel();
        let keeper = Keeper {
            database: Database::new(folders, report),
            settings_file: folders.map(Folders::settings_file),
            held: Vec::new(),
            failure: None,
        };
        let thread =
            thread::Builder::new().name("qiyuan-store".to_owned()).spawn(|| keeper.serve(requests))?;
        Ok(Store { running: Some((sender, thread)) })
    }

    pub fn keep(&self, change: Change) {
        self.send(Request::Keep(change));
    }

    /// Runs `task` on the store's thread, after all the changes so far.
    pub fn run(&self, task: impl FnOnce(&mut Database) + Send + 'static) {
        self.send(Request::Run(Box::new(task)));
    }

    /// Waits until everything is written, and returns the reason if something could not be.
    pub fn close(&mut self) -> Option<Error> {
        let (sender, thread) = self.running.take()?;
        drop(sender);
        thread.join().unwrap_or_else(|_| Some(stopped()))
    }

    fn send(&self, request: Request) {
        if let Some((sender, _)) = &self.running {
            // A thread that has stopped has reported it.
            let _ = sender.send(request);
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.close();
    }
}

struct Keeper {
    database: Database,
    settings_file: Option<PathBuf>,
    /// Not yet written, the oldest first.
    held: Vec<Change>,
    failure: Option<Error>,
}

impl Keeper {
    fn serve(mut self, requests: Receiver<Request>) -> Option<Error> {
        loop {
            let first = match requests.recv_timeout(PAUSE) {
                Ok(request) => Some(request),
                Err(RecvTimeoutError::Timeout) => {
                    self.database.rest();
                    if self.held.is_empty() { requests.recv().ok() } else { None }
                }
                Err(RecvTimeoutError::Disconnected) => break,
            };
            // When moves come faster than the disk takes them, only the latest state is written.
            for request in first.into_iter().chain(requests.try_iter()) {
                match request {
                    Request::Keep(change) => hold(&mut self.held, change),
                    Request::Run(task) => {
                        self.flush();
                        task(&mut self.database);
                    }
                }
            }
            self.flush();
        }
        self.flush();
        self.failure.take()
    }

    fn flush(&mut self) {
        // After a failure, later changes to the same file wait their turn.
        let (mut games, mut settings) = (Ok(()), Ok(()));
        for change in std::mem::take(&mut self.held) {
            let outcome = if matches!(change, Change::Settings(_)) { &mut settings } else { &mut games };
            if outcome.is_ok() {
                *outcome = self.write(&change);
            }
            if outcome.is_err() {
                self.held.push(change);
            }
        }
        let failure = games.and(settings).err();
        if failure != self.failure {
            (self.database.report)(failure.clone().map_or(Event::Recovered, Event::Failing));
            self.failure = failure;
        }
    }

    fn write(&mut self, change: &Change) -> Result<(), Error> {
        match (change, &self.settings_file) {
            (Change::Settings(changes), Some(path)) => changes.write(path, &self.database.report),
            _ => self.database.apply(change),
        }
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        if thread::panicking() {
            (self.database.report)(Event::Failing(stopped()));
        }
    }
}

fn stopped() -> Error {
    Error { path: PathBuf::new(), fault: Fault::Other("the thread that saves has stopped".to_owned()) }
}
