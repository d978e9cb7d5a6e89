//! Four short sounds, computed rather than recorded, and a speaker that plays them in the background.
//!
//! With no sound device nothing is played and nothing is printed.
//!
//! ```no_run
//! use qiyuan_sound::{Cue, Speaker};
//!
//! let speaker = Speaker::new();
//! speaker.play(Cue::Stone, 60);
//! ```

#[cfg(not(target_family = "wasm"))]
#[cfg_attr(any(windows, target_os = "macos"), path = "device/cpal.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "device/alsa.rs")]
mod device;
#[cfg(not(target_family = "wasm"))]
mod mixer;
#[cfg(not(target_family = "wasm"))]
mod speaker;
mod synth;

pub use qiyuan_play::Cue;
#[cfg(not(target_family = "wasm"))]
pub use speaker::Speaker;
pub use synth::samples;
