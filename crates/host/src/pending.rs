//! An answer that is on its way from a job or from the storage.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use qiyuan_language::{Message, message};

/// A panic in a job becomes a banner, and leaves what it locked fit for use.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Wakes the front end's loop, once the front end has said how.
#[derive(Clone, Default)]
pub struct Waker(Arc<WakerState>);

#[derive(Default)]
struct WakerState {
    callback: Mutex<Option<Arc<dyn Fn() + Send + Sync>>>,
    is_woken: Mutex<bool>,
    woken: Condvar,
}

impl Waker {
    pub fn set(&self, wake: impl Fn() + Send + Sync + 'static) {
        *lock(&self.0.callback) = Some(Arc::new(wake));
    }

    pub fn wake(&self) {
        *lock(&self.0.is_woken) = true;
        self.0.woken.notify_all();
        let callback = lock(&self.0.callback).clone();
        if let Some(wake) = callback {
            wake();
        }
    }

    /// Blocks unless there has been a wake since the last call.
    pub fn wait(&self) {
        let woken = self.0.woken.wait_while(lock(&self.0.is_woken), |is_woken| !*is_woken);
        *woken.unwrap_or_else(PoisonError::into_inner) = false;
    }
}

struct Shared<T> {
    stop: Arc<AtomicBool>,
    /// The newest answer that has not been taken, and whether it is the last.
    latest: Mutex<Option<(Result<T, Message>, bool)>>,
}

/// The asking end. Dropping it cancels the work, so a game that drops it when the position changes can never
/// be given a stale answer. The default is waiting for nothing.
pub struct Pending<T>(Option<Arc<Shared<T>>>);

impl<T> Pending<T> {
    pub fn new(waker: &Waker) -> (Pending<T>, Reply<T>) {
        let shared = Arc::new(Shared { stop: Arc::default(), latest: Mutex::new(None) });
        (Pending(Some(Arc::clone(&shared))), Reply { shared, waker: waker.clone() })
    }

    /// Whether [`Pending::take`] has more to give.
    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// The newest answer since the last call, or why there will be none.
    pub fn take(&mut self) -> Option<Result<T, Message>> {
        let (answer, is_last) = lock(&self.0.as_ref()?.latest).take()?;
        if is_last {
            self.0 = None;
        }
        Some(answer)
    }

    pub fn cancel(&mut self) {
        *self = Pending::default();
    }
}

impl<T> Default for Pending<T> {
    fn default() -> Pending<T> {
        Pending(None)
    }
}

impl<T> Drop for Pending<T> {
    fn drop(&mut self) {
        if let Some(shared) = &self.0 {
            shared.stop.store(true, Ordering::Relaxed);
        }
    }
}

/// The answering end.
pub struct Reply<T> {
    shared: Arc<Shared<T>>,
    waker: Waker,
}

impl<T> Reply<T> {
    /// Set once the answer is no longer wanted.
    pub fn stop(&self) -> &Arc<AtomicBool> {
        &self.shared.stop
    }

    pub fn send(&self, answer: T, is_last: bool) {
        self.set(Ok(answer), is_last);
    }

    pub fn fail(&self, cause: &str) {
        self.set(Err(message!("session-job-failed", cause = cause)), true);
    }

    fn set(&self, answer: Result<T, Message>, is_last: bool) {
        *lock(&self.shared.latest) = Some((answer, is_last));
        self.waker.wake();
    }
}
