//! The network in floating point: forwards for its opinion of a position, and backwards for the gradient.

use std::collections::HashMap;

use qiyuan_engine::tuning::layout::*;
use qiyuan_engine::tuning::{Cpu, OWNERS, POLICY_SCALE, STANDINGS, StretchReader, WIDTH};

use super::examples::{Example, Examples};
use super::float::Floats;
use crate::samples::Errors;

/// The mover's view, then the opponent's.
type Views = [Floats; OWNERS];

pub struct Pass<'a> {
    examples: &'a Examples,
    /// By the board's size.
    readers: HashMap<u8, StretchReader>,
    stretches: Vec<[[u16; 2]; 4]>,
    points: Vec<Views>,
    /// How much the error rises with each point's policy.
    move_errors: Vec<f32>,
    odds: Vec<f32>,
}

/// What going backwards needs to know of going forwards.
struct Layers {
    total: Views,
    first: Floats,
    second: Floats,
    wanted: Views,
    log_odds: f32,
}

impl<'a> Pass<'a> {
    pub fn new(examples: &'a Examples) -> Pass<'a> {
        let (stretches, points, move_errors, odds) = Default::default();
        Pass { examples, readers: HashMap::new(), stretches, points, move_errors, odds }
    }

    pub fn log_odds(&mut self, rows: &[Floats], example: &Example) -> f32 {
        self.forwards(rows, example).log_odds
    }

    pub fn measure(&mut self, rows: &[Floats], examples: &[Example]) -> Errors {
        let mut errors = Errors::default();
        for example in examples {
            let layers = self.forwards(rows, example);
            self.judge(example, &layers, &mut errors);
        }
        errors
    }

    /// Adds the batch's mean gradient to `gradient`.
    pub fn learn(
        &mut self,
        rows: &[Floats],
        batch: &[&Example],
        policy_weight: f32,
        gradient: &mut [Floats],
        errors: &mut Errors,
    ) {
        let share = 1.0 / batch.len() as f32;
        Cpu::detect().run(
            #[inline(always)]
            || {
                for example in batch {
                    let layers = self.forwards(rows, example);
                    let value_error = share * self.judge(example, &layers, errors);
                    self.backwards(rows, example, &layers, value_error, share * policy_weight, gradient);
                }
            },
        );
    }

    #[inline(always)]
    fn forwards(&mut self, rows: &[Floats], example: &Example) -> Layers {
        let (game, turn) = (self.examples.game(example), usize::from(example.turn));
        let reader =
            self.readers.entry(game.variant.size()).or_insert_with(|| StretchReader::new(game.variant));
        reader.read(game.turns[..turn].iter().map(|turn| turn.point), &mut self.stretches);
        self.points.resize(self.stretches.len(), [Floats::ZERO; OWNERS]);

        let (role, mut total) = (usize::from(example.role), [Floats::ZERO; OWNERS]);
        let mut first = rows[FIRST_BIAS.start + role * STANDINGS + usize::from(example.standing)];
        for owner in 0..OWNERS {
            let mut pool = Floats::ZERO;
            for (stretches, point) in self.stretches.iter().zip(&mut self.points) {
                let mut sum = rows[POINT_BIAS.start];
                for numbers in stretches {
                    sum += rows[usize::from(numbers[(turn + owner) % 2])];
                }
                point[owner] = sum.rectified();
                pool += point[owner];
            }
            total[owner] = pool * POOL_DIVISOR.recip();
            first += product(&total[owner], FIRST.part(rows, role * OWNERS + owner));
        }
        let first = first.rectified();
        let second = (rows[SECOND_BIAS.start] + product(&first, SECOND.part(rows, 0))).rectified();
        let mut wanted = [Floats::ZERO; OWNERS];
        for (part, wanted) in (usize::from(example.mood) * OWNERS..).zip(&mut wanted) {
            *wanted = rows[POLICY_BIAS.start + part] + product(&first, POLICY.part(rows, part));
        }
        Layers { total, first, second, wanted, log_odds: example.guess + second.dot(rows[VALUE.start]) }
    }

    /// Counts both errors, and returns how much the value's rises with the log-odds.
    #[inline(always)]
    fn judge(&mut self, example: &Example, layers: &Layers, errors: &mut Errors) -> f32 {
        self.odds.clear();
        for &(point, guess) in &example.moves {
            let [own, other] = self.points[usize::from(point)];
            self.odds.push(
                f32::from(guess) / POLICY_SCALE + own.dot(layers.wanted[0]) + other.dot(layers.wanted[1]),
            );
        }
        if !self.odds.is_empty() {
            errors.count_policy(&mut self.odds, 0);
        }
        errors.count_value(layers.log_odds, example.target)
    }

    #[inline(always)]
    fn backwards(
        &mut self,
        rows: &[Floats],
        example: &Example,
        layers: &Layers,
        value_error: f32,
        policy_share: f32,
        gradient: &mut [Floats],
    ) {
        let (role, turn) = (usize::from(example.role), usize::from(example.turn));
        gradient[VALUE.start] += layers.second * value_error;
        let second = (rows[VALUE.start] * value_error).through(layers.second);
        gradient[SECOND_BIAS.start] += second;
        let mut first = back_through(SECOND, 0, &layers.first, second, rows, gradient);

        self.move_errors.clear();
        self.move_errors.resize(self.points.len(), 0.0);
        for (owner, part) in (0..OWNERS).zip(usize::from(example.mood) * OWNERS..) {
            let mut wanted = Floats::ZERO;
            for (&(point, _), error) in example.moves.iter().zip(&self.odds) {
                self.move_errors[usize::from(point)] = error * policy_share;
                wanted += self.points[usize::from(point)][owner] * (error * policy_share);
            }
            gradient[POLICY_BIAS.start + part] += wanted;
            first += back_through(POLICY, part, &layers.first, wanted, rows, gradient);
        }

        let first = first.through(layers.first);
        gradient[FIRST_BIAS.start + role * STANDINGS + usize::from(example.standing)] += first;
        for owner in 0..OWNERS {
            let total =
                back_through(FIRST, role * OWNERS + owner, &layers.total[owner], first, rows, gradient);
            let (pool, mut bias) = (total * POOL_DIVISOR.recip(), Floats::ZERO);
            for ((stretches, point), &error) in self.stretches.iter().zip(&self.points).zip(&self.move_errors)
            {
                if *stretches != [[0; 2]; 4] {
                    let sum = (pool + layers.wanted[owner] * error).through(point[owner]);
                    bias += sum;
                    for numbers in stretches {
                        gradient[usize::from(numbers[(turn + owner) % 2])] += sum;
                    }
                }
            }
            gradient[POINT_BIAS.start] += bias;
        }
    }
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
