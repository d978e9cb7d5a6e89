use std::io::{self, Write};

use pdf_writer::types::{LineCapStyle, LineJoinStyle, TextRenderingMode};
use pdf_writer::{Content, Filter, Finish, Name, Ref, Str};

use crate::outline::{Path, Segment};
use crate::{Color, Item, Point, Rect, Scene, text};

const CATALOG: Ref = Ref::new(1);
const PAGE_TREE: Ref = Ref::new(2);
const FONT: Ref = Ref::new(3);
const FONT_NAME: Name<'static> = Name(b"F");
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
pub struct Pdf {
    file: pdf_writer::Pdf,
    pages: Vec<Ref>,
    next: Ref,
}

impl Default for Pdf {
    fn default() -> Pdf {
        Pdf::new()
    }
}

impl Pdf {
    pub fn new() -> Pdf {
        Pdf { file: pdf_writer::Pdf::new(), pages: Vec::new(), next: FONT.next() }
    }

    /// Adds a page of the scene's size, a point for each unit. Start one with [`Paper::page`].
    pub fn add_page(&mut self, scene: &Scene) {
        let mut content = Content::new();
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, scene.height()]).set_miter_limit(4.0);
        for item in scene.items() {
            item.paths().for_each(|path| draw(&path, &mut content));
            if let Item::Text { center, size, text, .. } = item {
                make_searchable(text, *center, *size, &mut content);
            }
        }
        let (page, stream) = (self.next.bump(), self.next.bump());
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(&content.finish(), 4);
        self.file.stream(stream, &packed).filter(Filter::FlateDecode);
        let mut entry = self.file.page(page);
        entry.parent(PAGE_TREE).contents(stream);
        entry.media_box(pdf_writer::Rect::new(0.0, 0.0, scene.width(), scene.height()));
        entry.resources().fonts().pair(FONT_NAME, FONT);
        entry.finish();
        self.pages.push(page);
    }

    pub fn write(mut self, out: &mut dyn Write) -> io::Result<()> {
        self.file.catalog(CATALOG).pages(PAGE_TREE);
        self.file.pages(PAGE_TREE).count(self.pages.len() as i32).kids(self.pages);
        self.file
            .type1_font(FONT)
            .base_font(Name(b"Helvetica"))
            .encoding_predefined(Name(b"WinAnsiEncoding"));
        out.write_all(&self.file.finish())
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
