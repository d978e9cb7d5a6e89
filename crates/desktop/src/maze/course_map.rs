//! The course as a map: a path that winds through the worlds, with a stop and its stars for each level.

use std::f32::consts::FRAC_PI_2;

use eframe::egui::{
    Align, Align2, Color32, Pos2, Rect, Role, Sense, Shape, Stroke, Ui, Vec2, lerp, pos2, vec2,
};
use qiyuan_game_maze::{COURSE_LENGTH, MazeCommand, MazeGame, STAGES, WORLD_LENGTH, WORLDS};
use qiyuan_play::{Action, Explain, tr};

use super::art::{self, Brush};
use crate::look::{Palette, bold};
use crate::scene::Scene;
use crate::widgets::{self, Text};

const STOP: f32 = 24.0;
const ROW: f32 = 92.0;
const TITLE: f32 = 40.0;
/// With this width, a world's levels are in one row.
const WIDE: f32 = 640.0;

/// `is_new` is for the first frame, which scrolls to the level to play next.
pub fn page(ui: &mut Ui, scene: &Scene, game: &MazeGame, is_new: bool) {
    let (language, rect) = (scene.language, widgets::control_strip(ui, widgets::BUTTON_HEIGHT));
    let (title, back) = rect.split_left_right_at_x(rect.right() - 150.0);
    let stars: u32 = (0..COURSE_LENGTH).map(|place| u32::from(game.course().stars(place))).sum();
    Brush::new(ui.painter(), title.left_center() + vec2(13.0, 0.0), 12.0).star(Some(art::GOLD), art::GOLD);
    Text::new(
        &tr!(language, "course-stars", stars = stars, all = 3 * COURSE_LENGTH),
        bold(18.0),
        Palette::of(ui).text,
    )
    .show(ui, title.with_min_x(title.left() + 34.0), Align2::LEFT_CENTER);
    scene.button(
        &mut widgets::part(ui, back),
        Action::new(tr!(language, "maze-back-to-maze"), MazeCommand::Leave),
        widgets::button,
    );
    widgets::scrolling(ui, "course", |ui| {
        (0..WORLDS.len()).for_each(|index| world(ui, scene, game, index, is_new));
        widgets::caption(ui, &tr!(language, "course-how-stars"));
    });
}

fn world(ui: &mut Ui, scene: &Scene, game: &MazeGame, index: usize, is_new: bool) {
    let (palette, theme) = (Palette::of(ui), WORLDS[index]);
    let (hue, across) = (
        art::hue(theme).unwrap_or(palette.accent),
        if ui.available_width() >= WIDE { WORLD_LENGTH + 1 } else { 4 },
    );
    let (rect, _) =
        widgets::strip(ui, TITLE + (WORLD_LENGTH + 1).div_ceil(across) as f32 * ROW, Sense::hover());
    ui.painter().rect_filled(rect, 14, palette.card.lerp_to_gamma(hue, 0.16));
    Text::new(&theme.explain(scene.language), bold(14.0), palette.text).show(
        ui,
        rect.shrink2(vec2(16.0, 9.0)),
        Align2::LEFT_TOP,
    );
    // Each row runs the other way, and the world's goal is the last stop.
    let centre = |stop: usize| {
        let (row, column) = (stop / across, stop % across);
        let column = if row % 2 == 0 { column } else { across - 1 - column };
        let x =
            lerp(rect.left() + 2.0 * STOP..=rect.right() - 2.0 * STOP, column as f32 / (across - 1) as f32);
        pos2(x, rect.top() + TITLE + row as f32 * ROW + 30.0 + 9.0 * (1.7 * stop as f32 + index as f32).sin())
    };
    let path: Vec<Pos2> = (0..=WORLD_LENGTH).map(centre).collect();
    ui.painter().extend(Shape::dotted_line(&path, hue.gamma_multiply(0.6), 10.0, 2.2));
    Brush::new(ui.painter(), path[WORLD_LENGTH], 1.1 * STOP).goal(theme);
    for (place, &centre) in (index * WORLD_LENGTH..).zip(&path[..WORLD_LENGTH]) {
        stop(ui, scene, game, place, centre, hue);
        if place == game.course().next() {
            Brush::new(ui.painter(), centre + vec2(-1.1, -0.75) * STOP, 0.8 * STOP).character(theme);
            if is_new {
                ui.scroll_to_rect(rect, Some(Align::Center));
            }
        }
    }
}

/// Its outline is that of the level's cells.
fn stop(ui: &mut Ui, scene: &Scene, game: &MazeGame, place: usize, centre: Pos2, hue: Color32) {
    let (palette, stars, is_open) =
        (Palette::of(ui), game.course().stars(place), place < game.course().open());
    let rect = Rect::from_center_size(centre, Vec2::splat(2.0 * STOP + 4.0));
    let response = ui.interact(
        rect,
        ui.scope_id().with(("level", place)),
        if is_open { Sense::click() } else { Sense::hover() },
    );
    let (corners, reach, turn) = match STAGES[place].shape {
        qiyuan_maze::Shape::Square => (4, 1.2, FRAC_PI_2 / 2.0),
        qiyuan_maze::Shape::Hex => (6, 1.05, FRAC_PI_2),
        qiyuan_maze::Shape::Triangle => (3, 1.32, -FRAC_PI_2),
        _ => (32, 1.0, 0.0),
    };
    let outline = (0..corners).map(|corner| {
        centre + Vec2::angled(turn + 4.0 * FRAC_PI_2 * corner as f32 / corners as f32) * reach * STOP
    });
    let (fill, edge, ink) = match (stars, is_open) {
        (1.., _) => (hue, hue, Color32::WHITE),
        (0, true) => (palette.card, hue, palette.text),
        (0, false) => (
            palette.card.lerp_to_gamma(hue, 0.1),
            palette.card.lerp_to_gamma(hue, 0.4),
            palette.quiet.gamma_multiply(0.6),
        ),
    };
    ui.painter().add(Shape::convex_polygon(
        outline.collect(),
        widgets::reacting(ui, &response, fill),
        Stroke::new(2.5, edge),
    ));
    if is_open {
        Text::new(&(place + 1).to_string(), bold(17.0), ink).paint(ui, rect, Align2::CENTER_CENTER);
        Brush::new(ui.painter(), centre + vec2(0.0, STOP + 13.0), 7.0)
            .stars(stars, palette.quiet.gamma_multiply(0.6));
    } else {
        Brush::new(ui.painter(), centre, STOP).keyhole(ink);
    }
    if STAGES[place].doors > 0 {
        Brush::new(ui.painter(), centre + vec2(1.1, -0.75) * STOP, 11.0).key(0);
    }
    let name = tr!(
        scene.language,
        "course-level",
        number = place + 1,
        stars = stars,
        state = if is_open { "open" } else { "locked" }
    );
    widgets::announce(ui, &response, Role::Button, &name, None);
    if response.clicked() {
        scene.send(MazeCommand::PlayCourse(place));
    }
}
