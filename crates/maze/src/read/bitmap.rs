//! A picture reduced to ink and no ink.

use std::io::Cursor;

use image::{DynamicImage, GenericImageView, ImageDecoder, ImageFormat, ImageReader, Limits};
use qiyuan_drawing::MAX_PIXELS;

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

#[derive(Clone, Debug)]
pub(crate) struct Bitmap {
    pub size: Size,
    ink: Bits,
}

impl Bitmap {
    pub fn from_fn(size: Size, is_ink: impl Fn(u32, u32) -> bool) -> Bitmap {
        let mut ink = Bits::new(size.area() as usize);
        for y in 0..size.height {
            let row = y as usize * size.width as usize;
            (0..size.width).filter(|&x| is_ink(x, y)).for_each(|x| ink.insert(row + x as usize));
        }
        Bitmap { size, ink }
    }

    /// `is_ink` is given each pixel's colour as it looks on white, and its alpha.
    pub fn read(bytes: &[u8], is_ink: fn([u8; 3], u8) -> bool) -> Result<Bitmap, ReadError> {
        let damaged = |error: image::ImageError| ReadError::Picture(error.to_string());
        let mut reader =
            ImageReader::with_format(Cursor::new(bytes), image::guess_format(bytes).map_err(damaged)?);
        let mut limits = Limits::default();
        limits.max_alloc = Some(8 * MAX_PIXELS);
        reader.limits(limits);
        let mut decoder = reader.into_decoder().map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        if Size::new(width, height).area() > MAX_PIXELS {
            return Err(ReadError::TooManyPixels);
        }
        let orientation = decoder.orientation().map_err(damaged)?;
        let mut picture = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        picture.apply_orientation(orientation);
        Ok(Bitmap::from_fn(Size::new(picture.width(), picture.height()), |x, y| {
            let [red, green, blue, alpha] = picture.get_pixel(x, y).0;
            let on_white = |part: u8| 255 - (u16::from(255 - part) * u16::from(alpha) / 255) as u8;
            is_ink([red, green, blue].map(on_white), alpha)
        }))
    }

    /// There is no ink outside the picture.
    pub fn get(&self, x: u32, y: u32) -> bool {
        x < self.size.width
            && y < self.size.height
            && self.ink.has(y as usize * self.size.width as usize + x as usize)
    }

    pub fn is_blank(&self) -> bool {
        self.ink.count() == 0
    }

    pub fn is_full(&self) -> bool {
        self.ink.count() == self.size.area()
    }
}
