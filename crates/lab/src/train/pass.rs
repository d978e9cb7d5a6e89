//! The network in floating point: forwards for its opinion of a game's positions, and backwards for the gradient.
//!
//! As in the engine, a stone changes only the sums of the points in line with it. A pass plays a game's changes
//! forwards, and then takes them back, judging each position on the way.

use qiyuan_engine::tuning::layout::*;
use qiyuan_engine::tuning::{self, Change, Cpu, OWNERS, POLICY_SCALE, STANDINGS, WIDTH};
use qiyuan_gomoku::Point;

use super::float::Floats;
use crate::record::Record;
use crate::samples::{Errors, Sample};

/// Black's view, then White's.
type Views = [Floats; OWNERS];

const NOTHING: Views = [Floats::ZERO; OWNERS];
/// A move whose chance is this near to its target teaches nothing.
const LEAST_MOVE_ERROR: f32 = 1e-4;

/// Each point's sum of stretches, and the total of those sums once rectified.
#[derive(Default)]
struct Sums {
    size: usize,
    points: Vec<Views>,
    total: Views,
}

impl Sums {
    fn reset(&mut self, size: usize, point: Views) {
        (self.size, self.total) = (size, NOTHING);
        self.points.clear();
        self.points.resize(size * size, point);
    }

    #[inline(always)]
    fn at(&mut self, point: Point) -> &mut Views {
        &mut self.points[usize::from(point.column()) * self.size + usize::from(point.row())]
    }

    /// Returns what the point's sums were.
    #[inline(always)]
    fn replace(&mut self, point: Point, new: Views) -> Views {
        let old = std::mem::replace(self.at(point), new);
        for view in 0..OWNERS {
            self.total[view] += new[view].rectified() - old[view].rectified();
        }
        old
    }
}

#[derive(Default)]
pub struct Pass {
    sums: Sums,
    /// How much the error of the positions judged so far rises with each of `sums`.
    slopes: Sums,
    /// What each change overwrote.
    overwritten: Vec<Views>,
    odds: Vec<f32>,
}

/// Where a pass that learns puts the gradient.
struct Learning<'a> {
    gradient: &'a mut [Floats],
    /// How much the value's error counts, and the policy's.
    shares: [f32; 2],
}

/// What going backwards needs to know of going forwards. Views are the mover's, then the opponent's.
struct Layers {
    total: Views,
    first: Floats,
    second: Floats,
    wanted: Views,
    log_odds: f32,
}

impl Pass {
    /// With the log-odds of each sample.
    pub fn measure(&mut self, rows: &[Floats], game: &Record, samples: &[Sample]) -> (Errors, Vec<f32>) {
        Cpu::detect().run(
            #[inline(always)]
            || self.run(rows, game, samples, None),
        )
    }

    /// Adds to `gradient`. `shares` say how much the value's error counts, and the policy's.
    pub fn learn(
        &mut self,
        rows: &[Floats],
        game: &Record,
        samples: &[Sample],
        shares: [f32; 2],
        gradient: &mut [Floats],
    ) -> Errors {
        Cpu::detect().run(
            #[inline(always)]
            || self.run(rows, game, samples, Some(Learning { gradient, shares })).0,
        )
    }

    #[inline(always)]
    fn run(
        &mut self,
        rows: &[Floats],
        game: &Record,
        samples: &[Sample],
        mut learning: Option<Learning>,
    ) -> (Errors, Vec<f32>) {
        let (size, played) = (game.variant.size().into(), samples.last().map_or(0, |last| last.turn));
        self.sums.reset(size, [rows[POINT_BIAS.start]; OWNERS]);
        self.slopes.reset(size, NOTHING);
        let mut changes = tuning::changes(game.variant, &game.points()[..played]);
        for &Change { point, old, new, .. } in &changes {
            let mut sums = *self.sums.at(point);
            for view in 0..OWNERS {
                sums[view] += rows[usize::from(new[view])] - rows[usize::from(old[view])];
            }
            self.overwritten.push(self.sums.replace(point, sums));
        }

        let (mut errors, mut log_odds) = (Errors::default(), vec![0.0; samples.len()]);
        for (sample, log_odds) in samples.iter().zip(&mut log_odds).rev() {
            self.rewind(&mut changes, sample.turn, &mut learning);
            let layers = self.forwards(rows, sample);
            let value_error = self.judge(sample, &layers, &mut errors);
            if let Some(learning) = &mut learning {
                self.backwards(rows, sample, &layers, value_error, learning);
            }
            *log_odds = layers.log_odds;
        }
        self.rewind(&mut changes, 0, &mut learning);
        if let Some(Learning { gradient, .. }) = learning {
            for &[black, white] in &self.slopes.points {
                gradient[POINT_BIAS.start] += black + white;
            }
        }
        (errors, log_odds)
    }

    /// Takes back the changes from `turn` on. Each has had a part in all the positions judged so far.
    #[inline(always)]
    fn rewind(&mut self, changes: &mut Vec<Change>, turn: usize, learning: &mut Option<Learning>) {
        while let Some(Change { point, old, new, .. }) = changes.pop_if(|change| change.turn >= turn) {
            let before = self.overwritten.pop().expect("one for each change");
            let after = self.sums.replace(point, before);
            let Some(Learning { gradient, .. }) = learning else { continue };
            let (total, slopes) = (self.slopes.total, self.slopes.at(point));
            for view in 0..OWNERS {
                let slope = slopes[view] + total[view].through(after[view]);
                gradient[usize::from(new[view])] += slope;
                gradient[usize::from(old[view])] -= slope;
                slopes[view] = slope - total[view].through(before[view]);
            }
        }
    }

    #[inline(always)]
    fn forwards(&self, rows: &[Floats], sample: &Sample) -> Layers {
        let (features, role) = (&sample.features, sample.features.roles[0]);
        let (mut total, mut first) = (NOTHING, rows[FIRST_BIAS.start + role * STANDINGS + features.standing]);
        for (owner, total) in total.iter_mut().enumerate() {
            *total = self.sums.total[view(sample, owner)] * POOL_DIVISOR.recip();
            first += product(total, FIRST.part(rows, role * OWNERS + owner));
        }
        let first = first.rectified();
        let second = (rows[SECOND_BIAS.start] + product(&first, SECOND.part(rows, 0))).rectified();
        let mut wanted = NOTHING;
        for (part, wanted) in (features.policy_mood * OWNERS..).zip(&mut wanted) {
            *wanted = rows[POLICY_BIAS.start + part] + product(&first, POLICY.part(rows, part));
        }
        Layers { total, first, second, wanted, log_odds: features.guess + second.dot(rows[VALUE.start]) }
    }

    /// Counts both errors, and returns how much the value's rises with the log-odds. `odds` is left holding the same
    /// for each move's policy.
    #[inline(always)]
    fn judge(&mut self, sample: &Sample, layers: &Layers, errors: &mut Errors) -> f32 {
        self.odds.clear();
        if let Some(best) = sample.best {
            for candidate in &sample.features.moves {
                let (sums, mut odds) =
                    (self.sums.at(candidate.point), f32::from(candidate.guess) / POLICY_SCALE);
                for owner in 0..OWNERS {
                    odds += sums[view(sample, owner)].rectified().dot(layers.wanted[owner]);
                }
                self.odds.push(odds);
            }
            errors.count_policy(&mut self.odds, best);
        }
        errors.count_value(layers.log_odds, sample.target)
    }

    #[inline(always)]
    fn backwards(
        &mut self,
        rows: &[Floats],
        sample: &Sample,
        layers: &Layers,
        value_error: f32,
        learning: &mut Learning,
    ) {
        let (features, role) = (&sample.features, sample.features.roles[0]);
        let (gradient, [value_share, policy_share]) = (&mut *learning.gradient, learning.shares);
        let value_error = value_error * value_share;
        gradient[VALUE.start] += layers.second * value_error;
        let second = (rows[VALUE.start] * value_error).through(layers.second);
        gradient[SECOND_BIAS.start] += second;
        let mut first = back_through(SECOND, 0, &layers.first, second, rows, gradient);

        for (owner, part) in (0..OWNERS).zip(features.policy_mood * OWNERS..) {
            let (view, mut wanted) = (view(sample, owner), Floats::ZERO);
            for (candidate, error) in features.moves.iter().zip(&self.odds) {
                if error.abs() >= LEAST_MOVE_ERROR {
                    let (point, error) =
                        (self.sums.at(candidate.point)[view].rectified(), error * policy_share);
                    wanted += point * error;
                    self.slopes.at(candidate.point)[view] += (layers.wanted[owner] * error).through(point);
                }
            }
            gradient[POLICY_BIAS.start + part] += wanted;
            first += back_through(POLICY, part, &layers.first, wanted, rows, gradient);
        }

        let first = first.through(layers.first);
        gradient[FIRST_BIAS.start + role * STANDINGS + features.standing] += first;
        for owner in 0..OWNERS {
            let total =
                back_through(FIRST, role * OWNERS + owner, &layers.total[owner], first, rows, gradient);
            self.slopes.total[view(sample, owner)] += total * POOL_DIVISOR.recip();
        }
    }
}

/// The colour whose view is the mover's, for `owner` 0, or the opponent's.
#[inline(always)]
fn view(sample: &Sample, owner: usize) -> usize {
    (sample.turn + owner) % 2
}

#[inline(always)]
fn product(inputs: &Floats, weights: &[Floats; WIDTH]) -> Floats {
    let mut sum = Floats::ZERO;
    for (&weights, &input) in weights.iter().zip(&inputs.0) {
        sum += weights * input;
    }
    sum
}

/// Adds to the gradient of a layer's weights, and returns that of its inputs.
#[inline(always)]
fn back_through(
    layer: Section,
    part: usize,
    inputs: &Floats,
    outputs: Floats,
    rows: &[Floats],
    gradient: &mut [Floats],
) -> Floats {
    let (weights, gradient) =
        (layer.part::<_, WIDTH>(rows, part), layer.part_mut::<_, WIDTH>(gradient, part));
    let mut before = Floats::ZERO;
    for input in 0..WIDTH {
        gradient[input] += outputs * inputs.0[input];
        before.0[input] = weights[input].dot(outputs);
    }
    before
}
