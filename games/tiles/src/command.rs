use qiyuan_pictures::Crop;
use qiyuan_play::*;
use qiyuan_tiles::{Board, Moves, Size};

use crate::faces::Face;
use crate::preferences::{Preferences, Switch};
use crate::replay::ReplayCommand;

#[derive(Clone, Debug)]
pub enum TilesCommand {
    /// A new board. What is not given is the size in play, and any seed. With a seed it sets no record.
    Shuffle {
        size: Option<Size>,
        seed: Option<u64>,
    },
    /// A given board, with moves to play on it.
    Start(Board, Moves),
    /// The same board again, from the start.
    Restart,
    Arrow(Direction),
    /// Slides the tile in this cell, and all between it and the gap.
    Push(usize),
    /// The pointer has come to this cell, or left the board. Once it has been in the gap, it leads the gap.
    Hover(Option<usize>),
    /// Goes on after a pause, follows the hint, or shuffles a solved board.
    Confirm,
    /// Plays the solution, or stops playing it.
    Solve,
    /// Plays these moves.
    Replay(Moves),
    Show(Face),
    NextFace,
    Flip(Switch),
    /// Another depth or event also shuffles.
    Prefer(Preferences),
    /// Shows the whole photo, to choose the part that goes on the tiles.
    BeginCropping,
    Crop(Crop),
    /// Replays the solve on the board, or the one with this index in the session's list.
    BeginReplay(Option<usize>),
    InReplay(ReplayCommand),
    /// From cropping or a replay, back to the board.
    Close,
    NewSession,
    /// Writes a PDF to cut out.
    Print(FileId),
}

impl GameCommand for TilesCommand {}
