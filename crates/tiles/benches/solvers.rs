//! Times the solvers on one thread: `cargo bench -p qiyuan-tiles -- FOLDER [WORD...]`.
//!
//! FOLDER has `korf-100`, `hardest-17` and `korf-felner-50`, each a `.txt` with a board a line and a
//! `.lengths` with the optimal lengths. The words pick from `standard`, `large`, `5x5` and `10x10`.
//! Every solution is played out, and every optimal one is held to its known length.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use qiyuan_tiles::{Board, Control, Size, Solution, Solver, TableSet};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const TIME_A_BOARD: Duration = Duration::from_secs(1);
const RANDOM_BOARDS: u64 = 20;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let Some((folder, words)) = arguments.split_first() else {
        println!("Give the folder with the sets of boards: cargo bench -p qiyuan-tiles -- FOLDER");
        return Ok(());
    };
    let wanted = |word: &str| words.is_empty() || words.iter().any(|wanted| wanted == word);
    let read = |name: &str| read_set(&Path::new(folder).join(name));
    let cache = tempfile::tempdir()?;
    // Each line starts from what is on disk, as a new process would.
    let solver = || Solver::new(Some(cache.path().to_owned()));
    if wanted("standard") {
        optimal("korf-100, no tables", &solver(), &read("korf-100")?)?;
        optimal("korf-100, tables cached", &solver(), &read("korf-100")?)?;
    }
    if wanted("large") {
        let start = Instant::now();
        let bytes = solver().build_tables(TableSet::Large, &Control::default())?;
        println!("large tables: {} MB built in {:.1?}", bytes / 1_000_000, start.elapsed());
        optimal("korf-100, large tables", &solver(), &read("korf-100")?)?;
        optimal("hardest-17, large tables", &solver(), &read("hardest-17")?)?;
    }
    if wanted("5x5") {
        let (boards, lengths): (Vec<_>, Vec<_>) = read("korf-felner-50")?.into_iter().unzip();
        let moves = short("korf-felner-50", &boards)?;
        println!("    {:.4} times the optimal length", moves as f64 / lengths.iter().sum::<usize>() as f64);
    }
    if wanted("10x10") {
        let size = Size::new(10, 10)?;
        short(
            "random 10x10",
            &(0..RANDOM_BOARDS).map(|seed| Board::shuffled(size, seed)).collect::<Vec<_>>(),
        )?;
    }
    Ok(())
}

fn read_set(path: &Path) -> Result<Vec<(Board, usize)>> {
    let read = |extension| {
        let path = path.with_extension(extension);
        fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))
    };
    let (boards, lengths) = (read("txt")?, read("lengths")?);
    boards.lines().zip(lengths.lines()).map(|(board, length)| Ok((board.parse()?, length.parse()?))).collect()
}

fn checked_length(board: &Board, solution: &Solution) -> usize {
    let mut played = board.clone();
    assert!(solution.moves.iter().all(|&direction| played.slide(direction)) && played.is_solved(), "{board}");
    solution.moves.len()
}

fn optimal(name: &str, solver: &Solver, set: &[(Board, usize)]) -> Result<()> {
    let (start, control, mut nodes) = (Instant::now(), Control::default(), 0);
    solver.prepare(Size::default(), &control)?;
    let tables = start.elapsed();
    for (board, length) in set {
        let solution = solver.optimal(board, &control)?;
        assert_eq!(checked_length(board, &solution), *length, "{board}");
        nodes += solution.nodes;
    }
    let total = start.elapsed();
    println!("{name}: {total:.2?} (tables {tables:.2?}, search {:.2?}), {nodes} nodes", total - tables);
    Ok(())
}

/// Returns the number of moves for all the boards.
fn short(name: &str, boards: &[Board]) -> Result<usize> {
    let (solver, mut moves, mut slowest) = (Solver::new(None), 0, Duration::ZERO);
    for board in boards {
        let start = Instant::now();
        moves += checked_length(board, &solver.within(board, TIME_A_BOARD, &Control::default())?);
        slowest = slowest.max(start.elapsed());
    }
    let mean = moves as f64 / boards.len() as f64;
    println!("{name}, {TIME_A_BOARD:?} a board: {mean:.1} moves on average, slowest {slowest:.2?}");
    Ok(moves)
}
