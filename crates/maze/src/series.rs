//! Mazes for a book, picked so that each is harder than the one before.

use crate::{Maze, Plan, Recipe, RecipeError, Size};

/// So many mazes are measured for each that is picked, and at least so many for each size.
const TRIES: usize = 4;
const LEAST_TRIES: usize = 16;
/// If none of them is harder than the maze before, this many more are tried.
const MOST_EXTRA_TRIES: usize = 100;
/// Among those of their sizes, this part is easier than the first maze, and than the last.
const RANKS: [f64; 2] = [0.1, 0.85];

/// One maze of a series. Its plan and its seed make it again.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Pick {
    pub plan: Plan,
    pub seed: u64,
    /// The moves of the shortest way.
    pub length: usize,
    /// As [`Maze::difficulty`] has it.
    pub difficulty: f64,
}

impl Pick {
    pub fn maze(&self) -> Maze {
        self.plan.generate(self.seed)
    }
}

/// The seeds from one on, which are measured as they are used up.
struct Candidates<'a> {
    seed: u64,
    go_on: &'a mut dyn FnMut(f32) -> bool,
    done: f32,
}

/// A difficulty, a length and a seed.
type Measured = (f64, usize, u64);

impl Candidates<'_> {
    /// The easiest first, or `None` if the work was given up.
    fn measure(&mut self, plan: &Plan, count: usize) -> Option<Vec<Measured>> {
        let mut measured = Vec::new();
        for _ in 0..count {
            let maze = plan.generate_while(self.seed, &mut |_| (self.go_on)(self.done))?;
            let way = maze.shortest_path(maze.start()).filter(|_| (self.go_on)(self.done))?;
            // Rounded, so that the same maze is picked on every platform.
            measured.push((
                (maze.difficulty_along(&way) * 1000.0).round() / 1000.0,
                way.len() - 1,
                self.seed,
            ));
            self.seed = self.seed.wrapping_add(1);
        }
        measured.sort_by(|one, other| one.0.total_cmp(&other.0));
        Some(measured)
    }
}

impl Recipe {
    /// `count` mazes that grow evenly from this size to `last`, the easiest first, from seeds that begin at `seed`.
    /// `plan` lays out each size, within a mask or not. `go_on` is given the part done, and the answer is `None` once it says no.
    pub fn series(
        &self,
        last: Size,
        plan: &dyn Fn(Recipe) -> Result<Plan, RecipeError>,
        count: usize,
        seed: u64,
        go_on: &mut dyn FnMut(f32) -> bool,
    ) -> Result<Option<Vec<Pick>>, RecipeError> {
        let (first, last) =
            if self.size.area() <= last.area() { (self.size, last) } else { (last, self.size) };
        let part = |index: usize| index as f64 / (count.max(2) - 1) as f64;
        let size = |index| {
            let between = |from: u32, to: u32| mix(from.into(), to.into(), part(index)).round() as u32;
            Size::new(between(first.width, last.width), between(first.height, last.height))
        };
        let indices: Vec<usize> = (0..count).collect();
        let plan = |same: &[usize]| {
            let recipe = self.with_size(size(same[0]));
            Ok((plan(recipe)?, same.len()))
        };
        let sizes = indices
            .chunk_by(|&one, &next| size(one) == size(next))
            .map(plan)
            .collect::<Result<Vec<_>, _>>()?;
        // A difficulty is a logarithm, and the steps grow as the cells do.
        let scale =
            |index| 2.0 * mix((first.area() as f64).sqrt(), (last.area() as f64).sqrt(), part(index)).log2();
        Ok(pick(&sizes, &scale, &mut Candidates { seed, go_on, done: 0.0 }))
    }
}

fn mix(from: f64, to: f64, part: f64) -> f64 {
    from + (to - from) * part
}

/// `sizes` has the plan for each size, and how many to pick of it. `scale` is what a maze's place in the series adds
/// to its difficulty by its size alone.
fn pick(
    sizes: &[(Plan, usize)],
    scale: &dyn Fn(usize) -> f64,
    candidates: &mut Candidates<'_>,
) -> Option<Vec<Pick>> {
    let (count, mut pools) = (sizes.iter().map(|size| size.1).sum::<usize>(), Vec::new());
    for (plan, wanted) in sizes {
        pools.push(candidates.measure(plan, LEAST_TRIES.max(TRIES * wanted))?);
        candidates.done += *wanted as f32 / count as f32;
    }
    let Some((first, last)) = pools.first().zip(pools.last()) else { return Some(Vec::new()) };
    let ranked = |pool: &[Measured], rank: f64| pool[(rank * pool.len() as f64) as usize].0;
    let (easiest, hardest) = (ranked(first, RANKS[0]) - scale(0), ranked(last, RANKS[1]) - scale(count - 1));
    let mut picks: Vec<Pick> = Vec::new();
    for ((plan, wanted), mut pool) in sizes.iter().zip(pools) {
        for _ in 0..*wanted {
            let aim =
                scale(picks.len()) + mix(easiest, hardest, picks.len() as f64 / (count.max(2) - 1) as f64);
            let before = picks.last().map_or(0.0, |before| before.difficulty);
            for _ in 0..MOST_EXTRA_TRIES {
                if pool.iter().all(|candidate| candidate.0 <= before) {
                    pool.extend(candidates.measure(plan, 1)?);
                }
            }
            let miss = |&index: &usize| (pool[index].0 <= before, ((pool[index].0 - aim).abs() * 1e6) as u64);
            let (difficulty, length, seed) = pool.swap_remove((0..pool.len()).min_by_key(miss)?);
            picks.push(Pick { plan: plan.clone(), seed, length, difficulty });
        }
    }
    // Very small mazes have too few difficulties for each to have its own.
    picks.sort_by(|one, other| one.difficulty.total_cmp(&other.difficulty));
    Some(picks)
}
