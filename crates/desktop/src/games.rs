//! The list of views: the one file in the window that names every game.

use qiyuan_session::GameKind;

use crate::gomoku::StudyView;
use crate::maze::MazeView;
use crate::tiles::TilesView;
use crate::view::View;

#[derive(Default)]
pub struct Views {
    pub tiles: TilesView,
    pub maze: MazeView,
    pub gomoku: StudyView,
}

impl Views {
    pub fn get(&mut self, kind: GameKind) -> Option<&mut dyn View> {
        match kind {
            GameKind::Gomoku => Some(&mut self.gomoku),
            GameKind::Tiles => Some(&mut self.tiles),
            GameKind::Maze => Some(&mut self.maze),
            _ => None,
        }
    }
}
