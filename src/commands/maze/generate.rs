//! `qiyuan maze generate`

use std::io::{self, BufWriter, Write};
use std::iter::once;

use anyhow::Result;
use clap::Args;
use qiyuan_drawing::Format;
use qiyuan_game_maze::captions;
use qiyuan_maze::{BookletWriter, Cell, MAX_DRAWN_CELLS, Maze, Picture, Plan, TooLargeToDraw};
use serde::Serialize;

use super::check_memory;
use super::design::Design;
use super::output::{self, Kind, Output};
use crate::console::Console;

/// The progress bar's steps for one maze.
const STEPS: u64 = 1000;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    design: Design,
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(1..))]
    count: Option<u32>,
    #[arg(long)]
    solution: bool,
    #[command(flatten)]
    output: output::Destination,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Summary {
    seed: u64,
    cells: u64,
    passages: u64,
    dead_ends: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    crossings: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stairs: Option<u64>,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<()> {
        let output = self.output.choose(self.design.fits_a_level(), console)?;
        let output = output.map(|output| Output { thickness: self.design.thickness, ..output });
        let plan = self.plan(output.as_ref(), console)?;
        let first_seed = self.design.seed();
        let count = self.count.unwrap_or(1);
        let bar = console.progress(u64::from(count) * STEPS, String::new());
        let seed = |number: u32| first_seed.wrapping_add(u64::from(number - 1));
        let captions = |number| captions(console.language, number, seed(number));
        let make = |number: u32| {
            let mut progress = |part: f32| {
                bar.set_position(u64::from(number - 1) * STEPS + (part * STEPS as f32) as u64);
                true
            };
            let maze = plan.generate_while(seed(number), &mut progress).expect("nothing stops it");
            let solution =
                self.solution.then(|| maze.shortest_path(maze.start())).flatten().unwrap_or_default();
            if self.json || output.is_none() {
                bar.suspend(|| self.print(&maze, &solution, seed(number), number, console))?;
            }
            bar.set_position(u64::from(number) * STEPS);
            io::Result::Ok((maze, solution))
        };
        match &output {
            Some(output) if self.count.is_some() && output.kind == Kind::Picture(Format::Pdf) => {
                // All the mazes are of one size, so the first shows whether they can be drawn.
                let first = make(1)?;
                Picture::new(&first.0, &[]).map_err(|error| console.file_error(&output.path, &error))?;
                console.write_file(&output.path, |file| {
                    let mut booklet = BookletWriter::new(output.paper, file)?;
                    for (number, made) in (1..=count).zip(once(Ok(first)).chain((2..=count).map(make))) {
                        let (maze, _) = made?;
                        booklet.add_page(
                            Picture::with_thickness(&maze, &[], output.thickness)
                                .map_err(io::Error::other)?,
                            &captions(number)[0],
                        )?;
                    }
                    if self.solution {
                        // Each maze is made again, which takes less than keeping them all.
                        let answer = |number| (plan.generate(seed(number)), captions(number)[1].clone());
                        booklet.add_answers((1..=count).map(answer))?;
                    }
                    booklet.finish().map(drop)
                })?;
            }
            _ => {
                for number in 1..=count {
                    let (maze, solution) = make(number)?;
                    match &output {
                        Some(output) if count > 1 => {
                            output.numbered(number, count).write(&maze, &solution, "", console)?
                        }
                        Some(output) => output.write(&maze, &solution, &captions(number)[0], console)?,
                        None => {}
                    }
                }
            }
        }
        bar.finish_and_clear();
        if !self.json {
            self.design.note_seed(first_seed, console);
        }
        Ok(())
    }

    fn plan(&self, output: Option<&Output>, console: &Console) -> Result<Plan> {
        let design = &self.design;
        // A size that cannot be made is refused before the mask is laid over it.
        design.size.map(|size| design.recipe(size, console)).transpose()?;
        let mask = design.mask(console)?.map(|mask| design.mended(&mask, design.size));
        let natural = || mask.as_ref().map_or(design.shape.size_like(15), |mask| mask.size_for(design.shape));
        let recipe = design.recipe(design.size.unwrap_or_else(natural), console)?;
        let refusal = |error| design.refusal(&error, console);
        let is_sketched = !self.json && !design.fits_a_level();
        if recipe.check().map_err(refusal)? > MAX_DRAWN_CELLS
            && output.map_or(is_sketched, |output| matches!(output.kind, Kind::Picture(_)))
        {
            return Err(console.error(&TooLargeToDraw));
        }
        check_memory(recipe.memory(self.solution).map_err(refusal)?, console)?;
        let plan = recipe.plan_with(mask.as_ref()).map_err(refusal)?;
        design.warn_of_pieces(&plan, console);
        Ok(plan)
    }

    fn print(
        &self,
        maze: &Maze,
        solution: &[Cell],
        seed: u64,
        number: u32,
        console: &Console,
    ) -> io::Result<()> {
        if self.json {
            let (cells, passages, dead_ends) = (maze.cells(), maze.passages(), maze.dead_ends());
            return console.print_json(&Summary {
                seed,
                cells,
                passages,
                dead_ends,
                length: solution.len().checked_sub(1),
                crossings: self.design.weave.map(|_| maze.crossings()),
                stairs: self.design.floors.map(|_| maze.stairs()),
            });
        }
        let mut out = BufWriter::new(io::stdout().lock());
        if number > 1 {
            writeln!(out)?;
        }
        maze.write_text(solution, &mut out)?;
        out.flush()
    }
}
