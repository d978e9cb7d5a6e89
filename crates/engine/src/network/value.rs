//! The network's small layers, from the regions' totals to a value.

use super::layout::*;
use super::points::Views;
use crate::board::Board;
use crate::score::SCALE;
use crate::simd::{Kernel, Row, Vector, WIDTH};
use crate::weights::{OWNERS, STANDINGS};

/// The mover's view, then the opponent's.
#[inline(always)]
pub fn views(board: &Board) -> [usize; OWNERS] {
    [board.to_move() as usize, !board.to_move() as usize]
}

/// What the value and the policy both start from.
pub struct FirstLayer<'a> {
    pub rows: &'a [Row; ROWS],
    pub totals: &'a [Views; REGIONS],
    pub board: &'a Board,
}

impl Kernel for FirstLayer<'_> {
    type Output = Row;

    #[inline(always)]
    fn run<V: Vector>(self) -> Row {
        let FirstLayer { rows, totals, board } = self;
        let mut pooled = [V::splat(0); FIRST_INPUTS];
        for (total, kind) in totals.iter().zip(REGION_KINDS) {
            let mut sum = V::load(&rows[REGION_BIAS.start + kind]);
            for (owner, view) in views(board).into_iter().enumerate() {
                pooled[owner] = pooled[owner].saturating_plus(V::load(&total[view]));
                sum = layer(sum, &total[view], REGION.part(rows, kind * OWNERS + owner));
            }
            pooled[OWNERS] = pooled[OWNERS].saturating_plus(activation(sum));
        }

        let part = part(board.variant().rule(), board.to_move());
        let guess = V::splat((board.evaluate() * GUESS_FACTOR) as i16);
        let mut sum = V::load(&rows[FIRST_BIAS.start + part * STANDINGS + board.standing()])
            .saturating_plus(V::load(&rows[GUESS.start]).times_fraction(guess));
        for (index, inputs) in pooled.into_iter().enumerate() {
            sum = layer(sum, &inputs.row(), FIRST.part(rows, part * FIRST_INPUTS + index));
        }
        activation(sum).row()
    }
}

pub struct Value<'a> {
    pub rows: &'a [Row; ROWS],
    pub first: &'a Row,
}

impl Kernel for Value<'_> {
    type Output = i32;

    #[inline(always)]
    fn run<V: Vector>(self) -> i32 {
        let Value { rows, first } = self;
        let second = activation(layer(V::load(&rows[SECOND_BIAS.start]), first, SECOND.part(rows, 0)));
        // The dot product is in log-odds, and a quarter of its steps fit in 32 bits with room to spare.
        let quarters = V::load(&rows[VALUE.start]).times_fraction(V::splat(1 << 13));
        V::dot([(second, quarters)]) / (INPUT_ONE * WEIGHT_ONE / 4.0 / SCALE) as i32
    }
}

/// Adds each input times its row of weights to `start`.
#[inline(always)]
pub fn layer<V: Vector>(start: V, inputs: &Row, weights: &[Row; WIDTH]) -> V {
    // Two sums, so that each addition need not wait for the last.
    let mut sums = [start, V::splat(0)];
    for pair in 0..WIDTH / 2 {
        for (odd, sum) in sums.iter_mut().enumerate() {
            let input = 2 * pair + odd;
            *sum = sum.saturating_plus(V::load(&weights[input]).times_fraction(V::splat(inputs.0[input])));
        }
    }
    sums[0].saturating_plus(sums[1])
}

/// From a layer's sums to the next one's inputs.
#[inline(always)]
fn activation<V: Vector>(sum: V) -> V {
    const { assert!(INPUT_ONE == 4.0 * SUM_ONE) };
    let clipped = sum.clipped((MOST_ACTIVATION * SUM_ONE) as i16);
    let twice = clipped.plus(clipped);
    twice.plus(twice)
}
