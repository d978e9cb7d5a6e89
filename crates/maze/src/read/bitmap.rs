//! A picture reduced to ink and no ink.

use image::ImageFormat;
use qiyuan_pixels::Pixels;

use super::ReadError;
use crate::Size;
use crate::bits::Bits;

pub(crate) fn is_picture(bytes: &[u8]) -> bool {
    match image::guess_format(bytes) {
        Ok(ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::Gif | ImageFormat::WebP) => true,
        // Two letters could as well begin a title; the zeros of the header could not.
        Ok(ImageFormat::Bmp) => bytes.iter().take(18).any(|&byte| byte == 0),
        _ => false,
    }
}

/// How a pixel looks on white paper.
pub(crate) fn on_white([red, green, blue, alpha]: [u8; 4]) -> [u8; 3] {
    [red, green, blue].map(|part| 255 - (u16::from(255 - part) * u16::from(alpha) / 255) as u8)
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bitmap {
    pub size: Size,
    ink: Bits,
}

impl Bitmap {
    pub fn blank(size: Size) -> Bitmap {
        Bitmap { size, ink: Bits::new(size.area() as usize) }
    }

    pub fn from_fn(size: Size, is_ink: impl Fn(u32, u32) -> bool) -> Bitmap {
        let mut bitmap = Bitmap::blank(size);
        for y in 0..size.height {
            (0..size.width).filter(|&x| is_ink(x, y)).for_each(|x| bitmap.set(x, y));
        }
        bitmap
    }

    /// Several upright bitmaps from one pass over a picture. `is_ink` says what a pixel is in each.
    pub fn read<const N: usize>(
        bytes: &[u8],
        is_ink: impl Fn([u8; 4]) -> [bool; N],
    ) -> Result<[Bitmap; N], ReadError> {
        let pixels = Pixels::open(bytes).map_err(ReadError::of_picture)?;
        let (width, height) = pixels.upright_size();
        let mut bitmaps = std::array::from_fn(|_| Bitmap::blank(Size::new(width, height)));
        let add_row = |y, row: &[[u8; 4]]| {
            let mut left = 0;
            for run in row.chunk_by(|one, next| one == next) {
                let columns = left..left + run.len() as u32;
                for (bitmap, _) in bitmaps.iter_mut().zip(is_ink(run[0])).filter(|&(_, is_ink)| is_ink) {
                    columns
                        .clone()
                        .map(|x| pixels.upright(x, y))
                        .for_each(|(x, y)| Bitmap::set(bitmap, x, y));
                }
                left = columns.end;
            }
        };
        pixels.for_each_row(add_row).map_err(ReadError::of_picture)?;
        Ok(bitmaps)
    }

    /// There is no ink outside the picture.
    #[inline]
    pub fn get(&self, x: u32, y: u32) -> bool {
        x < self.size.width && y < self.size.height && self.ink.has(self.index(x, y))
    }

    #[inline]
    pub fn set(&mut self, x: u32, y: u32) {
        self.ink.insert(self.index(x, y));
    }

    #[inline]
    fn index(&self, x: u32, y: u32) -> usize {
        y as usize * self.size.width as usize + x as usize
    }

    pub fn count(&self) -> u64 {
        self.ink.count()
    }

    pub fn is_blank(&self) -> bool {
        self.ink.count() == 0
    }

    pub fn is_full(&self) -> bool {
        self.ink.count() == self.size.area()
    }
}
