//! The cards for walking, for watching an algorithm, and for the editor.

use eframe::egui::{Align2, Sense, Ui};
use qiyuan_game_maze::{
    Brush, EDITOR_SIDES, Editor, FilmPlayer, MazeCommand, MazeGame, SPEEDS, Subject, course_action,
    open_level, print_action, save_level, text,
};
use qiyuan_maze::Search;
use qiyuan_play::{Action, Command, Controls, Explain, Language, Tone, message, tr};

use crate::look::{Palette, bold, regular, target};
use crate::scene::Scene;
use crate::view::Options;
use crate::widgets::{self, BUTTON_HEIGHT, Text, TypedValue};

pub fn walking(ui: &mut Ui, scene: &Scene, game: &MazeGame, options: &mut Options) {
    let language = scene.language;
    widgets::stat_card(ui, &game.figures(scene.ui()));
    widgets::filling_card(ui, |ui| {
        let room = ui.available_rect_before_wrap();
        let (above, below) = room.split_top_bottom_at_y(
            room.bottom() - 2.0 * target(ui, BUTTON_HEIGHT) - ui.spacing().item_spacing.y,
        );
        options.show(&mut widgets::part(ui, above.with_max_y(above.bottom() - 10.0)), scene, game, None);
        let modes = [
            Action::new(
                tr!(language, "maze-watch"),
                MazeCommand::Watch(Subject::Search(Search::BreadthFirst)),
            ),
            Action::new(tr!(language, "maze-editor"), MazeCommand::Edit),
        ];
        let ui = &mut widgets::part(ui, below);
        // In the course, the main button leads to its map.
        let course = game
            .map
            .place_in_course()
            .is_none()
            .then(|| Action { label: tr!(language, "maze-course"), ..course_action(game, scene.ui()) });
        scene.button_row(ui, &Vec::from_iter(course.into_iter().chain(modes)), widgets::button);
        scene.button_row(ui, &[open_level(language), print_action(game, scene.ui())], widgets::button);
    });
}

pub fn watch(ui: &mut Ui, scene: &Scene, game: &MazeGame, watch: &FilmPlayer) {
    let language = scene.language;
    widgets::stat_card(ui, &watch.figures(language));
    widgets::filling_card(ui, |ui| {
        widgets::scrolling(ui, "watch", |ui| {
            let subjects: Vec<_> = Subject::all(game.maze().shape())
                .into_iter()
                .map(|subject| (subject, subject.explain(language)))
                .collect();
            if let Some(subject) =
                widgets::select(ui, &tr!(language, "maze-watch"), watch.subject(), &subjects)
            {
                scene.pick(MazeCommand::Watch(subject));
            }
            if let Subject::Search(watched) = watch.subject() {
                let others = Search::KINDS
                    .iter()
                    .filter(|&&search| search != watched)
                    .map(|&search| (Some(search), search.explain(language)));
                let (name, others) = (
                    tr!(language, "search-beside"),
                    Vec::from_iter([(None, tr!(language, "search-alone"))].into_iter().chain(others)),
                );
                if let Some(beside) =
                    widgets::field(ui, &name, |ui| widgets::select(ui, &name, watch.beside(), &others))
                {
                    scene.pick(MazeCommand::WatchBeside(beside));
                }
            }
            widgets::caption(ui, &watch.explanation(language));
            super::film::legend(ui, language, watch);
            progress(ui, scene, watch);
            let (name, speed) = (tr!(language, "maze-speed"), watch.speed());
            let shown = tr!(language, "maze-speed-value", speed = SPEEDS[speed]);
            let range = 0..=SPEEDS.len() as u32 - 1;
            if let Some(speed) = widgets::field(ui, &name, |ui| {
                widgets::stepper(ui, language, &name, &shown, speed as u32, range)
            }) {
                scene.send(MazeCommand::Speed(speed as usize));
            }
            comparison(ui, language, watch);
        });
    });
}

pub fn progress(ui: &mut Ui, scene: &Scene, watch: &FilmPlayer) {
    let (frame, frames) = watch.progress();
    let name = tr!(scene.language, "maze-progress");
    if let Some(frame) =
        widgets::field(ui, &name, |ui| widgets::slider(ui, &name, frame as u32, 0..=frames as u32, 1))
    {
        scene.send(MazeCommand::Seek(frame as usize));
    }
}

/// How each search does on this maze.
fn comparison(ui: &mut Ui, language: Language, watch: &FilmPlayer) {
    let palette = Palette::of(ui);
    let mut line = |texts: [String; 3], font: eframe::egui::FontId, color| {
        let (rect, _) = widgets::strip(ui, 16.0, Sense::hover());
        let (name, figures) = rect.split_left_right_at_x(rect.right() - 104.0);
        let (explored, way) = figures.split_left_right_at_x(rect.right() - 44.0);
        let places =
            [(name, Align2::LEFT_CENTER), (explored, Align2::RIGHT_CENTER), (way, Align2::RIGHT_CENTER)];
        for (text, (rect, align)) in texts.iter().zip(places).filter(|(text, _)| !text.is_empty()) {
            Text::new(text, font.clone(), color).show(ui, rect, align);
        }
    };
    if !watch.comparison().is_empty() {
        line(
            [String::new(), tr!(language, "maze-explored"), tr!(language, "maze-way")],
            regular(13.0),
            palette.quiet,
        );
    }
    for &(search, explored, way) in watch.comparison() {
        let font = if watch.subject() == Subject::Search(search) { bold(13.0) } else { regular(13.0) };
        let way = way.map_or_else(|| "–".to_owned(), |way| way.to_string());
        line(
            [tr!(language, "maze-search-short", search = search as u8), explored.to_string(), way],
            font,
            palette.text,
        );
    }
}

pub fn editor(ui: &mut Ui, scene: &Scene, game: &MazeGame, editor: &Editor, size: &mut TypedValue) {
    let (language, palette) = (scene.language, Palette::of(ui));
    widgets::card(ui, |ui| {
        widgets::caption(ui, &tr!(language, "maze-editor"));
        let (rect, _) = widgets::strip(ui, 30.0, Sense::hover());
        let color = if game.map.shortest.is_some() { palette.good } else { palette.accent };
        Text::new(&text::verdict(game, language), bold(17.0), color).show(ui, rect, Align2::LEFT_CENTER);
    });
    widgets::filling_card(ui, |ui| {
        widgets::scrolling(ui, "editor", |ui| {
            brushes(ui, scene, editor);
            widgets::caption(ui, &tr!(language, "maze-editor-help"));
            match size
                .show(ui, &tr!(language, "maze-size"), &game.maze().size().to_string())
                .map(|text| text.parse())
            {
                Some(Ok(size)) => scene.send(MazeCommand::Resize(size)),
                Some(Err(_)) => scene.send(Command::Tell(Tone::Error, message!("maze-bad-size"))),
                None => {}
            }
            widgets::caption(
                ui,
                &tr!(language, "maze-editor-sides", least = EDITOR_SIDES.start(), most = EDITOR_SIDES.end()),
            );
            scene.button(ui, save_level(language), widgets::button);
        });
    });
}

pub fn brushes(ui: &mut Ui, scene: &Scene, editor: &Editor) {
    let brushes = Brush::ALL.map(|brush| (brush, brush.explain(scene.language)));
    if let Some(brush) = widgets::segmented(ui, editor.brush(), &brushes) {
        scene.send(MazeCommand::Brush(brush));
    }
}
