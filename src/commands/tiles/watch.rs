//! Shows how a solver is getting on, and lets Ctrl+C stop it.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, Once, OnceLock};

use qiyuan_language::{Explain, tr};
use qiyuan_tiles::{Control, Progress};

use crate::console::Console;
use crate::files::INTERRUPTED;

static CANCEL: AtomicBool = AtomicBool::new(false);
/// Held while a solver works. Ctrl+C waits for it, so that no table is left half written.
static WORKING: Mutex<()> = Mutex::new(());

/// Runs `solve`, and ends the program if it was interrupted.
pub fn work<T>(console: &Console, show_bounds: bool, solve: impl FnOnce(Control<'_>) -> T) -> T {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        // Without the handler, the worst that Ctrl+C leaves is a stray file in the cache.
        let _ = ctrlc::set_handler(|| {
            CANCEL.store(true, Relaxed);
            let _stopped = WORKING.lock();
            std::process::exit(INTERRUPTED);
        });
    });
    let language = console.language;
    let (bar, highest) = (OnceLock::new(), AtomicUsize::new(0));
    let report = |progress: Progress<'_>| match progress {
        Progress::Building { done, total } => {
            let bar = bar.get_or_init(|| console.progress(total, tr!(language, "tiles-building")));
            if done < total { bar.set_position(done) } else { bar.finish_and_clear() }
        }
        Progress::Damaged(path) => console.warn(&console.in_file(path, &tr!(language, "tiles-damaged"))),
        Progress::NotCached(folder, error) => {
            let cause = tr!(language, "tiles-not-cached", cause = error.explain(language));
            console.warn(&console.in_file(folder, &cause));
        }
        Progress::Bound(moves) if show_bounds && highest.fetch_max(moves, Relaxed) < moves => {
            console.note(&tr!(language, "tiles-bound", moves = moves));
        }
        _ => {}
    };
    let _working = WORKING.lock();
    let result = solve(Control::new(&CANCEL).reporting(&report));
    drop(bar);
    if CANCEL.load(Relaxed) {
        std::process::exit(INTERRUPTED);
    }
    result
}
