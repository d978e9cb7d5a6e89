//! What a game provides in order to be shown. The shell does the rest, the same way for every game.

use std::any::Any;

use eframe::egui::{Response, Ui};
use qiyuan_play::{Action, Controls, Game, KeyCode, Language, Persist, tr};

use crate::forms::{FormView, Used};
use crate::look::icons::Icon;
use crate::request::Request;
use crate::scene::Scene;
use crate::widgets;

/// A view keeps only what is about looks, such as how far it has zoomed. The game is the session's.
pub trait View: Default + 'static {
    type Game: Game;

    /// Its picture on the rail.
    const ICON: Icon;

    /// Paints in `board.rect`, a square, and reads the pointer from `board` or [`Scene::presses`].
    fn board(&mut self, ui: &mut Ui, scene: &Scene, game: &Self::Game, board: &Response);

    /// The column beside the board.
    fn cards(&mut self, ui: &mut Ui, scene: &Scene, game: &Self::Game, options: &mut Options) {
        widgets::stat_card(ui, &game.figures(scene.ui()));
        widgets::filling_card(ui, |ui| options.show(ui, scene, game, None));
    }

    /// In a compact window the cards are in a sheet, and this is what stays in sight. It may be only 50 points high.
    fn summary(&mut self, ui: &mut Ui, scene: &Scene, game: &Self::Game) {
        widgets::stat_row(ui, &game.figures(scene.ui()), 64.0);
    }

    /// The name of that sheet, and of the button that opens it.
    fn cards_title(&self, _game: &Self::Game, language: Language) -> String {
        tr!(language, "window-cards")
    }

    /// A line above the board in a compact window, and above the cards in a wide one.
    fn top_line(&mut self, ui: &mut Ui, scene: &Scene, _game: &Self::Game) {
        scene.top_line(ui, &Self::Game::texts(scene.language).title);
    }

    /// Whether the game now shows a [`View::page`], in place of its board and its cards.
    fn has_page(&self, _game: &Self::Game) -> bool {
        false
    }

    fn page(&mut self, _ui: &mut Ui, _scene: &Scene, _game: &Self::Game) {}

    /// Actions that are about this view. The game's own are there already.
    fn actions(&self, _scene: &Scene, _game: &Self::Game) -> Vec<Action<Request>> {
        Vec::new()
    }

    /// A plain key that no action has taken, while no field or menu has the keyboard.
    fn key(&mut self, scene: &Scene, game: &Self::Game, press: Press) {
        press.send_to(game, scene);
    }

    /// Pictures to show on the first of the game's buttons, in place of their names.
    fn button_icons(&self, _game: &Self::Game) -> &'static [Icon] {
        &[]
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Press {
    pub code: KeyCode,
    /// Whether the key is being held down.
    pub repeat: bool,
}

impl Press {
    pub fn send_to(self, game: &dyn Controls, scene: &Scene) {
        // Holding Space down must not run past a result into the next game.
        if !(self.repeat && self.code.confirms()) {
            game.board_key(self.code, scene.ui()).into_iter().for_each(|command| scene.send(command));
        }
    }
}

/// The game's [options](Controls::options), for a view to put in one of its cards.
#[derive(Default)]
pub struct Options {
    /// The Options action toggles this, for a view that does not show them all the time.
    pub is_open: bool,
    form: FormView,
}

impl Options {
    /// `done` names a link that closes them.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        game: &dyn Controls,
        done: Option<String>,
    ) -> Option<Used> {
        let form = self.form.lay_out(scene, &game.options(scene.ui()))?;
        match done {
            Some(done) => self.is_open &= !widgets::caption_with_link(ui, &form.title, &done),
            None if form.title.is_empty() => {}
            None => widgets::caption(ui, &form.title),
        }
        widgets::scrolling(ui, "options", |ui| {
            ui.spacing_mut().item_spacing.y = if ui.clip_rect().height() < 260.0 { 4.0 } else { 8.0 };
            self.form.show(ui, scene, form)
        })
    }
}

/// Names one of the things that a [`View`] draws.
pub enum Part<'a> {
    Board(&'a Response),
    Cards(&'a mut Options),
    Summary,
    TopLine,
    Page,
}

/// A [`View`] of any game. While its game is being loaded, it does nothing.
pub trait AnyView: Any {
    /// Its game's.
    fn name(&self) -> &'static str;
    fn icon(&self) -> Icon;
    fn draw(&mut self, part: Part, ui: &mut Ui, scene: &Scene);
    fn shows_page(&self, scene: &Scene) -> bool;
    fn own_cards_title(&self, scene: &Scene) -> String;
    fn own_button_icons(&self, scene: &Scene) -> &'static [Icon];
    fn own_actions(&self, scene: &Scene) -> Vec<Action<Request>>;
    fn take_key(&mut self, scene: &Scene, press: Press);
}

impl<V: View> AnyView for V {
    fn name(&self) -> &'static str {
        V::Game::NAME
    }

    fn icon(&self) -> Icon {
        V::ICON
    }

    fn draw(&mut self, part: Part, ui: &mut Ui, scene: &Scene) {
        let Some(game) = scene.session.game() else { return };
        match part {
            Part::Board(response) => self.board(ui, scene, game, response),
            Part::Cards(options) => self.cards(ui, scene, game, options),
            Part::Summary => self.summary(ui, scene, game),
            Part::TopLine => self.top_line(ui, scene, game),
            Part::Page => self.page(ui, scene, game),
        }
    }

    fn shows_page(&self, scene: &Scene) -> bool {
        scene.session.game().is_some_and(|game| self.has_page(game))
    }

    fn own_cards_title(&self, scene: &Scene) -> String {
        scene.session.game().map(|game| self.cards_title(game, scene.language)).unwrap_or_default()
    }

    fn own_button_icons(&self, scene: &Scene) -> &'static [Icon] {
        scene.session.game().map_or(&[], |game| self.button_icons(game))
    }

    fn own_actions(&self, scene: &Scene) -> Vec<Action<Request>> {
        scene.session.game().map(|game| self.actions(scene, game)).unwrap_or_default()
    }

    fn take_key(&mut self, scene: &Scene, press: Press) {
        scene.session.game().into_iter().for_each(|game| self.key(scene, game, press));
    }
}
