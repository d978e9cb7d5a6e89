//! Outlines to make a maze in.

mod figures;
mod filling;
mod joining;

pub use figures::{MOST_LETTERS, Silhouette, TextError};
use qiyuan_text::{DecodeOptions, decode};

use crate::bits::Bits;
use crate::grid::{AnyGrid, Grid};
use crate::read::{Bitmap, Line, is_picture, lines, on_white};
use crate::{Assumption, Cell, MAX_CELLS, Maze, ReadError, Shape, Size};

/// A picture up to this size is taken a pixel a cell, and a larger one is scaled to [`SCALED_SIDE`].
const LARGEST_PIXEL_ART: u32 = 100;
const SCALED_SIDE: u32 = 40;
/// An outline can still be told with cells this many times as large as those that show it well.
const COARSEST: f64 = 1.3;

/// The ink of a picture or of a text file: the maze fills what is drawn.
#[derive(Clone, Debug)]
pub struct Mask {
    ink: Bitmap,
    is_picture: bool,
    /// The pixels in a cell, at the size that shows it well.
    pixels_a_cell: f64,
    is_joined: bool,
}

impl Mask {
    fn new(ink: Bitmap, is_picture: bool) -> Mask {
        let longest = ink.size.width.max(ink.size.height);
        let is_scaled = is_picture && longest > LARGEST_PIXEL_ART;
        let pixels_a_cell = if is_scaled { f64::from(longest) / f64::from(SCALED_SIDE) } else { 1.0 };
        Mask { ink, is_picture, pixels_a_cell, is_joined: false }
    }

    /// In a picture, ink is any colour far from white, or else whatever is opaque, or else a pale one such as pencil. In text it is every
    /// character but a space and a dot, or else the dots.
    pub fn read(bytes: &[u8]) -> Result<Mask, ReadError> {
        Ok(Mask::read_with(bytes, DecodeOptions::default())?.0)
    }

    /// Reads as [`Mask::read`] does, and says so if the encoding of a text was guessed.
    pub fn read_with(bytes: &[u8], decoding: DecodeOptions) -> Result<(Mask, Option<Assumption>), ReadError> {
        if is_picture(bytes) {
            let [colored, pale, opaque] = Bitmap::read(bytes, |pixel| {
                let darkest = on_white(pixel).into_iter().min().unwrap_or(0);
                [darkest < 128, darkest < 200, pixel[3] >= 128]
            })?;
            let ink = if !colored.is_blank() {
                colored
            } else if opaque.is_full() {
                pale
            } else {
                opaque
            };
            return Ok((Mask::new(ink, true), None));
        }
        let decoded = decode(bytes, None, decoding);
        let guess = decoded.guessed.then(|| Assumption::Encoding(decoded.encoding.name()));
        Ok((Mask::new(text_ink(&decoded.text)?, false), guess))
    }

    /// The mask of all that is not ink.
    pub fn inverted(&self) -> Mask {
        Mask { ink: Bitmap::from_fn(self.ink.size, |x, y| !self.ink.get(x, y)), ..*self }
    }

    /// A size that shows the outline well, for when none is asked for.
    pub fn size_for(&self, shape: Shape) -> Size {
        let longest = f64::from(self.ink.size.width.max(self.ink.size.height));
        self.size_at(shape, (longest / self.pixels_a_cell).round() / longest)
    }

    /// With `scale` cells for each pixel.
    fn size_at(&self, shape: Shape, scale: f64) -> Size {
        let Size { width, height } = self.ink.size;
        let (width, height) = (f64::from(width) * scale, f64::from(height) * scale);
        let (width, height) = match shape {
            Shape::Square => (width, height),
            Shape::Hex => (width, height * 1.155),
            Shape::Triangle => (width * 1.732, height),
            Shape::Circle => (1.0, width.hypot(height) / 2.0),
        };
        Size::new(width.round().max(1.0) as u32, height.round().max(1.0) as u32)
    }

    /// The same with a corridor from each piece to the next, so that the maze fills them all.
    pub fn joined(self) -> Mask {
        Mask { is_joined: true, ..self }
    }

    /// The same for an outline that shows well with this many cells along its longer side.
    pub fn shown_at(self, cells: u32) -> Mask {
        Mask {
            pixels_a_cell: f64::from(self.ink.size.width.max(self.ink.size.height)) / f64::from(cells),
            ..self
        }
    }

    pub(crate) fn is_joined(&self) -> bool {
        self.is_joined
    }

    /// The size at which the maze has about as many cells as a square one with this `side`, or the least that shows the
    /// outline if that is larger.
    pub fn size_like(&self, shape: Shape, side: u32) -> Size {
        let pixels_a_cell = (self.ink.count() as f64).sqrt() / f64::from(side);
        self.size_at(shape, pixels_a_cell.min(self.pixels_a_cell * COARSEST).recip())
    }

    /// The mask as text that [`Mask::read`] reads, with at most `side` characters a side.
    pub fn to_text(&self, side: u32) -> String {
        let step = self.ink.size.width.max(self.ink.size.height).div_ceil(side).max(1) as usize;
        let along = |length: u32| (step as u32 / 2..length).step_by(step);
        let row = |y| along(self.ink.size.width).map(move |x| if self.ink.get(x, y) { '#' } else { '.' });
        along(self.ink.size.height).flat_map(|y| row(y).chain(['\n'])).collect()
    }

    /// The cells to fill, and how many pieces there were to choose from.
    pub(crate) fn cells_in(&self, grid: &AnyGrid) -> (Bits, usize) {
        let cells = self.cover(&**grid);
        if self.is_joined {
            (joining::join(&**grid, cells), 1)
        } else {
            Maze::open(grid.clone(), cells).largest_piece()
        }
    }

    /// The cells whose centres are on ink, with the mask as large as fits and in the middle.
    fn cover(&self, grid: &dyn Grid) -> Bits {
        let (extent, size) = (grid.extent(), self.ink.size);
        let (width, height) = (size.width as f32, size.height as f32);
        let is_round = grid.row(0).len() != grid.size().width as usize;
        let scale =
            if is_round { width.hypot(height) / extent.x } else { (width / extent.x).max(height / extent.y) };
        let mut cells = Bits::new(grid.slots());
        for cell in (0..grid.size().height).flat_map(|y| grid.row(y)).map(Cell) {
            let center = grid.center(cell);
            let x = (center.x - extent.x / 2.0) * scale + width / 2.0;
            let y = (center.y - extent.y / 2.0) * scale + height / 2.0;
            cells.set(cell, x >= 0.0 && y >= 0.0 && self.ink.get(x as u32, y as u32));
        }
        cells
    }
}

fn text_ink(text: &str) -> Result<Bitmap, ReadError> {
    let mut rows: Vec<&str> =
        lines(text)?.into_iter().map(Line::visible).skip_while(|row| row.is_empty()).collect();
    while rows.pop_if(|row| row.is_empty()).is_some() {}
    let width = rows.iter().map(|row| row.chars().count()).max().ok_or(ReadError::Empty)?;
    if width as u64 * rows.len() as u64 > MAX_CELLS {
        return Err(ReadError::TooLarge);
    }
    let only_dots = text.chars().all(|symbol| symbol == '.' || symbol.is_whitespace());
    let is_ink = |symbol: char| !symbol.is_whitespace() && (only_dots || symbol != '.');
    let mut ink = Bitmap::blank(Size::new(width as u32, rows.len() as u32));
    for (y, row) in (0..).zip(rows) {
        (0..).zip(row.chars()).filter(|&(_, symbol)| is_ink(symbol)).for_each(|(x, _)| ink.set(x, y));
    }
    Ok(ink)
}
