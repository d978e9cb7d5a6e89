//! Reading the player's own pictures.

use image::{DynamicImage, ImageFormat, Rgb, RgbImage};
use qiyuan_pixels::{MAX_PIXELS, MAX_SIDE, Pixels};

use crate::Picture;

/// For a file dialog. The format is recognised by the content.
pub const EXTENSIONS: [&str; 6] = ["jpg", "jpeg", "png", "webp", "gif", "bmp"];
pub const MOST_MEGAPIXELS: u64 = MAX_PIXELS / MILLION;
const MILLION: u64 = 1_000_000;
/// Every graphics card takes a texture of this size.
const LONGEST_SIDE: u32 = 2048;
/// The ends of a panorama are cut off at this shape, or its middle would be left with too few pixels.
const WIDEST_ASPECT: u32 = 4;
/// What shows through a transparent picture: whichever of the two its own colours stand out against.
const PAPER: [u8; 3] = [0xF6, 0xF1, 0xE7];
const SLATE: [u8; 3] = [0x4A, 0x5B, 0x73];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PictureError {
    #[error("this is not a JPEG, PNG, WebP, GIF or BMP picture")]
    NotAPicture,
    #[error("{0} pictures cannot be read")]
    Unsupported(&'static str),
    /// The limit is lower than [`MOST_MEGAPIXELS`] for a format that is decoded whole.
    #[error("{width}×{height} is over the limit of {megapixels} million pixels")]
    TooLarge { width: u32, height: u32, megapixels: u64 },
    #[error("a side is over the limit of {0} pixels")]
    TooLong(u32),
    #[error("the picture is damaged: {0}")]
    Damaged(String),
}

impl From<qiyuan_pixels::Error> for PictureError {
    fn from(error: qiyuan_pixels::Error) -> PictureError {
        use qiyuan_pixels::Error::{Damaged, TooLarge, TooLong};
        match error {
            TooLarge { width, height, limit } => {
                PictureError::TooLarge { width, height, megapixels: limit / MILLION }
            }
            TooLong => PictureError::TooLong(MAX_SIDE),
            Damaged(cause) => PictureError::Damaged(cause),
        }
    }
}

impl Picture {
    /// Of an animation, this is the first frame.
    pub fn read(bytes: &[u8]) -> Result<Picture, PictureError> {
        check_format(bytes)?;
        let pixels = Pixels::open(bytes)?;
        let [columns, rows] = Span::of([pixels.width, pixels.height]);
        let mut sums = vec![Sum::default(); columns.reduced as usize * rows.reduced as usize];
        let targets: Vec<usize> = (0..columns.kept).map(|x| columns.target(x)).collect();
        pixels.for_each_row(|y, row| {
            if let Some(y) = y.checked_sub(rows.cut).filter(|&y| y < rows.kept) {
                let sums = &mut sums[rows.target(y) * columns.reduced as usize..];
                row[columns.cut as usize..].iter().zip(&targets).for_each(|(&pixel, &x)| sums[x].add(pixel));
            }
        })?;
        let background = if sums.iter().map(Sum::lightness).sum::<i64>() > 0 { SLATE } else { PAPER };
        let color = |x: u32, y: u32| sums[(y * columns.reduced + x) as usize].over(background);
        let mut image = DynamicImage::from(RgbImage::from_fn(columns.reduced, rows.reduced, color));
        image.apply_orientation(pixels.orientation);
        Ok(Picture(image.into_rgb8()))
    }
}

fn check_format(bytes: &[u8]) -> Result<(), PictureError> {
    use ImageFormat::{Avif, Bmp, Gif, Jpeg, Png, Tiff, WebP};
    match image::guess_format(bytes) {
        Ok(Jpeg | Png | WebP | Gif | Bmp) => Ok(()),
        Ok(Tiff) => Err(PictureError::Unsupported("TIFF")),
        Ok(Avif) => Err(PictureError::Unsupported("AVIF")),
        _ if matches!(bytes.get(4..12), Some(b"ftypheic" | b"ftypheix" | b"ftypmif1")) => {
            Err(PictureError::Unsupported("HEIC"))
        }
        _ => Err(PictureError::NotAPicture),
    }
}

/// What becomes of one side of a photo: so many pixels are cut off, and so many are kept and then reduced.
struct Span {
    cut: u32,
    kept: u32,
    reduced: u32,
}

impl Span {
    fn of(size: [u32; 2]) -> [Span; 2] {
        let (shorter, longer) = (size[0].min(size[1]), size[0].max(size[1]));
        let longest_kept = if longer > LONGEST_SIDE { longer.min(WIDEST_ASPECT * shorter) } else { longer };
        let scale = (f64::from(LONGEST_SIDE) / f64::from(longest_kept)).min(1.0);
        size.map(|whole| {
            let kept = whole.min(longest_kept);
            Span { cut: (whole - kept) / 2, kept, reduced: (f64::from(kept) * scale).round() as u32 }
        })
    }

    /// The reduced pixel that a kept one goes into.
    fn target(&self, kept: u32) -> usize {
        (u64::from(kept) * u64::from(self.reduced) / u64::from(self.kept)) as usize
    }
}

/// The pixels that become one, of which there are at most a hundred or so.
#[derive(Clone, Copy, Default)]
struct Sum {
    /// Each weighted by its alpha.
    colors: [u32; 3],
    alpha: u16,
    count: u16,
}

impl Sum {
    fn add(&mut self, pixel: [u8; 4]) {
        self.colors = [0, 1, 2].map(|part| self.colors[part] + u32::from(pixel[part]) * u32::from(pixel[3]));
        self.alpha += u16::from(pixel[3]);
        self.count += 1;
    }

    /// Positive if what can be seen is nearly white.
    fn lightness(&self) -> i64 {
        self.colors.map(i64::from).iter().sum::<i64>() - 3 * 210 * i64::from(self.alpha)
    }

    fn over(&self, background: [u8; 3]) -> Rgb<u8> {
        let whole = 255 * u32::from(self.count);
        let behind = whole - u32::from(self.alpha);
        Rgb([0, 1, 2].map(|part| ((self.colors[part] + u32::from(background[part]) * behind) / whole) as u8))
    }
}
