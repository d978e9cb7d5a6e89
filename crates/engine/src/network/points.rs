//! The network's first stage, kept up to date move by move: each point's sums, and their rectified total.

use qiyuan_gomoku::Color;

use super::Network;
use super::layout::{POINT_BIAS, ROWS};
use super::stretch::{ARM, Numbering};
use crate::board::{Board, Lines};
use crate::cell::{CELLS, Cell, STEPS};
use crate::simd::{Kernel, Row, Vector};

/// In Black's view and in White's.
pub type Views = [Row; 2];

const STRETCH: usize = 2 * ARM + 1;
/// A stone changes a stretch of nine points in each of four lines. Its own point counts four times.
const CHANGES: usize = 4 * STRETCH;

/// What one move changed.
struct Step {
    stone: (Cell, Color),
    /// Where the changed points' sums were before.
    replaced: [u16; CHANGES],
    total: Views,
}

/// A move writes new sums on top of a stack, so that taking it back only points at the old ones again.
pub struct Points {
    numbering: &'static Numbering,
    lines: Lines,
    sums: Vec<Views>,
    /// Each cell's place in `sums`. Cells off the board start at 0, which holds the bias alone.
    places: [u16; CELLS],
    /// How many of `sums` the starting position takes.
    base: usize,
    /// How many moves the board had at the start.
    skipped: usize,
    steps: Vec<Step>,
    total: Views,
}

impl Points {
    pub fn new(network: &Network, board: &Board) -> Points {
        let (numbering, rows) = (Numbering::get(), network.rows());
        let bias = [rows[POINT_BIAS.start]; 2];
        let (mut sums, mut places, mut total) = (vec![bias], [0; CELLS], Views::default());
        for cell in board.variant().points().map(Cell::from) {
            let stretches = numbering.around(board.lines(), cell);
            let views = [0, 1].map(|view| {
                stretches.iter().fold(bias[view], |sum, numbers| sum.plus(rows[usize::from(numbers[view])]))
            });
            total = [0, 1].map(|view| total[view].plus(views[view].rectified()));
            places[cell.index()] = sums.len() as u16;
            sums.push(views);
        }
        let (lines, skipped) = (board.lines().clone(), board.played().len());
        Points { numbering, lines, base: sums.len(), sums, places, skipped, steps: Vec::new(), total }
    }

    #[inline(always)]
    pub fn total(&self) -> &Views {
        &self.total
    }

    /// Not yet rectified.
    #[inline(always)]
    pub fn at(&self, cell: Cell) -> &Views {
        &self.sums[usize::from(self.places[cell.index()])]
    }

    /// Takes back and plays whatever makes the stones the board's.
    pub fn follow(&mut self, network: &Network, board: &Board) {
        let played = &board.played()[self.skipped..];
        let common = self.steps.iter().zip(played).take_while(|(step, stone)| step.stone == **stone).count();
        while self.steps.len() > common {
            self.take_back();
        }
        for &stone in &played[common..] {
            board.cpu.vectorised(Place { points: self, rows: network.rows(), stone });
        }
    }

    fn take_back(&mut self) {
        let Some(step) = self.steps.last() else { return };
        let (cell, color) = step.stone;
        // Backwards, because the stone's own point was replaced more than once.
        for direction in (0..4).rev() {
            for at in 0..STRETCH {
                self.places[neighbour(cell, direction, at).index()] = step.replaced[direction * STRETCH + at];
            }
        }
        self.total = step.total;
        self.lines.toggle(cell, color);
        self.steps.truncate(self.steps.len() - 1);
    }
}

#[inline(always)]
fn neighbour(cell: Cell, direction: usize, at: usize) -> Cell {
    cell.shifted((at as i32 - ARM as i32) * STEPS[direction])
}

struct Place<'a> {
    points: &'a mut Points,
    rows: &'a [Row; ROWS],
    stone: (Cell, Color),
}

impl Kernel for Place<'_> {
    type Output = ();

    /// Cells off the board are treated like the rest, which saves a branch: their rows are all zero.
    #[inline(always)]
    fn run<V: Vector>(self) {
        let Place { points, rows, stone: stone @ (cell, color) } = self;
        let first = points.base + points.steps.len() * CHANGES;
        if points.sums.len() < first + CHANGES {
            points.sums.resize(first + CHANGES, Views::default());
        }
        let mut step = Step { stone, replaced: [0; CHANGES], total: points.total };
        let mut total = [V::load(&points.total[0]), V::load(&points.total[1])];
        let (sums, numbering) = (&mut points.sums[..first + CHANGES], points.numbering);
        for direction in 0..4 {
            let before = points.lines.starting(cell, direction, 2 * ARM as u32);
            let after = before | (color as u64 + 1) << (4 * ARM);
            for at in 0..STRETCH {
                let (old, new) =
                    (numbering.numbers(before >> (2 * at)), numbering.numbers(after >> (2 * at)));
                let change = direction * STRETCH + at;
                let place = &mut points.places[neighbour(cell, direction, at).index()];
                step.replaced[change] = std::mem::replace(place, (first + change) as u16);
                for view in 0..2 {
                    let was = V::load(&sums[usize::from(step.replaced[change])][view]);
                    let is = was
                        .minus(V::load(&rows[usize::from(old[view])]))
                        .plus(V::load(&rows[usize::from(new[view])]));
                    sums[first + change][view] = is.row();
                    total[view] = total[view].plus(is.rectified().minus(was.rectified()));
                }
            }
        }
        points.total = [total[0].row(), total[1].row()];
        points.lines.toggle(cell, color);
        points.steps.push(step);
    }
}
