//! The fast board. For every empty point it keeps the shape that each colour would make there, and a move
//! updates only the points in line with it. Property tests hold it equal to the plain rules.

mod evaluation;
mod fours;
mod lines;
mod renju;
mod short_wins;
#[cfg(test)]
mod tests;
mod threats;
mod zone;

use std::sync::Arc;

use qiyuan_gomoku::{Color, Position, Rule, Variant};

pub use self::fours::{Effort, WinByFours};
pub use self::lines::Lines;
use crate::cell::{CELLS, Cell, CellSet, STEPS};
use crate::model::{Model, ShapeId, Tally};
use crate::pattern::{Pattern, REACH, Threat};
use crate::simd::Cpu;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(8))]
struct Spot {
    /// Four bits for each line: Black's four patterns, then White's.
    patterns: u32,
    shapes: [ShapeId; 2],
}

impl Spot {
    fn threats(self) -> u8 {
        self.shapes[0].threat_bits() | self.shapes[1].threat_bits() << 4
    }

    fn pattern(self, color: Color, direction: usize) -> Pattern {
        Pattern::from_bits(self.patterns >> (16 * color as usize + 4 * direction))
    }

    fn threat(self, color: Color) -> Threat {
        Threat::from_bits(self.shapes[color as usize].threat_bits())
    }
}

/// What is cheaper to copy at each move than to work out again on taking it back.
#[derive(Clone, Copy)]
struct State {
    tallies: [Tally; 2],
    hash: u64,
    /// Each colour's latest stone, where known.
    latest: [Cell; 2],
}

/// A move changes at most `2 * REACH` points in each of four lines.
const MOST_CHANGES: usize = 8 * REACH as usize;

#[derive(Clone)]
struct Undo {
    state: State,
    count: usize,
    cells: [Cell; MOST_CHANGES],
    spots: [Spot; MOST_CHANGES],
}

#[derive(Clone)]
pub struct Board {
    pub model: Arc<Model>,
    pub cpu: Cpu,
    variant: Variant,
    to_move: Color,
    lines: Lines,
    /// A taken point keeps what it had when it was taken.
    spots: [Spot; CELLS],
    /// Black's [`Threat`] in the low four bits and White's in the high four, packed for scanning.
    threats: [u8; CELLS],
    stones: CellSet,
    empties: CellSet,
    empty_count: usize,
    state: State,
    /// The empty board's tallies, which say nothing about who is ahead.
    baseline: [Tally; 2],
    undos: Vec<Undo>,
    /// The moves since the board was made.
    played: Vec<(Cell, Color)>,
}

const SIDE_KEY: u64 = mix(2 * CELLS as u64 + 1);

/// The output step of SplitMix64, which stands in for a table of random keys.
const fn mix(number: u64) -> u64 {
    let mut bits = number.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}

/// Where each direction's neighbours sit in one 64-bit mask, two bits apart and interleaved.
const MASK_SHIFTS: [u32; 4] = [0, 1, 32, 33];

/// For each bit of that mask: the direction, and the neighbour's offset from the stone.
const NEIGHBOURS: [(u8, i16); 64] = {
    let mut table = [(0, 0); 64];
    let mut bit = 0;
    while bit < 64 {
        let direction = bit % 2 + bit / 32 * 2;
        table[bit] = (direction as u8, (((bit % 32 / 2) as i32 - REACH as i32) * STEPS[direction]) as i16);
        bit += 1;
    }
    table
};

/// Spreads a line's two patterns to the places that direction 0 has in [`Spot::patterns`].
fn spread(both: u8) -> u32 {
    (u32::from(both) | u32::from(both) << 12) & 0x000F_000F
}

impl Board {
    /// `model` must be for the position's rule.
    pub fn new(position: &Position, model: Arc<Model>, cpu: Cpu) -> Board {
        let variant = position.variant();
        let hash = mix(mix(u64::from(variant.size())) ^ variant.rule() as u64);
        let mut board = Board {
            model,
            cpu,
            variant,
            to_move: position.to_move(),
            lines: Lines::new(variant),
            spots: [Spot::default(); CELLS],
            threats: [0; CELLS],
            stones: CellSet::default(),
            empties: variant.points().map(Cell::from).collect(),
            empty_count: variant.points().count() - position.stone_count(),
            state: State { tallies: Default::default(), hash, latest: [Cell::NONE; 2] },
            baseline: Default::default(),
            undos: Vec::new(),
            played: Vec::new(),
        };
        board.look_at_every_point();
        board.baseline = board.state.tallies;
        for (point, color) in position.stones() {
            board.toggle_stone(point.into(), color);
            board.state.hash ^= stone_key(point.into(), color);
        }
        board.state.hash ^= SIDE_KEY * board.to_move as u64;
        board.look_at_every_point();
        board
    }

    fn look_at_every_point(&mut self) {
        self.threats = [0; CELLS];
        self.state.tallies = Default::default();
        for cell in self.empties.iter() {
            let spot = self.read_spot(cell);
            self.spots[cell.index()] = spot;
            self.threats[cell.index()] = spot.threats();
            for (color, tally) in self.state.tallies.iter_mut().enumerate() {
                tally
                    .replace(&Tally::default(), &self.model.roles[color].tallies[spot.shapes[color].index()]);
            }
        }
    }

    /// Works a point out from the lines, so that trying a stone only has to flip its bits.
    #[inline(always)]
    fn read_spot(&self, cell: Cell) -> Spot {
        let line = |direction| self.model.lines.patterns(self.lines.window(cell, direction));
        spot(self.model.ids(), (0..4).map(|direction| spread(line(direction)) << (4 * direction)).sum())
    }

    #[inline(always)]
    fn read_pattern(&self, cell: Cell, color: Color, direction: usize) -> Pattern {
        let both = self.model.lines.patterns(self.lines.window(cell, direction));
        Pattern::from_bits(u32::from(both) >> (4 * color as u32))
    }

    #[inline(always)]
    fn toggle_stone(&mut self, cell: Cell, color: Color) {
        self.lines.toggle(cell, color);
        self.stones.toggle(cell);
        self.empties.toggle(cell);
    }

    /// Plays on an empty point, without asking whether it is forbidden.
    pub fn place(&mut self, cell: Cell) {
        if self.played.len() == self.undos.len() {
            let (cells, spots) = ([Cell::NONE; MOST_CHANGES], [Spot::default(); MOST_CHANGES]);
            self.undos.push(Undo { state: self.state, count: 0, cells, spots });
        }
        self.cpu.run(
            #[inline(always)]
            || self.place_and_update(cell),
        );
    }

    #[inline(always)]
    fn place_and_update(&mut self, cell: Cell) {
        let (color, hash) = (self.to_move, self.hash_after(cell));
        self.toggle_stone(cell, color);
        let model = &*self.model;
        let shares = [&*model.roles[0].tallies, &*model.roles[1].tallies];
        let (ids, patterns) = (model.ids(), model.lines.lookup());
        let undo = &mut self.undos[self.played.len()];
        undo.state = self.state;

        let mut tallies = self.state.tallies;
        for side in 0..2 {
            let taken = self.spots[cell.index()].shapes[side];
            tallies[side].replace(&shares[side][taken.index()], &Tally::default());
        }
        self.threats[cell.index()] = 0;

        // One loop over the empty neighbours in all four lines mispredicts once, where four loops would each.
        let in_reach = if model.lines.reach == REACH { 0x15_5555 } else { 0x05_5554 };
        let mut lines = [0; 4];
        let mut neighbours = 0;
        for direction in 0..4 {
            lines[direction] = self.lines.starting(cell, direction, 2 * REACH);
            let window = lines[direction] >> (2 * REACH);
            neighbours |= (!(window | window >> 1) & in_reach) << MASK_SHIFTS[direction];
        }
        // Listing the points that change first needs no branch, and halves each chain of dependent loads.
        let (mut count, mut changed) = (0, [0; MOST_CHANGES]);
        while neighbours != 0 && count < MOST_CHANGES {
            let bit = neighbours.trailing_zeros();
            neighbours &= neighbours - 1;
            let (direction, offset) = NEIGHBOURS[bit as usize % 64];
            let neighbour = cell.shifted(offset.into());
            let both = patterns(lines[usize::from(direction % 4)] >> (bit & 30));
            let (old, shift) = (self.spots[neighbour.index()].patterns, 4 * direction);
            let new = old & !(0x000F_000F << shift) | spread(both) << shift;
            (undo.cells[count], changed[count]) = (neighbour, new);
            count += usize::from(new != old);
        }
        for ((&neighbour, saved), patterns) in undo.cells.iter().zip(&mut undo.spots).zip(changed).take(count)
        {
            let (old, new) = (self.spots[neighbour.index()], spot(ids, patterns));
            *saved = old;
            self.spots[neighbour.index()] = new;
            self.threats[neighbour.index()] = new.threats();
            for side in 0..2 {
                tallies[side].replace(
                    &shares[side][old.shapes[side].index()],
                    &shares[side][new.shapes[side].index()],
                );
            }
        }
        undo.count = count;

        self.state.tallies = tallies;
        self.state.hash = hash;
        self.state.latest[color as usize] = cell;
        self.played.push((cell, color));
        self.empty_count -= 1;
        self.to_move = !color;
    }

    /// Takes back the latest [`Board::place`].
    pub fn undo(&mut self) {
        let (cell, color) = self.played.pop().expect("a move to take back");
        self.to_move = color;
        self.empty_count += 1;
        self.toggle_stone(cell, color);
        self.threats[cell.index()] = self.spots[cell.index()].threats();
        let undo = &self.undos[self.played.len()];
        for (neighbour, &spot) in undo.cells.iter().zip(&undo.spots).take(undo.count) {
            self.spots[neighbour.index()] = spot;
            self.threats[neighbour.index()] = spot.threats();
        }
        self.state = undo.state;
    }

    /// Gives the move to the other side. Passing again takes it back.
    pub fn pass(&mut self) {
        self.to_move = !self.to_move;
        self.state.hash ^= SIDE_KEY;
    }

    pub fn to_move(&self) -> Color {
        self.to_move
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn hash(&self) -> u64 {
        self.state.hash
    }

    pub fn hash_after(&self, cell: Cell) -> u64 {
        self.state.hash ^ stone_key(cell, self.to_move) ^ SIDE_KEY
    }

    /// [`Cell::NONE`] until the colour has played on this board.
    pub fn latest(&self, color: Color) -> Cell {
        self.state.latest[color as usize]
    }

    pub fn played(&self) -> &[(Cell, Color)] {
        &self.played
    }

    pub fn lines(&self) -> &Lines {
        &self.lines
    }

    pub fn is_full(&self) -> bool {
        self.empty_count == 0
    }

    pub fn empties(&self) -> &CellSet {
        &self.empties
    }

    pub fn tally(&self, color: Color) -> &Tally {
        &self.state.tallies[color as usize]
    }

    pub fn shape(&self, cell: Cell, color: Color) -> ShapeId {
        self.spots[cell.index()].shapes[color as usize]
    }

    pub fn pattern(&self, cell: Cell, color: Color, direction: usize) -> Pattern {
        self.spots[cell.index()].pattern(color, direction)
    }

    pub fn threat(&self, cell: Cell, color: Color) -> Threat {
        Threat::from_bits(self.threats[cell.index()] >> (4 * color as u8))
    }

    pub fn has_fouls(&self, color: Color) -> bool {
        color == Color::Black && self.variant.rule() == Rule::Renju
    }

    /// The empty points near stones, or all of them if there are none such.
    #[inline(always)]
    pub fn candidates(&self) -> CellSet {
        let mut near = self.stones.surroundings();
        near &= self.empties;
        if near.is_empty() { self.empties } else { near }
    }
}

#[inline(always)]
fn spot(ids: [&[ShapeId; 1 << 16]; 2], patterns: u32) -> Spot {
    let id = |color: usize| ids[color][usize::from((patterns >> (16 * color)) as u16)];
    Spot { patterns, shapes: [id(0), id(1)] }
}

fn stone_key(cell: Cell, color: Color) -> u64 {
    mix((2 * cell.index() + color as usize + 1) as u64)
}
