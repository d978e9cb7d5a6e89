use std::io::{self, Write};

use pdf_writer::types::{LineCapStyle, LineJoinStyle, TextRenderingMode};
use pdf_writer::writers::Catalog;
use pdf_writer::{Chunk, Content, Filter, Name, Ref, Str};

use crate::drawing::{ALL_HEIGHTS, fit};
use crate::outline::{Path, Segment};
use crate::{Color, Drawing, Item, Point, Rect, Scene, text};

const HEADER: &[u8] = b"%PDF-1.7\n%\x80\x80\x80\x80\n\n";
/// The table of objects has ten digits for each.
const LAST_OFFSET: u64 = 9_999_999_999;
/// In bytes. A longer page is cut into several streams.
const LONGEST_STREAM: usize = 4 << 20;
const CATALOG: Ref = Ref::new(1);
const PAGE_TREE: Ref = Ref::new(2);
const FONT: Ref = Ref::new(3);
const FONT_NAME: Name<'static> = Name(b"F");
const PHOTO_NAME: Name<'static> = Name(b"P");
/// 15 mm, which any printer can reach.
const MARGIN: f32 = 42.5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    pub const ALL: &[Paper] = &[Paper::A4, Paper::Letter];

    /// As a command line spells it.
    pub const fn name(self) -> &'static str {
        match self {
            Paper::A4 => "a4",
            Paper::Letter => "letter",
        }
    }

    /// An empty upright page, measured in points.
    pub fn page(self) -> Scene {
        match self {
            Paper::A4 => Scene::new(595.276, 841.89),
            Paper::Letter => Scene::new(612.0, 792.0),
        }
    }

    /// The page without its margins.
    pub fn printable(self) -> Rect {
        let page = self.page();
        Rect::new(MARGIN, MARGIN, page.width() - 2.0 * MARGIN, page.height() - 2.0 * MARGIN)
    }
}

/// A document that grows a page at a time, and keeps only the compressed pages.
pub struct Pdf(PdfWriter<Vec<u8>>);

impl Default for Pdf {
    fn default() -> Pdf {
        Pdf::new()
    }
}

impl Pdf {
    pub fn new() -> Pdf {
        Pdf(PdfWriter::new(Vec::new()).expect("a vector takes anything"))
    }

    /// Adds a page of the scene's size, a point for each unit. Start one with [`Paper::page`].
    pub fn add_page(&mut self, scene: &Scene) {
        self.0.add_page(scene, &[]).expect("a vector takes anything");
    }

    pub fn write(self, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(&self.0.finish()?)
    }
}

/// A document that goes to `out` while its pages are drawn.
pub struct PdfWriter<W> {
    out: W,
    written: u64,
    /// Where each object begins in the file. The first has the number 1.
    offsets: Vec<u64>,
    pages: Vec<Ref>,
}

impl<W: Write> PdfWriter<W> {
    pub fn new(mut out: W) -> io::Result<PdfWriter<W>> {
        out.write_all(HEADER)?;
        let offsets = vec![0; FONT.get() as usize];
        Ok(PdfWriter { out, written: HEADER.len() as u64, offsets, pages: Vec::new() })
    }

    /// Adds a page as [`Pdf::add_page`] does, with each of `drawings` as large as fits in its frame.
    pub fn add_page(&mut self, page: &Scene, drawings: &[(&dyn Drawing, Rect)]) -> io::Result<()> {
        self.add_any_page(page, drawings, None)
    }

    /// Adds a page whose items lie over a photo, which is stretched to fill `frame`. `jpeg` is in colour, with so many `pixels`.
    pub fn add_page_over_jpeg(
        &mut self,
        page: &Scene,
        jpeg: &[u8],
        pixels: [u16; 2],
        frame: Rect,
    ) -> io::Result<()> {
        let number = self.next_number();
        self.add_object(number, |chunk| {
            let mut image = chunk.image_xobject(number, jpeg);
            image
                .width(pixels[0].into())
                .height(pixels[1].into())
                .bits_per_component(8)
                .filter(Filter::DctDecode);
            image.color_space().device_rgb();
        })?;
        self.add_any_page(page, &[], Some((number, frame)))
    }

    fn add_any_page(
        &mut self,
        page: &Scene,
        drawings: &[(&dyn Drawing, Rect)],
        photo: Option<(Ref, Rect)>,
    ) -> io::Result<()> {
        let (mut content, mut streams) = (Content::new(), Vec::new());
        if let Some((_, frame)) = photo {
            let placement =
                [frame.width(), 0.0, 0.0, frame.height(), frame.min.x, page.height() - frame.max.y];
            content.save_state().transform(placement).x_object(PHOTO_NAME).restore_state();
        }
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, page.height()]).set_miter_limit(4.0);
        let mut add = |item: &Item| {
            for path in item.paths() {
                draw(&path, &mut content);
                if content.len() > LONGEST_STREAM {
                    streams.push(self.add_stream(std::mem::replace(&mut content, Content::new()))?);
                }
            }
            if let Item::Text { center, size, text, .. } = item {
                make_searchable(text, *center, *size, &mut content);
            }
            Ok(())
        };
        page.visit(ALL_HEIGHTS, &mut add)?;
        for &(drawing, frame) in drawings {
            let (scale, offset) = fit(drawing.size(), frame);
            drawing.visit(ALL_HEIGHTS, &mut |item| add(&item.clone().transformed(scale, offset)))?;
        }
        streams.push(self.add_stream(content)?);
        let number = self.next_number();
        self.pages.push(number);
        self.add_object(number, |chunk| {
            let mut entry = chunk.page(number);
            entry.parent(PAGE_TREE);
            match streams[..] {
                [only] => entry.contents(only),
                _ => entry.contents_array(streams),
            };
            entry.media_box(pdf_writer::Rect::new(0.0, 0.0, page.width(), page.height()));
            let mut resources = entry.resources();
            resources.fonts().pair(FONT_NAME, FONT);
            if let Some((photo, _)) = photo {
                resources.x_objects().pair(PHOTO_NAME, photo);
            }
        })
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// Ends the file with the list of its pages and the table of its objects.
    pub fn finish(mut self) -> io::Result<W> {
        let pages = std::mem::take(&mut self.pages);
        self.add_object(CATALOG, |chunk| {
            _ = chunk.indirect(CATALOG).start::<Catalog<'_>>().pages(PAGE_TREE)
        })?;
        self.add_object(PAGE_TREE, |chunk| _ = chunk.pages(PAGE_TREE).count(pages.len() as i32).kids(pages))?;
        self.add_object(FONT, |chunk| {
            chunk
                .type1_font(FONT)
                .base_font(Name(b"Helvetica"))
                .encoding_predefined(Name(b"WinAnsiEncoding"));
        })?;
        let (count, catalog) = (self.offsets.len() + 1, CATALOG.get());
        write!(self.out, "xref\n0 {count}\n0000000000 65535 f\r\n")?;
        self.offsets.iter().try_for_each(|offset| write!(self.out, "{offset:010} 00000 n\r\n"))?;
        write!(
            self.out,
            "trailer\n<< /Size {count} /Root {catalog} 0 R >>\nstartxref\n{}\n%%EOF",
            self.written
        )?;
        Ok(self.out)
    }

    fn next_number(&mut self) -> Ref {
        self.offsets.push(0);
        Ref::new(self.offsets.len() as i32)
    }

    fn add_stream(&mut self, content: Content) -> io::Result<Ref> {
        let (number, packed) =
            (self.next_number(), miniz_oxide::deflate::compress_to_vec_zlib(&content.finish(), 4));
        self.add_object(number, |chunk| _ = chunk.stream(number, &packed).filter(Filter::FlateDecode))?;
        Ok(number)
    }

    fn add_object(&mut self, number: Ref, write: impl FnOnce(&mut Chunk)) -> io::Result<()> {
        if self.written > LAST_OFFSET {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let mut chunk = Chunk::new();
        write(&mut chunk);
        self.offsets[number.get() as usize - 1] = self.written;
        self.written += chunk.len() as u64;
        self.out.write_all(chunk.as_bytes())
    }
}

fn draw(path: &Path, content: &mut Content) {
    let parts = |Color(red, green, blue)| [red, green, blue].map(|part| f32::from(part) / 255.0);
    if let Some([red, green, blue]) = path.fill.map(parts) {
        content.set_fill_rgb(red, green, blue);
    }
    if let Some(stroke) = path.stroke {
        let [red, green, blue] = parts(stroke.color);
        content.set_stroke_rgb(red, green, blue).set_line_width(stroke.width);
        if stroke.round {
            content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        } else {
            content.set_line_cap(LineCapStyle::ProjectingSquareCap).set_line_join(LineJoinStyle::MiterJoin);
        }
    }
    for segment in &path.segments {
        match *segment {
            Segment::Move(to) => content.move_to(to.x, to.y),
            Segment::Line(to) => content.line_to(to.x, to.y),
            Segment::Curve(a, b, to) => content.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            Segment::Close => content.close_path(),
        };
    }
    match (path.fill, path.stroke) {
        (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
        (Some(_), None) => content.fill_nonzero(),
        (None, _) => content.stroke(),
    };
}

/// Lays invisible text over the outlines, so that a reader can find a number and copy it.
fn make_searchable(text: &str, center: Point, size: f32, content: &mut Content) {
    let latin = |character| u8::try_from(character).ok().filter(|byte| matches!(byte, 0x20..0x7F | 0xA0..));
    let bytes: Vec<u8> = text.chars().map(|character| latin(character).unwrap_or(b' ')).collect();
    let origin = text::origin(text, center, size);
    content.begin_text().set_font(FONT_NAME, size).set_text_rendering_mode(TextRenderingMode::Invisible);
    content.set_text_matrix([1.0, 0.0, 0.0, -1.0, origin.x, origin.y]).show(Str(&bytes)).end_text();
}
