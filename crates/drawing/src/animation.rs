//! GIF: one scene after another.

use std::io::{self, ErrorKind, Write};
use std::time::Duration;

use gif::{Encoder, Frame, Repeat};
use tiny_skia::PremultipliedColorU8;

use crate::Scene;

/// The palette is a cube of colours with so many steps a side, and then greys, which smooth the edges of ink.
const STEPS: u8 = 6;
const CUBE: u8 = STEPS * STEPS * STEPS;
const GREYS: u8 = 40;
/// A colour whose channels differ by less than this is a grey.
const LEAST_TINT: u8 = 24;

/// Writes a GIF that shows each scene for its time, and then begins again. It has `scale` pixels for each unit of the
/// first scene, and 256 colours.
pub fn write_gif(
    frames: impl IntoIterator<Item = (Scene, Duration)>,
    scale: f32,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut frames = frames.into_iter().peekable();
    let (first, _) = frames.peek().ok_or(ErrorKind::InvalidInput)?;
    let [width, height] = [first.width(), first.height()].map(|side| (side * scale).ceil() as u16);
    let mut encoder = Encoder::new(out, width, height, &palette()).map_err(io_error)?;
    encoder.set_repeat(Repeat::Infinite).map_err(io_error)?;
    let mut shown = Vec::new();
    for (scene, time) in frames {
        let canvas = scene.pixmap(width.into(), height.into(), scale).ok_or(ErrorKind::InvalidInput)?;
        let pixels: Vec<u8> = canvas.pixels().iter().map(|&pixel| nearest(pixel)).collect();
        let delay = (time.as_millis() / 10).try_into().unwrap_or(u16::MAX);
        let frame = Frame { delay, ..changed_part(&shown, &pixels, width.into()) };
        encoder.write_frame(&frame).map_err(io_error)?;
        shown = pixels;
    }
    encoder.into_inner().map(drop).map_err(io_error)
}

/// The rectangle around the pixels that differ, and one pixel at least.
fn changed_part(before: &[u8], after: &[u8], width: usize) -> Frame<'static> {
    let changed = (0..after.len()).filter(|&index| before.get(index) != Some(&after[index]));
    let [left, top, right, bottom] = changed
        .map(|index| [index % width, index / width, index % width, index / width])
        .reduce(|all, one| [all[0].min(one[0]), all[1].min(one[1]), all[2].max(one[2]), all[3].max(one[3])])
        .unwrap_or_default();
    let rows = after.chunks(width).take(bottom + 1).skip(top);
    Frame {
        left: left as u16,
        top: top as u16,
        width: (right + 1 - left) as u16,
        height: (bottom + 1 - top) as u16,
        buffer: rows.flat_map(|row| &row[left..=right]).copied().collect(),
        ..Frame::default()
    }
}

fn palette() -> Vec<u8> {
    let level = |step: u8, steps: u8| (u16::from(step) * 255 / u16::from(steps - 1)) as u8;
    let color = |index: u8| [STEPS * STEPS, STEPS, 1].map(|unit| level(index / unit % STEPS, STEPS));
    (0..CUBE).map(color).chain((0..GREYS).map(|step| [level(step, GREYS); 3])).flatten().collect()
}

fn nearest(pixel: PremultipliedColorU8) -> u8 {
    let (red, green, blue) = (pixel.red(), pixel.green(), pixel.blue());
    let step = |level: u8, steps: u8| ((u16::from(level) * u16::from(steps - 1) + 127) / 255) as u8;
    if red.max(green).max(blue) - red.min(green).min(blue) < LEAST_TINT {
        return CUBE + step(green, GREYS);
    }
    (step(red, STEPS) * STEPS + step(green, STEPS)) * STEPS + step(blue, STEPS)
}

fn io_error(error: gif::EncodingError) -> io::Error {
    if let gif::EncodingError::Io(error) = error { error } else { io::Error::other(error) }
}
