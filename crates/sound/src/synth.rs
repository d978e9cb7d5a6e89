//! The sounds themselves. A struck object rings at a few pitches, each dying away at its own rate.

use std::f32::consts::{PI, TAU};

use crate::Cue;

/// The samples of `sound` at `rate` a second, between -1 and 1. `volume` is in percent.
pub fn samples(sound: Cue, volume: u8, rate: u32) -> Vec<f32> {
    // The ear hears ratios, so an even slider needs a curved gain.
    let gain = (f32::from(volume.min(100)) / 100.0).powi(2);
    render(sound, rate).into_iter().map(|sample| sample * gain).collect()
}

fn render(sound: Cue, rate: u32) -> Vec<f32> {
    match sound {
        Cue::Stone => {
            // Slate clicks high and briefly; the board under it knocks low and longer.
            let mut track = Track::new(0.14, rate);
            for (pitch, fade, level) in
                [(3150.0, 0.004, 0.5), (1870.0, 0.008, 0.7), (930.0, 0.014, 0.6), (410.0, 0.022, 0.5)]
            {
                track.ring(0.0, pitch, fade, level);
            }
            track.rustle(0.004, 6000.0, 0.6);
            track.finish(0.8)
        }
        Cue::Slide => {
            let mut track = Track::new(0.13, rate);
            track.rustle(0.07, 1400.0, 0.6);
            track.ring(0.06, 620.0, 0.010, 0.5);
            track.ring(0.06, 1340.0, 0.005, 0.3);
            track.finish(0.45)
        }
        Cue::Bump => {
            let mut track = Track::new(0.16, rate);
            track.ring(0.0, 140.0, 0.030, 1.0);
            track.ring(0.0, 235.0, 0.018, 0.6);
            track.rustle(0.012, 500.0, 0.5);
            track.finish(0.6)
        }
        Cue::Win => {
            // Chimes rising through the pentatonic scale: G, A, D, E, G.
            let mut track = Track::new(1.2, rate);
            for (beat, pitch) in [392.0, 440.0, 587.3, 659.3, 784.0].into_iter().enumerate() {
                let start = 0.06 + beat as f32 * 0.085;
                track.ring(start, pitch, 0.17, 1.0);
                track.ring(start, pitch * 2.0, 0.09, 0.3);
                track.ring(start, pitch * 4.0, 0.03, 0.12);
            }
            track.finish(0.55)
        }
    }
}

/// Times are in seconds and pitches in hertz.
struct Track {
    samples: Vec<f32>,
    rate: f32,
}

impl Track {
    fn new(length: f32, rate: u32) -> Track {
        let rate = rate as f32;
        Track { samples: vec![0.0; (length * rate) as usize], rate }
    }

    /// Adds a tone that falls to a third of its level in `fade`.
    fn ring(&mut self, start: f32, pitch: f32, fade: f32, level: f32) {
        let ringing = self.samples.iter_mut().skip((start * self.rate) as usize);
        for (index, sample) in ringing.enumerate() {
            let time = index as f32 / self.rate;
            *sample += level * (-time / fade).exp() * (TAU * pitch * time).sin();
        }
    }

    /// Adds noise that swells and dies within `length`, with little above the pitch `brightness`.
    fn rustle(&mut self, length: f32, brightness: f32, level: f32) {
        let count = (length * self.rate) as usize;
        let follow = 1.0 - (-TAU * brightness / self.rate).exp();
        let (mut random, mut smoothed) = (1_u32, 0.0);
        for (index, sample) in self.samples.iter_mut().take(count).enumerate() {
            random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            smoothed += follow * (random.cast_signed() as f32 / i32::MAX as f32 - smoothed);
            *sample += level * smoothed * (PI * index as f32 / count as f32).sin();
        }
    }

    /// Scales the loudest sample to `peak`, and fades the end to nothing so that it does not click.
    fn finish(mut self, peak: f32) -> Vec<f32> {
        let loudest = self.samples.iter().fold(f32::EPSILON, |most, sample| most.max(sample.abs()));
        let fade = self.samples.len() as f32 / 8.0;
        for (left, sample) in self.samples.iter_mut().rev().enumerate() {
            *sample *= peak / loudest * (left as f32 / fade).min(1.0);
        }
        self.samples
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_short_audible_and_free_of_clicks_at_its_ends() {
        for (sound, rate) in Cue::ALL.into_iter().flat_map(|sound| [(sound, 44_100), (sound, 96_000)]) {
            let samples = render(sound, rate);
            let longest = if sound == Cue::Win { 1.5 } else { 0.2 };
            assert!(samples.len() as f32 <= longest * rate as f32, "{sound:?}");
            assert!(samples.iter().all(|sample| sample.abs() < 1.0), "{sound:?}");
            assert!(samples.iter().any(|sample| sample.abs() > 0.4), "{sound:?}");
            assert_eq!((samples[0], samples[samples.len() - 1]), (0.0, 0.0), "{sound:?}");
        }
    }
}
