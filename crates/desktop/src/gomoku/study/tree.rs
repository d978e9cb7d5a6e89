//! The tree of variations, seen from one line: a row for each of its moves, with every branch that the tree
//! has there. It costs the same for a library of a million moves as for one game.

use eframe::egui::{Align2, Color32, Rect, Role, Sense, Ui, vec2};
use qiyuan_game_gomoku::{Analysis, Board, Branch, Gomoku, StudyCommand, move_in_list};
use qiyuan_gomoku::Color;
use qiyuan_play::{Explain, tr};

use super::parts::{above_footer, verdict_color};
use crate::look::{Palette, bold, regular, target};
use crate::scene::Scene;
use crate::widgets::{self, Text, announce, reacting, strip};

const BRANCH_HEIGHT: f32 = 22.0;
const NUMBER_WIDTH: f32 = 40.0;
const BRANCH_WIDTH: f32 = 54.0;

pub fn show(ui: &mut Ui, scene: &Scene, game: &Gomoku, analysis: &Analysis, followed: &mut Option<usize>) {
    let board = analysis.tree_board();
    if board.moves().is_empty() {
        return widgets::caption(ui, &tr!(scene.language, "coach-no-moves"));
    }
    let follows = followed.replace(board.shown()) != Some(board.shown());
    let mut footer = above_footer(ui, "tree", 17.0, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for index in 0..board.moves().len() {
            let row = row(ui, scene, board, index, &analysis.branches(index));
            transpositions(ui, scene, analysis, index + 1);
            if follows && index + 1 == board.shown().max(1) {
                // With the branches that go on from here.
                ui.scroll_to_rect(row.with_max_y(row.bottom() + target(ui, BRANCH_HEIGHT)), None);
            }
        }
    })
    .translate(vec2(0.0, 3.0));
    for command in [StudyCommand::Prune, StudyCommand::Promote] {
        let ui = &mut widgets::part(ui, footer);
        if !game.allows(&command) {
            ui.disable();
        }
        let link = widgets::link(ui, footer, &command.explain(scene.language), Palette::of(ui).accent);
        footer.max.x = link.rect.left() - 8.0;
        if link.clicked() {
            scene.send(command);
        }
    }
}

/// A link to each other line that reaches the position after so many moves.
fn transpositions(ui: &mut Ui, scene: &Scene, analysis: &Analysis, count: usize) {
    for (index, line) in analysis.transpositions(count).enumerate() {
        let (rect, response) = strip(ui, BRANCH_HEIGHT, Sense::click());
        let (rect, command) =
            (rect.with_min_x(rect.left() + NUMBER_WIDTH), StudyCommand::FollowTransposition(count, index));
        // The lines part where their moves first differ.
        let shared =
            line.iter().zip(analysis.tree_board().moves()).take_while(|(one, other)| one == other).count();
        let rest: Vec<String> =
            line[shared..].iter().map(|&turn| move_in_list(turn, scene.language)).collect();
        let text = format!("= {}. {}", shared + 1, rest.join(" "));
        ui.painter().rect_filled(rect, 6, reacting(ui, &response, Color32::TRANSPARENT));
        Text::new(&text, regular(13.0), Palette::of(ui).accent).paint(
            ui,
            rect.shrink2(vec2(8.0, 0.0)),
            Align2::LEFT_CENTER,
        );
        let name = format!("{} {text}", command.explain(scene.language));
        announce(ui, &response, Role::Link, &name, None);
        if response.on_hover_text(name).clicked() {
            scene.pick(command);
        }
    }
}

fn row(ui: &mut Ui, scene: &Scene, board: &Board, index: usize, branches: &[Branch]) -> Rect {
    let (palette, height) = (Palette::of(ui), target(ui, BRANCH_HEIGHT) + 2.0);
    let across = (((ui.available_width() - NUMBER_WIDTH) / BRANCH_WIDTH) as usize).max(1);
    let (row, _) = strip(ui, branches.len().div_ceil(across) as f32 * height, Sense::hover());
    if !ui.is_rect_visible(row.expand(height)) {
        return row;
    }
    let (number, head) = (index + 1, Rect::from_min_size(row.min, vec2(NUMBER_WIDTH - 18.0, height)));
    Text::new(&number.to_string(), regular(12.0), palette.quiet).paint(ui, head, Align2::RIGHT_CENTER);
    let stone = if board.mover(index) == Color::Black { Color32::BLACK } else { Color32::WHITE };
    ui.painter().circle(head.right_center() + vec2(9.0, 0.0), 4.0, stone, (1.0, palette.quiet));
    for (place, branch) in branches.iter().enumerate() {
        let offset =
            vec2(NUMBER_WIDTH + (place % across) as f32 * BRANCH_WIDTH, (place / across) as f32 * height);
        let rect = Rect::from_min_size(row.min + offset, vec2(BRANCH_WIDTH, height)).shrink(1.0);
        if !ui.is_rect_visible(rect.expand(height)) {
            continue;
        }
        let response = ui.interact(rect, ui.scope_id().with((index, place)), Sense::click());
        let is_on_line = board.moves()[index] == branch.turn;
        let is_current = is_on_line && number == board.shown();
        let fill = match (is_current, is_on_line) {
            (true, _) => palette.tint,
            (false, true) => reacting(ui, &response, palette.field),
            (false, false) => reacting(ui, &response, Color32::TRANSPARENT),
        };
        ui.painter().rect_filled(rect, 6, fill);
        let command = StudyCommand::Branch(index, branch.turn);
        let name = command.explain(scene.language) + branch.verdict.mark();
        let ink = if is_on_line { verdict_color(ui, branch.verdict) } else { palette.quiet };
        Text::new(&name, if is_current { bold(14.0) } else { regular(14.0) }, ink).paint(
            ui,
            rect,
            Align2::CENTER_CENTER,
        );
        if branch.has_comment {
            ui.painter().circle_filled(rect.right_top() + vec2(-4.0, 4.0), 2.0, palette.good);
        }
        announce(ui, &response, Role::Button, &format!("{number}. {name}"), Some(is_current));
        if response.clicked() {
            scene.pick(command);
        }
    }
    row
}
