//! Icons, drawn as vectors on a grid of 24 by 24.

use eframe::egui::{Color32, Painter, Pos2, Rect, Stroke, vec2};

pub type Icon = fn(&Pen);

/// Draws `icon` in a square of `size` around `centre`.
pub fn paint(painter: &Painter, icon: Icon, centre: Pos2, size: f32, color: Color32) {
    icon(&Pen { painter, origin: centre - vec2(size, size) / 2.0, unit: size / 24.0, color });
}

pub struct Pen<'a> {
    painter: &'a Painter,
    origin: Pos2,
    unit: f32,
    color: Color32,
}

impl Pen<'_> {
    fn at(&self, (x, y): (f32, f32)) -> Pos2 {
        self.origin + vec2(x, y) * self.unit
    }

    fn stroke(&self) -> Stroke {
        Stroke::new((1.8 * self.unit).max(1.5), self.color)
    }

    pub fn line(&self, points: &[(f32, f32)]) {
        self.painter.line(points.iter().map(|&point| self.at(point)).collect(), self.stroke());
    }

    pub fn disc(&self, centre: (f32, f32), radius: f32) {
        self.painter.circle_filled(self.at(centre), radius * self.unit, self.color);
    }

    pub fn ring(&self, centre: (f32, f32), radius: f32) {
        self.painter.circle_stroke(self.at(centre), radius * self.unit - self.stroke().width, self.stroke());
    }

    /// A filled rectangle with soft corners.
    pub fn block(&self, top_left: (f32, f32), bottom_right: (f32, f32)) {
        let rect = Rect::from_min_max(self.at(top_left), self.at(bottom_right));
        self.painter.rect_filled(rect, 2.0 * self.unit, self.color);
    }
}

pub fn stones(pen: &Pen) {
    pen.disc((6.8, 15.6), 7.8);
    pen.ring((18.0, 8.4), 7.8);
}

pub fn bars(pen: &Pen) {
    for (left, top) in [(2.5, 11.0), (10.2, 1.0), (17.9, 7.0)] {
        pen.block((left, top), (left + 3.6, 23.0));
    }
}

pub fn list(pen: &Pen) {
    for y in [5.0, 12.0, 19.0] {
        pen.disc((4.0, y), 2.0);
        pen.line(&[(9.0, y), (22.0, y)]);
    }
}

pub fn menu(pen: &Pen) {
    for y in [5.0, 12.0, 19.0] {
        pen.line(&[(2.0, y), (22.0, y)]);
    }
}

pub fn sliders(pen: &Pen) {
    for (knob, y) in [(7.5, 7.0), (16.5, 17.0)] {
        pen.line(&[(2.0, y), (22.0, y)]);
        pen.disc((knob, y), 3.4);
    }
}

pub fn cross(pen: &Pen) {
    pen.line(&[(5.0, 5.0), (19.0, 19.0)]);
    pen.line(&[(19.0, 5.0), (5.0, 19.0)]);
}

pub fn small_cross(pen: &Pen) {
    pen.line(&[(7.0, 7.0), (17.0, 17.0)]);
    pen.line(&[(17.0, 7.0), (7.0, 17.0)]);
}

pub fn tick(pen: &Pen) {
    pen.line(&[(4.0, 12.5), (9.5, 18.0), (20.0, 6.5)]);
}

pub fn exclamation(pen: &Pen) {
    pen.block((10.2, 3.0), (13.8, 15.0));
    pen.disc((12.0, 19.5), 2.2);
}

pub fn information(pen: &Pen) {
    pen.disc((12.0, 4.5), 2.2);
    pen.block((10.2, 9.0), (13.8, 21.0));
}

pub fn down(pen: &Pen) {
    pen.line(&[(5.0, 9.0), (12.0, 16.0), (19.0, 9.0)]);
}

pub fn up(pen: &Pen) {
    pen.line(&[(5.0, 15.0), (12.0, 8.0), (19.0, 15.0)]);
}

pub fn back(pen: &Pen) {
    pen.line(&[(15.0, 5.0), (8.0, 12.0), (15.0, 19.0)]);
}

pub fn forward(pen: &Pen) {
    pen.line(&[(9.0, 5.0), (16.0, 12.0), (9.0, 19.0)]);
}

pub fn to_first(pen: &Pen) {
    pen.line(&[(6.0, 5.0), (6.0, 19.0)]);
    pen.line(&[(18.0, 5.0), (11.0, 12.0), (18.0, 19.0)]);
}

pub fn to_last(pen: &Pen) {
    pen.line(&[(18.0, 5.0), (18.0, 19.0)]);
    pen.line(&[(6.0, 5.0), (13.0, 12.0), (6.0, 19.0)]);
}
