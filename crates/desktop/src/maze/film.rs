//! Painting a generator or a search at work, or two searches side by side, and the legend of their colours.

use eframe::egui::{Align2, Color32, Rect, Sense, Ui, Vec2, vec2};
use qiyuan_game_maze::{FilmPlayer, MazeGame, Subject, Theme};
use qiyuan_maze::{Film, Search, Value};
use qiyuan_play::{Explain, Language, tr};

use super::board::{Colors, HINT};
use super::camera::Camera;
use super::ink::Ink;
use super::walker::Walker;
use crate::look::{Palette, bold, regular};
use crate::widgets::{self, Text};

/// In points: a narrower corridor has no room for a number.
const NARROWEST_NUMBERED: f32 = 17.0;
const CAPTION_HEIGHT: f32 = 24.0;

fn frontier(colors: &Colors) -> Color32 {
    colors.palette.card.lerp_to_gamma(HINT, 0.6)
}

pub fn paint(
    ui: &mut Ui,
    language: Language,
    game: &MazeGame,
    watch: &FilmPlayer,
    camera: &Camera,
    colors: &Colors,
) {
    for (half, (subject, film)) in [Align2::LEFT_CENTER, Align2::RIGHT_CENTER].into_iter().zip(watch.films())
    {
        let side = if watch.beside().is_some() { camera.board.width() / 2.0 } else { camera.board.width() };
        let camera = &camera.within(half.align_size_within_rect(Vec2::splat(side), camera.board));
        let ink = Ink { painter: ui.painter_at(camera.board.shrink(5.0)), camera, maze: film.maze() };
        paint_film(
            &Walker { ink: &ink, palette: colors.palette, game, theme: Theme::Plain },
            colors,
            watch,
            subject,
            film,
        );
        if watch.beside().is_some() {
            let line = |y| {
                Rect::from_center_size(camera.board.center() + vec2(0.0, y), vec2(side - 8.0, CAPTION_HEIGHT))
            };
            let (away, way) = ((side + CAPTION_HEIGHT) / 2.0, film.path().len().saturating_sub(1));
            let figures = tr!(language, "search-figures", explored = film.reached(), way = way);
            Text::new(&subject.explain(language), bold(15.0), colors.palette.text).show(
                ui,
                line(-away),
                Align2::CENTER_CENTER,
            );
            Text::new(&figures, regular(13.0), colors.palette.quiet).show(
                ui,
                line(away),
                Align2::CENTER_CENTER,
            );
        }
    }
}

fn paint_film(walker: &Walker, colors: &Colors, watch: &FilmPlayer, subject: Subject, film: &Film) {
    let (ink, palette, is_search) = (walker.ink, colors.palette, matches!(subject, Subject::Search(_)));
    ink.cells(|cell| match (film.is_marked(cell) && !film.is_over(), film.is_reached(cell)) {
        (true, _) => Some(frontier(colors)),
        (false, true) => is_search.then_some(colors.trail),
        (false, false) => (!is_search).then_some(palette.border),
    });
    ink.walls(ink.camera.view(), palette.text);
    let has_numbers = ink.camera.scale >= NARROWEST_NUMBERED;
    // A number on the way must still be read.
    let way = if has_numbers { colors.player.gamma_multiply(0.55) } else { colors.player };
    ink.path(film.path(), if has_numbers { 0.12 } else { 0.2 }, way);
    film.head().into_iter().for_each(|head| ink.dot(ink.maze.center(head), 0.34, way));
    if is_search {
        walker.paint_exits();
        let (start, radius) =
            (ink.camera.screen(ink.maze.center(watch.start_cell())), (0.38 * ink.camera.scale).max(5.0));
        ink.painter.circle_stroke(start, radius, ((0.3 * radius).min(4.0), palette.good));
    }
    for cell in ink.maze.cells_in(ink.camera.view()).into_iter().filter(|_| has_numbers) {
        if let Some(value) = film.value(cell) {
            let size = (ink.camera.scale * if value < 100 { 0.46 } else { 0.36 }).round().min(22.0);
            ink.painter.text(
                ink.camera.screen(ink.maze.center(cell)),
                Align2::CENTER_CENTER,
                value,
                regular(size),
                palette.text,
            );
        }
    }
}

/// What the colours and the numbers of a search stand for.
pub fn legend(ui: &mut Ui, language: Language, watch: &FilmPlayer) {
    let Subject::Search(search) = watch.subject() else { return };
    let (colors, palette) = (Colors::of(ui, Theme::Plain), Palette::of(ui));
    let explored = if search == Search::DeadEndFilling {
        tr!(language, "search-filled")
    } else {
        tr!(language, "maze-explored")
    };
    let rows = [
        vec![
            (palette.good, tr!(language, "maze-brush.start")),
            (palette.accent, tr!(language, "maze-brush.exit")),
            (colors.player, tr!(language, "maze-way")),
        ],
        vec![(colors.trail, explored), (frontier(&colors), tr!(language, "search-frontier"))],
    ];
    for row in rows {
        let (line, _) = widgets::strip(ui, 14.0, Sense::hover());
        let width = line.width() / row.len() as f32;
        for (index, (color, name)) in row.into_iter().enumerate() {
            let left = line.left() + index as f32 * width;
            let (swatch, words) =
                line.with_min_x(left).with_max_x(left + width).split_left_right_at_x(left + 14.0);
            ui.painter().rect_filled(swatch.shrink(1.0), 3, color);
            Text::new(&name, regular(13.0), palette.quiet).show(
                ui,
                words.with_min_x(words.left() + 5.0),
                Align2::LEFT_CENTER,
            );
        }
    }
    let mut values: Vec<Value> =
        [search].into_iter().chain(watch.beside()).filter_map(Search::value).collect();
    values.dedup();
    values
        .into_iter()
        .for_each(|value| widgets::caption(ui, &tr!(language, "search-value", value = value as u8)));
}
