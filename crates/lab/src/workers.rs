//! One job on several threads.

use std::sync::Mutex;
use std::thread;

use anyhow::Result;

/// Runs `work` on each of `threads`, at least one, and waits for them all.
pub fn run(threads: usize, work: impl Fn() -> Result<()> + Sync) -> Result<()> {
    thread::scope(|scope| {
        let workers: Vec<_> = (0..threads.max(1)).map(|_| scope.spawn(&work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("no panic"))
    })
}

/// Gives each of `items` to `work` on one of `threads`. The results are in no order.
pub fn map<T: Send, R: Send>(
    threads: usize,
    items: Vec<T>,
    work: impl Fn(T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let (items, results) = (Mutex::new(items.into_iter()), Mutex::new(Vec::new()));
    run(threads, || {
        while let Some(item) = { items.lock().expect("no panic").next() } {
            let result = work(item)?;
            results.lock().expect("no panic").push(result);
        }
        Ok(())
    })?;
    Ok(results.into_inner().expect("no panic"))
}
