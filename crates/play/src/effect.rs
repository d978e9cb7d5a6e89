//! What an action or a field leads to.

use std::any::Any;
use std::rc::Rc;

use qiyuan_host::{FileId, Instant};
use qiyuan_language::Language;

use crate::action::FrontEnd;
use crate::command::Command;
use crate::form::Form;
use crate::settings::Settings;

/// A command for the session, or something that needs the front end first.
#[derive(Clone)]
pub enum Effect {
    Send(Command),
    ChooseFile(FileRequest),
    /// Puts the position on the clipboard.
    CopyPosition,
    CopyText(String),
    /// Passes this link on: to the system's list of ways to share, or else to the clipboard.
    Share(String),
    /// Opens the game's [options](crate::Controls::options).
    ShowOptions,
    ShowForm(Draft),
    /// Replaces the draft of the form that is open.
    Edit(Draft),
    ShowHelp(HelpPage),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpPage {
    HowToPlay,
    /// Every action with its keys.
    Keys,
}

impl<C: Into<Command>> From<C> for Effect {
    fn from(command: C) -> Effect {
        Effect::Send(command.into())
    }
}

/// What labels and forms depend on, beside the game.
#[derive(Clone, Copy)]
pub struct UiContext<'a> {
    pub language: Language,
    pub settings: &'a Settings,
    pub front_end: FrontEnd,
    pub in_browser: bool,
    pub now: Instant,
}

/// The choices made so far in a form. It is laid out anew for each frame, from the game as it is then.
#[derive(Clone)]
pub struct Draft(Rc<LayOut>);

type LayOut = dyn Fn(&dyn Any, UiContext) -> Option<Form<Effect>>;

impl Draft {
    /// `lay_out` captures the choices.
    pub fn new<G: 'static>(lay_out: impl Fn(&G, UiContext) -> Form<Effect> + 'static) -> Draft {
        Draft::for_screen(move |game, ui| Some(lay_out(game, ui)))
    }

    /// For a form that belongs to one screen of a game. It closes when `lay_out` gives `None`.
    pub fn for_screen<G: 'static>(
        lay_out: impl Fn(&G, UiContext) -> Option<Form<Effect>> + 'static,
    ) -> Draft {
        Draft(Rc::new(move |game, ui| lay_out(game.downcast_ref()?, ui)))
    }

    /// For a form that is about no game in particular.
    pub fn for_any_game(lay_out: impl Fn(UiContext) -> Form<Effect> + 'static) -> Draft {
        Draft(Rc::new(move |_, ui| Some(lay_out(ui))))
    }

    /// Whether it needs a game. A window shows such a form beside the board, and others over it.
    pub fn is_about_game(&self, ui: UiContext) -> bool {
        self.lay_out(&(), ui).is_none()
    }

    /// `None` if it is another game's, or another screen's.
    pub fn lay_out(&self, game: &dyn Any, ui: UiContext) -> Option<Form<Effect>> {
        self.0(game, ui)
    }
}

/// What to ask the player for, and what to do with the answer.
#[derive(Clone)]
pub struct FileRequest {
    pub title: String,
    pub wanted: FileWanted,
    /// The kinds of file that a dialog offers, each with its extensions.
    pub filters: Vec<(String, Vec<&'static str>)>,
    /// A sentence to show with a typed path, in place of the usual one.
    pub advice: Option<String>,
    pub then: Rc<dyn Fn(FileId) -> Effect>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileWanted {
    File,
    Folder,
    /// A file to write, with the name to suggest.
    NewFile(FileId),
}

impl FileRequest {
    pub fn new<E: Into<Effect>>(
        title: String,
        wanted: FileWanted,
        then: impl Fn(FileId) -> E + 'static,
    ) -> FileRequest {
        FileRequest {
            title,
            wanted,
            filters: Vec::new(),
            advice: None,
            then: Rc::new(move |file| then(file).into()),
        }
    }

    pub fn filter(mut self, name: String, extensions: &[&'static str]) -> FileRequest {
        self.filters.push((name, extensions.to_vec()));
        self
    }
}

impl From<FileRequest> for Effect {
    fn from(request: FileRequest) -> Effect {
        Effect::ChooseFile(request)
    }
}
