//! Readers for the numbers that flags take.

use anyhow::{Context, Result};

pub fn amount(text: &str) -> Result<f32> {
    text.parse().ok().filter(|number| (0.0..f32::INFINITY).contains(number)).context("not a number from 0 up")
}

pub fn fraction(text: &str) -> Result<f32> {
    amount(text).ok().filter(|&number| number <= 1.0).context("not a number from 0 to 1")
}

pub fn count(text: &str) -> Result<usize> {
    text.parse().ok().filter(|&number| number > 0).context("not a whole number from 1 up")
}
