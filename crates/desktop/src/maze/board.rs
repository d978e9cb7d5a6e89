//! Painting the maze, and all that is on it.

use std::time::Duration;

use eframe::egui::{Align2, Color32, Rect, StrokeKind, Ui, Vec2, vec2};
use qiyuan_drawing::{self as drawing, Point};
use qiyuan_game_maze::{MazeGame, Phase, Setup, Theme};
use qiyuan_play::tr;

use super::camera::Camera;
use super::ink::Ink;
use super::walker::Walker;
use super::{art, film};
use crate::look::{Palette, bold};
use crate::scene::Scene;
use crate::widgets::Text;

const STEP: Duration = Duration::from_millis(80);
const RUN: Duration = Duration::from_millis(150);
const OVERVIEW_SIDE: f32 = 84.0;
pub const HINT: Color32 = Color32::from_rgb(0xE0, 0xA5, 0x2E);

pub struct Colors {
    pub palette: &'static Palette,
    pub player: Color32,
    pub trail: Color32,
    floor: Color32,
    wall: Color32,
}

impl Colors {
    pub fn of(ui: &Ui, theme: Theme) -> Colors {
        let palette = Palette::of(ui);
        let blue = if ui.visuals().dark_mode {
            Color32::from_rgb(0x6C, 0x9B, 0xF2)
        } else {
            Color32::from_rgb(0x31, 0x62, 0xC8)
        };
        let (floor, wall) = art::hue(theme).map_or((palette.card, palette.text), |hue| {
            (palette.card.lerp_to_gamma(hue, 0.12), palette.text.lerp_to_gamma(hue, 0.42))
        });
        Colors {
            palette,
            player: blue,
            trail: floor.lerp_to_gamma(art::hue(theme).unwrap_or(blue), 0.3),
            floor,
            wall,
        }
    }
}

/// Where the player is drawn, and how many of the last move's cells are still ahead of there.
pub fn glide(scene: &Scene, game: &MazeGame) -> (Point, usize) {
    let maze = game.maze();
    let Some((began, cells)) = game.last_move().filter(|_| game.film_player().is_none()) else {
        return (game.player_center(), 0);
    };
    let (line, progress) =
        (maze.line(cells), scene.progress(began, if cells.len() > 2 { RUN } else { STEP }));
    let along = progress * (line.len() - 1) as f32;
    let (from, to) = (line[along as usize], line[along.ceil() as usize]);
    let at = vec2(from.x, from.y) + vec2(to.x - from.x, to.y - from.y) * along.fract();
    (Point::new(at.x, at.y), ((1.0 - progress) * (cells.len() - 1) as f32).ceil() as usize)
}

pub fn paint(ui: &mut Ui, scene: &Scene, game: &MazeGame, camera: &Camera, player: (Point, usize)) {
    let palette = Palette::of(ui);
    // A film and the editor are about the maze itself.
    let theme = if matches!(game.phase(), Phase::Watching | Phase::Editing) {
        Theme::Plain
    } else {
        game.theme(scene.session.settings())
    };
    let colors = Colors::of(ui, theme);
    ui.painter().rect(camera.board, 12, colors.floor, (1.0, palette.border), StrokeKind::Inside);
    let ink = Ink { painter: ui.painter_at(camera.board.shrink(5.0)), camera, maze: game.maze() };
    let walker = Walker { ink: &ink, palette, game, theme };
    let words = match (game.phase(), game.film_player().map(|watch| (watch, watch.film()))) {
        (Phase::Paused, _) => tr!(scene.language, "maze-paused-go-on"),
        (Phase::Making, _) | (_, Some((_, None))) => tr!(scene.language, "maze-making"),
        (phase, watched) => {
            match watched {
                Some((watch, _)) => film::paint(ui, scene.language, game, watch, camera, &colors),
                _ if phase == Phase::Placing => paint_placing(&walker, &colors),
                _ if phase == Phase::Editing => paint_editor(&walker, &colors),
                _ => paint_walk(&walker, &colors, scene, player),
            }
            return paint_overview(&ink, &colors, game);
        }
    };
    Text::new(&words, bold(22.0), palette.quiet).show(ui, camera.board, Align2::CENTER_CENTER);
}

fn paint_walk(walker: &Walker, colors: &Colors, scene: &Scene, (player, ahead): (Point, usize)) {
    let Walker { ink, game, palette, .. } = *walker;
    let maze = ink.maze;
    paint_holes(walker, colors);
    if let Some(sight) = game.sight() {
        let (view, lit) = (ink.camera.view(), drawing::Rect::around(player, sight));
        let min = Point::new(view.min.x.max(lit.min.x), view.min.y.max(lit.min.y));
        ink.walls(drawing::Rect { min, ..lit }, colors.wall);
        walker.paint_obstacle();
        ink.fog(player, sight, colors.floor);
        ink.painter.rect_stroke(
            ink.rect(maze.bounds()).expand(4.0),
            6,
            (1.0, palette.border),
            StrokeKind::Outside,
        );
    } else {
        ink.walls(ink.camera.view(), colors.wall);
        walker.paint_obstacle();
    }
    if scene.session.settings().get::<Setup>().trail {
        let grows = game.last_move().is_some_and(|(_, cells)| game.walk.trail().ends_with(cells));
        let trail = &game.walk.trail()[..game.walk.trail().len() - if grows { ahead } else { 0 }];
        ink.path(trail, 0.26, colors.trail);
        if let Some(&last) = trail.last().filter(|&&last| maze.center(last).distance(player) <= 1.0) {
            ink.stroke(&[maze.center(last), player], 0.26 * ink.camera.scale, colors.trail);
        }
    }
    if game.guide.is_solving() {
        ink.path(game.guide.lit(), 0.14, HINT);
    } else {
        ink.path(game.guide.lit(), 0.06, HINT);
        game.guide.lit().iter().for_each(|&cell| ink.dot(maze.center(cell), 0.12, HINT));
    }
    if let Some(other) = game.stairs() {
        ink.painter.circle_stroke(
            ink.camera.screen(maze.center(other)),
            (0.55 * ink.camera.scale).max(8.0),
            (2.5, palette.accent),
        );
    }
    walker.paint_exits();
    walker.paint_locks();
    walker.paint_player(scene, (player, ahead), colors.player);
}

fn paint_holes(Walker { ink, game, .. }: &Walker, colors: &Colors) {
    if !game.map.holes.is_empty() {
        let shade = colors.floor.lerp_to_gamma(colors.wall, 0.22);
        ink.places(|place| game.map.holes.binary_search(&place).is_ok().then_some(shade));
    }
}

/// The maze without its ends, until the start has been chosen.
fn paint_placing(walker: &Walker, colors: &Colors) {
    let ink = walker.ink;
    paint_holes(walker, colors);
    ink.walls(ink.camera.view(), colors.wall);
    walker
        .game
        .placed_start()
        .into_iter()
        .for_each(|start| ink.dot(ink.maze.center(start), 0.31, colors.player));
}

fn paint_editor(walker: &Walker, colors: &Colors) {
    let Walker { ink, game, .. } = *walker;
    let (view, bounds, palette) = (ink.camera.view(), ink.maze.bounds(), colors.palette);
    ink.walls(view, palette.text);
    let (frame, line) = (ink.rect(bounds), (1.0, palette.quiet.gamma_multiply(0.3)));
    for x in view.min.x as u32..=view.max.x.min(bounds.max.x) as u32 {
        ink.painter.vline(ink.camera.screen(Point::new(x as f32, 0.0)).x, frame.y_range(), line);
    }
    for y in view.min.y as u32..=view.max.y.min(bounds.max.y) as u32 {
        ink.painter.hline(frame.x_range(), ink.camera.screen(Point::new(0.0, y as f32)).y, line);
    }
    walker.paint_exits();
    ink.dot(ink.maze.center(ink.maze.start()), 0.31, colors.player);
    let cursor = ink.rect(drawing::Rect::around(ink.maze.center(game.focus()), 0.5));
    ink.painter.rect_stroke(cursor, 2, (2.0, HINT), StrokeKind::Middle);
}

/// For a maze that does not fit: a small plan with the view, the player and the exit.
fn paint_overview(ink: &Ink, colors: &Colors, game: &MazeGame) {
    let (bounds, view, palette) = (ink.maze.bounds(), ink.camera.view(), colors.palette);
    if ink.camera.board.contains_rect(ink.rect(bounds)) {
        return;
    }
    let scale = OVERVIEW_SIDE / bounds.width().max(bounds.height());
    let size = vec2(bounds.width(), bounds.height()) * scale;
    // It makes way for the player.
    let in_corner = |corner: Align2| corner.align_size_within_rect(size, ink.camera.board.shrink(18.0));
    let focus = ink.camera.screen(ink.maze.center(game.focus()));
    let is_near = in_corner(Align2::RIGHT_TOP).expand(OVERVIEW_SIDE).contains(focus);
    let plan = in_corner(if is_near { Align2::LEFT_BOTTOM } else { Align2::RIGHT_TOP });
    let at = |point: Point| plan.min + vec2(point.x, point.y) * scale;
    ink.painter.rect(plan.expand(7.0), 8, palette.field, (1.0, palette.quiet), StrokeKind::Inside);
    let seen = Rect::from_min_max(at(view.min), at(view.max)).intersect(plan);
    ink.painter.rect(seen, 0, colors.trail, (1.0, palette.quiet), StrokeKind::Outside);
    let exit = Rect::from_center_size(at(ink.maze.center(ink.maze.exits()[0])), Vec2::splat(6.0));
    ink.painter.rect_filled(exit, 1, palette.accent);
    ink.painter.circle_filled(at(ink.maze.center(game.focus())), 3.0, colors.player);
}
