//! One job on several threads.

use std::thread;

use anyhow::Result;

/// Runs `work` on each of `threads`, at least one, and waits for them all.
pub fn run(threads: usize, work: impl Fn() -> Result<()> + Sync) -> Result<()> {
    thread::scope(|scope| {
        let workers: Vec<_> = (0..threads.max(1)).map(|_| scope.spawn(&work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("no panic"))
    })
}
