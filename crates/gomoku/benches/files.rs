//! How long large files take to open and how much memory, at one size and at ten times that size.

use std::alloc::{GlobalAlloc, Layout, System};
use std::fmt::Write;
use std::hint::black_box;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use qiyuan_gomoku::format::{self, Format, ReadOptions};
use qiyuan_gomoku::{Game, Move, NodeId, Point, Position, Rule, Variant};

const RUNS: usize = 3;

/// The system's allocator, counting the bytes in use and the most that ever were.
struct Counting;

static IN_USE: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

fn count(gained: usize, lost: usize) {
    let now = IN_USE.load(Relaxed) + gained - lost;
    IN_USE.store(now, Relaxed);
    PEAK.store(PEAK.load(Relaxed).max(now), Relaxed);
}

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size(), 0);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(0, layout.size());
        // SAFETY: as above.
        unsafe { System.dealloc(pointer, layout) }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size, layout.size());
        // SAFETY: as above.
        unsafe { System.realloc(pointer, layout, size) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

struct Random(u64);

impl Random {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % limit
    }

    /// A legal move in the middle 9×9, where games are played. `None` once the game is over.
    fn play(&mut self, position: &mut Position) -> Option<Move> {
        while position.outcome().is_none() {
            let turn = Point::new(3 + self.below(9) as u8, 3 + self.below(9) as u8)?.into();
            if position.play(turn).is_ok() {
                return Some(turn);
            }
        }
        None
    }
}

/// Lines of 30 moves that branch at random, with a comment on one node in 20. It is legal under every rule.
fn library(nodes: usize) -> Game {
    let mut random = Random(1);
    let mut game = Game::new(Variant::new(Rule::Renju, 15).expect("Renju's size"));
    let mut path = vec![NodeId::ROOT];
    while game.move_count() < nodes {
        path.truncate(path.len().saturating_sub(1 + random.below(30)).max(1));
        let mut position = game.position_at(path[path.len() - 1]);
        while path.len() <= 30 && game.move_count() < nodes {
            let Some(turn) = random.play(&mut position).filter(|_| position.outcome().is_none()) else {
                break;
            };
            let node = game.add_move(path[path.len() - 1], turn).expect("a legal move");
            if random.below(20) == 0 {
                game.set_comment(node, "黑必胜 sure win".to_owned());
            }
            path.push(node);
        }
    }
    game
}

/// A hundred different games of up to 40 moves.
fn games() -> Vec<Game> {
    let mut random = Random(2);
    let game = |number| {
        let mut game = Game::new(Variant::new(Rule::Renju, 15).expect("Renju's size"));
        let mut position = game.start().clone();
        for turn in (0..40).map_while(|_| random.play(&mut position)) {
            game.add_move(game.end(), turn).expect("a legal move");
        }
        (game.info_mut().black, game.info_mut().white) =
            (format!("Player {number}"), format!("棋手 {number}"));
        game
    };
    (0..100).map(game).collect()
}

fn sgf_collection(count: usize) -> Vec<u8> {
    games().iter().map(format::to_sgf).collect::<String>().repeat(count / 100).into_bytes()
}

fn rif_collection(count: usize) -> Vec<u8> {
    let (mut players, mut rows) = (String::new(), String::new());
    for (id, game) in games().iter().enumerate() {
        let moves: Vec<String> = game.moves_to(game.end()).iter().map(Move::to_string).collect();
        let _ = writeln!(players, r#"<player id="{id}" name="Player" surname="{id}"/>"#);
        let _ = writeln!(
            rows,
            r#"<game black="{id}" white="0" rule="1" bresult="1"><move>{}</move></game>"#,
            moves.join(" ")
        );
    }
    format!("<database><players>{players}</players><games>{}</games></database>", rows.repeat(count / 100))
        .into_bytes()
}

/// The best time to list the file and open its last game, and the peak memory beyond the file's own bytes.
fn open(bytes: &[u8], expected: usize) -> (Duration, usize) {
    let before = IN_USE.load(Relaxed);
    PEAK.store(before, Relaxed);
    let once = |_| {
        let start = Instant::now();
        let collection = format::read(black_box(bytes), &ReadOptions::default()).expect("a valid file");
        let games = collection.game_count();
        let opened = collection.into_game(games - 1).expect("a valid game");
        let time = start.elapsed();
        assert_eq!(games.max(opened.game.move_count()), expected);
        time
    };
    ((0..RUNS).map(once).min().unwrap_or_default(), PEAK.load(Relaxed) - before)
}

fn report(name: &str, count: usize, bytes: &[u8]) {
    let (time, memory) = open(bytes, count);
    let megabytes = |bytes: usize| bytes as f64 / f64::from(1 << 20);
    let (file, memory, seconds) = (megabytes(bytes.len()), megabytes(memory), time.as_secs_f64());
    println!("{name:22} {count:>9} {file:>8.1} MB {seconds:>7.3} s {memory:>8.1} MB");
}

fn main() {
    println!("{:22} {:>9} {:>11} {:>9} {:>11}", "", "count", "file", "time", "memory");
    for nodes in [100_000, 1_000_000] {
        let game = library(nodes);
        report(".lib nodes", nodes, &format::write(&game, Format::Lib).expect("15×15").bytes);
        report(".sgf nodes, Renju", nodes, format::to_sgf(&game).as_bytes());
    }
    for count in [10_000, 100_000] {
        report(".sgf games", count, &sgf_collection(count));
        report(".rif games", count, &rif_collection(count));
    }
}
