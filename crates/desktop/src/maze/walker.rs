//! The player and what they meet: the goal, keys and doors, what is in their way, and the celebration.

use std::f32::consts::FRAC_PI_2;
use std::time::Duration;

use eframe::egui::{Color32, Shape, Vec2, vec2};
use qiyuan_drawing::{self as drawing, Point};
use qiyuan_game_maze::{MazeGame, Obstacle, Phase, Theme};
use qiyuan_maze::Cell;

use super::art::Brush;
use super::ink::Ink;
use crate::look::{Palette, icons};
use crate::scene::Scene;

const CELEBRATION: Duration = Duration::from_millis(900);
/// In points. A figure is drawn no smaller, however far out the view is.
const LEAST_RADIUS: f32 = 7.0;

pub struct Walker<'a> {
    pub ink: &'a Ink<'a>,
    pub palette: &'a Palette,
    pub game: &'a MazeGame,
    pub theme: Theme,
}

impl Walker<'_> {
    fn brush(&self, at: Point) -> Brush<'_> {
        let fill = if self.ink.maze.shape() == qiyuan_maze::Shape::Triangle { 0.38 } else { 0.43 };
        Brush::new(
            &self.ink.painter,
            self.ink.camera.screen(at),
            (fill * self.ink.camera.scale).max(LEAST_RADIUS),
        )
    }

    fn brush_in(&self, cell: Cell) -> Brush<'_> {
        self.brush(self.ink.maze.center(cell))
    }

    pub fn paint_exits(&self) {
        for &exit in self.ink.shown(self.ink.maze.exits()).flatten() {
            if self.theme == Theme::Plain {
                let square = self.ink.rect(drawing::Rect::around(self.ink.maze.center(exit), 0.28));
                self.ink.painter.rect_filled(square, square.width() * 0.25, self.palette.accent);
            } else {
                self.brush_in(exit).goal(self.theme);
            }
        }
    }

    pub fn paint_locks(&self) {
        for (number, lock) in self.game.closed_locks() {
            self.brush_in(lock.door).door(number);
            self.brush_in(lock.key).key(number);
        }
    }

    pub fn paint_obstacle(&self) {
        let (ink, color) = (self.ink, self.palette.accent);
        let (width, screen) = ((0.14 * ink.camera.scale).clamp(3.0, 9.0), |point| ink.camera.screen(point));
        match self.game.obstacle() {
            Some(Obstacle::Wall { target, approach, wall }) => {
                let points = wall.points(0.01);
                let way =
                    ink.maze.line(approach).into_iter().chain([points[0].midpoint(points[points.len() - 1])]);
                ink.painter.extend(Shape::dotted_line(
                    &way.map(screen).collect::<Vec<_>>(),
                    color,
                    1.6 * width,
                    0.35 * width,
                ));
                ink.stroke(&points, width, color);
                icons::paint(
                    &ink.painter,
                    icons::cross,
                    screen(ink.maze.center(*target)),
                    (0.45 * ink.camera.scale).clamp(10.0, 28.0),
                    color,
                );
            }
            Some(Obstacle::Door(lock)) => {
                for Brush { centre, radius, .. } in [lock.door, lock.key].map(|cell| self.brush_in(cell)) {
                    ink.painter.circle_stroke(centre, 1.3 * radius, (width / 2.0, color));
                }
            }
            _ => {}
        }
    }

    /// `ahead` is how many of the last move's cells are still before `at`.
    pub fn paint_player(&self, scene: &Scene, (at, ahead): (Point, usize), plain: Color32) {
        let moved = self.game.last_move().filter(|_| self.game.phase() == Phase::Finished);
        let cheer = moved.map_or(1.0, |(began, _)| scene.progress(began, CELEBRATION));
        let brush = self.brush(at);
        if self.theme == Theme::Plain {
            self.ink.dot(at, f32::max(0.31, 4.0 / self.ink.camera.scale), plain);
        } else {
            let hop = (2.0 * std::f32::consts::PI * cheer).sin().abs();
            Brush { radius: brush.radius * (1.0 + 0.35 * hop), turn: self.heading(ahead), ..brush }
                .character(self.theme);
        }
        let board = self.ink.camera.board;
        if cheer < 1.0 {
            Brush { radius: 0.3 * board.width(), ..brush }.confetti(cheer);
        }
        if let Some(stars) = self.game.stars() {
            let radius = 0.06 * board.width();
            let plate = eframe::egui::Rect::from_center_size(board.center(), vec2(7.6, 3.2) * radius);
            self.ink.painter.rect(
                plate,
                radius * 0.6,
                self.palette.card,
                (1.0, self.palette.border),
                eframe::egui::StrokeKind::Inside,
            );
            Brush::new(&self.ink.painter, board.center() + Vec2::Y * 0.15 * radius, radius)
                .stars(stars, self.palette.quiet);
        }
    }

    /// The way of the step under way, or of the last one. Before any, it is a way that is open.
    fn heading(&self, ahead: usize) -> f32 {
        let (maze, here) = (self.ink.maze, self.game.player());
        let last = self
            .game
            .last_move()
            .and_then(|(_, cells)| cells.windows(2).nth_back(ahead.saturating_sub(1)))
            .map(|pair| (pair[0], pair[1]));
        let step = last
            .or(self.game.walk.came_from().map(|from| (from, here)))
            .or(maze.ways(here).next().map(|to| (here, to)));
        step.map_or(FRAC_PI_2, |(from, to)| {
            (self.ink.camera.screen(maze.center(to)) - self.ink.camera.screen(maze.center(from))).angle()
        })
    }
}
