//! The sliding puzzle in the window.

mod cards;
mod motion;
mod paint;
mod pointer;

use eframe::egui::{Key, Modifiers, Response, Role, Ui, WidgetInfo};
use qiyuan_language::{Explain, Language, tr};
use qiyuan_session::Action;
use qiyuan_session::tiles::{Command, Phase, QUICK_SIDES, Switch, Tiles, size_text};
use qiyuan_tiles::Size;

use crate::look::icons::{Icon, Pen};
use crate::scene::{Request, Scene};
use crate::shell::{Entry, Menu, action_label};
use crate::view::{Press, View};
use crate::widgets::{self, Banner, Tone};
use cards::Card;
use motion::Motion;
pub use paint::Geometry;
use paint::Textures;
use pointer::Pointer;

#[derive(Default)]
pub struct TilesView {
    card: Card,
    /// The seed as it is being typed.
    seed: String,
    motion: Motion,
    pointer: Pointer,
    textures: Textures,
}

fn icon(pen: &Pen) {
    for (left, top) in [(1.0, 1.0), (13.0, 1.0), (1.0, 13.0)] {
        pen.block((left, top), (left + 10.0, top + 10.0));
    }
}

fn shuffle(size: Option<Size>) -> Command {
    Command::Shuffle { size, seed: None }
}

impl View for TilesView {
    fn icon(&self) -> Icon {
        icon
    }

    fn actions(&self, scene: &Scene) -> Vec<Entry> {
        let (Some(game), language) = (scene.session.tiles(), scene.language) else { return Vec::new() };
        let order = |label, command: Command| Menu::Game.entry(label, Request::command(command));
        let copy = |label, text: String| {
            let (context, has_text) = (scene.context.clone(), !text.is_empty());
            Menu::Edit
                .entry(label, Request::Session(Box::new(move |_, _| context.copy_text(text))))
                .enabled(has_text)
        };
        let options = Request::Views(|views| views.tiles.card.toggle(Card::Options));
        let mut entries = vec![
            order(game.solve_label(language), Command::Solve).key(Key::S).enabled(game.can_solve()),
            order(tr!(language, "sliding-restart"), Command::Restart).key(Key::R).enabled(game.can_restart()),
            Menu::Game
                .entry(tr!(language, "sliding-options"), options)
                .key(Key::O)
                .checked(self.card == Card::Options),
            copy(tr!(language, "sliding-copy-scramble"), game.start().to_string()).key(Key::C).group(),
            copy(tr!(language, "sliding-copy-moves"), game.moves().to_string())
                .shortcut(Modifiers::SHIFT, Key::C),
            Menu::View
                .entry(tr!(language, "sliding-next-picture"), Request::command(Command::NextFace))
                .key(Key::I)
                .group(),
            Menu::View
                .entry(tr!(language, "sliding-own-picture"), cards::choose_photo(language))
                .shortcut(Modifiers::SHIFT, Key::I),
        ];
        for (side, key) in QUICK_SIDES.into_iter().zip([Key::Num3, Key::Num4, Key::Num5]) {
            let size = Size::new(side, side).unwrap_or_default();
            let entry =
                order(tr!(language, "sliding-shuffle-size", size = size_text(size)), shuffle(Some(size)));
            entries.push(Entry { starts_group: side == QUICK_SIDES[0], ..entry.key(key) });
        }
        for (switch, key) in Switch::ALL.into_iter().zip([Key::N, Key::L, Key::A, Key::V]) {
            let entry = Menu::View.entry(switch.explain(language), Request::command(Command::Flip(switch)));
            entries.push(entry.key(key).checked(scene.session.settings().tiles.is_on(switch)));
        }
        entries
    }

    fn key(&mut self, scene: &Scene, press: Press) {
        if let Some(direction) = press.direction() {
            scene.send(Command::Arrow(direction));
        } else if press.confirms() {
            scene.send(Command::Confirm);
        }
    }

    fn controls(&self, language: Language) -> Vec<(String, String)> {
        vec![
            (tr!(language, "sliding-key-click"), tr!(language, "sliding-key-click-effect")),
            (tr!(language, "window-key-arrows"), tr!(language, "sliding-key-arrows-effect")),
            (tr!(language, "window-key-confirm"), tr!(language, "sliding-key-confirm-effect")),
        ]
    }

    fn board(&mut self, ui: &mut Ui, scene: &Scene, response: &Response) {
        let Some(game) = scene.session.tiles() else { return };
        let geometry = Geometry::new(response.rect, game.board().size());
        self.motion.follow(scene, game);
        self.pointer.read(scene, response, geometry, game);
        if let Some(drag) = self.pointer.drag() {
            self.motion.hold(game, drag);
        }
        let texture =
            game.picture().map(|picture| self.textures.of(scene.context, picture, game.board().size()));
        paint::board(ui, scene, game, geometry, texture, &self.motion.places(scene));
        describe(response, scene.language, game);
    }

    fn cards(&mut self, ui: &mut Ui, scene: &Scene) {
        if let Some(game) = scene.session.tiles() {
            self.show_cards(ui, scene, game);
        }
    }

    fn buttons(&mut self, ui: &mut Ui, scene: &Scene) {
        let Some(game) = scene.session.tiles() else { return };
        widgets::row(ui, 4, |ui, index| match [Action::Undo, Action::Redo, Action::Hint].get(index) {
            Some(&action) => scene.action_button(ui, action),
            None => {
                let label = game.solve_label(scene.language);
                cards::order_button(ui, scene, &label, game.can_solve(), Command::Solve);
            }
        });
        if widgets::primary_button(ui, &action_label(Action::NewGame, scene)).clicked() {
            scene.send(Action::NewGame);
        }
    }

    fn result(&self, scene: &Scene) -> Option<Banner> {
        let text = scene.session.tiles()?.result(scene.language)?;
        Some(Banner::new(Tone::Good, text.headline, text.detail))
    }
}

/// Tells a screen reader the rows of the board, and what is going on.
fn describe(board: &Response, language: Language, game: &Tiles) {
    board.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!(language, "sliding-board")));
    board.ctx.accesskit_node_builder(board.id, |node| {
        let rows = if game.phase() == Phase::Paused { String::new() } else { game.board().to_string() };
        node.set_value(format!("{}\n{}", game.status(language), rows.replace('/', "\n")));
    });
}
