//! The list of games: the one file that names them all.

use qiyuan_language::{Explain, Language, tr};
use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::gomoku::{self, Gomoku};
use crate::keeping::Handler;
use crate::maze::{self, MazeGame};
use crate::table::{AnyTable, Table};
use crate::tiles::{self, Tiles};
use crate::{Command, Session};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum GameKind {
    #[default]
    Gomoku,
    Tiles,
    Maze,
}

impl GameKind {
    pub const ALL: &[GameKind] = &[GameKind::Gomoku, GameKind::Tiles, GameKind::Maze];

    /// As JSON and stored data spell it.
    pub const fn name(self) -> &'static str {
        match self {
            GameKind::Gomoku => "gomoku",
            GameKind::Tiles => "tiles",
            GameKind::Maze => "maze",
        }
    }

    /// The rules and a first tip, a paragraph a line.
    pub fn how_to_play(self, language: Language) -> String {
        tr!(language, "how-to-play-text", game = self.name())
    }

    pub(crate) fn handler(self) -> Handler {
        match self {
            GameKind::Gomoku => Handler::of::<Gomoku>(),
            GameKind::Tiles => Handler::of::<Tiles>(),
            GameKind::Maze => Handler::of::<MazeGame>(),
        }
    }

    pub(crate) fn named(name: &str) -> Option<GameKind> {
        GameKind::ALL.iter().copied().find(|kind| kind.name() == name)
    }
}

impl Explain for GameKind {
    fn explain(&self, language: Language) -> String {
        match self {
            GameKind::Gomoku => tr!(language, "game-gomoku"),
            GameKind::Tiles => tr!(language, "game-tiles"),
            GameKind::Maze => tr!(language, "game-maze"),
        }
    }
}

#[derive(Clone, Debug)]
pub enum GameCommand {
    Gomoku(gomoku::Command),
    Tiles(tiles::Command),
    Maze(maze::Command),
}

impl From<gomoku::Command> for Command {
    fn from(command: gomoku::Command) -> Command {
        Command::Game(GameCommand::Gomoku(command))
    }
}

impl From<tiles::Command> for Command {
    fn from(command: tiles::Command) -> Command {
        Command::Game(GameCommand::Tiles(command))
    }
}

impl From<maze::Command> for Command {
    fn from(command: maze::Command) -> Command {
        Command::Game(GameCommand::Maze(command))
    }
}

impl From<gomoku::study::Command> for Command {
    fn from(command: gomoku::study::Command) -> Command {
        gomoku::Command::Study(command).into()
    }
}

#[derive(Default)]
pub(crate) struct Tables {
    gomoku: Table<Gomoku>,
    tiles: Table<Tiles>,
    maze: Table<MazeGame>,
}

impl Tables {
    pub fn get(&self, kind: GameKind) -> &dyn AnyTable {
        match kind {
            GameKind::Gomoku => &self.gomoku,
            GameKind::Tiles => &self.tiles,
            GameKind::Maze => &self.maze,
        }
    }

    pub fn get_mut(&mut self, kind: GameKind) -> &mut dyn AnyTable {
        match kind {
            GameKind::Gomoku => &mut self.gomoku,
            GameKind::Tiles => &mut self.tiles,
            GameKind::Maze => &mut self.maze,
        }
    }

    /// Hands a command to its game, and says which game that was.
    pub fn apply(&mut self, command: GameCommand, context: &mut Context) -> GameKind {
        match command {
            GameCommand::Gomoku(command) => self.gomoku.apply(command, context),
            GameCommand::Tiles(command) => self.tiles.apply(command, context),
            GameCommand::Maze(command) => self.maze.apply(command, context),
        }
    }
}

/// Each game is `None` until it has been shown, and for the moment that a large saved game takes to load.
impl Session {
    pub fn gomoku(&self) -> Option<&Gomoku> {
        self.tables.gomoku.game()
    }

    pub fn tiles(&self) -> Option<&Tiles> {
        self.tables.tiles.game()
    }

    pub fn maze(&self) -> Option<&MazeGame> {
        self.tables.maze.game()
    }
}
