//! What `qiyuan-lab` and the fuzz targets need to see inside the engine. It changes with the engine, and is no part of its API.

use std::sync::Arc;

use qiyuan_gomoku::{Color, Point, Position, Variant};

use crate::board::Lines;
use crate::cell::{Cell, CellSet};
pub use crate::chances::Curve;
pub use crate::matches::openings::{Draw, level as level_opening, scatter};
use crate::network::Evaluator;
pub use crate::network::stretch::Stretch;
use crate::network::stretch::{CHANGES, Numbering};
pub use crate::network::{Network, layout};
pub use crate::opening::book::Book;
pub use crate::parameters::Parameters;
pub use crate::pattern::{Pattern, SHAPES, Shape};
pub use crate::piskvork::remarks::Remarks;
pub use crate::random::SeededRng;
pub use crate::score::{SCALE, mate, win_rate};
use crate::search::Searcher;
pub use crate::simd::{Cpu, Row, WIDTH};
pub use crate::weights::*;
use crate::{Engine, Line};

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
    /// See [`layout::part`].
    pub part: usize,
    /// What the sum over shapes makes of the position, in log-odds.
    pub guess: f32,
    pub value_state: usize,
    pub standing: usize,
    pub policy_state: usize,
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
    Searcher::alone(engine.board(start), &engine.parameters, |searcher| {
        for (index, &point) in moves.iter().enumerate() {
            if !searcher.board.must_block()
                && searcher.win_by_fours().is_none()
                && searcher.board.quick_win().is_none()
            {
                visit(index, features(searcher));
            }
            searcher.board.place(point.into());
        }
    });
}

/// A stone has changed one of the four stretches through a point.
#[derive(Clone, Copy)]
pub struct Change {
    /// How many moves were played before the stone.
    pub turn: usize,
    pub point: Point,
    /// The stretch's numbers in Black's view and in White's.
    pub old: [u16; 2],
    pub new: [u16; 2],
}

/// The network's inputs through a game: what `moves`, by each colour in turn, do to the empty board.
pub fn changes(variant: Variant, moves: &[Point]) -> Vec<Change> {
    let (mut lines, numbering) = (Lines::new(variant), Numbering::get());
    let mut changes = Vec::with_capacity(moves.len() * CHANGES);
    for (turn, &point) in moves.iter().enumerate() {
        let stone = (Cell::from(point), Color::ALL[turn % 2]);
        numbering.for_each_change(&lines, stone, |_, cell, old, new| {
            if old != new {
                changes.push(Change { turn, point: cell.point(), old, new });
            }
        });
        lines.toggle(stone.0, stone.1);
    }
    changes
}

/// What the engine's network adds to the log-odds of winning, and to those of each of `moves`.
pub fn corrections(
    engine: &mut Engine,
    position: &Position,
    threatened: bool,
    moves: &[Point],
) -> (f32, Vec<f32>) {
    let (board, mut scores) = (engine.board(position), Vec::new());
    let mut evaluator = Evaluator::new(board.model.network.clone().expect("a network"), &board);
    let value = evaluator.value(&board) as f32 / SCALE;
    let correction = |&point: &Point| {
        evaluator.policy(&board, &CellSet::from_iter([point.into()]), threatened, &mut scores);
        scores[0] as f32 / POLICY_SCALE
    };
    (value, moves.iter().map(correction).collect())
}

/// For the mover and then the opponent: shapes, and how many more points have each than on the empty board.
pub fn shape_counts(engine: &mut Engine, position: &Position) -> [Vec<(u16, i16)>; OWNERS] {
    let boards = [(engine.board(position), 1), (engine.board(&Position::new(position.variant())), -1)];
    [position.to_move(), !position.to_move()].map(|color| {
        let mut counts = vec![0; SHAPES];
        for (board, sign) in &boards {
            board.empties().iter().for_each(|cell| counts[board.shape(cell, color).index()] += sign);
        }
        (0..).zip(counts).filter(|&(_, count)| count != 0).collect()
    })
}

fn features(searcher: &mut Searcher) -> Features {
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
    Features {
        roles: owners.map(|color| role(board.variant().rule(), color)),
        part: layout::part(board.variant().rule(), board.to_move()),
        guess: board.evaluate() as f32 / SCALE,
        value_state: board.faces_three().into(),
        standing: board.standing(),
        policy_state: choices.threatened().into(),
        moves: moves.collect(),
    }
}
