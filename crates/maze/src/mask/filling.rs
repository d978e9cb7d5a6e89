//! Makes a usable mask of a drawing that is only lines, in many pieces, or small on its page.

use std::f64::consts::{FRAC_1_SQRT_2, FRAC_PI_8};

use super::{LARGEST_PIXEL_ART, Mask, SCALED_SIDE};
use crate::grid::AnyGrid;
use crate::read::Bitmap;
use crate::{Maze, Shape, Size};

/// A larger picture is reduced to this many pixels before it is looked at.
const WORKING_SIDE: u32 = 400;
/// Gaps in an outline are closed up to twice these parts of the picture's side, the least that is enough.
const GAPS: [f32; 3] = [0.0125, 0.03, 0.06];
/// Ink that is thinner than this many cells leaves no room for a maze.
const LEAST_STROKE: f64 = 1.5;
/// Ink that is thinner than this part of the picture is a line, up to so many cells.
const LINE: (f64, f64) = (0.02, 4.0);
/// A figure with less than this part of the filled pixels is a speck.
const SPECK: f64 = 0.01;
/// With less of the cells than this in the largest piece, all are joined: in a text, and in a picture.
const LEAST_IN_ONE_PIECE: [f64; 2] = [0.5, 0.67];

impl Mask {
    /// The mask as it is, if that makes a sensible maze of this shape and size. If not, an outline is filled, the
    /// margins are trimmed, and the pieces are joined.
    pub fn mended(self, shape: Shape, size: Option<Size>) -> Mask {
        let Some(grid) = AnyGrid::new(shape, size.unwrap_or(self.size_for(shape))) else { return self };
        let ink = reduced(&self.ink);
        let (longest, extent) = (ink.size.width.max(ink.size.height), grid.extent());
        let cells_a_pixel = (extent.x / ink.size.width as f32).min(extent.y / ink.size.height as f32);
        let pixels = stroke(&ink);
        let cells = pixels * f64::from(cells_a_pixel);
        if cells < LEAST_STROKE || pixels < LINE.0 * f64::from(longest) && cells < LINE.1 {
            let gaps = if self.is_picture { &GAPS[..] } else { &[0.0] };
            let mut tries = gaps.iter().map(|gap| filled(&ink, (longest as f32 * gap) as u32));
            // Closing a wide gap also fills in between strokes that only lie close, which must not count.
            let encloses = |filled: &Bitmap| {
                filled.count() >= 2 * ink.count()
                    && stroke(filled) >= if self.is_picture { 3.0 } else { 1.0 } * pixels
            };
            if let Some(filled) = tries.find(encloses) {
                return self.redrawn(&without_specks(filled));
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
        let is_scaled = self.pixels_a_cell > 1.0;
        let mask = Mask { ink: trimmed(ink), pixels_a_cell: 1.0, ..self }.joined();
        if is_scaled { mask.shown_at(SCALED_SIDE) } else { mask }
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
    let crossings = |right: i32, down: i32| {
        let is_blank = |x: u32, y: u32| !ink.get(x.wrapping_add_signed(right), y.wrapping_add_signed(down));
        pixels(ink.size).filter(|&(x, y)| ink.get(x, y) && is_blank(x, y)).count() as f64
    };
    // Crofton's formula. Counting the pixels' sides would make a slanting edge too long, and its stroke too thin.
    let slanting = (crossings(1, 1) + crossings(1, -1)) * FRAC_1_SQRT_2;
    ink.count() as f64 / (FRAC_PI_8 * (crossings(1, 0) + crossings(0, 1) + slanting))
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
                width.min(height) > size.width.max(size.height) / 40 + 1
                    && 2 * spot.len() as u32 > width * height
            });
            if is_solid && !spot.iter().copied().flat_map(beside).any(|(x, y)| left_out.get(x, y)) {
                spot.into_iter().for_each(|(x, y)| left_out.set(x, y));
            }
        }
    }
    Bitmap::from_fn(size, |x, y| !left_out.get(x, y))
}

fn without_specks(ink: Bitmap) -> Bitmap {
    let (mut seen, mut kept) = (Bitmap::blank(ink.size), Bitmap::blank(ink.size));
    for (x, y) in pixels(ink.size).filter(|&(x, y)| ink.get(x, y)) {
        if !seen.get(x, y) {
            let figure = flood(&ink, (x, y), &mut seen);
            if figure.len() as f64 >= SPECK * ink.count() as f64 {
                figure.into_iter().for_each(|(x, y)| kept.set(x, y));
            }
        }
    }
    kept
}
