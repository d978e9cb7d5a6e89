//! What a game provides to be played in the terminal, and the list of games.

use qiyuan_session::{GameKind, Session};
use ratatui::layout::Rect;

use crate::canvas::Canvas;
use crate::gomoku::GomokuView;
use crate::input::{Intent, Key};
use crate::maze::MazeView;
use crate::panels::Form;
use crate::shortcuts::Shortcut;
use crate::tiles::TilesView;

/// A view keeps only what is about looks, such as how far it has scrolled. The game is the session's.
pub trait View {
    /// Draws the game in `area`, and marks what can be clicked.
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, session: &Session);

    /// The keys of play itself, such as the arrows. With `None` the shortcuts get the key.
    fn key(&mut self, key: Key, session: &Session) -> Option<Intent>;

    /// The game's own entries for the menu and the bar of keys.
    fn shortcuts(&self, session: &Session) -> Vec<Shortcut>;

    fn new_game_form(&self, session: &Session) -> Box<dyn Form>;
}

pub fn for_game(kind: GameKind) -> Option<Box<dyn View>> {
    match kind {
        GameKind::Gomoku => Some(Box::<GomokuView>::default()),
        GameKind::Tiles => Some(Box::<TilesView>::default()),
        GameKind::Maze => Some(Box::<MazeView>::default()),
        _ => None,
    }
}
