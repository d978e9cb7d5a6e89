//! Shapes and text as the lines and Bézier curves that all three formats know.

use std::f32::consts::{FRAC_PI_2, TAU};

use crate::{Color, Item, Point, Shape, Stroke, text};

/// Shapes are joined into paths of this many: viewers slow down on longer ones.
const SHAPES_IN_A_PATH: usize = 512;

#[derive(Clone, Copy)]
pub(crate) enum Segment {
    Move(Point),
    Line(Point),
    Curve(Point, Point, Point),
    Close,
}

pub(crate) struct Path {
    pub segments: Vec<Segment>,
    pub fill: Option<Color>,
    pub stroke: Option<Stroke>,
}

impl Item {
    /// The item as paths, leaving out shapes that lie wholly above `top` or below `bottom`.
    pub(crate) fn paths_between(&self, top: f32, bottom: f32) -> impl Iterator<Item = Path> {
        let (shapes, fill, stroke, lettering) = match self {
            Item::Stroke { stroke, shapes } => (&shapes[..], None, Some(*stroke), None),
            Item::Fill { color, shapes } => (&shapes[..], Some(*color), None, None),
            Item::Text { center, size, color, text } => {
                (&[][..], None, None, Some(text::path(text, *center, *size, *color)))
            }
        };
        let reach = stroke.map_or(0.0, |stroke| 2.0 * stroke.width);
        let drawn = shapes.chunks(SHAPES_IN_A_PATH).map(move |shapes| {
            let mut segments = Vec::new();
            for shape in shapes {
                let (from, to) = shape.vertical_span();
                if from - reach <= bottom && to + reach >= top {
                    trace(shape, &mut segments);
                }
            }
            Path { segments, fill, stroke }
        });
        drawn.chain(lettering).filter(|path| !path.segments.is_empty())
    }

    pub(crate) fn paths(&self) -> impl Iterator<Item = Path> {
        self.paths_between(f32::MIN, f32::MAX)
    }
}

/// Closed shapes all run clockwise, so that overlapping fills add up and leave no holes.
fn trace(shape: &Shape, segments: &mut Vec<Segment>) {
    match *shape {
        Shape::Line(from, to) => join([from, to].iter(), segments),
        Shape::Polyline(ref points) | Shape::Polygon(ref points) if points.is_empty() => return,
        Shape::Polygon(ref points) if !is_clockwise(points) => join(points.iter().rev(), segments),
        Shape::Polyline(ref points) | Shape::Polygon(ref points) => join(points.iter(), segments),
        Shape::Rect(rect) => join(rect.corners().iter(), segments),
        Shape::Arc { center, radius, start, sweep } => arc(center, radius, start, sweep, segments),
        Shape::Circle { center, radius } => arc(center, radius, 0.0, TAU, segments),
    }
    if shape.is_closed() {
        segments.push(Segment::Close);
    }
}

fn join<'a>(mut points: impl Iterator<Item = &'a Point>, segments: &mut Vec<Segment>) {
    segments.extend(points.next().copied().map(Segment::Move));
    segments.extend(points.copied().map(Segment::Line));
}

fn is_clockwise(points: &[Point]) -> bool {
    let next = points.iter().cycle().skip(1);
    points.iter().zip(next).map(|(a, b)| (a.x - b.x) * (a.y + b.y)).sum::<f32>() >= 0.0
}

fn arc(center: Point, radius: f32, start: f32, sweep: f32, segments: &mut Vec<Segment>) {
    // An eighth of a turn as one curve is off by 4 millionths of the radius.
    let pieces = (2.0 * sweep.abs() / FRAC_PI_2).ceil().clamp(1.0, 8.0);
    let step = sweep.clamp(-TAU, TAU) / pieces;
    let handle = 4.0 / 3.0 * (step / 4.0).tan() * radius;
    segments.push(Segment::Move(center.towards(start, radius)));
    for piece in 0..pieces as u8 {
        let (from, to) = (start + step * f32::from(piece), start + step * f32::from(piece + 1));
        let end = center.towards(to, radius);
        let first = center.towards(from, radius).towards(from + FRAC_PI_2, handle);
        segments.push(Segment::Curve(first, end.towards(to - FRAC_PI_2, handle), end));
    }
}
