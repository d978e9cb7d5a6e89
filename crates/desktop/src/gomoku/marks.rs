//! What an opening rule or an analysis says about the empty points.

use eframe::egui::{Align2, Color32, Rect, StrokeKind, Vec2, vec2};
use qiyuan_game_gomoku::{Gomoku, PointMark};
use qiyuan_gomoku::opening::Area;
use qiyuan_gomoku::{Color, Point, Variant};

use super::board::{BoardPainter, GREEN, RED};
use crate::look::materials::LINE;
use crate::look::{bold, icons};

/// Lights the square that the next stone must be in, or shades the one that it must stay out of.
pub fn paint_area(board: &BoardPainter, area: Area, variant: Variant) {
    let (side, color) = match area {
        Area::Anywhere => return,
        Area::Within(side) => (side, GREEN),
        Area::Outside(side) => (side, RED),
    };
    let size = Vec2::splat(f32::from(side) * board.geometry.cell());
    let square = Rect::from_center_size(board.geometry.centre_of(variant.centre()), size);
    board.painter.rect(square, 6, color.gamma_multiply(0.16), (2.0, color), StrokeKind::Middle);
}

pub fn paint(board: &BoardPainter, game: &Gomoku) {
    game.marks().into_iter().for_each(|(point, mark)| paint_one(board, point, mark));
}

/// Each has a shape of its own, for those who cannot tell the colours apart.
fn paint_one(board: &BoardPainter, point: Point, mark: PointMark) {
    let (painter, centre, cell) = (board.painter, board.geometry.centre_of(point), board.geometry.cell());
    match mark {
        PointMark::Offer(number) => {
            painter.circle_filled(centre, cell * 0.38, Color32::from_black_alpha(190));
            board.number(point, Color::Black, number, false);
        }
        PointMark::RejectedOffer(number) => {
            board.label(point, None, &number.to_string());
            painter.circle_stroke(centre, cell * 0.36, (1.0, LINE));
        }
        PointMark::Holds => {
            painter.circle_filled(centre, cell * 0.3, GREEN);
            icons::paint(painter, icons::tick, centre, cell * 0.45, Color32::WHITE);
        }
        PointMark::Loses => _ = painter.circle_filled(centre, cell * 0.12, RED),
        PointMark::Unknown => {
            painter.circle_filled(centre, cell * 0.26, Color32::from_white_alpha(200));
            painter.text(centre, Align2::CENTER_CENTER, "?", bold(cell * 0.4), LINE);
        }
        PointMark::Barred => {
            let (stroke, arm) = ((cell * 0.07, RED), vec2(0.21, -0.21) * cell);
            painter.circle_stroke(centre, cell * 0.3, stroke);
            painter.line_segment([centre - arm, centre + arm], stroke);
        }
        PointMark::SingledOut => {
            painter.rect_stroke(
                Rect::from_center_size(centre, Vec2::splat(cell * 0.92)),
                3,
                (cell * 0.06, GREEN),
                StrokeKind::Inside,
            );
        }
    }
}
