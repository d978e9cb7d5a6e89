//! The card for printing a maze or a booklet.

use eframe::egui::Ui;
use qiyuan_drawing::Paper;
use qiyuan_language::tr;
use qiyuan_session::maze::{Command, MOST_PAGES, MazeGame, Print};

use super::options::pick;
use crate::scene::{Request, Scene};
use crate::shell::Choice;
use crate::widgets::{self, field, segmented};

const COUNTS: [u32; 7] = [1, 4, 10, 20, 50, 100, MOST_PAGES];
const FORMATS: [&str; 3] = ["pdf", "svg", "png"];

pub struct Choices {
    count: u32,
    format: &'static str,
    solution: bool,
}

impl Default for Choices {
    fn default() -> Choices {
        Choices { count: 1, format: FORMATS[0], solution: false }
    }
}

/// Returns whether the card was closed.
pub fn show(ui: &mut Ui, scene: &Scene, game: &MazeGame, choices: &mut Choices) -> bool {
    let language = scene.language;
    let is_closed = widgets::caption_with_link(
        ui,
        &tr!(language, "maze-print-title"),
        &tr!(language, "window-options-done"),
    );
    let name = |count| {
        if count == 1 {
            tr!(language, "maze-print-this")
        } else {
            tr!(language, "maze-print-booklet", count = count)
        }
    };
    let count =
        pick(ui, tr!(language, "maze-print-count"), choices.count, &COUNTS.map(|count| (count, name(count))));
    choices.count = count.unwrap_or(choices.count);

    let is_booklet = choices.count > 1;
    let format = if is_booklet { FORMATS[0] } else { choices.format };
    let formats = FORMATS.map(|format| (format, format.to_uppercase()));
    let picked = ui.add_enabled_ui(!is_booklet, |ui| {
        field(ui, &tr!(language, "maze-print-format"), |ui| segmented(ui, format, &formats))
    });
    choices.format = picked.inner.unwrap_or(choices.format);

    let papers = Paper::ALL
        .iter()
        .copied()
        .map(|paper| (paper, language.text(&format!("maze-print-paper.{}", paper.name()), None)))
        .collect::<Vec<_>>();
    let paper = scene.session.settings().maze.paper;
    let picked = ui.add_enabled_ui(format == FORMATS[0], |ui| {
        field(ui, &tr!(language, "maze-print-paper"), |ui| segmented(ui, paper, &papers))
    });
    if let Some(paper) = picked.inner {
        scene.change_settings(move |settings| settings.maze.paper = paper);
    }
    let label =
        if is_booklet { tr!(language, "maze-print-answers") } else { tr!(language, "maze-print-solution") };
    choices.solution ^= widgets::switch(ui, &label, choices.solution);

    let label =
        if game.is_printing() { tr!(language, "maze-printing") } else { tr!(language, "maze-print-save") };
    if ui.add_enabled_ui(!game.is_printing(), |ui| widgets::button(ui, &label)).inner.clicked() {
        let print = Print { count: choices.count, solution: choices.solution, language };
        let name = format!("{}.{format}", if is_booklet { "mazes" } else { "maze" });
        let choice = Choice::new_file(label, name, move |path| Request::command(Command::Print(print, path)));
        scene.request(Request::Choose(choice.filter(format.to_uppercase(), &[format])));
    }
    is_closed
}
