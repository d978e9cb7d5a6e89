//! Output on Windows and macOS, where the system asks for samples as it needs them.

use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use crate::mixer::{Mixer, Playing};
use crate::speaker::LINGER;

/// Plays `first` and whatever follows it, and closes the device after a silence. `None` if it fails.
pub(crate) fn play_until_idle(first: Playing, cues: &Receiver<Playing>) -> Option<()> {
    let device = cpal::default_host().default_output_device()?;
    let config: cpal::StreamConfig = device.default_output_config().ok()?.into();
    let (rate, channels) = (config.sample_rate, usize::from(config.channels).max(1));
    let mixer = Arc::new(Mutex::new(Mixer::default()));
    let playing = Arc::clone(&mixer);
    // Both systems mix in 32-bit floats, whatever the hardware takes.
    let fill = move |output: &mut [f32], _: &cpal::OutputCallbackInfo| {
        let Ok(mut playing) = playing.lock() else { return };
        for frame in output.chunks_mut(channels) {
            frame.fill(playing.next().unwrap_or(0.0));
        }
    };
    let stream = device.build_output_stream(config, fill, |_| {}, None).ok()?;
    stream.play().ok()?;
    let mut cue = first;
    loop {
        let samples = cue.samples(rate);
        mixer.lock().ok()?.add(&samples);
        let Ok(next) = cues.recv_timeout(LINGER) else { return Some(()) };
        cue = next;
    }
}
