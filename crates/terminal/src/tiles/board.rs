//! The tiles, as large as the terminal allows. A picture is drawn in half blocks, two pixels to a character.

use std::sync::{Arc, LazyLock};

use qiyuan_game_tiles::{Crop, Phase, Picture, Preferences, Replay, Tiles, TilesCommand, aspect};
use qiyuan_play::tr;
use qiyuan_tiles::Size;
use ratatui::layout::{Position, Rect, Size as Extent};
use ratatui::style::{Color, Style};

use crate::canvas::{Canvas, centred, scrolled};
use crate::palette::{BLACK, WHITE};

type Rgb = [u8; 3];

const TRAY: Rgb = [0x30; 3];
const HIDDEN_TILE: Rgb = [0x4E; 3];
/// In rows. A smaller tile has only its number, and a larger one is no easier to read.
const LEAST_PICTURE_TILE: u16 = 3;
const MOST_NUMBER_TILE: u16 = 5;

/// A terminal that has every colour says so. The others get the nearest of their 256.
fn colour([red, green, blue]: Rgb) -> Color {
    static HAS_ALL: LazyLock<bool> = LazyLock::new(|| {
        cfg!(windows) || std::env::var("COLORTERM").is_ok_and(|kind| kind == "truecolor" || kind == "24bit")
    });
    if *HAS_ALL {
        return Color::Rgb(red, green, blue);
    }
    // They have a cube whose six levels are 0 and then 95 to 255 in steps of 40, and 24 greys.
    let channels = [red, green, blue].map(i32::from);
    let levels = channels.map(|value| if value < 48 { 0 } else { ((value - 35) / 40).max(1) });
    let grey = ((channels.iter().sum::<i32>() / 3 - 3) / 10).clamp(0, 23);
    let error = |shown: [i32; 3]| (0..3).map(|index| (shown[index] - channels[index]).pow(2)).sum::<i32>();
    let in_cube = levels.map(|level| if level == 0 { 0 } else { 55 + 40 * level });
    let is_grey = error([8 + 10 * grey; 3]) < error(in_cube);
    Color::Indexed(if is_grey { 232 + grey } else { 16 + 36 * levels[0] + 6 * levels[1] + levels[2] } as u8)
}

/// Where block characters are two columns wide or not to be had, the tiles are plain numbers.
pub fn shows_pictures(canvas: &Canvas) -> bool {
    !canvas.widths.ascii && canvas.width("─") == 1
}

fn two_pixels(canvas: &mut Canvas, at: Position, upper: Rgb, lower: Rgb) {
    let symbol = if upper == lower || !shows_pictures(canvas) { " " } else { "▄" };
    canvas.text(at.x, at.y, symbol, Style::new().bg(colour(upper)).fg(colour(lower)));
}

/// The columns and the rows of a tile, with the seam after it. A character is about twice as high as wide.
fn tile_extent(room: Rect, game: &Tiles) -> Extent {
    let size = game.board().size();
    let most = if game.faces().picture().is_some() { u16::MAX } else { MOST_NUMBER_TILE };
    let rows =
        (room.height / size.height() as u16).min(room.width / (2 * size.width() as u16)).clamp(1, most);
    let digits = (size.cells() - 1).ilog10() as u16 + 1;
    Extent::new((2 * rows).max(digits + 1), rows)
}

/// What the board takes in `room`, or more than that if it does not fit.
pub fn extent(room: Rect, game: &Tiles) -> Extent {
    let (tile, size) = (tile_extent(room, game), game.board().size());
    Extent::new(tile.width * size.width() as u16, tile.height * size.height() as u16)
}

/// A picture reduced to the pixels that a part of the screen has, which is too slow to do for every key.
#[derive(Default)]
pub struct Sample(Option<(Arc<Picture>, (Size, Crop), Picture)>);

impl Sample {
    fn of(&mut self, picture: &Arc<Picture>, game: &Tiles, extent: Extent) -> &Picture {
        let (size, crop) = (game.board().size(), game.faces().crop());
        let pixels = [usize::from(extent.width), 2 * usize::from(extent.height)];
        self.0.take_if(|known| {
            !Arc::ptr_eq(&known.0, picture) || known.1 != (size, crop) || known.2.size() != pixels
        });
        &self
            .0
            .get_or_insert_with(|| {
                (Arc::clone(picture), (size, crop), picture.cropped(crop, aspect(size), pixels))
            })
            .2
    }

    /// Draws what the solved board shows, as large as fits in `room`.
    pub fn draw_whole(&mut self, canvas: &mut Canvas, room: Rect, picture: &Arc<Picture>, game: &Tiles) {
        let size = game.board().size();
        let rows = f32::from(room.height).min(f32::from(room.width) / 2.0 / aspect(size));
        let area = centred(room, (2.0 * rows * aspect(size)).round() as u16, rows.round() as u16);
        let sample = self.of(picture, game, area.as_size());
        for at in area.positions() {
            let (x, y) = (usize::from(at.x - area.x), 2 * usize::from(at.y - area.y));
            two_pixels(canvas, at, sample.pixel(x, y), sample.pixel(x, y + 1));
        }
    }
}

#[derive(Default)]
pub struct Board {
    /// The first column and row in sight. A board that does not fit scrolls with its gap.
    first: [usize; 2],
    sample: Sample,
}

impl Board {
    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, game: &Tiles, preferences: Preferences) {
        let (board, size, tile) = (game.board(), game.board().size(), tile_extent(area, game));
        let room = [area.width / tile.width, area.height / tile.height].map(usize::from);
        let (gap, sides) = ([size.column(board.gap()), size.row(board.gap())], [size.width(), size.height()]);
        for axis in 0..2 {
            // The tiles on both sides of the gap stay in sight too.
            for wanted in [gap[axis].saturating_sub(1), gap[axis] + 1, gap[axis]] {
                self.first[axis] = scrolled(self.first[axis], wanted, room[axis], sides[axis]);
            }
        }
        let picture =
            game.faces().picture().filter(|_| tile.height >= LEAST_PICTURE_TILE && shows_pictures(canvas));
        if let Some(picture) = picture.filter(|_| game.phase() == Phase::Solved) {
            return self.sample.draw_whole(canvas, area, picture, game);
        }
        let sample = picture.map(|picture| self.sample.of(picture, game, extent(area, game)));
        if preferences.hover {
            canvas.on_hover(Rect::new(0, 0, u16::MAX, u16::MAX), TilesCommand::Hover(None));
        }
        for cell in 0..size.cells() {
            let place = [size.column(cell), size.row(cell)];
            let in_sight =
                |axis: usize| place[axis].checked_sub(self.first[axis]).filter(|&at| at < room[axis]);
            let (Some(column), Some(row)) = (in_sight(0), in_sight(1)) else { continue };
            let corner =
                Position::new(area.x + column as u16 * tile.width, area.y + row as u16 * tile.height);
            let square = Rect::from((corner, tile));
            draw_tile(canvas, square, game, cell, sample, preferences);
            canvas.on_click(square, TilesCommand::Push(cell));
            if preferences.hover {
                canvas.on_hover(square, TilesCommand::Hover(Some(cell)));
            }
        }
        if game.phase() == Phase::Paused {
            let words = [tr!(canvas.language, "sliding-paused"), tr!(canvas.language, "sliding-go-on")];
            canvas.announce(
                centred(area, area.width, 5),
                true,
                [&words[0], "", &words[1]],
                TilesCommand::Confirm,
            );
        }
    }
}

fn draw_tile(
    canvas: &mut Canvas,
    square: Rect,
    game: &Tiles,
    cell: usize,
    sample: Option<&Picture>,
    Preferences { numbers, colours, guide, .. }: Preferences,
) {
    let (size, number) = (game.board().size(), usize::from(game.board().tiles()[cell]));
    let home = (number + size.cells() - 1) % size.cells();
    let (width, height) = (usize::from(square.width), 2 * usize::from(square.height));
    let plain = colours.of(size, home);
    let (is_gap, is_hidden) = (number == 0 && game.phase() != Phase::Solved, game.phase() == Phase::Paused);
    let pixel = |x: usize, y: usize| match sample {
        _ if is_gap || x == width - 1 || (y == height - 1 && height > 2) => TRAY,
        _ if is_hidden => HIDDEN_TILE,
        Some(sample) => sample.pixel(size.column(home) * width + x, size.row(home) * height + y),
        None => plain,
    };
    for at in square.positions() {
        let (x, y) = (usize::from(at.x - square.x), 2 * usize::from(at.y - square.y));
        // With no half blocks, the seam under a tile takes a whole row.
        let upper = if shows_pictures(canvas) { y } else { y + 1 };
        two_pixels(canvas, at, pixel(x, upper), pixel(x, y + 1));
    }
    let face = Rect { width: square.width - 1, height: 1, ..square };
    let middle = Rect { y: square.y + (square.height - 1) / 2, ..face };
    let (text, on_dark) = ((home + 1).to_string(), Style::new().fg(WHITE).bg(BLACK).bold());
    match (game.hint().filter(|&(hinted, _)| hinted == cell), sample) {
        _ if is_gap || is_hidden => {}
        (Some((_, way)), _) => {
            let arrow = ['^', '<', 'v', '>'][way as usize];
            let marked = format!("{arrow} {text} {arrow}");
            let fits = marked.len() <= usize::from(face.width);
            canvas.centre(middle, &if fits { marked } else { arrow.to_string() }, canvas.palette.selected);
        }
        (None, _) if game.replay().and_then(Replay::wasted_tile) == Some(cell) => {
            _ = canvas.centre(middle, &format!("{text}?"), canvas.palette.selected)
        }
        (None, _) if game.guide().is_some_and(|guide| guide.route(game.board()).contains(&cell)) => {
            _ = canvas.centre(middle, &format!(".{text}."), on_dark)
        }
        (None, Some(_)) if numbers || guide => _ = canvas.left(face, &text, on_dark),
        (None, Some(_)) => {}
        (None, None) => _ = canvas.centre(middle, &text, on_dark.fg(BLACK).bg(colour(plain))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_is_itself_or_the_nearest_of_the_256() {
        for (rgb @ [red, green, blue], index) in [([255, 0, 0], 196), ([90, 140, 210], 68), ([48; 3], 236)] {
            assert!([Color::Rgb(red, green, blue), Color::Indexed(index)].contains(&colour(rgb)), "{rgb:?}");
        }
    }
}
