//! The review, the analysis board and the puzzles. They take the place of play while they are open.

mod board;
mod cards;
mod explorer;
mod graph;
mod lessons;
mod parts;
mod puzzles;
mod state;
mod summary;
mod tree;

use eframe::egui::{Ui, vec2};
use qiyuan_game_gomoku::{Analysis, Gomoku, StudyCommand, heading, rule_action, study_action};
use qiyuan_play::{Explain, tr};

use crate::look::Palette;
use crate::scene::Scene;
use crate::widgets;
pub use board::{paint, read_pointer};
pub use state::Study;
pub use summary::summary;

pub fn cards(view: &mut Study, ui: &mut Ui, scene: &Scene, game: &Gomoku) {
    if let Some(analysis) = game.analysis() {
        cards::show(view, ui, scene, game, analysis);
    } else if let Some(set) = game.puzzles() {
        if set.are_lessons() {
            lessons::cards(ui, scene, game, set)
        } else {
            puzzles::cards(ui, scene, game, set)
        }
    }
}

/// For a game under way, whose buttons have other work.
pub fn ways_to_learn(ui: &mut Ui, scene: &Scene, game: &Gomoku) {
    let mut room = ui.max_rect();
    for command in [StudyCommand::Puzzles, StudyCommand::Lessons] {
        let (action, color) = (study_action(game, command, scene.language), Palette::of(ui).quiet);
        let width = widgets::link_width(ui, &action.label);
        scene.button(&mut widgets::part(ui, room), action, |ui, label| widgets::link(ui, room, label, color));
        room.max.x -= width + 16.0;
    }
}

/// The way out, and the rule that the analysis follows.
pub fn links(ui: &mut Ui, scene: &Scene, game: &Gomoku) {
    let (language, palette) = (scene.language, Palette::of(ui));
    let above = ui.max_rect().shrink2(vec2(if scene.is_compact { 10.0 } else { 0.0 }, 0.0));
    let back = widgets::link(ui, above, &tr!(language, "coach-back-to-game"), palette.accent);
    if back.clicked() {
        if game.analysis().is_some_and(Analysis::is_in_mode) {
            scene.send(StudyCommand::Close);
        }
        scene.send(StudyCommand::Close);
    }
    if game.analysis().is_some() {
        let variant = game.board().variant();
        let beside = above.with_max_x(back.rect.left() - 12.0);
        let fits = |text: &String| widgets::link_width(ui, text) <= beside.right() - ui.max_rect().left();
        // Where neither fits, the menu still has it.
        if let Some(rule) =
            [heading(variant, language), variant.rule().explain(language)].into_iter().find(fits)
        {
            scene.button(&mut widgets::part(ui, beside), rule_action(game, language), |ui, name| {
                widgets::link(ui, beside, &rule, palette.quiet).on_hover_text(name)
            });
        }
    }
}
