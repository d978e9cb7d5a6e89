//! The maze's own geometry, put on the screen.

use eframe::egui::emath::GuiRounding;
use eframe::egui::{Align2, Color32, Mesh, Painter, Rect, Vec2};
use qiyuan_drawing::{self as drawing, Point, Shape as Figure};
use qiyuan_maze::{Cell, Maze};

use super::camera::Camera;
use crate::look::bold;

/// Round ends and corners are left out of lines thinner than this, where nobody sees them.
const THINNEST_ROUNDED: f32 = 2.5;

pub struct Ink<'a> {
    pub painter: Painter,
    pub camera: &'a Camera,
    pub maze: &'a Maze,
}

impl Ink<'_> {
    pub fn rect(&self, rect: drawing::Rect) -> Rect {
        let rect = Rect::from_min_max(self.camera.screen(rect.min), self.camera.screen(rect.max));
        rect.round_to_pixels(self.painter.pixels_per_point())
    }

    /// Walls and blocks within `view`. What is level or upright falls on whole pixels, and so stays sharp.
    pub fn walls(&self, view: drawing::Rect, color: Color32) {
        let pixel = 1.0 / self.painter.pixels_per_point();
        let width = ((self.camera.scale * 0.085 / pixel).round() * pixel).clamp(pixel, 5.0);
        let mut mesh = Mesh::default();
        for wall in self.maze.walls(view) {
            match wall {
                Figure::Line(min, max) if self.maze.shape() == qiyuan_maze::Shape::Square => {
                    let line = self.rect(drawing::Rect { min, max });
                    let before = Vec2::splat((width / pixel / 2.0).floor() * pixel);
                    mesh.add_colored_rect(
                        Rect::from_min_size(line.min - before, line.size() + Vec2::splat(width)),
                        color,
                    );
                }
                _ => self.stroke(&wall.points(0.2 / self.camera.scale), width.max(1.3), color),
            }
        }
        // A whole square of the text's colour would glare.
        let softer = color.lerp_to_gamma(Color32::GRAY, 0.4);
        self.maze.blocks(view).into_iter().for_each(|block| mesh.add_colored_rect(self.rect(block), softer));
        for sign in self.maze.stair_signs(view) {
            let first = mesh.vertices.len() as u32;
            sign.into_iter().for_each(|corner| mesh.colored_vertex(self.camera.screen(corner), softer));
            mesh.add_triangle(first, first + 1, first + 2);
        }
        self.painter.add(mesh);
        for (label, number) in self.maze.floor_labels().into_iter().zip(1..) {
            let font = bold((0.7 * self.camera.scale).round().clamp(11.0, 20.0));
            let above = self.camera.screen(Point::new(label.x, label.y + 0.5));
            self.painter.text(above, Align2::CENTER_BOTTOM, number, font, color);
        }
    }

    /// Fills each cell on screen with the colour that it is given.
    pub fn cells(&self, color_of: impl Fn(Cell) -> Option<Color32>) {
        self.places(|cell| color_of(cell).filter(|_| self.maze.is_floor(cell)));
    }

    /// The same for every place, whether or not one can stand there.
    pub fn places(&self, color_of: impl Fn(Cell) -> Option<Color32>) {
        let mut mesh = Mesh::default();
        for cell in self.maze.cells_in(self.camera.view()) {
            let Some(color) = color_of(cell) else { continue };
            let (middle, outline) = (mesh.vertices.len() as u32, self.maze.outline(cell));
            mesh.colored_vertex(self.camera.screen(self.maze.center(cell)), color);
            for (corner, &point) in (0..).zip(&outline) {
                mesh.colored_vertex(self.camera.screen(point), color);
                mesh.add_triangle(
                    middle,
                    middle + 1 + corner,
                    middle + 1 + (corner + 1) % outline.len() as u32,
                );
            }
        }
        self.painter.add(mesh);
    }

    /// The stretches of `path` that are on screen.
    pub fn shown<'p>(&self, path: &'p [Cell]) -> impl Iterator<Item = &'p [Cell]> {
        let around = self.camera.board.expand(2.0 * self.camera.scale);
        path.split(move |&cell| !around.contains(self.camera.screen(self.maze.center(cell))))
            .filter(|run| !run.is_empty())
    }

    /// A line along `path`, `width` corridors wide.
    pub fn path(&self, path: &[Cell], width: f32, color: Color32) {
        let lines = self.shown(path).flat_map(|run| self.maze.lines(run));
        lines.for_each(|line| self.stroke(&line, width * self.camera.scale, color));
    }

    pub fn dot(&self, at: Point, radius: f32, color: Color32) {
        self.painter.circle_filled(self.camera.screen(at), (radius * self.camera.scale).max(1.5), color);
    }

    pub fn stroke(&self, points: &[Point], width: f32, color: Color32) {
        for pair in points.windows(2) {
            self.painter
                .line_segment([self.camera.screen(pair[0]), self.camera.screen(pair[1])], (width, color));
        }
        for &point in points.iter().filter(|_| width >= THINNEST_ROUNDED) {
            self.painter.circle_filled(self.camera.screen(point), width / 2.0, color);
        }
    }

    /// Fades into `color` towards `sight` corridors from `eye`, and hides all that is further.
    pub fn fog(&self, eye: Point, sight: f32, color: Color32) {
        const SPOKES: u32 = 48;
        let rings = [(sight - 1.2, Color32::TRANSPARENT), (sight, color), (sight * 4.0, color)];
        let mut mesh = Mesh::default();
        for spoke in 0..SPOKES {
            let angle = std::f32::consts::TAU * spoke as f32 / SPOKES as f32;
            for (radius, color) in rings {
                mesh.colored_vertex(self.camera.screen(eye.towards(angle, radius)), color);
            }
            for (this, next) in (0..2).map(|ring| (3 * spoke + ring, 3 * ((spoke + 1) % SPOKES) + ring)) {
                mesh.add_triangle(this, this + 1, next);
                mesh.add_triangle(next, this + 1, next + 1);
            }
        }
        self.painter.add(mesh);
    }
}
