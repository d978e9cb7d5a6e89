//! What a part of the window can ask for. It waits until the drawing is done, so that one frame shows one state.

use std::any::Any;
use std::rc::Rc;

use eframe::egui::ViewportCommand;
use qiyuan_play::{Effect, FileRequest};

#[derive(Clone)]
pub enum Request {
    Effect(Effect),
    /// Changes what only the view on screen knows.
    View(Rc<ChangeView>),
    /// Asks for a typed path even where there is a dialog.
    TypePath(FileRequest),
    /// Closes the options, and the form that [`Effect::ShowForm`] opened.
    CloseForm,
    /// Closes the sheet that has the cards in a compact window.
    CloseCards,
    ShowAbout,
    Viewport(ViewportCommand),
    Zoom(f32),
}

type ChangeView = dyn Fn(&mut dyn Any);

impl Request {
    pub fn view<V: 'static>(change: fn(&mut V)) -> Request {
        Request::View(Rc::new(move |view| view.downcast_mut().map_or((), change)))
    }
}

impl<E: Into<Effect>> From<E> for Request {
    fn from(effect: E) -> Request {
        Request::Effect(effect.into())
    }
}
