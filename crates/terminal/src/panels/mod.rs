//! Everything that is not a game: dialogs, and the screens for records, settings and a collection.

mod collection;
mod form;
mod how_to_play;
mod line;
mod list;
mod menu;
mod path;
mod records;
mod settings;

use std::any::Any;

use qiyuan_session::{Screen, Session};
use ratatui::layout::Rect;

use crate::canvas::Canvas;
use crate::input::{Intent, Key};
use crate::shortcuts::Shortcut;

pub use form::{Edit, Field, Form, FormPanel, step};
pub use how_to_play::HowToPlay;
pub use menu::Menu;
pub use path::{PathPrompt, Purpose};

pub trait Panel: Any {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, session: &Session);

    fn key(&mut self, key: Key, session: &mut Session) -> Option<Intent>;

    /// For the bar of keys.
    fn shortcuts(&self, session: &Session) -> Vec<Shortcut>;

    /// A click on the row with this index.
    fn select(&mut self, index: usize);

    /// A click on the page with this index.
    fn turn_to(&mut self, _page: usize) {}

    fn paste(&mut self, _text: &str, _session: &mut Session) -> Option<Intent> {
        None
    }
}

/// `None` while a game is on screen.
pub fn for_screen(session: &Session) -> Option<Box<dyn Panel>> {
    match session.screen() {
        Screen::Game => None,
        Screen::Records => Some(Box::new(records::RecordsPanel::new(session.active()))),
        Screen::Settings => Some(Box::new(FormPanel::new(Box::new(settings::SettingsForm)))),
        Screen::Collection => Some(Box::new(collection::CollectionPanel::new(session))),
    }
}
