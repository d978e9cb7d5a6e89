//! The cards beside a puzzle: what to do, and the puzzles of its grade.

use eframe::egui::{Align2, Rect, Role, Sense, StrokeKind, Ui, vec2};
use qiyuan_game_gomoku::{Gomoku, Puzzles, StudyCommand};
use qiyuan_play::{Explain, tr};

use super::parts::{above_footer, note};
use crate::look::{Palette, bold, icons, regular, target};
use crate::scene::Scene;
use crate::widgets::{self, Text, announce, reacting, strip};

const LEAST_TILE: f32 = 32.0;

pub fn cards(ui: &mut Ui, scene: &Scene, game: &Gomoku, puzzles: &Puzzles) {
    let language = scene.language;
    note(ui, scene, game, 3);
    widgets::filling_card(ui, |ui| {
        let (rect, _) = strip(ui, 19.0, Sense::hover());
        let quiet = Palette::of(ui).quiet;
        let solved =
            Text::new(&puzzles.progress(language), regular(13.0), quiet).show(ui, rect, Align2::RIGHT_CENTER);
        let beside = rect.with_max_x(solved.left() - 6.0);
        Text::new(&puzzles.heading(language), regular(13.0), quiet).show(ui, beside, Align2::LEFT_CENTER);
        let grades: Vec<_> =
            puzzles.grades().iter().map(|grade| grade.explain(language)).enumerate().collect();
        if let Some(index) = widgets::select(ui, &tr!(language, "coach-grade"), puzzles.grade(), &grades) {
            scene.send(StudyCommand::Grade(index));
        }
        let footer =
            above_footer(ui, "puzzles", widgets::SMALL_BUTTON_HEIGHT + 6.0, |ui| tiles(ui, scene, puzzles));
        scene.button_row(
            &mut widgets::part(ui, footer.translate(vec2(0.0, 6.0))),
            &puzzles.file_actions(language),
            widgets::small_button,
        );
    });
}

fn tiles(ui: &mut Ui, scene: &Scene, puzzles: &Puzzles) {
    let (palette, all) = (Palette::of(ui), puzzles.neighbours().collect::<Vec<_>>());
    let across = ((ui.available_width() / (target(ui, LEAST_TILE) + 4.0)) as usize).max(1);
    let size = vec2(ui.available_width() / across as f32, target(ui, 28.0) + 4.0);
    let (grid, _) = strip(ui, all.len().div_ceil(across) as f32 * size.y, Sense::hover());
    for (index, (is_solved, distance)) in all.into_iter().enumerate() {
        let corner = grid.min + size * vec2((index % across) as f32, (index / across) as f32);
        let (rect, number) = (Rect::from_min_size(corner, size).shrink(2.0), index + 1);
        if distance == 0 {
            let here = Some((puzzles.grade(), index));
            let id = ui.scope_id().with("followed");
            if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), here)) != here {
                ui.scroll_to_rect(rect, None);
            }
        }
        if !ui.is_rect_visible(rect.expand(size.y)) {
            continue;
        }
        let response = ui.interact(rect, ui.scope_id().with(index), Sense::click());
        let fill = if is_solved { palette.field.lerp_to_gamma(palette.good, 0.2) } else { palette.field };
        ui.painter().rect_filled(rect, 6, reacting(ui, &response, fill));
        if distance == 0 {
            ui.painter().rect_stroke(rect, 6, (1.5, palette.accent), StrokeKind::Inside);
        }
        if is_solved {
            icons::paint(ui.painter(), icons::tick, rect.center(), 14.0, palette.good);
        } else {
            let font = if distance == 0 { bold(13.0) } else { regular(13.0) };
            Text::new(&number.to_string(), font, palette.text).paint(ui, rect, Align2::CENTER_CENTER);
        }
        let state = if is_solved { "solved" } else { "open" };
        let name = tr!(scene.language, "coach-puzzle-name", number = number, state = state);
        announce(ui, &response, Role::Button, &name, Some(distance == 0));
        if response.clicked() {
            scene.pick(StudyCommand::StepPuzzle(distance));
        }
    }
}
