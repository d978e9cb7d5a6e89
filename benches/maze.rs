//! Times `qiyuan maze generate` as a whole process, beside Daedalus if its path is given:
//!
//! ```text
//! cargo bench --bench maze -- [DAEDALUS]
//! ```

use std::io;
use std::process::{Command, Stdio};

const SIDE: u32 = 4000;
const HUGE_SIDE: u32 = 20_000;
/// The time to solve depends on the maze, so each run has its own seed.
const RUNS: u64 = 5;

#[derive(Clone, Copy)]
struct Cost {
    cpu_seconds: f64,
    megabytes: f64,
}

#[cfg(unix)]
fn measure(mut command: Command) -> io::Result<Cost> {
    let child = command.stdin(Stdio::null()).stdout(Stdio::null()).spawn()?;
    let mut status = 0;
    // SAFETY: all zeros are a valid `rusage`, and `wait4` writes only through the two pointers.
    let (waited, usage) = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        (libc::wait4(child.id() as libc::pid_t, &mut status, 0, &mut usage), usage)
    };
    if waited < 0 || status != 0 {
        return Err(io::Error::other(format!("{command:?} failed")));
    }
    let seconds = |time: libc::timeval| time.tv_sec as f64 + time.tv_usec as f64 / 1e6;
    let bytes = usage.ru_maxrss as f64 * if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };
    Ok(Cost { cpu_seconds: seconds(usage.ru_utime) + seconds(usage.ru_stime), megabytes: bytes / 1e6 })
}

#[cfg(not(unix))]
fn measure(_: Command) -> io::Result<Cost> {
    Err(io::Error::other("this benchmark needs a Unix system"))
}

fn qiyuan(side: u32, seed: u64, solve: bool) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_qiyuan"));
    command.args(["maze", "generate", "--json", "--size", &side.to_string(), "--seed", &seed.to_string()]);
    command.args(solve.then_some("--solution"));
    command
}

/// Daedalus counts pixels, of which a maze has two for each cell and one more.
fn daedalus(path: &str, seed: u64, solve: bool) -> Command {
    let (pixels, solver) = (2 * SIDE + 1, if solve { " Shortest" } else { "" });
    let mut command = Command::new(path);
    command.arg(format!("nRandomSeed {seed} Size {pixels} {pixels} 0 1 Recursive{solver}"));
    command
}

/// The median time and the largest memory.
fn summary(mut costs: Vec<Cost>) -> Option<Cost> {
    costs.sort_by(|one, other| one.cpu_seconds.total_cmp(&other.cpu_seconds));
    let megabytes = costs.iter().map(|cost| cost.megabytes).fold(0.0, f64::max);
    costs.get(costs.len() / 2).map(|median| Cost { megabytes, ..*median })
}

fn print(work: &str, cost: Cost, comparison: &str) {
    println!("{work:<42}{:>7.3} s{:>7.0} MB   {comparison}", cost.cpu_seconds, cost.megabytes);
}

/// Crossings and floors beside a plain maze of as many cells, at two sizes, and a book.
fn designs() -> io::Result<()> {
    let with = |side, seed, flags: &[&str]| {
        let mut command = qiyuan(side, seed, false);
        command.args(flags);
        command
    };
    for (side, algorithm) in
        [(SIDE / 2, "backtracker"), (SIDE, "backtracker"), (SIDE / 2, "prim"), (SIDE / 2, "hunt-and-kill")]
    {
        for (own_side, [flag, value]) in [(side, ["--weave", "1"]), (side / 2, ["--floors", "4"])] {
            // In turn, so that a slow spell of the machine falls on both.
            let (mut plain, mut own) = (Vec::new(), Vec::new());
            for seed in 1..=RUNS {
                plain.push(measure(with(side, seed, &["--algorithm", algorithm]))?);
                own.push(measure(with(own_side, seed, &["--algorithm", algorithm, flag, value]))?);
            }
            let [plain, cost] = [plain, own].map(|costs| summary(costs).expect("at least one run"));
            let ratio = format!("{:.2}× a plain one", cost.cpu_seconds / plain.cpu_seconds);
            print(&format!("{own_side}×{own_side} {algorithm} {flag} {value}"), cost, &ratio);
        }
    }
    let folder = tempfile::tempdir()?;
    let book = |seed: u64| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_qiyuan"));
        command
            .args("maze book --count 200 --size 10 --to-size 40 --solution --title Mazes --seed".split(' '));
        command.arg(seed.to_string()).arg("-o").arg(folder.path().join("book.pdf"));
        command
    };
    let costs = (1..=RUNS).map(|seed| measure(book(seed))).collect::<io::Result<_>>()?;
    print("a book of 200, 10×10 to 40×40, answers", summary(costs).expect("at least one run"), "");
    Ok(())
}

fn main() -> io::Result<()> {
    let peer = std::env::args().skip(1).find(|argument| !argument.starts_with("--"));
    let mut seconds_a_cell = 0.0;
    for (work, solve) in [("backtracker", false), ("with its shortest path", true)] {
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        for seed in 1..=RUNS {
            ours.push(measure(qiyuan(SIDE, seed, solve))?);
            theirs.extend(peer.as_ref().map(|path| measure(daedalus(path, seed, solve))).transpose()?);
        }
        let (ours, theirs) = (summary(ours).expect("at least one run"), summary(theirs));
        let ratio = theirs.map(|theirs| format!("{:.2}× Daedalus", ours.cpu_seconds / theirs.cpu_seconds));
        print(&format!("Qiyuan   {SIDE}×{SIDE} {work}"), ours, &ratio.unwrap_or_default());
        theirs.inspect(|&theirs| print(&format!("Daedalus {SIDE}×{SIDE} {work}"), theirs, ""));
        if !solve {
            seconds_a_cell = ours.cpu_seconds / f64::from(SIDE).powi(2);
        }
    }
    designs()?;
    let huge = measure(qiyuan(HUGE_SIDE, 1, false))?;
    let ratio = huge.cpu_seconds / f64::from(HUGE_SIDE).powi(2) / seconds_a_cell;
    print(
        &format!("Qiyuan   {HUGE_SIDE}×{HUGE_SIDE} backtracker"),
        huge,
        &format!("{ratio:.2}× the time for each cell"),
    );
    Ok(())
}
