//! A numbered diagram, as in a book: black on white, with each stone showing its move's number.

use qiyuan_drawing::{self as drawing, Scene, Shape, Stroke, fitting_size};

use crate::{Color, Game, NodeId, Point, Variant};

/// From one line to the next. Everything else is measured in this.
const PITCH: f32 = 64.0;
const MARGIN: f32 = 1.4 * PITCH;
const STONE_RADIUS: f32 = 0.47 * PITCH;
const CAPTION_SIZE: f32 = 0.4 * PITCH;
const CAPTION_LEADING: f32 = 0.62 * PITCH;

const INK: drawing::Color = drawing::Color(0x18, 0x16, 0x14);
const PAPER: drawing::Color = drawing::Color::WHITE;
const QUIET: drawing::Color = drawing::Color(0x5A, 0x54, 0x4C);
const ACCENT: drawing::Color = drawing::Color(0xC8, 0x45, 0x2D);

/// The position at `node`, with its labels, and the lines of `caption` below it. Placed stones have no
/// number, and the last move has a ring.
pub fn diagram(game: &Game, node: NodeId, caption: &[String]) -> Scene {
    let (variant, position) = (game.variant(), game.position_at(node));
    let side = 2.0 * MARGIN + f32::from(variant.size() - 1) * PITCH;
    let mut scene = Scene::new(side, (side + (caption.len() as f32 + 0.5) * CAPTION_LEADING).ceil());
    let at = |point| locate(point, variant);
    let disc = |point, radius| Shape::Circle { center: at(point), radius };
    draw_grid(&mut scene, variant);

    let stones = |color| position.stones().filter(move |stone| stone.1 == color).map(|stone| stone.0);
    scene.fill(INK, stones(Color::Black).map(|point| disc(point, STONE_RADIUS)));
    scene.fill(PAPER, stones(Color::White).map(|point| disc(point, STONE_RADIUS)));
    scene.stroke(Stroke::round(INK, 2.0), position.stones().map(|(point, _)| disc(point, STONE_RADIUS)));

    let moves = game.moves_to(node);
    let last = moves.last().and_then(|turn| turn.point());
    scene.stroke(Stroke::round(ACCENT, 5.0), last.map(|point| disc(point, STONE_RADIUS)));
    for (number, point) in (1..).zip(&moves).filter_map(|(number, turn)| Some((number, turn.point()?))) {
        let color = if position.stone(point) == Some(Color::Black) { PAPER } else { INK };
        scene.text(at(point), PITCH * if number < 100 { 0.52 } else { 0.42 }, color, format!("{number}"));
    }
    for (point, label) in game.labels(node) {
        // On a stone it stands at the shoulder, where it leaves the number to be read.
        let (shift, scale) = if position.stone(*point).is_some() { (0.38 * PITCH, 0.6) } else { (0.0, 1.0) };
        let center = drawing::Point::new(at(*point).x + shift, at(*point).y - shift);
        scene.fill(PAPER, [Shape::Circle { center, radius: 0.4 * PITCH * scale }]);
        scene.text(center, scale * fitting_size(label, 0.55 * PITCH, 0.9 * PITCH), ACCENT, label);
    }
    for (index, line) in caption.iter().enumerate() {
        let center = drawing::Point::new(side / 2.0, side + (index as f32 + 0.4) * CAPTION_LEADING);
        scene.text(center, fitting_size(line, CAPTION_SIZE, side - PITCH), INK, line);
    }
    scene
}

fn locate(point: Point, variant: Variant) -> drawing::Point {
    let (x, y) = point.to_top_left(variant.size());
    drawing::Point::new(MARGIN + f32::from(x) * PITCH, MARGIN + f32::from(y) * PITCH)
}

fn draw_grid(scene: &mut Scene, variant: Variant) {
    let size = variant.size();
    let (near, far) = (MARGIN, MARGIN + f32::from(size - 1) * PITCH);
    let point = drawing::Point::new;
    let pair = |index: u8| {
        let along = near + f32::from(index) * PITCH;
        [
            Shape::Line(point(near, along), point(far, along)),
            Shape::Line(point(along, near), point(along, far)),
        ]
    };
    scene.stroke(Stroke::square(QUIET, 1.5), (1..size - 1).flat_map(pair));
    scene.stroke(Stroke::square(INK, 3.0), [0, size - 1].into_iter().flat_map(pair));
    let stars = variant.star_points().into_iter();
    scene.fill(INK, stars.map(|star| Shape::Circle { center: locate(star, variant), radius: 0.08 * PITCH }));
    for index in 0..size {
        let (along, outside) = (near + f32::from(index) * PITCH, 0.85 * PITCH);
        scene.text(point(along, far + outside), 0.38 * PITCH, QUIET, char::from(b'a' + index));
        scene.text(point(near - outside, along), 0.38 * PITCH, QUIET, (size - index).to_string());
    }
}

#[cfg(test)]
mod tests {
    use qiyuan_drawing::Item;

    use super::*;
    use crate::format::{ReadOptions, read_game};

    #[test]
    fn each_move_has_its_number_on_its_point() {
        let game = read_game(b"(;AB[hh]PL[B];B[aa];W[];B[oa];W[ao])", &ReadOptions::default()).unwrap().game;
        let scene = diagram(&game, game.end(), &[]);
        let on_stones = scene.items().iter().filter_map(|item| match item {
            Item::Text { center, color, text, .. } if *color != QUIET => {
                let lines = [center.x, center.y].map(|along| ((along - MARGIN) / PITCH).round() as u8);
                Some((text.as_str(), lines, *color))
            }
            _ => None,
        });
        assert_eq!(
            Vec::from_iter(on_stones),
            [("1", [0, 0], PAPER), ("3", [14, 0], PAPER), ("4", [0, 14], INK)]
        );
    }
}
