//! The board on the screen: where its crossings are, and everything that is painted on them.

use std::f32::consts::TAU;

use eframe::egui::emath::GuiRounding;
use eframe::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use qiyuan_gomoku::{Color, Orientation, Point, Position, Variant};

use crate::look::materials::{self, LINE, Stone};
use crate::look::{bold, regular};

// The board is the same wood in both themes, so its marks do not follow the theme either.
pub const RED: Color32 = Color32::from_rgb(0xC8, 0x45, 0x2D);
const BRIGHT_RED: Color32 = Color32::from_rgb(0xFF, 0x94, 0x7A);
pub const GREEN: Color32 = Color32::from_rgb(0x2F, 0x7D, 0x6B);
const GLOW: Color32 = Color32::from_rgb(0xFF, 0xF6, 0xD0);

/// Where a board lies on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    wood: Rect,
    variant: Variant,
    /// The crossing at the top left.
    origin: Pos2,
    cell: f32,
    /// The strip of wood, beyond the outermost stones, that holds the coordinates.
    border: f32,
    view: Orientation,
}

impl Geometry {
    /// Every line falls on whole pixels, so that all are equally sharp and equally far apart.
    pub fn new(wood: Rect, variant: Variant, pixels_per_point: f32) -> Geometry {
        let size = f32::from(variant.size());
        let border = (wood.width() * 0.036).clamp(18.0, 40.0);
        let cell =
            ((wood.width() - 2.0 * border) / size * pixels_per_point).floor().max(1.0) / pixels_per_point;
        let origin =
            (wood.center() - Vec2::splat(cell * (size - 1.0) / 2.0)).round_to_pixel_center(pixels_per_point);
        Geometry { wood, variant, origin, cell, border, view: Orientation::default() }
    }

    pub fn turned(self, view: Orientation) -> Geometry {
        Geometry { view, ..self }
    }

    pub fn centre_of(&self, point: Point) -> Pos2 {
        let (x, y) = self.view.point(point, self.variant.size()).to_top_left(self.variant.size());
        self.origin + vec2(f32::from(x), f32::from(y)) * self.cell
    }

    /// The nearest crossing, or `None` more than half a square outside the grid.
    pub fn point_at(&self, at: Pos2) -> Option<Point> {
        let steps = ((at - self.origin) / self.cell).round();
        let on_screen = Point::from_top_left(steps.x as i64, steps.y as i64, self.variant.size())?;
        Some(self.view.inverse().point(on_screen, self.variant.size()))
    }

    /// From one line to the next.
    pub fn cell(&self) -> f32 {
        self.cell
    }

    fn stone_radius(&self) -> f32 {
        self.cell * 0.475
    }
}

/// Paints on one board, a layer at a call.
pub struct BoardPainter<'a> {
    pub painter: &'a Painter,
    pub geometry: Geometry,
}

impl BoardPainter<'_> {
    /// The wood, the lines, the star points and the coordinates.
    pub fn empty(&self) {
        let Geometry { wood, variant, origin, cell, border, view } = self.geometry;
        materials::paint_wood(self.painter, wood);
        let pixel = 1.0 / self.painter.pixels_per_point();
        let thin = ((cell / 40.0).clamp(1.0, 2.0) / pixel).round().max(1.0) * pixel;
        let grid = Rect::from_min_size(origin, Vec2::splat(cell * f32::from(variant.size() - 1)));
        let font = regular((border * 0.52).max(11.0).min(cell * 0.72));
        let to_label = cell / 2.0 + (grid.left() - wood.left() - cell / 2.0) * 0.42;
        for index in 0..variant.size() {
            let along = cell * f32::from(index);
            let (x, y) = (grid.left() + along, grid.bottom() - along);
            self.painter.vline(x, grid.y_range(), (thin, LINE.gamma_multiply(0.85)));
            self.painter.hline(grid.x_range(), y, (thin, LINE.gamma_multiply(0.85)));
            let Some(point) = self.geometry.point_at(Pos2::new(x, y)) else { continue };
            let mut names = [char::from(b'A' + point.column()).to_string(), (point.row() + 1).to_string()];
            names.rotate_left(view.swaps_axes().into());
            let places = [Pos2::new(x, grid.bottom() + to_label), Pos2::new(grid.left() - to_label, y)];
            for (at, label) in places.into_iter().zip(names) {
                self.painter.text(at, Align2::CENTER_CENTER, label, font.clone(), LINE);
            }
        }
        self.painter.rect_stroke(grid, 0.0, (2.0 * thin, LINE), StrokeKind::Middle);
        for star in variant.star_points() {
            self.painter.circle_filled(self.geometry.centre_of(star), (cell * 0.09).clamp(2.2, 7.0), LINE);
        }
    }

    /// Every stone. `landing` is one that is still on its way down, and how far it has come, up to 1.
    pub fn stones(&self, position: &Position, landing: Option<(Point, f32)>) {
        let radius = self.geometry.stone_radius();
        let stones = Color::ALL.map(|color| Stone::new(self.painter, color, radius));
        let settled =
            || position.stones().filter(|&(point, _)| landing.is_none_or(|(moving, _)| moving != point));
        // Shadows go first, so that none falls on a neighbouring stone.
        for layer in [Stone::paint_shadow, Stone::paint_body] {
            for (point, color) in settled() {
                layer(&stones[color as usize], self.painter, self.geometry.centre_of(point));
            }
        }
        if let Some((point, progress)) = landing
            && let Some(color) = position.stone(point)
        {
            let height = (1.0 - progress).powi(2);
            let mut fading = self.painter.clone();
            fading.set_opacity(1.0 - 0.5 * height);
            let centre = self.geometry.centre_of(point) - vec2(0.0, 0.25 * radius * height);
            Stone::new(&fading, color, radius * (1.0 + 0.25 * height)).paint(&fading, centre);
        }
    }

    /// The stone that a click would place.
    pub fn ghost(&self, point: Point, color: Color) {
        let fill = match color {
            Color::Black => Color32::from_black_alpha(85),
            Color::White => Color32::from_white_alpha(150),
        };
        self.painter.circle_filled(self.geometry.centre_of(point), self.geometry.stone_radius(), fill);
    }

    pub fn last_move(&self, point: Point, stone: Color) {
        self.painter.circle_filled(self.geometry.centre_of(point), self.geometry.cell * 0.12, red_on(stone));
    }

    /// A move's number on its stone. The last is red, and underlined for those who cannot tell.
    pub fn number(&self, point: Point, stone: Color, number: usize, is_last: bool) {
        let cell = self.geometry.cell;
        let color = if is_last { red_on(stone) } else { ink_on(Some(stone)) };
        let (centre, size) = (self.geometry.centre_of(point), cell * if number < 100 { 0.42 } else { 0.36 });
        self.painter.text(centre, Align2::CENTER_CENTER, number, bold(size), color);
        if is_last {
            let width = centre.x - cell * 0.14..=centre.x + cell * 0.14;
            self.painter.hline(width, centre.y + cell * 0.27, (cell * 0.05, color));
        }
    }

    /// A file's label, on a stone or on an empty crossing.
    pub fn label(&self, point: Point, stone: Option<Color>, text: &str) {
        let (centre, cell) = (self.geometry.centre_of(point), self.geometry.cell);
        if stone.is_none() {
            let wood = self.geometry.wood;
            let under = materials::wood_shade(((centre - wood.min) / wood.width()).to_pos2());
            self.painter.circle_filled(centre, cell * 0.36, under);
        }
        let text: String = text.chars().take(3).collect();
        let size = cell * if text.len() < 3 { 0.46 } else { 0.34 };
        self.painter.text(centre, Align2::CENTER_CENTER, text, bold(size), ink_on(stone));
    }

    pub fn forbidden(&self, point: Point) {
        let (centre, arm) = (self.geometry.centre_of(point), self.geometry.cell * 0.2);
        for way in [vec2(arm, arm), vec2(arm, -arm)] {
            self.painter.line_segment([centre - way, centre + way], (arm * 0.42, RED));
        }
    }

    pub fn hint(&self, point: Point) {
        let (centre, radius) = (self.geometry.centre_of(point), self.geometry.stone_radius());
        self.painter.circle(centre, radius * 0.8, GREEN.gamma_multiply(0.3), (radius * 0.15, GREEN));
        self.painter.circle_filled(centre, radius * 0.3, GREEN);
    }

    /// The light under a winning row, painted before the stones.
    pub fn glow(&self, row: &[Point]) {
        for &point in row {
            for reach in [1.16, 1.24, 1.32, 1.4, 1.48] {
                let radius = self.geometry.stone_radius() * reach;
                self.painter.circle_filled(self.geometry.centre_of(point), radius, GLOW.gamma_multiply(0.26));
            }
        }
    }

    /// A ring around each stone of a winning row, painted after the stones.
    pub fn winning_row(&self, row: &[Point]) {
        let radius = self.geometry.stone_radius();
        for &point in row {
            self.painter.circle_stroke(self.geometry.centre_of(point), radius * 0.93, (radius * 0.14, RED));
        }
    }

    /// A broken ring around each stone of a threat, which cannot be taken for a winning row.
    pub fn threat(&self, stones: &[Point]) {
        let radius = self.geometry.stone_radius();
        for &point in stones {
            let ring: Vec<Pos2> = (0..=48)
                .map(|step| self.geometry.centre_of(point) + Vec2::angled(TAU * step as f32 / 48.0) * radius)
                .collect();
            self.painter.extend(Shape::dashed_line(
                &ring,
                (radius * 0.2, RED),
                TAU * radius / 12.0,
                TAU * radius / 24.0,
            ));
        }
    }

    /// The two lines through a crossing, which show where it is while a finger covers it.
    pub fn crosshair(&self, point: Point) {
        let Geometry { origin, cell, variant, .. } = self.geometry;
        let (centre, end) =
            (self.geometry.centre_of(point), origin + Vec2::splat(cell * f32::from(variant.size() - 1)));
        self.painter.hline(origin.x..=end.x, centre.y, (2.0, RED.gamma_multiply(0.5)));
        self.painter.vline(centre.x, origin.y..=end.y, (2.0, RED.gamma_multiply(0.5)));
        self.cursor(point);
    }

    /// Four corners around the crossing that the keyboard is on.
    pub fn cursor(&self, point: Point) {
        let (centre, half) = (self.geometry.centre_of(point), self.geometry.cell * 0.5);
        for way in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
            let (corner, arm) = (centre + way * half, way * half * 0.5);
            let points = vec![corner - vec2(arm.x, 0.0), corner, corner - vec2(0.0, arm.y)];
            self.painter.line(points, Stroke::new((half * 0.13).clamp(2.0, 5.0), RED));
        }
    }
}

fn red_on(stone: Color) -> Color32 {
    if stone == Color::Black { BRIGHT_RED } else { RED }
}

fn ink_on(stone: Option<Color>) -> Color32 {
    if stone == Some(Color::Black) { Color32::WHITE } else { Color32::from_rgb(0x23, 0x20, 0x1C) }
}

#[cfg(test)]
mod tests {
    use qiyuan_gomoku::Rule;

    use super::*;

    #[test]
    fn a_click_goes_to_the_nearest_crossing_at_every_size_and_scale() {
        let wood = Rect::from_min_size(Pos2::new(120.3, 46.0), Vec2::splat(437.0));
        for (size, scale) in (5..=26).flat_map(|size| [1.0, 1.25, 3.0].map(|scale| (size, scale))) {
            let variant = Variant::new(Rule::Freestyle, size).unwrap();
            let geometry = Geometry::new(wood, variant, scale);
            let near = geometry.cell * 0.49;
            for point in variant.points() {
                let centre = geometry.centre_of(point);
                assert!(wood.shrink(geometry.stone_radius()).contains(centre));
                assert_eq!(geometry.point_at(centre + vec2(near, -near)), Some(point));
                assert_eq!(geometry.point_at(centre - vec2(near, -near)), Some(point));
            }
            for outside in [wood.left_center(), wood.right_center(), wood.center_top(), wood.center_bottom()]
            {
                assert_eq!(geometry.point_at(outside), None);
            }
        }
    }
}
