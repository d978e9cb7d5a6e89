//! `qiyuan maze book`

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;
use qiyuan_drawing::Paper;
use qiyuan_game_maze::{Book, MOST_ON_A_PAGE, Pages};
use qiyuan_language::tr;
use qiyuan_maze::{Mask, Recipe, Shape, Size};
use serde::Serialize;

use super::design::Design;
use super::{one_of, parse_size};
use crate::console::Console;

/// With no size given, the mazes grow from and to about so many cells a side.
const USUAL_SIDES: [u32; 2] = [8, 24];
/// No page has room for more cells than this.
const MOST_CELLS: u64 = 1_000_000;
/// The progress bar's steps for picking the mazes, and again for drawing them.
const STEPS: u64 = 500;

#[derive(Args)]
pub struct Arguments {
    #[arg(short, long, value_name = "FILE.pdf")]
    output: PathBuf,
    #[arg(long, value_name = "N", default_value_t = 12, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    count: u32,
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    to_size: Option<Size>,
    #[arg(long, value_name = "1..6", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=MOST_ON_A_PAGE as i64))]
    per_page: u8,
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[arg(long)]
    name_line: bool,
    #[arg(long)]
    solution: bool,
    #[arg(long, alias = "landscape")]
    sideways: bool,
    #[arg(long, default_value = "a4", value_parser = one_of(Paper::ALL, Paper::name))]
    paper: Paper,
    #[command(flatten)]
    design: Design,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Entry {
    number: usize,
    page: usize,
    seed: u64,
    size: String,
    length: usize,
    difficulty: f64,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<()> {
        let (language, design) = (console.language, &self.design);
        if !self.output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pdf")) {
            bail!(console.in_file(&self.output, &tr!(language, "maze-booklet-is-pdf")));
        }
        let (mask, seed, bar) =
            (design.mask(console)?, design.seed(), console.progress(2 * STEPS, String::new()));
        let (first, last) = self.recipes(mask.as_ref().map(|mask| design.mended(mask, None)), console)?;
        let plan = |recipe: Recipe| {
            recipe.plan_with(mask.as_ref().map(|mask| design.mended(mask, Some(recipe.size))).as_ref())
        };
        let mut go_on = |part: f32| {
            bar.set_position((part * STEPS as f32) as u64);
            true
        };
        let picks = first.series(last.size, &plan, self.count as usize, seed, &mut go_on);
        let picks = picks.map_err(|error| design.refusal(&error, console))?.expect("nothing stops it");
        let (pages, maze) = (self.pages(), |index: usize| picks[index].maze());
        let book = Book::new(&pages, picks.len(), &maze, language);
        if book.is_too_fine() {
            bail!(tr!(language, "book-too-fine"));
        }
        let done = |page| bar.set_position(STEPS + STEPS * page as u64 / book.page_count() as u64);
        console.write_file(&self.output, |file| book.write(file, done))?;
        bar.finish_and_clear();
        design.warn_of_pieces(&picks[0].plan, console);
        if !pages.has_font() {
            console.warn(&tr!(language, "convert-no-font"));
        }
        if !self.json {
            design.note_seed(seed, console);
            let file = self.output.display().to_string();
            return Ok(console.print(tr!(
                language,
                "book-cli-written",
                mazes = picks.len(),
                pages = book.page_count(),
                file = file
            ))?);
        }
        for (index, pick) in picks.iter().enumerate() {
            let Size { width, height } = pick.plan.recipe().size;
            let (number, page, size) = (index + 1, pages.page_of(index), format!("{width}x{height}"));
            console.print_json(&Entry {
                number,
                page,
                seed: pick.seed,
                size,
                length: pick.length,
                difficulty: pick.difficulty,
            })?;
        }
        Ok(())
    }

    /// Of the first maze and of the last.
    fn recipes(&self, mask: Option<Mask>, console: &Console) -> Result<(Recipe, Recipe)> {
        let shape = self.design.shape;
        let [small, large] = USUAL_SIDES
            .map(|side| mask.as_ref().map_or(shape.size_like(side), |mask| mask.size_like(shape, side)));
        let (first, last) = match (self.design.size, self.to_size) {
            (Some(first), last) => (first, last.unwrap_or(first)),
            (None, Some(last)) => {
                (Size::new(small.width.min(last.width), small.height.min(last.height)), last)
            }
            (None, None) => (small, large),
        };
        let (first, last) = (self.design.recipe(first, console)?, self.design.recipe(last, console)?);
        if last.size.height < first.size.height
            || last.size.width < first.size.width && shape != Shape::Circle
        {
            bail!(tr!(console.language, "book-cli-shrinks"));
        } else if last.check().is_ok_and(|cells| cells > MOST_CELLS) {
            bail!(tr!(console.language, "book-too-fine"));
        }
        Ok((first, last))
    }

    fn pages(&self) -> Pages {
        Pages {
            title: self.title.clone().unwrap_or_default(),
            per_page: self.per_page.into(),
            is_sideways: self.sideways,
            has_name_line: self.name_line,
            has_answers: self.solution,
            thickness: self.design.thickness,
            paper: self.paper,
        }
    }
}
