//! Reading the player's own pictures.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, Rgb, RgbImage, RgbaImage,
};

use crate::Picture;

/// For a file dialog. The format is recognised by the content.
pub const EXTENSIONS: [&str; 6] = ["jpg", "jpeg", "png", "webp", "gif", "bmp"];
pub const MOST_MEGAPIXELS: u64 = 200;
/// Every graphics card takes a texture of this size.
const LONGEST_SIDE: u32 = 2048;
/// The ends of a panorama are cut off at this shape, or its middle would be left with too few pixels.
const WIDEST_ASPECT: f32 = 2.0;
/// What shows through a transparent picture: whichever of the two its own colours stand out against.
const PAPER: [u8; 3] = [0xF6, 0xF1, 0xE7];
const SLATE: [u8; 3] = [0x4A, 0x5B, 0x73];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PictureError {
    #[error("this is not a JPEG, PNG, WebP, GIF or BMP picture")]
    NotAPicture,
    #[error("{0} pictures cannot be read")]
    Unsupported(&'static str),
    #[error("{width}×{height} is over the limit of {MOST_MEGAPIXELS} million pixels")]
    TooLarge { width: u32, height: u32 },
    #[error("the picture is damaged: {0}")]
    Damaged(String),
}

impl From<ImageError> for PictureError {
    fn from(error: ImageError) -> PictureError {
        PictureError::Damaged(error.to_string().trim().to_owned())
    }
}

impl Picture {
    /// Of an animation, this is the first frame.
    pub fn read(bytes: &[u8]) -> Result<Picture, PictureError> {
        let mut reader = ImageReader::with_format(Cursor::new(bytes), format_of(bytes)?);
        let mut limits = Limits::default();
        // A pixel takes up to eight bytes.
        limits.max_alloc = Some(8 * 1_000_000 * MOST_MEGAPIXELS);
        reader.limits(limits);
        let mut decoder = reader.into_decoder()?;
        let (width, height) = decoder.dimensions();
        match u64::from(width) * u64::from(height) {
            0 => return Err(PictureError::Damaged(format!("{width}×{height}"))),
            pixels if pixels > 1_000_000 * MOST_MEGAPIXELS => {
                return Err(PictureError::TooLarge { width, height });
            }
            _ => {}
        }
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let image = DynamicImage::from_decoder(decoder)?;
        let opaque = if image.has_alpha() { with_background(&image.into_rgba8()) } else { image.into_rgb8() };
        let mut image = DynamicImage::from(reduced(Picture(opaque)).0);
        image.apply_orientation(orientation);
        Ok(Picture(image.into_rgb8()))
    }
}

fn format_of(bytes: &[u8]) -> Result<ImageFormat, PictureError> {
    use ImageFormat::{Avif, Bmp, Gif, Jpeg, Png, Tiff, WebP};
    match image::guess_format(bytes) {
        Ok(Jpeg) if is_cut_short(bytes) => Err(PictureError::Damaged("JPEG".to_owned())),
        Ok(format @ (Jpeg | Png | WebP | Gif | Bmp)) => Ok(format),
        Ok(Tiff) => Err(PictureError::Unsupported("TIFF")),
        Ok(Avif) => Err(PictureError::Unsupported("AVIF")),
        _ if matches!(bytes.get(4..12), Some(b"ftypheic" | b"ftypheix" | b"ftypmif1")) => {
            Err(PictureError::Unsupported("HEIC"))
        }
        _ => Err(PictureError::NotAPicture),
    }
}

/// The JPEG decoder would paint the missing part grey, and say nothing.
fn is_cut_short(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xDA;
    const END_OF_IMAGE: [u8; 2] = [0xFF, 0xD9];
    // The segments before the scan are skipped, because a thumbnail in them has an end of its own.
    let mut rest = &jpeg[2..];
    while let [0xFF, marker @ ..=0xFE, high, low, ..] = *rest
        && marker != START_OF_SCAN
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    !rest.windows(2).any(|pair| pair == END_OF_IMAGE)
}

fn with_background(image: &RgbaImage) -> RgbImage {
    // Positive if what can be seen is, on the whole, nearly white.
    let lightness = |&[red, green, blue, alpha]: &[u8; 4]| {
        i64::from(alpha) * (i64::from(red) + i64::from(green) + i64::from(blue) - 3 * 210)
    };
    let background =
        if image.pixels().map(|pixel| lightness(&pixel.0)).sum::<i64>() > 0 { SLATE } else { PAPER };
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let pixel = image.get_pixel(x, y).0.map(u32::from);
        let mixed =
            |channel: usize| pixel[channel] * pixel[3] + u32::from(background[channel]) * (255 - pixel[3]);
        Rgb([0, 1, 2].map(|channel| (mixed(channel) / 255) as u8))
    })
}

fn reduced(picture: Picture) -> Picture {
    let whole = picture.size().map(|side| side as f32);
    if whole.iter().all(|&side| side <= LONGEST_SIDE as f32) {
        return picture;
    }
    let aspect = (whole[0] / whole[1]).clamp(WIDEST_ASPECT.recip(), WIDEST_ASPECT);
    let shown = picture.shown(aspect);
    let kept = [whole[0] * shown[0], whole[1] * shown[1]];
    let scale = (LONGEST_SIDE as f32 / kept[0].max(kept[1])).min(1.0);
    picture.fitted(aspect, kept.map(|side| (side * scale).round() as usize))
}
