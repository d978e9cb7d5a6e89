use qiyuan_gomoku::Game;
use qiyuan_library::Query;
use qiyuan_play::*;

use crate::command::GomokuCommand;

#[derive(Clone, Debug)]
pub enum LibraryCommand {
    /// Shows the list, in place of the board.
    Open,
    Close,
    Search(Query),
    /// Lists the games that reached the position on the board.
    FindPosition,
    /// Lists those in which its stones stand anywhere.
    FindShape,
    /// The list has scrolled to this row.
    See(usize),
    /// Selects a row, or lets it go.
    Select(usize),
    SelectAll(bool),
    /// Analyses the game in this row.
    OpenGame(usize),
    /// Adds a file, or a folder with its subfolders.
    Add(FileId),
    /// Stops adding, or puts away the list of what was skipped.
    EndAdding,
    /// Gives the selected games a tag, or takes it from them.
    Tag(String, bool),
    Export(FileId),
    Delete,
    UndoDeletion,
    /// Adds the game on the board. If it came from the library, it takes the place of what is there.
    Keep,
    /// Adds a game that was typed in, and analyses it.
    NewGame(Box<Game>),
}

impl From<LibraryCommand> for Command {
    fn from(command: LibraryCommand) -> Command {
        GomokuCommand::Library(command).into()
    }
}
