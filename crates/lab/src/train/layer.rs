//! A layer of the network, forwards and backwards.

use qiyuan_engine::tuning::WIDTH;
use qiyuan_engine::tuning::layout::Section;

use super::float::Floats;

/// One of a section's sets of weights, which has a row for each input.
#[derive(Clone, Copy)]
pub struct Layer(pub Section, pub usize);

impl Layer {
    #[inline(always)]
    pub fn forwards(self, rows: &[Floats], inputs: &Floats) -> Floats {
        let mut sum = Floats::ZERO;
        for (&weights, &input) in self.0.part::<_, WIDTH>(rows, self.1).iter().zip(&inputs.0) {
            sum += weights * input;
        }
        sum
    }

    /// From the slope of the outputs, adds to the gradient of the weights, and returns the slope of the inputs.
    #[inline(always)]
    pub fn backwards(
        self,
        rows: &[Floats],
        inputs: &Floats,
        slope: Floats,
        gradient: &mut [Floats],
    ) -> Floats {
        let weights = self.0.part::<_, WIDTH>(rows, self.1);
        let gradient = self.0.part_mut::<_, WIDTH>(gradient, self.1);
        let mut before = Floats::ZERO;
        for input in 0..WIDTH {
            gradient[input] += slope * inputs.0[input];
            before.0[input] = weights[input].dot(slope);
        }
        before
    }
}
