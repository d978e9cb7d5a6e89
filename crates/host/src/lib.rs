//! All that the program needs of the outside world, as five small traits gathered in a [`Host`].
//!
//! [`native::host`] gives threads, a disk and child programs, and `web/` has a browser's. Tests use
//! `fake::FakeHost`, or mix parts of both.

mod clock;
#[cfg(feature = "fake")]
pub mod fake;
mod files;
mod jobs;
mod library;
#[cfg(not(target_family = "wasm"))]
pub mod native;
mod pending;
mod programs;
mod storage;

use std::sync::Arc;

pub use clock::{Clock, SystemClock};
pub use files::{FileId, FileInfo, Files, Stamp};
pub use jobs::{AnyJob, Cache, Job, JobKind, JobQueue, Jobs, Tools, Worker};
pub use library::SharedLibrary;
pub use pending::{Pending, Reply, Waker};
pub use programs::{ExternalEngine, NoPrograms, Programs};
pub use storage::{DatabaseAccess, Queries, Storage, Which};
/// The standard library's, except in a browser.
pub use web_time::Instant;

pub struct Host {
    pub clock: Box<dyn Clock>,
    pub jobs: Box<dyn Jobs>,
    pub storage: Box<dyn Storage>,
    pub files: Arc<dyn Files>,
    pub programs: Arc<dyn Programs>,
    /// The address that a shared link starts with.
    pub site: String,
    /// A browser runs no other program, knows no paths, and keeps some keys for itself.
    pub is_browser: bool,
    /// Called whenever a job or the storage has something new.
    pub waker: Waker,
}

impl Host {
    pub fn start<J: Job>(&self, job: J, queue: JobQueue) -> Pending<J::Answer> {
        let (pending, reply) = Pending::new(&self.waker);
        let tools = Tools { files: Arc::clone(&self.files), programs: Arc::clone(&self.programs), queue };
        self.jobs.start(Box::new((job, reply)), tools);
        pending
    }
}
