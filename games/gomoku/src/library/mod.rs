//! The player's library: its list, and what it knows of the position on the analysis board.

mod actions;
mod board;
mod command;
mod forms;
mod import;
mod jobs;
mod list;
mod lookup;
mod own_games;
mod score_sheet;
mod state;
mod text;

pub use actions::{keep_action, library_action, search_actions};
pub use command::LibraryCommand;
pub use import::{AddFiles, Added, Input};
pub use jobs::{ChangeGames, ExportGames, FetchRows, KeepGame, ListGames, ReadGame, games_as_sgf};
pub use list::GameList;
pub use lookup::{Found, LookUp};
pub use own_games::AddOwnGames;
pub use score_sheet::{Details, details_draft};
pub use state::LibraryState;
pub use text::{COLUMNS, cells, column_title, game_title, score_text};
