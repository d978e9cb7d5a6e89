//! Lazy SMP: every thread searches the whole tree, and helps the others by what it leaves in the hash table
//! and the position cache.

use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use super::finding::combine;
use super::{Finding, Memory, RootMove, Searcher};

impl Searcher<'_> {
    /// As [`Searcher::deepen`], helped by a thread for each of `memories`.
    pub fn deepen_with_helpers(
        &mut self,
        moves: Vec<RootMove>,
        memories: &mut [Memory],
        report: impl FnMut(u32, u64, &[RootMove]),
    ) -> Finding {
        let (shared, threads) = (self.shared, memories.len() + 1);
        thread::scope(|scope| {
            let start = |(index, memory)| {
                let (board, moves) = (self.board.clone(), moves.clone());
                // Each thread's depths lie between the others', so that their trees differ.
                let extra_depth = (index + 1) as f32 / threads as f32;
                let help = move || {
                    let mut helper =
                        Searcher { is_helper: true, extra_depth, ..Searcher::new(shared, board, memory) };
                    helper.deepen(moves, |_, _, _| {})
                };
                thread::Builder::new().spawn_scoped(scope, help).ok()
            };
            let helpers: Vec<_> = memories.iter_mut().enumerate().filter_map(start).collect();
            let mut findings = vec![self.deepen(moves, report)];
            shared.finished.store(true, Relaxed);
            findings
                .extend(helpers.into_iter().map(|helper| helper.join().expect("a search does not panic")));
            // Several lines are those that have been reported, which are the first thread's.
            if shared.limits.lines > 1 {
                findings.truncate(1);
            }
            combine(findings)
        })
    }
}
