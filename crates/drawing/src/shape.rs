//! Geometry, with no colour.

use std::f32::consts::TAU;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Point {
        Point { x, y }
    }

    /// The point `radius` away. Angles are in radians, clockwise from the right.
    pub fn towards(self, angle: f32, radius: f32) -> Point {
        Point::new(self.x + radius * angle.cos(), self.y + radius * angle.sin())
    }

    pub fn distance(self, other: Point) -> f32 {
        (self.x - other.x).hypot(self.y - other.y)
    }

    pub fn midpoint(self, other: Point) -> Point {
        Point::new(self.x.midpoint(other.x), self.y.midpoint(other.y))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Point,
    pub max: Point,
}

impl Rect {
    pub const fn new(left: f32, top: f32, width: f32, height: f32) -> Rect {
        Rect { min: Point::new(left, top), max: Point::new(left + width, top + height) }
    }

    pub const fn around(center: Point, reach: f32) -> Rect {
        Rect::new(center.x - reach, center.y - reach, 2.0 * reach, 2.0 * reach)
    }

    pub fn width(self) -> f32 {
        self.max.x - self.min.x
    }

    pub fn height(self) -> f32 {
        self.max.y - self.min.y
    }

    /// Clockwise from the top left.
    pub(crate) fn corners(self) -> [Point; 4] {
        [self.min, Point::new(self.max.x, self.min.y), self.max, Point::new(self.min.x, self.max.y)]
    }
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Shape {
    Line(Point, Point),
    Polyline(Vec<Point>),
    /// Angles are as in [`Point::towards`]; a negative `sweep` runs anticlockwise.
    Arc {
        center: Point,
        radius: f32,
        start: f32,
        sweep: f32,
    },
    Circle {
        center: Point,
        radius: f32,
    },
    Rect(Rect),
    Polygon(Vec<Point>),
}

impl Shape {
    /// Whether the last of [`Shape::points`] joins the first.
    pub(crate) fn is_closed(&self) -> bool {
        matches!(self, Shape::Circle { .. } | Shape::Rect(_) | Shape::Polygon(_))
    }

    /// The shape as straight pieces, which stray from a curve by at most `tolerance`.
    pub fn points(&self, tolerance: f32) -> Vec<Point> {
        let along = |center: Point, radius: f32, start: f32, sweep: f32| {
            let widest = (8.0 * tolerance / radius).sqrt();
            let pieces = (sweep.abs() / widest).ceil().clamp(1.0, 4096.0) as usize;
            (0..=pieces)
                .map(move |piece| center.towards(start + sweep * piece as f32 / pieces as f32, radius))
        };
        match *self {
            Shape::Line(from, to) => vec![from, to],
            Shape::Polyline(ref points) | Shape::Polygon(ref points) => points.clone(),
            Shape::Arc { center, radius, start, sweep } => along(center, radius, start, sweep).collect(),
            Shape::Circle { center, radius } => along(center, radius, 0.0, TAU).skip(1).collect(),
            Shape::Rect(rect) => rect.corners().to_vec(),
        }
    }

    /// The shape made `scale` times as large and then moved by `offset`.
    pub fn transformed(mut self, scale: f32, offset: Point) -> Shape {
        let place = |point: &mut Point| *point = transform(*point, scale, offset);
        match &mut self {
            Shape::Line(a, b) | Shape::Rect(Rect { min: a, max: b }) => [a, b].into_iter().for_each(place),
            Shape::Polyline(points) | Shape::Polygon(points) => points.iter_mut().for_each(place),
            Shape::Arc { center, radius, .. } | Shape::Circle { center, radius } => {
                place(center);
                *radius *= scale;
            }
        }
        self
    }

    /// A top and a bottom that the shape stays between.
    pub(crate) fn vertical_span(&self) -> (f32, f32) {
        match self {
            Shape::Line(a, b) | Shape::Rect(Rect { min: a, max: b }) => (a.y.min(b.y), a.y.max(b.y)),
            Shape::Polyline(points) | Shape::Polygon(points) => {
                points.iter().fold((f32::MAX, f32::MIN), |(top, low), at| (top.min(at.y), low.max(at.y)))
            }
            Shape::Arc { center, radius, .. } | Shape::Circle { center, radius } => {
                (center.y - radius, center.y + radius)
            }
        }
    }
}

pub(crate) fn transform(point: Point, scale: f32, offset: Point) -> Point {
    Point::new(point.x * scale + offset.x, point.y * scale + offset.y)
}
