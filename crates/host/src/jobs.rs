//! Slow work, as a request and an answer that can be serialised, so that a thread or a web worker can do it.

use std::any::{Any, type_name};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use web_time::Instant;

use crate::files::Files;
use crate::pending::{Reply, lock};
use crate::programs::Programs;

/// More would heat a laptop for little gain.
const MOST_THREADS: usize = 4;

/// A request. It holds all that the work needs, and shares nothing that can change.
pub trait Job: Serialize + DeserializeOwned + Send + 'static {
    type Answer: Serialize + DeserializeOwned + Send + 'static;

    /// A browser must fetch the library before such a job, and store it afterwards.
    const USES_LIBRARY: bool = false;

    fn run(self, worker: &mut Worker<Self::Answer>) -> Self::Answer;
}

/// What a job can use while it runs.
pub struct Worker<'a, Answer> {
    /// Set once the answer is no longer wanted. A host that cannot set it ends the job from outside.
    pub stop: &'a AtomicBool,
    /// Sends an answer so far, such as the best lines at this depth.
    pub report: &'a (dyn Fn(Answer) + Sync),
    pub cache: &'a mut Cache,
    pub files: &'a dyn Files,
    pub programs: &'a dyn Programs,
    /// How many threads a search may use.
    pub threads: usize,
    /// How many it may use where the player is waiting for nothing else, as in an analysis.
    pub cores: usize,
    began: Instant,
}

impl<Answer> Worker<'_, Answer> {
    pub fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }
}

/// What the jobs of one [`JobQueue`] leave for each other, such as an engine with its hash table.
#[derive(Default)]
pub struct Cache(Option<Box<dyn Any + Send>>);

impl Cache {
    pub fn get_or_insert_with<T: Send + 'static>(&mut self, make: impl FnOnce() -> T) -> &mut T {
        self.0.take_if(|cached| !cached.is::<T>());
        self.0.get_or_insert_with(|| Box::new(make())).downcast_mut().expect("any other type was dropped")
    }
}

/// Jobs that are started in one queue take turns, and share a [`Cache`] that lasts as long as the queue.
#[derive(Clone, Default)]
pub struct JobQueue(Arc<Mutex<Cache>>);

impl JobQueue {
    /// For a host that runs jobs elsewhere, and notes here where that is.
    pub fn with_cache<T>(&self, work: impl FnOnce(&mut Cache) -> T) -> T {
        work(&mut lock(&self.0))
    }
}

/// The parts of a host that go along with a job.
pub struct Tools {
    pub files: Arc<dyn Files>,
    pub programs: Arc<dyn Programs>,
    pub queue: JobQueue,
}

impl Tools {
    /// Waits for the job's turn, and runs `work`.
    pub(crate) fn run<A>(
        &self,
        stop: &AtomicBool,
        report: &(dyn Fn(A) + Sync),
        work: impl FnOnce(&mut Worker<A>) -> A,
    ) -> A {
        let (cache, files, programs) = (&mut lock(&self.queue.0), &*self.files, &*self.programs);
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        // One core is left for drawing.
        let threads = (cores - 1).clamp(1, MOST_THREADS);
        work(&mut Worker { stop, report, cache, files, programs, threads, cores, began: Instant::now() })
    }
}

pub trait Jobs {
    fn start(&self, job: Box<dyn AnyJob>, tools: Tools);

    /// Blocks until a job or the storage may have something new. It is for the program's start and end.
    fn wait(&self);
}

/// A started job of any type. A host runs it in its own memory, or sends its request to a [`JobKind`].
pub trait AnyJob: Send {
    fn name(&self) -> &'static str;
    fn stop(&self) -> Arc<AtomicBool>;
    fn fail(&self, cause: &str);

    /// A panic in the work is passed to [`AnyJob::fail`].
    fn run(self: Box<Self>, tools: &Tools);

    /// As JSON.
    fn request(&self) -> Vec<u8>;
    fn deliver(&self, answer: &[u8], is_last: bool);
}

impl<J: Job> AnyJob for (J, Reply<J::Answer>) {
    fn name(&self) -> &'static str {
        type_name::<J>()
    }

    fn stop(&self) -> Arc<AtomicBool> {
        Arc::clone(self.1.stop())
    }

    fn fail(&self, cause: &str) {
        self.1.fail(cause);
    }

    fn run(self: Box<Self>, tools: &Tools) {
        let (job, reply) = *self;
        let work = || tools.run(reply.stop(), &|so_far| reply.send(so_far, false), |worker| job.run(worker));
        match catch_panic(work) {
            Ok(answer) => reply.send(answer, true),
            Err(cause) => reply.fail(&cause),
        }
    }

    fn request(&self) -> Vec<u8> {
        to_json(&self.0)
    }

    fn deliver(&self, answer: &[u8], is_last: bool) {
        match serde_json::from_slice(answer) {
            Ok(answer) => self.1.send(answer, is_last),
            Err(error) => self.fail(&error.to_string()),
        }
    }
}

/// Takes answers so far, as JSON.
pub(crate) type Report<'a> = &'a (dyn Fn(Vec<u8>) + Sync);

/// The last answer as JSON, or why there is none.
pub(crate) type Served = Result<Vec<u8>, String>;

/// One type of job, as a worker that shares no memory with the game knows it.
#[derive(Clone, Copy)]
pub struct JobKind {
    pub name: fn() -> &'static str,
    pub uses_library: bool,
    /// From the request to the last answer, both as JSON.
    pub serve: fn(&[u8], &Tools, &AtomicBool, Report) -> Served,
}

impl JobKind {
    pub const fn of<J: Job>() -> JobKind {
        JobKind {
            name: type_name::<J>,
            uses_library: J::USES_LIBRARY,
            serve: |request, tools, stop, report| serve(request, tools, stop, report, J::run),
        }
    }
}

pub(crate) fn serve<J: Job>(
    request: &[u8],
    tools: &Tools,
    stop: &AtomicBool,
    report: Report,
    run: impl FnOnce(J, &mut Worker<J::Answer>) -> J::Answer,
) -> Served {
    let job = serde_json::from_slice(request).map_err(|error| error.to_string())?;
    catch_panic(|| to_json(&tools.run(stop, &|so_far| report(to_json(&so_far)), |worker| run(job, worker))))
}

fn to_json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("requests and answers are plain data")
}

fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(work)).map_err(|panic| {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        formatted.or_else(|| panic.downcast_ref::<&str>().copied()).unwrap_or("?").to_owned()
    })
}
