use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use qiyuan_pictures::{Crop, Picture, PictureError, Scene};

const RED: [u8; 3] = [255, 0, 0];
const BLUE: [u8; 3] = [0, 0, 255];

/// Red on the left, and blue on the right.
fn halves(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, _| Rgb(if x < width / 2 { RED } else { BLUE }))
}

fn file(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn is_near(found: [u8; 3], expected: [u8; 3]) -> bool {
    found.iter().zip(expected).all(|(found, expected)| found.abs_diff(expected) < 12)
}

#[test]
fn every_format_is_read_and_half_a_file_is_damaged() {
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP, ImageFormat::Gif, ImageFormat::Bmp]
    {
        let bytes = file(halves(32, 16), format);
        let picture = Picture::read(&bytes).unwrap();
        assert!(is_near(picture.pixel(2, 2), RED) && is_near(picture.pixel(30, 2), BLUE), "{format:?}");
        for kept in [20, bytes.len() - 12] {
            assert!(matches!(Picture::read(&bytes[..kept]), Err(PictureError::Damaged(_))), "{format:?}");
        }
    }
    assert_eq!(Picture::read(b"1 2/3 0"), Err(PictureError::NotAPicture));
    assert_eq!(Picture::read(b"\0\0\0\x18ftypheic"), Err(PictureError::Unsupported("HEIC")));
}

#[test]
fn a_phone_photo_is_turned_upright() {
    // One tag, the orientation, with the value 6: a quarter turn clockwise.
    let exif = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new(&mut bytes);
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    encoder.encode_image(&halves(32, 16)).unwrap();
    let picture = Picture::read(&bytes).unwrap();
    assert_eq!(picture.size(), [16, 32]);
    assert!(is_near(picture.pixel(8, 2), RED) && is_near(picture.pixel(8, 30), BLUE));
}

#[test]
fn transparency_gets_a_background_that_the_picture_shows_against() {
    for ink in [0, 255] {
        let logo = RgbaImage::from_fn(2, 1, |x, _| Rgba([ink, ink, ink, 255 * x as u8]));
        let picture = Picture::read(&file(logo, ImageFormat::Png)).unwrap();
        assert_eq!(picture.pixel(1, 0), [ink; 3]);
        assert!(picture.pixel(0, 0)[1].abs_diff(ink) > 150);
    }
}

#[test]
fn a_picture_is_cropped_and_not_stretched() {
    let stripes = RgbImage::from_fn(30, 10, |x, _| Rgb(if (10..20).contains(&x) { RED } else { BLUE }));
    let picture = Picture::read(&file(stripes, ImageFormat::Png)).unwrap();
    assert_eq!(picture.fitted(1.0, [2, 2]).rgb(), [RED; 4].as_flattened());
    assert_eq!(Crop::default().corners(picture.size(), 6.0), [[0.0, 0.25], [1.0, 0.75]]);
    let moved = Crop { centre: [-3.0, 0.9], ..Crop::default() };
    assert_eq!(picture.cropped(moved, 1.0, [2, 2]).rgb(), [BLUE; 4].as_flattened());
    let margin = [Picture::MARGIN; 3];
    assert_eq!(
        picture.cropped(Crop::FIT, 1.0, [3, 3]).rgb(),
        [margin, [BLUE, RED, BLUE], margin].as_flattened().as_flattened()
    );
}

#[test]
fn a_large_picture_is_reduced_and_a_huge_one_refused() {
    for (size, kept) in [([2400, 1200], [2048, 1024]), ([9000, 100], [400, 100]), ([1, 5000], [1, 4])] {
        assert_eq!(Picture::read(&file(halves(size[0], size[1]), ImageFormat::Bmp)).unwrap().size(), kept);
    }
    let mut header = file(halves(2, 2), ImageFormat::Bmp);
    header[18..26].copy_from_slice([20_000u32, 10_001].map(u32::to_le_bytes).as_flattened());
    assert_eq!(
        Picture::read(&header),
        Err(PictureError::TooLarge { width: 20_000, height: 10_001, megapixels: 200 })
    );
}

#[test]
fn every_tile_of_a_scene_has_something_on_it() {
    for scene in Scene::ALL {
        let picture = scene.draw(240);
        for (side, tile) in (3..=5).flat_map(|side| (0..side * side).map(move |tile| (side, tile))) {
            let length = 240 / side;
            let (left, top) = (tile % side * length, tile / side * length);
            let pixels = (left + 1..left + length).flat_map(|x| (top..top + length).map(move |y| (x, y)));
            let edges =
                pixels.filter(|&(x, y)| !is_near(picture.pixel(x, y), picture.pixel(x - 1, y))).count();
            assert!(edges > 80, "{scene:?} has {edges} pixels of outline on tile {tile} of {side}×{side}");
        }
    }
}
