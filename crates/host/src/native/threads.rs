//! A thread for each job.

use std::sync::mpsc;
use std::thread;

use crate::jobs::{AnyJob, Jobs, Tools};
use crate::pending::Waker;

const THREAD_NAME: &str = "qiyuan-job";
/// Searches recurse deeply, and only the part of a stack that is used takes memory.
const STACK_BYTES: usize = 16 << 20;

/// Whether this thread runs a job. A panic there becomes a banner and play goes on, so a panic hook should
/// leave the screen alone.
pub fn in_background_job() -> bool {
    thread::current().name() == Some(THREAD_NAME)
}

pub struct Threads(Waker);

impl Threads {
    pub fn new(waker: Waker) -> Threads {
        // Left alone, glibc learns to keep freed blocks of up to 32 MB in a pool for each thread. The tables
        // of jobs that have ended would then add up to hundreds of megabytes.
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        // SAFETY: it takes two numbers, and sets an option under the allocator's own lock.
        unsafe {
            libc::mallopt(libc::M_MMAP_THRESHOLD, 512 << 10);
        }
        Threads(waker)
    }
}

impl Jobs for Threads {
    fn start(&self, job: Box<dyn AnyJob>, tools: Tools) {
        // The job is handed over only once there is a thread, so that a failure can still be reported to it.
        let (sender, handed) = mpsc::channel();
        let thread = thread::Builder::new().name(THREAD_NAME.to_owned()).stack_size(STACK_BYTES);
        match thread.spawn(move || handed.recv().map(|job| run(job, &tools))) {
            Ok(_) => drop(sender.send(job)),
            Err(error) => job.fail(&error.to_string()),
        }
    }

    fn wait(&self) {
        self.0.wait();
    }
}

fn run(job: Box<dyn AnyJob>, tools: &Tools) {
    // The thread that draws goes first. The threads and programs that this one starts inherit that.
    #[cfg(target_os = "linux")]
    // SAFETY: it takes a number, and changes only this thread's priority.
    unsafe {
        libc::nice(10);
    }
    job.run(tools);
}
