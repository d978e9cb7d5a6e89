//! What a game provides in order to be shown. The shell does the rest, the same way for every game.

use eframe::egui::{Key, Response, Ui};
use qiyuan_language::Language;
use qiyuan_session::Direction;

use crate::look::icons::Icon;
use crate::scene::Scene;
use crate::shell::Entry;
use crate::widgets::Banner;

pub trait View {
    /// Its picture on the rail.
    fn icon(&self) -> Icon;

    /// Its own part of the action table. Undo, redo, hint, pause and files are there already.
    fn actions(&self, scene: &Scene) -> Vec<Entry>;

    /// A plain key that no action has taken, while no field or menu has the keyboard.
    fn key(&mut self, scene: &Scene, press: Press);

    /// What [`View::key`] and the pointer do, for the help sheet: the keys, and their effect.
    fn controls(&self, language: Language) -> Vec<(String, String)>;

    /// Paints in `board.rect`, a square, and reads the pointer from `board` or [`Scene::presses`].
    fn board(&mut self, ui: &mut Ui, scene: &Scene, board: &Response);

    /// The column of cards.
    fn cards(&mut self, ui: &mut Ui, scene: &Scene);

    /// Under the cards: one row of buttons, then the primary button.
    fn buttons(&mut self, ui: &mut Ui, scene: &Scene);

    /// How the game ended, once it has.
    fn result(&self, scene: &Scene) -> Option<Banner>;
}

#[derive(Clone, Copy, Debug)]
pub struct Press {
    pub key: Key,
    /// Whether the key is being held down.
    pub repeat: bool,
}

impl Press {
    /// The way that an arrow key points.
    pub fn direction(self) -> Option<Direction> {
        match self.key {
            Key::ArrowUp => Some(Direction::Up),
            Key::ArrowDown => Some(Direction::Down),
            Key::ArrowLeft => Some(Direction::Left),
            Key::ArrowRight => Some(Direction::Right),
            _ => None,
        }
    }

    /// Space or Enter. Holding one down must not run past a result into the next game.
    pub fn confirms(self) -> bool {
        matches!(self.key, Key::Space | Key::Enter) && !self.repeat
    }
}
