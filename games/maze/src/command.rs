use qiyuan_maze::{Cell, Search, Size};
use qiyuan_play::*;

use crate::editor::Brush;
use crate::film_subject::Subject;
use crate::levels::Level;
use crate::outline::Outline;
use crate::print::Print;
use crate::setup::Setup;

#[derive(Clone, Debug)]
pub enum MazeCommand {
    /// Makes a maze, from this seed or a random one, and remembers the choices.
    New(Setup, Option<u64>),
    /// The same within an outline.
    NewWithin(Outline, Setup, Option<u64>),
    /// Makes a maze within the drawing in this file.
    NewFromDrawing(FileId),
    /// The next two presses place the start and the exit of a generated maze.
    PlaceEnds,
    /// Plays a file, or the files in a folder.
    Open(FileId),
    Start(Level),
    /// Plays the level of the course after the furthest that is done.
    Course,
    /// Plays this level of the course, from 0, if it is open.
    PlayCourse(usize),
    /// Shows the course as a map, until any other command.
    ShowMap,
    /// Plays this one of the series, from 0, if it is open.
    GoToLevel(usize),
    /// Walks; or moves the editor's cursor; or steps a film and changes its speed.
    Move(Direction),
    /// Walks between two directions, where cells are not square.
    Slant(Direction, Direction),
    /// The pointer is pressed on a cell, and then dragged to others: the player follows, or the editor paints.
    Press(Cell),
    Drag(Cell),
    /// Space or Enter: the stairs, the next maze after the exit, pause in a film, paint in the editor.
    Confirm,
    Restart,
    /// Lights the shortest way from the player, or puts it out.
    Solve,
    Watch(Subject),
    /// Shows a second search beside the one that is watched, or none.
    WatchBeside(Option<Search>),
    /// An index into [`SPEEDS`](crate::SPEEDS).
    Speed(usize),
    /// Pauses the film at this frame.
    Seek(usize),
    /// Edits the maze on screen as a level, or an empty level if it cannot be one.
    Edit,
    /// Takes away all but the outer wall.
    ClearLevel,
    Resize(Size),
    Brush(Brush),
    /// From a film, the editor, the preview or the map back to walking.
    Leave,
    /// Shows what would be printed.
    Preview(Print),
    Print(Print, FileId),
}

impl GameCommand for MazeCommand {}
