//! The network's small layers, from the total over all points to a value and a policy.

use super::Network;
use super::layout::*;
use super::points::Points;
use crate::board::Board;
use crate::cell::CellSet;
use crate::score::SCALE;
use crate::simd::{Kernel, Row, Vector, WIDTH};
use crate::weights::{OWNERS, POLICY_SCALE, STANDINGS, role};

pub struct Context<'a> {
    rows: &'a [Row; ROWS],
    points: &'a Points,
    /// The mover's view, then the opponent's.
    views: [usize; OWNERS],
    role: usize,
    standing: usize,
}

impl<'a> Context<'a> {
    #[inline(always)]
    pub fn new(network: &'a Network, points: &'a Points, board: &Board) -> Context<'a> {
        let mover = board.to_move();
        Context {
            rows: network.rows(),
            points,
            views: [mover as usize, !mover as usize],
            role: role(board.variant().rule(), mover),
            standing: board.standing(),
        }
    }

    #[inline(always)]
    fn first_layer<V: Vector>(&self) -> Row {
        let mut sum = V::load(&self.rows[FIRST_BIAS.start + self.role * STANDINGS + self.standing]);
        for owner in 0..OWNERS {
            let weights = FIRST.part(self.rows, self.role * OWNERS + owner);
            sum = sum.plus(product(&self.points.total()[self.views[owner]], weights));
        }
        activation(sum).row()
    }
}

#[inline(always)]
fn product<V: Vector>(inputs: &Row, weights: &[Row; WIDTH]) -> V {
    // Two sums, so that each addition need not wait for the last.
    let mut sums = [V::splat(0); 2];
    for pair in 0..WIDTH / 2 {
        for (odd, sum) in sums.iter_mut().enumerate() {
            let input = 2 * pair + odd;
            *sum = sum.plus(V::load(&weights[input]).times_fraction(V::splat(inputs.0[input])));
        }
    }
    sums[0].plus(sums[1])
}

/// From a layer's sums to the next one's inputs.
#[inline(always)]
fn activation<V: Vector>(sum: V) -> V {
    const { assert!(INPUT_ONE == 4.0 * SUM_ONE) };
    let clipped = sum.rectified().min(V::splat((MOST_ACTIVATION * SUM_ONE) as i16));
    let twice = clipped.plus(clipped);
    twice.plus(twice)
}

pub struct Value<'a>(pub Context<'a>);

impl Kernel for Value<'_> {
    type Output = i16;

    #[inline(always)]
    fn run<V: Vector>(self) -> i16 {
        let (rows, first) = (self.0.rows, self.0.first_layer::<V>());
        let second =
            activation(V::load(&rows[SECOND_BIAS.start]).plus(product(&first, SECOND.part(rows, 0))));
        // The dot product is in log-odds, and a quarter of its steps fit in 32 bits with room to spare.
        let quarters = V::load(&rows[VALUE.start]).times_fraction(V::splat(1 << 13));
        (V::dot([(second, quarters)]) / (INPUT_ONE * WEIGHT_ONE / 4.0 / SCALE) as i32) as i16
    }
}

pub struct Preferences<'a> {
    pub context: Context<'a>,
    pub moves: &'a CellSet,
    pub threatened: bool,
    pub scores: &'a mut Vec<i32>,
}

impl Kernel for Preferences<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Context { rows, points, views, .. } = self.context;
        let first = self.context.first_layer::<V>();
        let mut wanted = [V::splat(0); 2];
        for (owner, view) in views.into_iter().enumerate() {
            let part = usize::from(self.threatened) * OWNERS + owner;
            wanted[view] =
                V::load(&rows[POLICY_BIAS.start + part]).plus(product(&first, POLICY.part(rows, part)));
        }
        self.scores.clear();
        for cell in self.moves.iter() {
            let [black, white] = points.at(cell);
            let score =
                V::dot([(V::load(black).rectified(), wanted[0]), (V::load(white).rectified(), wanted[1])]);
            self.scores.push(i32::from((score / (POINT_ONE * SUM_ONE / POLICY_SCALE) as i32) as i16));
        }
    }
}
