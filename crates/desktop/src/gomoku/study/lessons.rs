//! The cards beside a lesson: its sentence, and the list of lessons with a dot for each position.

use eframe::egui::{Align2, Color32, Role, Sense, Ui, vec2};
use qiyuan_game_gomoku::{Gomoku, Grade, Puzzles, StudyCommand};
use qiyuan_play::Explain;

use super::parts::note;
use crate::look::{Palette, bold, icons, regular};
use crate::scene::Scene;
use crate::widgets::{self, Text, announce, reacting, strip};

const DOT_PITCH: f32 = 13.0;

pub fn cards(ui: &mut Ui, scene: &Scene, game: &Gomoku, lessons: &Puzzles) {
    note(ui, scene, game, 4);
    widgets::filling_card(ui, |ui| {
        widgets::caption(ui, &lessons.heading(scene.language));
        let (current, id) = (lessons.grade(), ui.scope_id().with("followed"));
        let has_changed = ui
            .data_mut(|data| data.get_temp_mut_or_default::<Option<usize>>(id).replace(current))
            != Some(current);
        widgets::scrolling(ui, "lessons", |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for (index, lesson) in lessons.grades().into_iter().enumerate() {
                row(ui, scene, index, lesson, index == current);
                if has_changed && index == current {
                    ui.scroll_to_cursor(Some(eframe::egui::Align::Center));
                }
            }
        });
    });
}

fn row(ui: &mut Ui, scene: &Scene, index: usize, lesson: Grade, is_current: bool) {
    let (palette, (rect, response)) = (Palette::of(ui), strip(ui, 30.0, Sense::click()));
    ui.painter().rect_filled(
        rect,
        7,
        if is_current { palette.tint } else { reacting(ui, &response, Color32::TRANSPARENT) },
    );
    let (number, rest) = rect.split_left_right_at_x(rect.left() + 24.0);
    Text::new(&(index + 1).to_string(), regular(12.5), palette.quiet).paint(ui, number, Align2::RIGHT_CENTER);
    let (title, font) = (
        rest.shrink2(vec2(9.0, 0.0)).with_max_x(rect.right() - 3.6 * DOT_PITCH),
        if is_current { bold(14.0) } else { regular(14.0) },
    );
    Text::new(&lesson.group.explain(scene.language), font, palette.text).paint(
        ui,
        title,
        Align2::LEFT_CENTER,
    );
    let end = rect.right_center() - vec2(DOT_PITCH, 0.0);
    if lesson.solved == lesson.count {
        icons::paint(ui.painter(), icons::tick, end, 15.0, palette.good);
    } else {
        for dot in 0..lesson.count {
            let (fill, edge) = if dot < lesson.solved {
                (palette.good, palette.good)
            } else {
                (Color32::TRANSPARENT, palette.quiet)
            };
            ui.painter().circle(
                end - vec2((lesson.count - 1 - dot) as f32 * DOT_PITCH, 0.0),
                3.5,
                fill,
                (1.0, edge),
            );
        }
    }
    announce(ui, &response, Role::Button, &lesson.explain(scene.language), Some(is_current));
    if response.clicked() {
        scene.pick(StudyCommand::Grade(index));
    }
}
