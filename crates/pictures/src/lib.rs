//! Pictures for the sliding puzzle: the built-in [`Scene`]s, and photos that are [read](Picture::read).

mod crop;
mod photo;
mod scene;

use std::fmt;

use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage, imageops};

pub use crop::Crop;
pub use photo::{EXTENSIONS, MOST_MEGAPIXELS, PictureError};
pub use scene::Scene;

const JPEG_QUALITY: u8 = 92;

/// Upright, opaque, and small enough for any graphics card.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture(RgbImage);

impl Picture {
    /// The colour of a frame where the picture does not reach.
    pub const MARGIN: [u8; 3] = [0xE9, 0xE0, 0xCE];

    /// `None` unless there are three bytes for each pixel.
    pub fn from_rgb([width, height]: [usize; 2], rgb: Vec<u8>) -> Option<Picture> {
        RgbImage::from_raw(width.try_into().ok()?, height.try_into().ok()?, rgb).map(Picture)
    }

    /// Its width and height.
    pub fn size(&self) -> [usize; 2] {
        [self.0.width() as usize, self.0.height() as usize]
    }

    /// Red, green and blue for each pixel, row by row.
    pub fn rgb(&self) -> &[u8] {
        &self.0
    }

    pub fn pixel(&self, x: usize, y: usize) -> [u8; 3] {
        self.0.get_pixel(x as u32, y as u32).0
    }

    /// The middle of the picture, filling a frame `aspect` times as wide as high.
    pub fn fitted(&self, aspect: f32, pixels: [usize; 2]) -> Picture {
        self.cropped(Crop::default(), aspect, pixels)
    }

    /// What shows in a frame of that `aspect`, in so many `pixels`, which need not be square.
    pub fn cropped(&self, crop: Crop, aspect: f32, pixels: [usize; 2]) -> Picture {
        let ([first, last], whole, pixels) =
            (crop.corners(self.size(), aspect), self.size(), pixels.map(|side| side.max(1)));
        // The start and the length of a stretch from 0 to 1, in a side of so many pixels.
        let stretch = |from: f32, to: f32, side: usize| {
            let [from, to] = [from, to].map(|part| (part.clamp(0.0, 1.0) * side as f32).round() as u32);
            (from.min(side as u32 - 1), (to - from).max(1))
        };
        let [(left, across), (top, down)] = [0, 1].map(|axis| stretch(first[axis], last[axis], whole[axis]));
        let [(x, width), (y, height)] = [0, 1].map(|axis| {
            let shown = last[axis] - first[axis];
            stretch(-first[axis] / shown, (1.0 - first[axis]) / shown, pixels[axis])
        });
        let part = imageops::thumbnail(&*imageops::crop_imm(&self.0, left, top, across, down), width, height);
        let mut frame = RgbImage::from_pixel(pixels[0] as u32, pixels[1] as u32, Rgb(Picture::MARGIN));
        imageops::replace(&mut frame, &part, x.into(), y.into());
        Picture(frame)
    }

    pub fn to_jpeg(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let written = JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY).encode_image(&self.0);
        written.expect("its size is within JPEG's limits");
        bytes
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({}×{})", self.0.width(), self.0.height())
    }
}
