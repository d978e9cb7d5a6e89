//! The network's opinion of each move, from its point and the square of nine around it.

use super::layout::*;
use super::points::{Points, features};
use super::value::{layer, views};
use crate::board::Board;
use crate::cell::{Cell, CellSet, STRIDE};
use crate::simd::{Kernel, Row, Vector};
use crate::weights::{OWNERS, POLICY_SCALE};

pub struct Policy<'a> {
    pub rows: &'a [Row; ROWS],
    pub points: &'a Points,
    pub first: &'a Row,
    pub board: &'a Board,
    pub moves: &'a CellSet,
    pub threatened: bool,
    pub scores: &'a mut Vec<i32>,
}

/// The weights for one view.
#[derive(Clone, Copy, Default)]
struct Preference {
    mixing: [Row; 2],
    bias: Row,
    wanted: Row,
}

impl Kernel for Policy<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Policy { rows, points, first, board, moves, threatened, scores } = self;
        let mut preferences = [Preference::default(); 2];
        for (part, view) in (usize::from(threatened) * OWNERS..).zip(views(board)) {
            let wanted =
                layer(V::load(&rows[POLICY_BIAS.start + part]), first, POLICY.part(rows, part)).row();
            preferences[view] =
                Preference { mixing: *MIXING.part(rows, part), bias: rows[MIXING_BIAS.start + part], wanted };
        }

        scores.clear();
        let (mut next, mut left, mut middle) = (Cell::NONE, [V::splat(0); 2], [V::splat(0); 2]);
        for cell in moves.iter() {
            // Moves come row by row, so most share two columns of their square with the one before.
            if cell != next {
                (left, middle) = (column(points, cell.shifted(-1)), column(points, cell));
            }
            next = cell.shifted(1);
            let right = column(points, next);
            let square = [left[0].plus(middle[0]).plus(right[0]), left[1].plus(middle[1]).plus(right[1])];
            (left, middle) = (middle, right);

            let mut pairs = [(V::splat(0), V::splat(0)); 2];
            for (view, Preference { mixing, bias, wanted }) in preferences.iter().enumerate() {
                let mixed = features(V::load(&points.sums(cell)[view]))
                    .plus(V::load(bias))
                    .plus(square[view].times_fraction(V::load(&mixing[0])))
                    .plus(square[1 - view].times_fraction(V::load(&mixing[1])));
                pairs[view] = (features(mixed), V::load(wanted));
            }
            scores.push(V::dot(pairs) / (POINT_ONE * SUM_ONE / POLICY_SCALE) as i32);
        }
    }
}

/// The total of a cell and those above and below it, in each view.
#[inline(always)]
fn column<V: Vector>(points: &Points, cell: Cell) -> [V; 2] {
    let mut total = [V::splat(0); 2];
    for up in -1..=1 {
        let sums = points.sums(cell.shifted(up * STRIDE as i32));
        for view in 0..2 {
            total[view] = total[view].plus(features(V::load(&sums[view])));
        }
    }
    total
}
