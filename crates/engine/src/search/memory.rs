//! What a thread learns in one search and takes into the next, beside the tables that all threads share.

use qiyuan_gomoku::Color;

use crate::board::Board;
use crate::cell::{CELLS, Cell};
use crate::score::Score;

#[derive(Default)]
pub struct Memory {
    pub history: History,
    pub corrections: Corrections,
}

/// How often a move on each point has caused a cut-off, from -1 to 1 in units of [`History::FULL`].
pub struct History([[i16; CELLS]; 2]);

impl Default for History {
    fn default() -> History {
        History([[0; CELLS]; 2])
    }
}

impl History {
    pub const FULL: i32 = 4096;

    pub fn of(&self, color: Color) -> &[i16; CELLS] {
        &self.0[color as usize]
    }

    /// Moves the record toward success or failure, the more so for a deep search.
    pub fn record(&mut self, color: Color, cell: Cell, depth: f32, success: bool) {
        let step = (60.0 * depth + 30.0).min(800.0) as i32;
        let target = if success { History::FULL } else { -History::FULL };
        let record = &mut self.0[color as usize][cell.index()];
        *record += ((target - i32::from(*record)) * step / History::FULL) as i16;
    }
}

/// How much searches have found the evaluation to be too low, by the side to move and each colour's latest stone.
pub struct Corrections(Box<[[[f32; CELLS]; 2]; 2]>);

impl Default for Corrections {
    fn default() -> Corrections {
        Corrections(bytemuck::zeroed_box())
    }
}

impl Corrections {
    const MOST: f32 = 150.0;
    const MOST_ERROR: Score = 300;
    const MOST_DEPTH: f32 = 10.0;
    /// The part of an error that is learned for each ply of its search.
    const RATE: f32 = 0.006;

    #[inline(always)]
    pub fn of(&self, board: &Board) -> f32 {
        let [black, white] = &self.0[board.to_move() as usize];
        black[board.latest(Color::Black).index()] + white[board.latest(Color::White).index()]
    }

    /// A search of this `depth` has scored the position higher than the corrected evaluation by `error`.
    pub fn record(&mut self, board: &Board, error: Score, depth: f32) {
        let error = error.clamp(-Corrections::MOST_ERROR, Corrections::MOST_ERROR) as f32;
        let step = error * depth.min(Corrections::MOST_DEPTH) * Corrections::RATE;
        for (by_cell, color) in self.0[board.to_move() as usize].iter_mut().zip(Color::ALL) {
            let correction = &mut by_cell[board.latest(color).index()];
            *correction += step - *correction * step.abs() / Corrections::MOST;
        }
    }
}
