//! How long each frame holds the thread that draws. `benches/window` reads it.

use std::io::{self, Write};
use std::time::{Duration, Instant};

/// With `QIYUAN_FRAME_LOG` set, a line on standard error for each frame that has been shown.
pub struct FrameLog {
    is_on: bool,
    own_work: Duration,
}

impl FrameLog {
    pub fn new() -> FrameLog {
        FrameLog { is_on: std::env::var_os("QIYUAN_FRAME_LOG").is_some(), own_work: Duration::ZERO }
    }

    /// Reports the frame before: our own part of it, and the whole with OpenGL's, in milliseconds.
    pub fn begin_frame(&mut self, frame: &eframe::Frame) {
        let own = std::mem::take(&mut self.own_work).as_secs_f32();
        if let Some(whole) = frame.info().cpu_usage.filter(|_| self.is_on) {
            let _ = io::stderr().write_all(format!("frame {:.2} {:.2}\n", own * 1e3, whole * 1e3).as_bytes());
        }
    }

    pub fn time(&mut self, work: impl FnOnce()) {
        let began = Instant::now();
        work();
        self.own_work += began.elapsed();
    }
}
