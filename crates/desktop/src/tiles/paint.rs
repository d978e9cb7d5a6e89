//! The tray and its tiles.

use std::sync::Arc;
use std::time::Duration;

use eframe::egui::epaint::RectShape;
use eframe::egui::{
    Align2, Color32, ColorImage, Context, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, TextureFilter,
    TextureHandle, TextureId, TextureOptions, Ui, Vec2, pos2, vec2,
};
use qiyuan_game_tiles::{Colours, Crop, Guide, Phase, Picture, Preferences, Replay, Tiles, aspect};
use qiyuan_play::tr;
use qiyuan_tiles::{Board, Size};

use super::geometry::{Geometry, RIM, place_of};
use super::motion::GLIDE;
use crate::look::{bold, icons, regular};
use crate::scene::Scene;

const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
const GUIDE: Color32 = Color32::from_rgb(0xFF, 0xD2, 0x4A);
const WASTED: Color32 = Color32::from_rgb(0xE0, 0x3A, 0x2A);
pub const TRAY: Color32 = Color32::from_rgb(0x3A, 0x34, 0x2C);
const HIDDEN_TILE: Color32 = Color32::from_rgb(0x48, 0x41, 0x38);
const INK: Color32 = Color32::from_rgb(0x2E, 0x28, 0x22);
/// The last tile fades in, and the seams close.
const FINALE: Duration = Duration::from_millis(150);
/// On a smaller tile the number goes in the middle, because a badge in the corner would be too small to read.
const LEAST_PITCH_FOR_BADGE: f32 = 64.0;

/// A picture on the graphics card, and the part of it that a board shows.
#[derive(Clone, Copy)]
pub struct Texture {
    id: TextureId,
    shown: Rect,
}

impl Texture {
    /// Paints the piece of the picture that belongs at `piece`, if the whole of it were at `whole`.
    pub fn paint(self, painter: &Painter, at: Rect, corner: f32, piece: Rect, whole: Rect) {
        let point = |point: Pos2| self.shown.lerp_inside((point - whole.min) / whole.size());
        let uv = Rect::from_min_max(point(piece.min), point(piece.max));
        let inside = uv.intersect(WHOLE);
        if self.has_margin() {
            let [red, green, blue] = Picture::MARGIN;
            painter.rect_filled(at, corner, Color32::from_rgb(red, green, blue));
        }
        if inside.is_positive() {
            let point = |point: Pos2| at.lerp_inside((point - uv.min) / uv.size());
            let covered = Rect::from_min_max(point(inside.min), point(inside.max));
            painter.add(RectShape::filled(covered, corner, Color32::WHITE).with_texture(self.id, inside));
        }
    }

    /// Paints all of the picture, if the part that the board shows were at `frame`. Returns where.
    pub fn paint_whole(self, painter: &Painter, frame: Rect, tint: Color32) -> Rect {
        let point = |point: Pos2| frame.lerp_inside((point - self.shown.min) / self.shown.size());
        let rect = Rect::from_min_max(point(WHOLE.min), point(WHOLE.max));
        painter.image(self.id, rect, WHOLE, tint);
        rect
    }

    fn has_margin(self) -> bool {
        !WHOLE.expand(0.002).contains_rect(self.shown)
    }
}

#[derive(Default)]
pub struct Textures(Vec<(Arc<Picture>, TextureHandle)>);

impl Textures {
    /// What is on the tiles, unless they are plain.
    pub fn of_game(&mut self, context: &Context, game: &Tiles) -> Option<Texture> {
        Some(self.of(context, game.faces().picture()?, game.faces().crop(), game.board().size()))
    }

    pub fn of(&mut self, context: &Context, picture: &Arc<Picture>, crop: Crop, size: Size) -> Texture {
        // A picture that only this list still holds has left the game.
        self.0.retain(|(known, _)| Arc::strong_count(known) > 1);
        let known =
            self.0.iter().find(|(known, _)| Arc::ptr_eq(known, picture)).map(|(_, handle)| handle.id());
        let id = known.unwrap_or_else(|| {
            let options =
                TextureOptions { mipmap_mode: Some(TextureFilter::Linear), ..TextureOptions::LINEAR };
            let handle =
                context.load_texture("picture", ColorImage::from_rgb(picture.size(), picture.rgb()), options);
            self.0.push_mut((Arc::clone(picture), handle)).1.id()
        });
        let [min, max] = crop.corners(picture.size(), aspect(size)).map(Pos2::from);
        Texture { id, shown: Rect { min, max } }
    }
}

/// How the tiles of one board look in one frame.
#[derive(Clone, Copy)]
struct Style {
    geometry: Geometry,
    texture: Option<Texture>,
    /// From 0 for loose tiles to 1 for one whole picture.
    joined: f32,
    numbers: bool,
    colours: Colours,
}

impl Style {
    fn seam(self) -> f32 {
        (self.geometry.pitch * 0.014).clamp(0.5, 2.0) * (1.0 - self.joined)
    }

    fn corner(self) -> f32 {
        (self.geometry.pitch * 0.06).min(10.0) * (1.0 - self.joined)
    }

    /// The tile that belongs in the cell `home`, counted from 0.
    fn tile(self, painter: &Painter, home: usize, place: Vec2) {
        let Geometry { cells, pitch, size } = self.geometry;
        let (rect, number) = (self.geometry.square(place).shrink(self.seam()), (home + 1).to_string());
        let digits = if size.cells() > 100 { 0.4 } else { 0.46 };
        let Some(texture) = self.texture else {
            let [red, green, blue] = self.colours.of(size, home);
            painter.rect_filled(rect, self.corner(), Color32::from_rgb(red, green, blue));
            if pitch > 16.0 {
                painter.text(
                    rect.center(),
                    Align2::CENTER_CENTER,
                    number,
                    bold((pitch * digits).min(96.0).round()),
                    INK,
                );
            }
            return;
        };
        let piece = self.geometry.square(place_of(size, home)).shrink(self.seam());
        texture.paint(painter, rect, self.corner(), piece, cells);
        if self.numbers {
            let radius = (pitch * 0.095).clamp(11.0, 17.0).min(pitch * 0.42);
            let in_corner = rect.min + Vec2::splat(radius * 1.45);
            let centre = if pitch < LEAST_PITCH_FOR_BADGE { rect.center() } else { in_corner };
            let font = bold((radius * if number.len() > 2 { 0.92 } else { 1.1 }).round().max(6.0));
            let mut painter = painter.clone();
            painter.multiply_opacity(1.0 - self.joined);
            painter.circle_filled(centre, radius, Color32::from_black_alpha(140));
            painter.text(centre, Align2::CENTER_CENTER, number, font, Color32::WHITE);
        }
    }
}

/// `places` has each tile's place, by its number.
pub fn board(
    ui: &Ui,
    scene: &Scene,
    game: &Tiles,
    geometry: Geometry,
    texture: Option<Texture>,
    places: &[Vec2],
) {
    let (painter, size) = (ui.painter(), geometry.size);
    painter.rect_filled(geometry.cells.expand(RIM), 14.0, TRAY);
    let finale = match game.phase() {
        Phase::Solved => game.moved_at().map_or(1.0, |moved| scene.progress(moved + GLIDE, FINALE)),
        _ => 0.0,
    };
    let joined = if texture.is_some() { finale } else { 0.0 };
    let Preferences { numbers, colours, .. } = scene.session.settings().get();
    // The guide speaks of numbers, and blank tiles differ in nothing else.
    let numbers = numbers || game.guide().is_some() || texture.is_some_and(Texture::has_margin);
    let style = Style { geometry, texture, joined, numbers, colours };
    if game.phase() == Phase::Paused {
        return paused(painter, scene, style, game.board());
    }
    if let Some(texture) = texture.filter(|_| finale == 1.0) {
        return texture.paint(painter, geometry.cells, 6.0, geometry.cells, geometry.cells);
    }
    let mut fading = painter.clone();
    fading.multiply_opacity(finale);
    style.tile(&fading, size.cells() - 1, place_of(size, size.cells() - 1));
    for (home, &place) in places[1..].iter().enumerate() {
        style.tile(painter, home, place);
    }
    let place = |cell: usize| places[usize::from(game.board().tiles()[cell])];
    if let Some(cell) = game.replay().and_then(Replay::wasted_tile) {
        let rect = geometry.square(place(cell)).shrink(style.seam());
        painter.rect_stroke(rect, style.corner(), (thickness(geometry) * 1.6, WASTED), StrokeKind::Inside);
        icons::paint(
            painter,
            icons::cross,
            rect.right_top() + vec2(-0.2, 0.2) * geometry.pitch,
            geometry.pitch * 0.22,
            WASTED,
        );
    }
    if let Some(step) = game.guide() {
        guide(painter, style, step, game.board(), places[usize::from(step.tile())]);
    }
    if let Some((cell, _)) = game.hint() {
        let towards_gap = place_of(size, game.board().gap()) - place_of(size, cell);
        hint(painter, style, place(cell), towards_gap, game.guide().is_none());
    }
}

/// The solved board, small.
pub fn thumbnail(painter: &Painter, scene: &Scene, geometry: Geometry, texture: Option<Texture>) {
    match texture {
        Some(texture) => texture.paint(painter, geometry.cells, 6.0, geometry.cells, geometry.cells),
        None => {
            let style = Style {
                geometry,
                texture,
                joined: 0.0,
                numbers: true,
                colours: scene.session.settings().get::<Preferences>().colours,
            };
            (0..geometry.size.cells() - 1)
                .for_each(|home| style.tile(painter, home, place_of(geometry.size, home)));
        }
    }
}

fn thickness(geometry: Geometry) -> f32 {
    (geometry.pitch * 0.028).clamp(2.0, 5.0)
}

/// The tile in a solid frame, its place in a dashed one with its number, and the gap's route as dots.
fn guide(painter: &Painter, style: Style, guide: &Guide, board: &Board, tile_at: Vec2) {
    let (geometry, width) = (style.geometry, thickness(style.geometry));
    let square = |cell| geometry.square(place_of(geometry.size, cell));
    let (place, route) = (square(guide.place()).shrink(3.0 * width), guide.route(board));
    let outline =
        [place.left_top(), place.right_top(), place.right_bottom(), place.left_bottom(), place.left_top()];
    let route: Vec<Pos2> = route.into_iter().map(|cell| square(cell).center()).collect();
    for (extra, color) in [(1.5, Color32::from_black_alpha(190)), (0.0, GUIDE)] {
        painter.rect_stroke(
            geometry.square(tile_at).shrink(style.seam()),
            style.corner(),
            (1.5 * width + 2.0 * extra, color),
            StrokeKind::Inside,
        );
        painter.extend(Shape::dashed_line(&outline, (width + 2.0 * extra, color), 3.0 * width, 2.5 * width));
        painter.extend(Shape::dotted_line(&route, color, geometry.pitch / 6.0, 1.1 * width + extra));
    }
    let (radius, number) = ((geometry.pitch * 0.13).clamp(8.0, 20.0), guide.tile().to_string());
    let centre = place.right_top() + vec2(-1.1, 1.1) * radius;
    painter.circle_filled(centre, radius, GUIDE);
    painter.text(centre, Align2::CENTER_CENTER, number, bold(radius.round()), INK);
}

/// An outline and an arrow, each white on dark so as to show on any picture.
fn hint(painter: &Painter, style: Style, place: Vec2, way: Vec2, has_outline: bool) {
    let (rect, pitch) = (style.geometry.square(place).shrink(style.seam()), style.geometry.pitch);
    let (arm, thickness) = ((pitch * 0.09).max(4.0), thickness(style.geometry));
    let tip = rect.center() + way * pitch * 0.4;
    let arrow = vec![tip - (way + way.rot90()) * arm, tip, tip - (way - way.rot90()) * arm];
    for (extra, color) in [(3.0, Color32::from_black_alpha(170)), (0.0, Color32::WHITE)] {
        let stroke = Stroke::new(thickness + extra, color);
        if has_outline {
            painter.rect_stroke(rect, style.corner(), stroke, StrokeKind::Inside);
        }
        painter.line(arrow.clone(), stroke);
    }
}

fn paused(painter: &Painter, scene: &Scene, style: Style, board: &Board) {
    let geometry = style.geometry;
    for cell in (0..geometry.size.cells()).filter(|&cell| cell != board.gap()) {
        let rect = geometry.square(place_of(geometry.size, cell)).shrink(style.seam());
        painter.rect_filled(rect, style.corner(), HIDDEN_TILE);
    }
    let (centre, language) = (geometry.cells.center(), scene.language);
    painter.rect_filled(Rect::from_center_size(centre, vec2(260.0, 104.0)), 12.0, INK);
    painter.text(centre, Align2::CENTER_BOTTOM, tr!(language, "sliding-paused"), bold(26.0), Color32::WHITE);
    let below = centre + vec2(0.0, 10.0);
    painter.text(
        below,
        Align2::CENTER_TOP,
        tr!(language, "sliding-go-on"),
        regular(15.0),
        Color32::LIGHT_GRAY,
    );
}
