//! PNG, drawn a band at a time so that a large picture needs little memory.

use std::io::{self, Write};

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, PremultipliedColorU8, Transform};

use crate::outline::{Path, Segment};
use crate::{Color, Drawing, Scene};

/// The largest PNG that is written.
pub const MAX_PIXELS: u64 = 200_000_000;
const PIXELS_IN_A_BAND: u32 = 4 << 20;

pub(crate) fn write(drawing: &dyn Drawing, out: &mut dyn Write) -> io::Result<()> {
    let [width, height] = drawing.size().map(|side| side.ceil() as u32);
    if !(1..=MAX_PIXELS).contains(&(u64::from(width) * u64::from(height))) {
        let cause = format!("{width}×{height} is not between 1 and {MAX_PIXELS} pixels");
        return Err(io::Error::new(io::ErrorKind::InvalidInput, cause));
    }
    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;

    let rows = (PIXELS_IN_A_BAND / width).clamp(1, height);
    let mut band = Pixmap::new(width, rows).ok_or(io::ErrorKind::OutOfMemory)?;
    let mut line = vec![[0; 3]; width as usize];
    for top in (0..height).step_by(rows as usize) {
        band.fill(tiny_skia::Color::WHITE);
        let transform = Transform::from_translate(0.0, -(top as f32));
        let (upper, lower) = (top as f32, (top + rows) as f32);
        drawing.visit(upper..lower, &mut |item| {
            item.paths_between(upper, lower).for_each(|path| draw(&path, transform, &mut band));
            Ok(())
        })?;
        for row in band.pixels().chunks(width as usize).take((height - top) as usize) {
            for (to, pixel) in line.iter_mut().zip(row) {
                *to = [pixel.red(), pixel.green(), pixel.blue()];
            }
            stream.write_all(line.as_flattened())?;
        }
    }
    stream.finish()?;
    Ok(writer.finish()?)
}

fn draw(path: &Path, transform: Transform, band: &mut Pixmap) {
    let mut builder = PathBuilder::new();
    for segment in &path.segments {
        match *segment {
            Segment::Move(to) => builder.move_to(to.x, to.y),
            Segment::Line(to) => builder.line_to(to.x, to.y),
            Segment::Curve(a, b, to) => builder.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            Segment::Close => builder.close(),
        }
    }
    let Some(outline) = builder.finish() else { return };
    if let Some(color) = path.fill {
        band.fill_path(&outline, &paint(color), FillRule::Winding, transform, None);
    }
    if let Some(stroke) = path.stroke {
        let (line_cap, line_join) =
            if stroke.round { (LineCap::Round, LineJoin::Round) } else { (LineCap::Square, LineJoin::Miter) };
        let pen = tiny_skia::Stroke { width: stroke.width, line_cap, line_join, ..Default::default() };
        // Not `stroke_path`: its shortcut for thin lines smears them where a wide picture is cut into tiles.
        if let Some(edge) = outline.stroke(&pen, transform.sx) {
            band.fill_path(&edge, &paint(stroke.color), FillRule::Winding, transform, None);
        }
    }
}

fn paint(Color(red, green, blue): Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

impl Scene {
    /// The width, the height and the rows of a grey picture, with `scale` pixels for each unit. Black is 0.
    pub fn greys(&self, scale: f32) -> Option<(u32, u32, Vec<u8>)> {
        let [width, height] = self.size().map(|side| (side * scale).ceil() as u32);
        let pixels = self.pixmap(width, height, scale)?;
        let grey = |pixel: &PremultipliedColorU8| {
            ((3 * u16::from(pixel.red()) + 6 * u16::from(pixel.green()) + u16::from(pixel.blue())) / 10) as u8
        };
        Some((width, height, pixels.pixels().iter().map(grey).collect()))
    }

    pub(crate) fn pixmap(&self, width: u32, height: u32, scale: f32) -> Option<Pixmap> {
        let mut canvas = Pixmap::new(width, height)?;
        canvas.fill(tiny_skia::Color::WHITE);
        for path in self.items().iter().flat_map(|item| item.paths()) {
            draw(&path, Transform::from_scale(scale, scale), &mut canvas);
        }
        Some(canvas)
    }
}
