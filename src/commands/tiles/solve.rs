use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::{Args, ValueEnum};
use qiyuan_language::{Explain, tr};
use qiyuan_tiles::{Board, Goal, Moves, Solution, SolveError, Solver, human};
use serde_json::json;

use super::boards::{self, Source};
use super::{goal, watch};
use crate::console::Console;

const DEFAULT_MILLISECONDS: u64 = 1000;

#[derive(Args)]
pub struct Arguments {
    #[arg(value_name = "BOARD|FILE|-", required = true)]
    board: Vec<std::ffi::OsString>,
    #[arg(long, conflicts_with = "time")]
    optimal: bool,
    #[arg(long, value_name = "MS")]
    time: Option<u64>,
    #[arg(long, value_name = "NAME|BOARD", value_parser = goal::Parser, default_value = "blank-last")]
    goal: Goal,
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "NAME", conflicts_with_all = ["optimal", "time"])]
    method: Option<Method>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Method {
    Human,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<()> {
        let solver = Solver::new(qiyuan_store::cache_folder());
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        // Threads beyond the cores would only take time from each other.
        let threads = self.threads.map_or(cores, |threads| cores.min(threads.get()));
        let inputs = boards::inputs(&self.board);
        let read = inputs.iter().map(|input| Source::read(console, input, &self.goal));
        let sources = read.collect::<Result<Vec<_>>>()?;
        let boards = sources.iter().flat_map(|source| source.boards().map(move |found| (source, found)));
        for (source, (line, board)) in boards {
            let printed = match self.method {
                Some(Method::Human) => self.teach(console, &board),
                None => self
                    .solve(console, &solver, &board, threads)
                    .map(|(solution, time)| self.print(console, &solution, time)),
            };
            match printed {
                Ok(printed) => printed?,
                Err(error @ SolveError::Unsolvable) => {
                    if self.json {
                        console.print_json(&json!({"solvable": false}))?;
                    } else {
                        console.print(error.explain(console.language))?;
                    }
                    if let Some(advice) = goal::advice(&board, console.language) {
                        console.note(&source.at(line, advice));
                    }
                }
                Err(error) => return Err(console.error(&error)),
            }
        }
        Ok(())
    }

    fn solve(
        &self,
        console: &Console,
        solver: &Solver,
        board: &Board,
        threads: usize,
    ) -> Result<(Solution, Duration), SolveError> {
        let size = board.size();
        let goal = self.goal.board(size);
        if !board.can_reach(&goal) {
            return Err(SolveError::Unsolvable);
        }
        let is_long = self.optimal && !size.is_small();
        if is_long {
            console.warn(&tr!(
                console.language,
                "tiles-very-long",
                width = size.width(),
                height = size.height()
            ));
        }
        let time = self.time.or((!self.optimal && !size.is_small()).then_some(DEFAULT_MILLISECONDS));
        watch::work(console, is_long, |control| {
            let control = control.threads(threads);
            solver.prepare_for(&goal, &control)?;
            let start = Instant::now();
            let solution = match time {
                Some(time) => solver.within_to(board, &goal, Duration::from_millis(time), &control)?,
                None => solver.optimal_to(board, &goal, &control)?,
            };
            Ok((solution, start.elapsed()))
        })
    }

    fn teach(&self, console: &Console, board: &Board) -> Result<std::io::Result<()>, SolveError> {
        let began = Instant::now();
        let steps: Vec<_> = human::steps(board, &self.goal.board(board.size()))?
            .map(|step| (step.moves(), step.tiles))
            .collect();
        let moves: Moves = steps.iter().flat_map(|(moves, _)| moves.iter().copied()).collect();
        Ok(if self.json {
            let steps: Vec<_> = steps
                .iter()
                .map(|(moves, tiles)| json!({"tiles": tiles, "moves": moves.letters()}))
                .collect();
            console.print_json(&json!({
                "solvable": true,
                "length": moves.len(),
                "moves": moves.letters(),
                "optimal": moves.is_empty(),
                "nodes": 0,
                "ms": began.elapsed().as_millis() as u64,
                "steps": steps,
            }))
        } else if moves.is_empty() {
            console.print(tr!(console.language, "tiles-already-solved"))
        } else {
            let line = |(moves, tiles): &(Moves, Vec<u16>)| {
                format!("\n  {}: {moves}", tiles.iter().map(u16::to_string).collect::<Vec<_>>().join(" "))
            };
            let heading = tr!(console.language, "tiles-solution-human", length = moves.len());
            console.print(heading + &steps.iter().map(line).collect::<String>())
        })
    }

    fn print(&self, console: &Console, solution: &Solution, time: Duration) -> std::io::Result<()> {
        let moves = &solution.moves;
        if self.json {
            return console.print_json(&json!({
                "solvable": true,
                "length": moves.len(),
                "moves": moves.letters(),
                "optimal": solution.optimal,
                "nodes": solution.nodes,
                "ms": time.as_millis() as u64,
            }));
        }
        let (language, length, moves) = (console.language, moves.len(), moves.to_string());
        console.print(match (length, solution.optimal) {
            (0, _) => tr!(language, "tiles-already-solved"),
            (_, true) => tr!(language, "tiles-solution-optimal", length = length, moves = moves),
            (_, false) => tr!(language, "tiles-solution-found", length = length, moves = moves),
        })
    }
}
