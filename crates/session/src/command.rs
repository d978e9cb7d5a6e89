use crate::GameKind;
use crate::games::GameCommand;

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
