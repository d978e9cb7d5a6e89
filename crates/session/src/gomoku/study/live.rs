//! Searches that show what they have so far.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use qiyuan_engine::Engine;

use crate::context::Context;
use crate::job::Job;

/// More would heat a laptop for little gain.
const MOST_THREADS: usize = 4;

/// One engine for all the searches of an analysis, so that each finds what the one before has learnt. They
/// take turns, and one that is cancelled while it waits never starts.
#[derive(Clone)]
pub(super) struct Analyst(Arc<Mutex<Engine>>);

impl Analyst {
    pub fn new() -> Analyst {
        let mut engine = Engine::new();
        // One core is left for drawing.
        engine.set_threads(
            thread::available_parallelism().map_or(1, |cores| cores.get() - 1).min(MOST_THREADS),
        );
        Analyst(Arc::new(Mutex::new(engine)))
    }

    /// `work` is given the flag that cancels it, and a function to call with each result.
    pub fn start<T: Send + 'static>(
        &self,
        context: &Context,
        work: impl FnOnce(&mut Engine, &AtomicBool, &dyn Fn(T)) + Send + 'static,
    ) -> Live<T> {
        let latest = Arc::new(Mutex::new(None));
        let (engine, slot, waker) = (Arc::clone(&self.0), Arc::clone(&latest), context.waker.clone());
        let job = context.spawn(move |worker| {
            let mut engine = lock(&engine);
            if !worker.stop.load(Relaxed) {
                work(&mut engine, &worker.stop, &|result| {
                    *lock(&slot) = Some(result);
                    waker.wake();
                });
            }
        });
        Live { job: Some(job), latest }
    }
}

/// A job with any number of results. It is cancelled when dropped.
pub(super) struct Live<T> {
    job: Option<Job<()>>,
    latest: Arc<Mutex<Option<T>>>,
}

impl<T> Live<T> {
    /// The newest result since the last call.
    pub fn take(&mut self, context: &mut Context) -> Option<T> {
        context.answer(&mut self.job);
        lock(&self.latest).take()
    }

    /// Whether [`Live::take`] may have more to give.
    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
