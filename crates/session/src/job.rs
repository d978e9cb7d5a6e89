//! Slow work, off the thread that draws.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use qiyuan_language::tr;

use crate::Message;

const THREAD_NAME: &str = "qiyuan-job";
/// Searches recurse deeply, and only the part of a stack that is used takes memory.
const STACK_BYTES: usize = 16 << 20;

/// Whether this thread runs a job. A panic there becomes a banner and play goes on, so a panic hook should
/// leave the screen alone.
pub fn in_background_job() -> bool {
    thread::current().name() == Some(THREAD_NAME)
}

type Wake = Arc<dyn Fn() + Send + Sync>;

/// Wakes the front end's loop, once the front end has said how.
#[derive(Clone, Default)]
pub(crate) struct Waker(Arc<Mutex<Option<Wake>>>);

impl Waker {
    pub fn set(&self, wake: Wake) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(wake);
    }

    pub fn wake(&self) {
        let wake = self.0.lock().unwrap_or_else(PoisonError::into_inner).clone();
        if let Some(wake) = wake {
            wake();
        }
    }
}

/// Work on a thread of its own. It is cancelled when dropped, and its answer is dropped with it: a game
/// that drops its jobs when the position changes can never be given a stale answer.
pub(crate) struct Job<T> {
    answer: Receiver<Result<T, Message>>,
    worker: Arc<Worker>,
}

/// The working thread's end of a [`Job`].
pub(crate) struct Worker {
    pub stop: AtomicBool,
    waker: Waker,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(waker: &Waker, work: impl FnOnce(&Worker) -> T + Send + 'static) -> Job<T> {
        let (sender, answer) = mpsc::channel();
        let worker = Arc::new(Worker { stop: AtomicBool::new(false), waker: waker.clone() });
        let thread = thread::Builder::new().name(THREAD_NAME.to_owned()).stack_size(STACK_BYTES);
        let spawned = thread.spawn({
            let (worker, sender) = (Arc::clone(&worker), sender.clone());
            move || {
                crate::system::yield_to_drawing();
                let answer = panic::catch_unwind(AssertUnwindSafe(|| work(&worker)));
                if sender.send(answer.map_err(|panic| failure(panic_text(&*panic)))).is_ok() {
                    worker.waker.wake();
                }
            }
        });
        if let Err(error) = spawned {
            let _ = sender.send(Err(failure(error.to_string())));
            waker.wake();
        }
        Job { answer, worker }
    }

    /// Takes the job out of `slot` if it has ended. A panic in the work comes back as a message.
    pub fn finished(slot: &mut Option<Job<T>>) -> Option<Result<T, Message>> {
        let answer = slot.as_ref()?.answer.try_recv().ok()?;
        *slot = None;
        Some(answer)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.worker.stop.store(true, Ordering::Relaxed);
    }
}

fn panic_text(panic: &(dyn Any + Send)) -> String {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    formatted.or_else(|| panic.downcast_ref::<&str>().copied()).unwrap_or("?").to_owned()
}

fn failure(cause: String) -> Message {
    Message::new(move |language| tr!(language, "session-job-failed", cause = cause.as_str()))
}
