//! What a front end asks of a session.

use std::any::Any;
use std::rc::Rc;

use qiyuan_host::FileId;
use qiyuan_language::{Explain, Language, Message, tr};
use qiyuan_text::Encoding;

use crate::notices::Tone;
use crate::settings::{Section, Settings};

/// Any command is safe at any time: one that makes no sense is ignored, or refused with a banner.
#[derive(Clone)]
pub enum Command {
    /// Acts on the game on screen.
    Common(CommonAction),
    /// A [`GameCommand`], which also brings its game to the screen.
    Game(Rc<dyn Any>),
    /// Brings the game with this name to the screen.
    Switch(&'static str),
    Show(Screen),
    ChangeSettings(Rc<dyn Fn(&mut Settings)>),
    /// `None` follows the system.
    SetLanguage(Option<Language>),
    /// Shows a banner.
    Tell(Tone, Message),
    /// Closes the banners.
    Dismiss,
    /// Any game's file, recognised by its content. The game that it replaces stays in the records.
    Open(FileId),
    /// Reads the file that was opened last again, in this encoding.
    OpenAgain(Option<&'static Encoding>),
    /// A position, a whole game, or the path of a file.
    Paste(String),
    /// To the game's own file.
    Save,
    /// The extension picks the format, and with none the usual one is added. A file of that name is replaced.
    SaveAs(FileId),
    /// The same for a format that leaves the encoding open.
    SaveEncoded(FileId, &'static Encoding),
    ClearRecentFiles,
    /// Brings the game with this id back from the records.
    Reopen(i64),
    /// Deletes a game from the records.
    Forget(i64),
    /// Writes the finished games as CSV.
    ExportRecords(FileId),
    /// Writes every game, the progress and the settings to one file, which [`Command::Open`] restores.
    BackUp(FileId),
    /// Lists only the games of the players whose names have these words in them.
    FilterCollection(String),
    /// Opens this row of the list, as it is filtered.
    OpenFromCollection(usize),
}

impl Command {
    pub fn settings(change: impl Fn(&mut Settings) + 'static) -> Command {
        Command::ChangeSettings(Rc::new(change))
    }

    /// Changes one game's section of the settings.
    pub fn section<S: Section>(change: impl Fn(&mut S) + 'static) -> Command {
        Command::settings(move |settings| settings.change(&change))
    }
}

/// Marks a game's own type of command, so that it converts into a [`Command`].
pub trait GameCommand: Clone + 'static {}

impl<C: GameCommand> From<C> for Command {
    fn from(command: C) -> Command {
        Command::Game(Rc::new(command))
    }
}

/// What a player can ask of any game, with the same key in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CommonAction {
    /// Another game with the last choices.
    NewGame,
    Undo,
    Redo,
    Hint,
    /// Pauses, or goes on after a pause.
    Pause,
}

impl Explain for CommonAction {
    fn explain(&self, language: Language) -> String {
        match self {
            CommonAction::NewGame => tr!(language, "ui-new"),
            CommonAction::Undo => tr!(language, "ui-undo"),
            CommonAction::Redo => tr!(language, "ui-redo"),
            CommonAction::Hint => tr!(language, "ui-hint"),
            CommonAction::Pause => tr!(language, "ui-pause"),
        }
    }
}

impl From<CommonAction> for Command {
    fn from(action: CommonAction) -> Command {
        Command::Common(action)
    }
}

/// What the front end shows. A game's clock runs, and its computer plays, only while it is on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Game,
    Records,
    Settings,
    /// The list of games in the file that was opened last.
    Collection,
}
