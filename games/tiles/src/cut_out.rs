//! A puzzle on paper: a page of tiles to cut out, and a page with the tray to slide them on.

use std::io;

use qiyuan_drawing::{
    Color, Paper, PdfWriter, Point, Rect, Scene as Page, Shape, Stroke, can_write, fitting_size,
};
use qiyuan_pictures::{Crop, Picture};
use qiyuan_play::*;
use qiyuan_tiles::Board;
use serde::{Deserialize, Serialize};

use crate::colours::Colours;
use crate::faces::{Face, aspect};
use crate::game::Tiles;
use crate::photo::picture_message;
use crate::preferences::Preferences;

/// The picture's longer side: about 250 to the inch.
const PIXELS: f32 = 1800.0;
/// In points, above the board.
const HEADING: f32 = 60.0;
const GREY: Color = Color(0x90, 0x90, 0x90);

/// Answers with what to tell the player.
#[derive(Serialize, Deserialize)]
pub struct PrintPuzzle {
    /// The tray shows it, for most ways to lay the tiles down could not be solved.
    #[serde(with = "stored::text")]
    pub shuffle: Board,
    pub face: Face,
    pub photo: Option<Blob>,
    pub crop: Crop,
    pub colours: Colours,
    pub language: Language,
    pub file: FileId,
}

impl Job for PrintPuzzle {
    type Answer = Result<Message, Message>;

    fn run(self, worker: &mut Worker<Self::Answer>) -> Self::Answer {
        let print = || {
            if self.file.extension() != "pdf" {
                return Err(message!("worksheet-needs-pdf"));
            }
            let picture = match (self.face, &self.photo) {
                (Face::Scene(scene), _) => Some(scene.draw(PIXELS as u32)),
                (_, photo) => {
                    photo.as_ref().map(|jpeg| Picture::read(jpeg)).transpose().map_err(picture_message)?
                }
            };
            self.pdf(picture).and_then(|bytes| worker.files.write(&self.file, &bytes)).map_err(Message::of)
        };
        save_message(&self.file, print())
    }
}

impl PrintPuzzle {
    pub fn of(game: &Tiles, file: FileId, context: &Context) -> PrintPuzzle {
        let (faces, colours) = (game.faces(), context.settings.get::<Preferences>().colours);
        PrintPuzzle {
            shuffle: game.start().clone(),
            face: faces.chosen(),
            photo: faces.attachment(),
            crop: faces.crop(),
            colours,
            language: context.language,
            file,
        }
    }

    fn pdf(&self, picture: Option<Picture>) -> io::Result<Vec<u8>> {
        let (size, mut pdf) = (self.shuffle.size(), PdfWriter::new(Vec::new())?);
        let language =
            if can_write(&tr!(self.language, "cut-out-tiles")) { self.language } else { Language::English };
        let (mut tiles, last) = (page(&tr!(language, "cut-out-tiles")), size.cells() - 1);
        for home in 0..last {
            let (square, [red, green, blue]) = (self.square(home), self.colours.of(size, home));
            let (side, number) = (square.width(), (home + 1).to_string());
            if picture.is_some() {
                let radius = (side * 0.2).min(11.0);
                let center = Point::new(square.min.x + 1.4 * radius, square.min.y + 1.4 * radius);
                tiles.fill(Color::WHITE, [Shape::Circle { center, radius }]);
                tiles.text(center, radius, Color::BLACK, number);
            } else {
                tiles.fill(Color(red, green, blue), [Shape::Rect(square)]);
                tiles.text(square.min.midpoint(square.max), side * 0.4, Color::BLACK, number);
            }
        }
        // White under black, so that the lines show on any picture.
        let squares = || (0..size.cells()).map(|cell| Shape::Rect(self.square(cell)));
        tiles.stroke(Stroke::square(Color::WHITE, 2.4), squares());
        tiles.stroke(Stroke::square(Color::BLACK, 0.6), squares());
        match picture {
            Some(picture) => {
                let pixels =
                    [aspect(size).min(1.0), aspect(size).recip().min(1.0)].map(|part| (PIXELS * part) as u16);
                let jpeg = picture.cropped(self.crop, aspect(size), pixels.map(usize::from)).to_jpeg();
                pdf.add_page_over_jpeg(
                    &tiles,
                    &jpeg,
                    pixels,
                    Rect { min: self.square(0).min, max: self.square(last).max },
                )?;
            }
            None => pdf.add_page(&tiles, &[])?,
        }
        let mut tray = page(&tr!(language, "cut-out-tray"));
        tray.stroke(Stroke::square(Color::BLACK, 0.6), squares());
        for (cell, tile) in self.shuffle.tiles().iter().enumerate().filter(|(_, tile)| **tile != 0) {
            let square = self.square(cell);
            tray.text(square.min.midpoint(square.max), square.width() * 0.3, GREY, tile.to_string());
        }
        pdf.add_page(&tray, &[])?;
        pdf.finish()
    }

    /// The board keeps to what A4 and Letter paper have in common.
    fn square(&self, cell: usize) -> Rect {
        let (size, area) = (self.shuffle.size(), Paper::A4.printable());
        let side = (area.width() / size.width() as f32)
            .min((Paper::Letter.printable().height() - HEADING) / size.height() as f32);
        let left = area.min.x + (area.width() - side * size.width() as f32) / 2.0;
        Rect::new(
            left + side * size.column(cell) as f32,
            area.min.y + HEADING + side * size.row(cell) as f32,
            side,
            side,
        )
    }
}

fn page(heading: &str) -> Page {
    let (mut page, area) = (Paper::A4.page(), Paper::A4.printable());
    page.text(
        Point::new(page.width() / 2.0, area.min.y + HEADING / 3.0),
        fitting_size(heading, 15.0, area.width()),
        Color::BLACK,
        heading,
    );
    page
}
