use std::path::PathBuf;

use crate::games::GameCommand;
use crate::{GameKind, RecordId};

/// What a front end asks of a session. An [`Action`] and each game's own commands convert into one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Command {
    /// Acts on the active game.
    Act(Action),
    /// One game's own command, which also brings that game to the screen.
    Game(GameCommand),
    /// Brings a game to the screen.
    Switch(GameKind),
    Show(Screen),
    /// Closes the banners.
    Dismiss,
    /// Any game's file, recognised by its content. The game that it replaces stays in the records.
    Open(PathBuf),
    /// A position, a whole game, or the path of a file.
    Paste(String),
    /// To [`Session::save_target`](crate::Session::save_target).
    Save,
    /// The extension picks the format, and with none the usual one is added. A file of that name is replaced.
    SaveAs(PathBuf),
    ClearRecentFiles,
    /// Brings a finished or an unfinished game back to the screen.
    Reopen(RecordId),
    /// Deletes a game from the records.
    Forget(RecordId),
    /// Writes the finished games as CSV.
    ExportRecords(PathBuf),
    /// Lists only the games of the players whose names have these words in them.
    FilterCollection(String),
    /// Opens this row of the list, as it is filtered.
    OpenFromCollection(usize),
}

/// What a player can ask of any game, with one key or button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Another game with the last choices.
    NewGame,
    Undo,
    Redo,
    Hint,
    /// Pauses, or goes on after a pause.
    Pause,
    Resign,
}

impl From<Action> for Command {
    fn from(action: Action) -> Command {
        Command::Act(action)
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

/// A way to go, as seen on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Direction; 4] = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
}
