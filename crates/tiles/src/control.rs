use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use web_time::Instant;

/// What long work reports as it goes.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Progress<'a> {
    /// Tables are being built. The last report has `done` equal to `total`.
    Building { done: u64, total: u64 },
    /// This cached file failed its check, and is being rebuilt.
    Damaged(&'a Path),
    /// The tables could not be cached here. They are used all the same.
    NotCached(&'a Path, &'a io::Error),
    /// No solution has fewer moves than this.
    Bound(usize),
}

/// How a solver may work. The default is one thread, with no reports and no way to cancel.
#[derive(Clone, Copy)]
pub struct Control<'a> {
    pub(crate) threads: usize,
    pub(crate) report: &'a (dyn Fn(Progress<'_>) + Sync),
    cancel: &'a AtomicBool,
    deadline: Option<Instant>,
}

impl<'a> Control<'a> {
    /// The work stops soon after `cancel` is set.
    pub fn new(cancel: &'a AtomicBool) -> Control<'a> {
        Control { threads: 1, report: &|_| {}, cancel, deadline: None }
    }

    pub fn threads(self, threads: usize) -> Control<'a> {
        Control { threads: threads.max(1), ..self }
    }

    pub fn reporting(self, report: &'a (dyn Fn(Progress<'_>) + Sync)) -> Control<'a> {
        Control { report, ..self }
    }

    pub(crate) fn until(self, deadline: Instant) -> Control<'a> {
        Control { deadline: Some(deadline), ..self }
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancel.load(Ordering::Relaxed)
    }

    pub(crate) fn should_stop(&self) -> bool {
        self.is_cancelled() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

impl Default for Control<'_> {
    fn default() -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Control::new(&NEVER)
    }
}
