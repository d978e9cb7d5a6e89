//! The library's figures, on a generated `.rif` like renju.net's: `cargo bench --bench library -- [GAMES] [KEEP.rif]`.

use std::fmt::Write;
use std::ops::ControlFlow;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use qiyuan_gomoku::{Move, Point, Position, Rule, Variant};
use qiyuan_library::{Column, Library, Query, Stones};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

const MOVES: usize = 40;
const PLAYERS: u64 = 7000;
const GAMES_AN_EVENT: usize = 40;

fn main() {
    let words: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let count = words.first().map_or(160_000, |word| word.parse().expect("a number of games"));
    let home = tempfile::tempdir().expect("a temporary folder");
    let file = words.get(1).map_or_else(|| home.path().join("games.rif"), Into::into);
    let samples = write_rif(&file, count);
    let megabytes = |path: &Path| fs::metadata(path).expect("it was written").len() as f64 / 1e6;
    println!("{count} games, {:.0} MB", megabytes(&file));

    let run = |words: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_qiyuan"));
        command.env("QIYUAN_HOME", home.path()).args(["gomoku", "library"]).args(words).arg("--json");
        timed(|| assert!(command.output().expect("it runs").status.success()))
    };
    let (add, path) = (["add", file.to_str().expect("a plain name")], home.path().join("library.sqlite"));
    println!("add: {:.1?}, {:.0} MB on disk, {} MB of memory", run(&add), megabytes(&path), peak_megabytes());
    println!("add again: {:.1?}", run(&add));
    println!("the whole command, exploring h8: {:.1?}", run(&["explore", "h8", "--rule", "renju"]));

    let library = Library::open(&path).expect("it opens");
    let slowest =
        |work: &dyn Fn(&Position)| samples.iter().map(|each| timed(|| work(each))).max().unwrap_or_default();
    let search = |query| library.search(&query, |_| Ok(ControlFlow::Continue(()))).expect("it is searched");
    println!(
        "explore, the slowest of {}: {:.1?}",
        samples.len(),
        slowest(&|each| drop(library.explore(each).expect("it is read")))
    );
    let shape = |shape: &Position| {
        search(Query { stones: Some(Stones::Shape(shape.clone().into())), ..Query::default() })
    };
    println!("a shape, the slowest: {:.1?}", slowest(&shape));
    println!(
        "the list by a name: {:.1?}",
        timed(|| search(Query { order: Column::Black, ..Query::default() }))
    );
    println!(
        "200 rows of it: {:.1?}",
        timed(|| (1..=200).for_each(|row| drop(library.row(row * count as u32 / 200))))
    );
}

fn timed(work: impl FnOnce()) -> Duration {
    let began = Instant::now();
    work();
    began.elapsed()
}

/// Returns the positions of one game, from the empty board on.
fn write_rif(path: &Path, count: usize) -> Vec<Position> {
    let (mut random, mut samples) = (Xoshiro256PlusPlus::seed_from_u64(1), Vec::new());
    let mut text =
        String::from("<?xml version=\"1.0\"?>\n<database>\n<rules><rule id=\"1\" name=\"RIF\"/></rules>\n");
    for id in 0..PLAYERS {
        let _ =
            writeln!(text, r#"<player id="{id}" name="Name{id}" surname="Surname{}"/>"#, random.next_u32());
    }
    for id in 0..count.div_ceil(GAMES_AN_EVENT) {
        let start = format!("{}-{:02}-{:02}", 1975 + id % 50, 1 + id % 12, 1 + id % 28);
        let _ = writeln!(
            text,
            r#"<tournament id="{id}" name="Open championship {id}" start="{start}" rule="1"/>"#
        );
    }
    for id in 0..count {
        let (positions, moves) = random_game(&mut random);
        let [black, white] = [(); 2].map(|()| random.next_u64() % PLAYERS);
        let (event, score) =
            (id / GAMES_AN_EVENT, ["1", "0", "1", "0", "0.5"][random.next_u32() as usize % 5]);
        let _ = writeln!(
            text,
            r#"<game id="{id}" publisher="1" tournament="{event}" round="1" rule="1" black="{black}" white="{white}" bresult="{score}" btime="90" wtime="90" opening="17" alt="" swap="R--R-"><move>{}</move><info></info></game>"#,
            moves.iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
        );
        samples = positions;
    }
    fs::write(path, text + "</database>\n").expect("it can be written");
    samples
}

/// Each stone is beside an earlier one, so the openings repeat as real ones do.
fn random_game(random: &mut impl Rng) -> (Vec<Position>, Vec<Point>) {
    let variant = Variant::new(Rule::Renju, 15).expect("the usual board");
    let (mut positions, mut moves, mut next) =
        (vec![Position::new(variant)], Vec::new(), Some(variant.centre()));
    while moves.len() < MOVES {
        let mut position = positions[moves.len()].clone();
        if let Some(point) =
            next.filter(|&point| position.play(Move::Place(point)).is_ok() && position.outcome().is_none())
        {
            positions.push(position);
            moves.push(point);
        }
        let mut below = |limit: usize| random.next_u32() as usize % limit;
        next = moves[below(moves.len())].offset(below(3) as i32 - 1, below(3) as i32 - 1, variant.size());
    }
    (positions, moves)
}

/// Of the commands that have been run.
#[cfg(target_os = "linux")]
fn peak_megabytes() -> String {
    // SAFETY: the structure is plain numbers, and the call only fills it in.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage);
        usage
    };
    (usage.ru_maxrss * 1024 / 1_000_000).to_string()
}

#[cfg(not(target_os = "linux"))]
fn peak_megabytes() -> String {
    "?".to_owned()
}
