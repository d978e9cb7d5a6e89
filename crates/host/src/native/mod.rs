//! The host on a desktop: threads, a disk and child programs.

mod disk;
mod programs;
mod storage;
mod threads;

use std::sync::Arc;

use crate::{Host, SystemClock, Waker};
pub use disk::Disk;
pub use qiyuan_store::Folders;
pub use threads::in_background_job;

/// With no `folders`, settings and games last as long as the host.
pub fn host(folders: Option<&Folders>) -> Host {
    let waker = Waker::default();
    Host {
        clock: Box::new(SystemClock),
        jobs: Box::new(threads::Threads::new(waker.clone())),
        storage: Box::new(storage::DiskStorage::start(folders, waker.clone())),
        files: Arc::new(Disk::new(folders)),
        programs: Arc::new(programs::ChildPrograms),
        site: option_env!("QIYUAN_SITE").filter(|site| !site.is_empty()).unwrap_or("qiyuan:").to_owned(),
        is_browser: false,
        waker,
    }
}
