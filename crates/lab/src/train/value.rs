//! From the regions' totals to a position's value, and back.

use qiyuan_engine::tuning::layout::*;
use qiyuan_engine::tuning::{OWNERS, SCALE, STANDINGS};

use super::float::Floats;
use super::grid::{Grid, NOTHING, Views};
use super::layer::Layer;
use crate::samples::Sample;

/// What going backwards needs to know of going forwards.
pub struct Value {
    /// In the mover's view, then the opponent's.
    totals: [Views; REGIONS],
    verdicts: [Floats; REGIONS],
    pooled: [Floats; FIRST_INPUTS],
    pub first: Floats,
    second: Floats,
    pub log_odds: f32,
}

impl Value {
    #[inline(always)]
    pub fn forwards(rows: &[Floats], features: &Grid, sample: &Sample) -> Value {
        let (mut totals, mut verdicts) = ([NOTHING; REGIONS], [Floats::ZERO; REGIONS]);
        let mut pooled = [Floats::ZERO; FIRST_INPUTS];
        for (region, kind) in REGION_KINDS.into_iter().enumerate() {
            let mut sum = rows[REGION_BIAS.start + kind];
            for (owner, total) in totals[region].iter_mut().enumerate() {
                *total = features.regions[region][sample.view(owner)] * POOL_DIVISOR.recip();
                pooled[owner] += *total;
                sum += Layer(REGION, kind * OWNERS + owner).forwards(rows, total);
            }
            verdicts[region] = sum.clipped(MOST_ACTIVATION);
            pooled[OWNERS] += verdicts[region];
        }
        let mut first = rows[first_bias(sample)] + rows[GUESS.start] * guess_input(sample);
        for (index, inputs) in pooled.iter().enumerate() {
            first += first_layer(sample, index).forwards(rows, inputs);
        }
        let first = first.clipped(MOST_ACTIVATION);
        let second =
            (rows[SECOND_BIAS.start] + Layer(SECOND, 0).forwards(rows, &first)).clipped(MOST_ACTIVATION);
        let log_odds = sample.features.guess + second.dot(rows[VALUE.start]);
        Value { totals, verdicts, pooled, first, second, log_odds }
    }

    /// `error` is the slope of the log-odds, and `by_policy` the slope that the policy gives the first layer.
    #[inline(always)]
    pub fn backwards(
        &self,
        rows: &[Floats],
        sample: &Sample,
        (error, by_policy): (f32, Floats),
        slopes: &mut Grid,
        gradient: &mut [Floats],
    ) {
        gradient[VALUE.start] += self.second * error;
        let second = (rows[VALUE.start] * error).through(self.second, MOST_ACTIVATION);
        gradient[SECOND_BIAS.start] += second;
        let first = by_policy + Layer(SECOND, 0).backwards(rows, &self.first, second, gradient);
        let first = first.through(self.first, MOST_ACTIVATION);
        gradient[first_bias(sample)] += first;
        gradient[GUESS.start] += first * guess_input(sample);

        let mut pooled = [Floats::ZERO; FIRST_INPUTS];
        for (index, inputs) in self.pooled.iter().enumerate() {
            pooled[index] = first_layer(sample, index).backwards(rows, inputs, first, gradient);
        }
        for (region, kind) in REGION_KINDS.into_iter().enumerate() {
            let verdict = pooled[OWNERS].through(self.verdicts[region], MOST_ACTIVATION);
            gradient[REGION_BIAS.start + kind] += verdict;
            for (owner, total) in self.totals[region].iter().enumerate() {
                let slope = pooled[owner]
                    + Layer(REGION, kind * OWNERS + owner).backwards(rows, total, verdict, gradient);
                slopes.regions[region][sample.view(owner)] += slope * POOL_DIVISOR.recip();
            }
        }
    }
}

#[inline(always)]
fn first_layer(sample: &Sample, input: usize) -> Layer {
    Layer(FIRST, sample.features.part * FIRST_INPUTS + input)
}

#[inline(always)]
fn first_bias(sample: &Sample) -> usize {
    FIRST_BIAS.start + sample.features.part * STANDINGS + sample.features.standing
}

#[inline(always)]
fn guess_input(sample: &Sample) -> f32 {
    sample.features.guess * SCALE * GUESS_FACTOR as f32 / INPUT_ONE
}
