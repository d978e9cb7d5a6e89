//! What the library's games played in the position on the board, and those games.

use eframe::egui::{Align2, Color32, Rect, Response, Role, Sense, StrokeKind, Ui, vec2};
use qiyuan_game_gomoku::library::{game_title, library_action, score_text, search_actions};
use qiyuan_game_gomoku::{Analysis, Gomoku, GomokuCommand, StudyCommand, move_in_list};
use qiyuan_library::NextMove;
use qiyuan_play::{Explain, tr};

use super::parts::above_footer;
use crate::look::{Palette, bold, regular};
use crate::scene::Scene;
use crate::widgets::{self, Text, announce, reacting, strip};

const ROW_HEIGHT: f32 = 22.0;
/// For Black's wins, the draws and White's wins: the index in [`NextMove::results`], the fill and the ink.
const SHARES: [(usize, Color32, Color32); 3] = [
    (0, Color32::from_gray(0x22), Color32::WHITE),
    (2, Color32::from_gray(0x9A), Color32::BLACK),
    (1, Color32::from_gray(0xFA), Color32::BLACK),
];

pub fn show(ui: &mut Ui, scene: &Scene, game: &Gomoku, analysis: &Analysis) {
    let (Some((found, all_games)), language) = (analysis.exploration(), scene.language) else { return };
    let footer = above_footer(ui, "explorer", 17.0, |ui| {
        if all_games == 0 {
            return widgets::caption(ui, &tr!(language, "library-explorer-empty"));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        for next in &found.moves {
            if next_move(ui, scene, next).clicked()
                && let Some(point) = next.turn.point()
            {
                if analysis.is_in_mode() {
                    scene.send(StudyCommand::Close);
                }
                scene.pick(GomokuCommand::Place(point));
            }
        }
        ui.add_space(6.0);
        for (index, example) in found.examples.iter().enumerate() {
            let (title, score) = (game_title(&example.row, language), score_text(example.row.winner));
            let (rect, response) = row(ui, &format!("{title} {score}"));
            let score =
                Text::new(score, regular(13.0), Palette::of(ui).quiet).paint(ui, rect, Align2::RIGHT_CENTER);
            Text::new(&title, regular(13.0), Palette::of(ui).text).paint(
                ui,
                rect.with_max_x(score.left() - 6.0),
                Align2::LEFT_CENTER,
            );
            if response.clicked() {
                scene.pick(StudyCommand::ShowExample(index));
            }
        }
        ui.add_space(6.0);
        scene.button_row(ui, &search_actions(game, language), widgets::small_button);
    });
    let rule = game.board().variant().rule().explain(language);
    let (count, open) = (
        format!("{rule} · {}", tr!(language, "library-games", count = found.games)),
        library_action(language),
    );
    if widgets::caption_with_link(&mut widgets::part(ui, footer), &count, &open.label) {
        scene.pick(open.effect);
    }
}

fn row(ui: &mut Ui, name: &str) -> (Rect, Response) {
    let (rect, response) = strip(ui, ROW_HEIGHT, Sense::click());
    ui.painter().rect_filled(rect, 6, reacting(ui, &response, Color32::TRANSPARENT));
    announce(ui, &response, Role::Button, name, None);
    (rect.shrink2(vec2(4.0, 0.0)), response)
}

fn next_move(ui: &mut Ui, scene: &Scene, &NextMove { turn, games, results }: &NextMove) -> Response {
    let (palette, name, [black, white, draws]) =
        (Palette::of(ui), move_in_list(turn, scene.language), results);
    let words = tr!(
        scene.language,
        "library-next-move",
        point = &name,
        games = games,
        black = black,
        white = white,
        draws = draws
    );
    let (rect, response) = row(ui, &words);
    Text::new(&name, bold(14.0), palette.text).paint(ui, rect, Align2::LEFT_CENTER);
    let (left, right) = rect.split_left_right_at_x(rect.left() + 84.0);
    Text::new(&games.to_string(), regular(13.0), palette.quiet).paint(ui, left, Align2::RIGHT_CENTER);
    let bar = Rect::from_center_size(right.center() + vec2(4.0, 0.0), vec2(right.width() - 8.0, 16.0));
    let (mut from, decided) = (bar.left(), black + white + draws);
    for (index, fill, ink) in SHARES.into_iter().filter(|share| results[share.0] > 0) {
        let share = results[index] as f32 / decided as f32;
        let part = bar.with_min_x(from).with_max_x(from + share * bar.width());
        ui.painter().rect_filled(part, 0, fill);
        if part.width() > 32.0 {
            Text::new(&format!("{:.0}%", 100.0 * share), regular(11.0), ink).paint(
                ui,
                part,
                Align2::CENTER_CENTER,
            );
        }
        from = part.right();
    }
    ui.painter().rect_stroke(bar, 0, (1.0, palette.border), StrokeKind::Outside);
    response.on_hover_text(words)
}
