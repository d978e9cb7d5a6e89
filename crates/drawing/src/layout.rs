//! The page of a worksheet or a book: a title, a line for the pupil's name, figures in a grid, and a number.

use std::io::{self, Write};

use crate::drawing::{ALL_HEIGHTS, fit};
use crate::{Color, Drawing, Paper, PdfWriter, Point, Rect, Scene, Shape, Stroke, fitting_size, text};

const TITLE_SIZE: f32 = 20.0;
const BLANKS_SIZE: f32 = 11.0;
const NUMBER_SIZE: f32 = 10.0;
/// With up to two figures across, and with more.
const CAPTION_SIZES: [f32; 2] = [13.0, 10.0];
const GAP: f32 = 14.0;

/// A drawing, and the line above it.
pub struct Figure<'a> {
    pub drawing: &'a dyn Drawing,
    pub caption: &'a str,
}

/// What the pages of one part of a book have in common.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PageLayout {
    pub paper: Paper,
    pub is_sideways: bool,
    pub columns: usize,
    pub rows: usize,
    /// It may be empty.
    pub title: String,
    /// Words such as `Name` and `Date`, each before a line to write on.
    pub blanks: Vec<String>,
    pub has_numbers: bool,
}

impl PageLayout {
    /// Upright, with nothing but the figures.
    pub fn new(paper: Paper, columns: usize, rows: usize) -> PageLayout {
        let (title, blanks) = Default::default();
        PageLayout { paper, is_sideways: false, columns, rows, title, blanks, has_numbers: false }
    }

    pub fn per_page(&self) -> usize {
        self.columns * self.rows
    }

    /// The page with its words, and the frame of each of the `figures`. Those that it has no room for are left out.
    pub fn lay_out(&self, figures: &[Figure], number: usize) -> (Scene, Vec<Rect>) {
        let (mut page, mut area) = (self.paper.page(), self.paper.printable());
        if self.is_sideways {
            page = Scene::new(page.height(), page.width());
            area = Rect::new(area.min.y, area.min.x, area.height(), area.width());
        }
        let middle = area.min.midpoint(area.max).x;
        if !self.title.is_empty() {
            let size = fitting_size(&self.title, TITLE_SIZE, area.width());
            page.text(Point::new(middle, area.min.y + TITLE_SIZE / 2.0), size, Color::BLACK, &self.title);
            area.min.y += TITLE_SIZE + GAP;
        }
        if !self.blanks.is_empty() {
            self.draw_blanks(&mut page, area);
            area.min.y += BLANKS_SIZE + GAP;
        }
        if self.has_numbers {
            let center = Point::new(middle, area.max.y - NUMBER_SIZE / 2.0);
            page.text(center, NUMBER_SIZE, Color::BLACK, number.to_string());
            area.max.y -= NUMBER_SIZE + GAP / 2.0;
        }
        let caption_size = CAPTION_SIZES[usize::from(self.columns > 2)];
        let (width, room) = (area.width() / self.columns as f32, area.height() / self.rows as f32);
        let place = |(index, Figure { drawing, caption }): (usize, &Figure)| {
            let band = 2.0 * caption_size;
            let height = (room - band).min(width * drawing.size()[1] / drawing.size()[0]);
            let left = area.min.x + (index % self.columns) as f32 * width;
            let top = area.min.y + (index / self.columns) as f32 * room + (room - band - height) / 2.0;
            let size = fitting_size(caption, caption_size, width - GAP / 2.0);
            page.text(Point::new(left + width / 2.0, top + band / 2.0), size, Color::BLACK, *caption);
            Rect::new(left, top + band, width, height)
        };
        let frames = figures.iter().take(self.per_page()).enumerate().map(place).collect();
        (page, frames)
    }

    /// Adds one page, as [`PageLayout::lay_out`] arranges it.
    pub fn add_page<W: Write>(&self, figures: &[Figure], pdf: &mut PdfWriter<W>) -> io::Result<()> {
        let (page, frames) = self.lay_out(figures, pdf.page_count() + 1);
        pdf.add_page(&page, &figures.iter().map(|figure| figure.drawing).zip(frames).collect::<Vec<_>>())
    }

    /// The same page as one scene, for a screen.
    pub fn scene(&self, figures: &[Figure], number: usize) -> io::Result<Scene> {
        let (mut page, frames) = self.lay_out(figures, number);
        for (Figure { drawing, .. }, frame) in figures.iter().zip(frames) {
            let (scale, offset) = fit(drawing.size(), frame);
            drawing.visit(ALL_HEIGHTS, &mut |item| {
                page.push(item.clone().transformed(scale, offset));
                Ok(())
            })?;
        }
        Ok(page)
    }

    fn draw_blanks(&self, page: &mut Scene, area: Rect) {
        let (share, baseline) = ((area.width() + GAP) / self.blanks.len() as f32, area.min.y + BLANKS_SIZE);
        for (index, word) in self.blanks.iter().enumerate() {
            let (left, width) = (area.min.x + index as f32 * share, text::width(word, BLANKS_SIZE));
            page.text(
                Point::new(left + width / 2.0, baseline - 0.4 * BLANKS_SIZE),
                BLANKS_SIZE,
                Color::BLACK,
                word,
            );
            let [from, to] = [left + width + GAP / 2.0, left + share - GAP].map(|x| Point::new(x, baseline));
            page.stroke(Stroke::square(Color::BLACK, 0.6), [Shape::Line(from, to)]);
        }
    }
}
