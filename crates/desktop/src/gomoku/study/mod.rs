//! The review, the analysis board and the puzzles. They take the place of play while they are open.

mod actions;
mod board;
mod cards;
mod graph;
mod puzzles;
mod tree;

use eframe::egui::{Align2, Color32, Rect, Response, Ui, vec2};
use qiyuan_gomoku::Point;
use qiyuan_language::{Explain, Language, tr};
use qiyuan_session::Action;
use qiyuan_session::gomoku::study::{Command, Verdict};
use qiyuan_session::gomoku::{Command as PlayCommand, Gomoku};

use super::GomokuView;
use crate::look::Palette;
use crate::look::icons::{self, Icon, Pen};
use crate::scene::Scene;
use crate::shell::Entry;
use crate::view::{Press, View};
use crate::widgets::{self, Banner};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Lines,
    Tree,
    Notes,
    Tools,
}

/// Gomoku as a whole: play, and study over it.
#[derive(Default)]
pub struct StudyView {
    pub(super) play: GomokuView,
    tab: Tab,
    /// The best line that the pointer is on in the list, which the board previews.
    previewed: Option<usize>,
    /// The point that the pointer or the cursor is on.
    aimed_at: Option<Point>,
    /// What the next label says.
    label: String,
    /// Whether the comment is to take the keyboard.
    starts_comment: bool,
    /// The move that the tree last scrolled to.
    followed: Option<usize>,
    /// How far the wheel has turned since the last step.
    wheel: f32,
}

fn studied<'a>(scene: &Scene<'a>) -> Option<&'a Gomoku> {
    scene.session.gomoku().filter(|game| game.is_studying())
}

impl View for StudyView {
    fn icon(&self) -> Icon {
        self.play.icon()
    }

    fn actions(&self, scene: &Scene) -> Vec<Entry> {
        let Some(game) = scene.session.gomoku() else { return Vec::new() };
        let own =
            if game.is_studying() { actions::studying(self, scene, game) } else { self.play.actions(scene) };
        own.into_iter().chain(actions::ways_in(scene, game)).collect()
    }

    fn key(&mut self, scene: &Scene, press: Press) {
        self.play.key(scene, press);
    }

    fn controls(&self, language: Language) -> Vec<(String, String)> {
        let mut controls = self.play.controls(language);
        let on_analysis_board = |effect| tr!(language, "coach-on-analysis-board", effect = effect);
        controls.extend([
            (tr!(language, "coach-key-wheel"), on_analysis_board(tr!(language, "coach-step"))),
            (tr!(language, "coach-key-right-click"), on_analysis_board(tr!(language, "coach-label"))),
        ]);
        controls
    }

    fn board(&mut self, ui: &mut Ui, scene: &Scene, response: &Response) {
        match studied(scene) {
            Some(game) => board::show(self, ui, scene, game, response),
            None => self.play.board(ui, scene, response),
        }
    }

    fn cards(&mut self, ui: &mut Ui, scene: &Scene) {
        let Some(game) = studied(scene) else { return self.play.cards(ui, scene) };
        way_out(ui, scene, game);
        if let Some(analysis) = game.analysis() {
            cards::show(self, ui, scene, game, analysis);
        } else if let Some(set) = game.puzzles() {
            puzzles::cards(ui, scene, game, set);
        }
    }

    fn buttons(&mut self, ui: &mut Ui, scene: &Scene) {
        let Some(game) = studied(scene) else { return self.play.buttons(ui, scene) };
        let primary = match (game.analysis(), game.puzzles()) {
            (Some(analysis), _) if analysis.brush().is_some() => {
                button_row(ui, scene, &[Command::ClearBoard, Command::Close]);
                Command::FinishSetUp
            }
            (_, Some(set)) => {
                if set.shows_solution() {
                    steps(ui, scene, game);
                } else {
                    widgets::row(ui, 3, |ui, index| match index {
                        0 => scene.action_button(ui, Action::Undo),
                        1 => scene.action_button(ui, Action::Hint),
                        _ => button(ui, scene, &Command::ShowSolution),
                    });
                }
                Command::NextPuzzle
            }
            _ => {
                steps(ui, scene, game);
                Command::PlayOn
            }
        };
        styled_button(ui, scene, &primary, widgets::primary_button);
    }

    fn result(&self, scene: &Scene) -> Option<Banner> {
        if studied(scene).is_some() { None } else { self.play.result(scene) }
    }
}

/// A button for a command, enabled when it would do something.
pub(super) fn button(ui: &mut Ui, scene: &Scene, command: &Command) {
    styled_button(ui, scene, command, widgets::button);
}

fn styled_button(ui: &mut Ui, scene: &Scene, command: &Command, style: fn(&mut Ui, &str) -> Response) {
    let enabled = scene.session.gomoku().is_some_and(|game| game.allows(command));
    if ui.add_enabled_ui(enabled, |ui| style(ui, &command.explain(scene.language))).inner.clicked() {
        scene.send(command.clone());
    }
}

fn button_row(ui: &mut Ui, scene: &Scene, commands: &[Command]) {
    widgets::row(ui, commands.len(), |ui, index| button(ui, scene, &commands[index]));
}

/// A link above the cards, level with the menus.
fn way_out(ui: &mut Ui, scene: &Scene, game: &Gomoku) {
    let above =
        Align2::RIGHT_BOTTOM.anchor_size(ui.max_rect().right_top() - vec2(7.0, 8.0), vec2(220.0, 26.0));
    if widgets::link(ui, above, &tr!(scene.language, "coach-back-to-game"), Palette::of(ui).accent).clicked()
    {
        if game.analysis().is_some_and(|analysis| analysis.is_aside()) {
            scene.send(Command::Close);
        }
        scene.send(Command::Close);
    }
}

fn steps(ui: &mut Ui, scene: &Scene, game: &Gomoku) {
    let (destinations, pictures) =
        (game.steps(scene.language), [to_first as Icon, icons::back, icons::forward, to_last]);
    widgets::row(ui, destinations.len(), |ui, index| {
        let (name, count) = &destinations[index];
        let response =
            ui.add_enabled_ui(count.is_some(), |ui| widgets::picture_button(ui, pictures[index], name));
        if let Some(count) = count.filter(|_| response.inner.clicked()) {
            scene.send(PlayCommand::GoTo(count));
        }
    });
}

fn to_first(pen: &Pen) {
    pen.line(&[(6.0, 5.0), (6.0, 19.0)]);
    pen.line(&[(18.0, 5.0), (11.0, 12.0), (18.0, 19.0)]);
}

fn to_last(pen: &Pen) {
    pen.line(&[(18.0, 5.0), (18.0, 19.0)]);
    pen.line(&[(6.0, 5.0), (13.0, 12.0), (6.0, 19.0)]);
}

/// From amber to red. It is never the only signal: a mark or a word goes with it.
fn verdict_color(ui: &Ui, verdict: Verdict) -> Color32 {
    match (verdict, ui.visuals().dark_mode) {
        (Verdict::Ok, _) => Palette::of(ui).text,
        (Verdict::Inaccuracy, true) => Color32::from_rgb(0xE3, 0xB0, 0x3C),
        (Verdict::Inaccuracy, false) => Color32::from_rgb(0x9C, 0x72, 0x08),
        (Verdict::Mistake, true) => Color32::from_rgb(0xEB, 0x8C, 0x3A),
        (Verdict::Mistake, false) => Color32::from_rgb(0xBF, 0x61, 0x12),
        (Verdict::Blunder, _) => Palette::of(ui).accent,
    }
}

/// Scrolls `contents` in the top of what is left of a card, and keeps `footer` points free below.
fn above_footer(ui: &mut Ui, name: &str, footer: f32, contents: impl FnOnce(&mut Ui)) -> Rect {
    let room = ui.available_rect_before_wrap();
    let (upper, lower) = room.split_top_bottom_at_y((room.bottom() - footer).max(room.top()));
    widgets::scrolling(&mut widgets::part(ui, upper), name, contents);
    lower
}
