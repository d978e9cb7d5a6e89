//! What `qiyuan-lab` needs to see inside the engine. It changes with the engine, and is no part of its API.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use qiyuan_gomoku::{Color, Point, Position, Variant};

use crate::board::{Board, Lines};
use crate::cell::Cell;
pub use crate::chances::Curve;
pub use crate::dice::Dice;
pub use crate::matches::openings::{Draw, level as level_opening, scatter};
use crate::network::stretch::Numbering;
pub use crate::network::stretch::Stretch;
pub use crate::network::{Network, layout};
pub use crate::parameters::Parameters;
pub use crate::pattern::{Pattern, SHAPES, Shape};
pub use crate::score::{SCALE, mate, win_rate};
use crate::search::{Searcher, Shared};
pub use crate::simd::{Cpu, Row, WIDTH};
use crate::table::Table;
pub use crate::weights::*;
use crate::{Engine, Limits, Line};

pub fn engine(weights: Arc<Weights>, parameters: Parameters) -> Engine {
    let mut engine = Engine::new();
    (engine.weights, engine.parameters) = (weights, parameters);
    engine
}

pub fn parameters(engine: &mut Engine) -> &mut Parameters {
    &mut engine.parameters
}

pub fn score(line: &Line) -> i32 {
    line.score
}

/// What the weights are applied to, in a position that has no quick answer.
pub struct Features {
    /// The roles of the side to move and of the opponent.
    pub roles: [usize; OWNERS],
    /// What the sum over shapes makes of the position, in log-odds.
    pub guess: f32,
    pub value_mood: usize,
    pub standing: usize,
    /// For each owner: shapes, and how many more points have each than on the empty board.
    pub shape_counts: [Vec<(u16, i16)>; OWNERS],
    pub policy_mood: usize,
    pub moves: Vec<MoveFeatures>,
}

pub struct MoveFeatures {
    pub point: Point,
    /// What the shapes and distances make of the move, in steps of [`POLICY_SCALE`].
    pub guess: i16,
    pub shapes: [u16; OWNERS],
    /// Columns and rows from each owner's latest move, if it is near.
    pub distances: [Option<(u8, u8)>; OWNERS],
}

/// Shows `visit` each position of a game that the search would evaluate, with the number of moves before it.
pub fn walk(engine: &mut Engine, start: &Position, moves: &[Point], mut visit: impl FnMut(usize, Features)) {
    let empty = engine.board(&Position::new(start.variant()));
    let (table, limits, stop) = (Table::new(0), Limits::default(), AtomicBool::new(false));
    let board = engine.board(start);
    let shared = Shared::new(&table, &engine.parameters, &limits, &stop);
    let mut searcher = Searcher::new(&shared, board);
    let empty_counts = Color::ALL.map(|color| count_shapes(&empty, color));
    for (index, &point) in moves.iter().enumerate() {
        if !searcher.board.must_block()
            && searcher.win_by_fours().is_none()
            && searcher.board.quick_win().is_none()
        {
            visit(index, features(&mut searcher, &empty_counts));
        }
        searcher.board.place(point.into());
    }
}

/// Finds the network's inputs, without the cost of a whole board.
pub struct StretchReader {
    empty: Lines,
    cells: Vec<Cell>,
}

impl StretchReader {
    pub fn new(variant: Variant) -> StretchReader {
        StretchReader { empty: Lines::new(variant), cells: variant.points().map(Cell::from).collect() }
    }

    /// For each point, column by column, after `moves` by each colour in turn: the numbers of its four stretches in
    /// Black's view and in White's.
    #[inline(always)]
    pub fn read(&self, moves: impl Iterator<Item = Point>, stretches: &mut Vec<[[u16; 2]; 4]>) {
        let (mut lines, numbering) = (self.empty.clone(), Numbering::get());
        moves
            .zip(Color::ALL.into_iter().cycle())
            .for_each(|(point, color)| lines.toggle(point.into(), color));
        stretches.clear();
        stretches.extend(self.cells.iter().map(|&cell| numbering.around(&lines, cell)));
    }
}

/// The log-odds of winning that the search starts from.
pub fn evaluate(engine: &mut Engine, position: &Position) -> f32 {
    let (table, limits, stop) = (Table::new(0), Limits::default(), AtomicBool::new(false));
    let board = engine.board(position);
    Searcher::new(&Shared::new(&table, &engine.parameters, &limits, &stop), board).evaluate() as f32 / SCALE
}

fn count_shapes(board: &Board, color: Color) -> Vec<i16> {
    let mut counts = vec![0; SHAPES];
    board.empties().iter().for_each(|cell| counts[board.shape(cell, color).index()] += 1);
    counts
}

fn features(searcher: &mut Searcher, empty_counts: &[Vec<i16>; 2]) -> Features {
    let choices = searcher.choices();
    let board = &mut searcher.board;
    let owners = [board.to_move(), !board.to_move()];
    let legal: Vec<_> = choices.moves.iter().filter(|&cell| board.allows(cell)).collect();
    let policy = board.policy(choices.threatened());
    let moves = legal.into_iter().map(|cell| MoveFeatures {
        point: cell.point(),
        guess: policy(cell) as i16,
        shapes: owners.map(|color| board.shape(cell, color).index() as u16),
        distances: owners.map(|color| {
            let (across, up) = cell.distance(board.latest(color));
            (across.max(up) < NEARNESS).then_some((across as u8, up as u8))
        }),
    });
    let shape_counts = owners.map(|color| {
        let counts = count_shapes(board, color).into_iter().zip(&empty_counts[color as usize]);
        (0..).zip(counts.map(|(now, at_first)| now - at_first)).filter(|&(_, count)| count != 0).collect()
    });
    Features {
        roles: owners.map(|color| role(board.variant().rule(), color)),
        guess: board.evaluate() as f32 / SCALE,
        value_mood: board.faces_three().into(),
        standing: board.standing(),
        shape_counts,
        policy_mood: choices.threatened().into(),
        moves: moves.collect(),
    }
}
