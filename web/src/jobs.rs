//! The page's end of the jobs, which run in workers.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::sync::atomic::Ordering;

use qiyuan_host::{AnyJob, Jobs, Tools};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./jobs.js")]
extern "C" {
    #[wasm_bindgen(js_name = startJob)]
    fn start_job(id: u32, queue: u32, name: &str, request: Vec<u8>);
    #[wasm_bindgen(js_name = cancelJob)]
    fn cancel_job(id: u32);
    #[wasm_bindgen(js_name = endQueue)]
    fn end_queue(queue: u32);
}

/// The tools hold the job's queue, which must last as long as the job.
type Running = (Box<dyn AnyJob>, Tools);

thread_local! {
    static RUNNING: RefCell<HashMap<u32, Running>> = RefCell::default();
    static LAST_ID: Cell<u32> = const { Cell::new(0) };
}

fn new_id() -> u32 {
    LAST_ID.set(LAST_ID.get() + 1);
    LAST_ID.get()
}

/// In the page, this is all that a queue's cache holds. The real one is in the queue's worker.
struct QueueId(u32);

impl Drop for QueueId {
    fn drop(&mut self) {
        end_queue(self.0);
    }
}

pub struct Workers;

impl Jobs for Workers {
    fn start(&self, job: Box<dyn AnyJob>, tools: Tools) {
        let (id, queue) =
            (new_id(), tools.queue.with_cache(|cache| cache.get_or_insert_with(|| QueueId(new_id())).0));
        start_job(id, queue, job.name(), job.request());
        RUNNING.with_borrow_mut(|running| running.insert(id, (job, tools)));
    }

    fn wait(&self) {
        unreachable!("a page cannot wait, and its session is never closed");
    }
}

/// Ends the jobs whose answers have been dropped.
pub fn cancel_unwanted() {
    RUNNING.with_borrow_mut(|running| {
        running
            .extract_if(|_, (job, _)| job.stop().load(Ordering::Relaxed))
            .for_each(|(id, _)| cancel_job(id));
    });
}

#[wasm_bindgen(js_name = deliverAnswer)]
pub fn deliver_answer(id: u32, answer: &[u8], is_last: bool) {
    RUNNING.with_borrow_mut(|running| {
        running.get(&id).into_iter().for_each(|(job, _)| job.deliver(answer, is_last));
        if is_last {
            running.remove(&id);
        }
    });
}

#[wasm_bindgen(js_name = failJob)]
pub fn fail_job(id: u32, cause: &str) {
    RUNNING.with_borrow_mut(|running| running.remove(&id)).into_iter().for_each(|(job, _)| job.fail(cause));
}
