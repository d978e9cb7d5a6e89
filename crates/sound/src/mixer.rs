//! Adds up the sounds that are playing at one time.

use std::collections::VecDeque;

use crate::{Cue, synth};

/// A sound to start, and how loud.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Playing {
    sound: Cue,
    volume: u8,
}

impl Playing {
    pub fn new(sound: Cue, volume: u8) -> Playing {
        Playing { sound, volume }
    }

    pub fn samples(self, rate: u32) -> Vec<f32> {
        synth::samples(self.sound, self.volume, rate)
    }
}

/// The samples still to be played, in order. It ends when every sound has, and goes on after `add`.
#[derive(Debug, Default)]
pub(crate) struct Mixer {
    ahead: VecDeque<f32>,
}

impl Mixer {
    /// Lays `samples` over whatever is still sounding.
    pub fn add(&mut self, samples: &[f32]) {
        self.ahead.resize(self.ahead.len().max(samples.len()), 0.0);
        for (sum, sample) in self.ahead.iter_mut().zip(samples) {
            *sum += sample;
        }
    }
}

impl Iterator for Mixer {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.ahead.pop_front().map(|sum| sum.clamp(-1.0, 1.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_overlap_and_never_overflow() {
        let mut mixer = Mixer::default();
        mixer.add(&[0.125, 0.25, 0.75]);
        assert_eq!(mixer.next(), Some(0.125));
        mixer.add(&[0.25, 0.75, -0.5]);
        assert_eq!(mixer.collect::<Vec<_>>(), [0.5, 1.0, -0.5]);
    }

    #[test]
    fn volume_scales_a_sound_and_stops_at_full() {
        let peak = |volume| Playing::new(Cue::Stone, volume).samples(48_000).into_iter().fold(0.0, f32::max);
        assert_eq!(peak(50) * 4.0, peak(100));
        assert_eq!(peak(255), peak(100));
    }
}
