//! Makes a usable mask of a drawing that is only lines, in many pieces, or small on its page.

use super::{LARGEST_PIXEL_ART, Mask};
use crate::grid::AnyGrid;
use crate::read::Bitmap;
use crate::{Maze, Shape, Size};

/// A larger picture is reduced to this many pixels before it is looked at.
const WORKING_SIDE: u32 = 400;
/// Gaps in an outline are closed up to twice this part of the picture's side.
const GAP: f32 = 0.0125;
/// Ink that is thinner than this many cells leaves no room for a maze.
const LEAST_STROKE: f64 = 2.0;
/// With less of the cells than this in the largest piece, all are joined: in a text, and in a picture.
const LEAST_IN_ONE_PIECE: [f64; 2] = [0.5, 0.8];

impl Mask {
    /// The mask as it is, if that makes a sensible maze of this shape and size. If not, an outline is filled, the
    /// margins are trimmed, and the pieces are joined.
    pub fn mended(self, shape: Shape, size: Option<Size>) -> Mask {
        let Some(grid) = AnyGrid::new(shape, size.unwrap_or(self.size_for(shape))) else { return self };
        let ink = reduced(&self.ink);
        let (longest, extent) = (ink.size.width.max(ink.size.height), grid.extent());
        let cells_a_pixel = (extent.x / ink.size.width as f32).min(extent.y / ink.size.height as f32);
        if stroke(&ink) * f64::from(cells_a_pixel) < LEAST_STROKE {
            let filled = filled(&ink, if self.is_picture { (longest as f32 * GAP) as u32 } else { 0 });
            if filled.count() >= 2 * ink.count() {
                return self.redrawn(&filled);
            }
        }
        let cells = self.cover(&*grid);
        let (all, (largest, _)) = (cells.count(), Maze::open(grid, cells).largest_piece());
        let Size { width, height } = trimmed(&ink).size;
        let is_small = self.is_picture && longest > LARGEST_PIXEL_ART && 3 * width.max(height) < longest;
        let is_in_pieces =
            (largest.count() as f64) < LEAST_IN_ONE_PIECE[usize::from(self.is_picture)] * all as f64;
        if is_small || is_in_pieces { self.redrawn(&ink) } else { self }
    }

    fn redrawn(self, ink: &Bitmap) -> Mask {
        let ink = trimmed(ink);
        let is_scaled = self.pixels_a_cell > 1.0;
        let pixels_a_cell = if is_scaled {
            f64::from(ink.size.width.max(ink.size.height)) / f64::from(super::SCALED_SIDE)
        } else {
            1.0
        };
        Mask { ink, pixels_a_cell, ..self }.joined()
    }
}

fn pixels(size: Size) -> impl Iterator<Item = (u32, u32)> {
    (0..size.height).flat_map(move |y| (0..size.width).map(move |x| (x, y)))
}

fn beside((x, y): (u32, u32)) -> [(u32, u32); 4] {
    [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))]
}

/// A pixel is ink if any that it stands for is, so that no line breaks.
fn reduced(ink: &Bitmap) -> Bitmap {
    let step = ink.size.width.max(ink.size.height).div_ceil(WORKING_SIDE).max(1);
    let mut small = Bitmap::blank(Size::new(ink.size.width.div_ceil(step), ink.size.height.div_ceil(step)));
    pixels(ink.size).filter(|&(x, y)| ink.get(x, y)).for_each(|(x, y)| small.set(x / step, y / step));
    small
}

/// The first pixel and the size of the rectangle round some.
fn bounds(pixels: impl Iterator<Item = (u32, u32)>) -> Option<((u32, u32), Size)> {
    let [left, top, right, bottom] = pixels.map(|(x, y)| [x, y, x, y]).reduce(|all, one| {
        [all[0].min(one[0]), all[1].min(one[1]), all[2].max(one[2]), all[3].max(one[3])]
    })?;
    Some(((left, top), Size::new(right + 1 - left, bottom + 1 - top)))
}

pub(super) fn trimmed(ink: &Bitmap) -> Bitmap {
    let ((left, top), size) =
        bounds(pixels(ink.size).filter(|&(x, y)| ink.get(x, y))).unwrap_or(((0, 0), ink.size));
    Bitmap::from_fn(size, |x, y| ink.get(left + x, top + y))
}

/// The mean width of the ink's strokes: its area over half its edge.
fn stroke(ink: &Bitmap) -> f64 {
    let edges =
        pixels(ink.size).filter(|&(x, y)| ink.get(x, y)).flat_map(beside).filter(|&(x, y)| !ink.get(x, y));
    2.0 * ink.count() as f64 / edges.count() as f64
}

fn grown(ink: &Bitmap, by: u32) -> Bitmap {
    let near = |at: u32| at.saturating_sub(by)..=at + by;
    let wider = Bitmap::from_fn(ink.size, |x, y| near(x).any(|x| ink.get(x, y)));
    Bitmap::from_fn(ink.size, |x, y| near(y).any(|y| wider.get(x, y)))
}

/// Adds to `seen` the pixels that are joined to `first` and of its colour, and returns them.
fn flood(ink: &Bitmap, first: (u32, u32), seen: &mut Bitmap) -> Vec<(u32, u32)> {
    let (mut found, mut done) = (vec![first], 0);
    seen.set(first.0, first.1);
    while let Some(&pixel) = found.get(done) {
        for (x, y) in beside(pixel) {
            if x < ink.size.width
                && y < ink.size.height
                && !seen.get(x, y)
                && ink.get(x, y) == ink.get(first.0, first.1)
            {
                seen.set(x, y);
                found.push((x, y));
            }
        }
        done += 1;
    }
    found
}

/// All that the ink goes round, with the ink itself. A solid spot inside, such as an eye, becomes a hole.
fn filled(ink: &Bitmap, gap: u32) -> Bitmap {
    let margin = gap + 1;
    let size = Size::new(ink.size.width + 2 * margin, ink.size.height + 2 * margin);
    let ink = Bitmap::from_fn(size, |x, y| ink.get(x.wrapping_sub(margin), y.wrapping_sub(margin)));
    let mut outside = Bitmap::blank(size);
    flood(&grown(&ink, gap), (0, 0), &mut outside);
    let (mut left_out, mut seen) = (grown(&outside, gap), Bitmap::blank(size));
    for (x, y) in pixels(size) {
        if ink.get(x, y) && !seen.get(x, y) {
            let spot = flood(&ink, (x, y), &mut seen);
            let is_solid = bounds(spot.iter().copied()).is_some_and(|(_, Size { width, height })| {
                width.min(height) > 2 * margin && 2 * spot.len() as u32 > width * height
            });
            if is_solid && !spot.iter().copied().flat_map(beside).any(|(x, y)| left_out.get(x, y)) {
                spot.into_iter().for_each(|(x, y)| left_out.set(x, y));
            }
        }
    }
    Bitmap::from_fn(size, |x, y| !left_out.get(x, y))
}
