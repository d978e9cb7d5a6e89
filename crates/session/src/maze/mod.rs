//! Mazes: walking one, watching an algorithm at work on it, and editing a level.
//!
//! Send a [`Command`] or a shared [`Action`], then read [`MazeGame`].

mod course;
mod editor;
mod guide;
mod keep;
mod levels;
mod map;
mod print;
mod setup;
mod steering;
mod view;
mod walk;
mod watch;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use qiyuan_language::tr;
use qiyuan_maze::{Cell, Size};

use crate::context::Context;
use crate::job::{Job, Worker};
use crate::play::Play;
use crate::sheet::Sheet;
use crate::{Action, Cue, Direction, GameKind, Message, Tone};
use guide::Guide;
use map::{Map, Origin};
use walk::Walk;

pub use course::COURSE_LENGTH;
pub use editor::{Brush, EDITOR_SIDES, Editor};
pub use levels::Level;
pub use print::{MOST_PAGES, Print, captions};
pub use setup::{LOOPS, MAX_SIDE, SIDES, Setup, check_size, loops_text};
pub use view::Series;
pub use watch::{SPEEDS, Subject, Watch};

/// A random seed is below this, so that it is easy to read out and type.
pub const SEEDS: u64 = 1_000_000;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Command {
    /// Makes a maze, from this seed or a random one, and remembers the choices.
    New(Setup, Option<u64>),
    /// Plays a file, or the files in a folder.
    Open(PathBuf),
    Start(Level),
    /// Plays the first level of the course that is not done.
    Course,
    /// Plays this one of [`MazeGame::series`], from 0, if it is open.
    GoToLevel(usize),
    /// Walks; or moves the editor's cursor; or steps a film and changes its speed.
    Move(Direction),
    /// Walks between two directions, where cells are not square.
    Slant(Direction, Direction),
    /// The pointer is pressed on a cell, and then dragged to others: the player follows, or the editor paints.
    Press(Cell),
    Drag(Cell),
    /// Space or Enter: the next maze after the exit, pause in a film, paint in the editor.
    Confirm,
    Restart,
    /// Lights the shortest way from the player, or puts it out.
    Solve,
    Watch(Subject),
    /// An index into [`SPEEDS`].
    Speed(usize),
    /// Pauses the film at this frame.
    Seek(usize),
    /// Edits the maze on screen as a level, or an empty level if it cannot be one.
    Edit,
    /// Takes away all but the outer wall.
    ClearLevel,
    Resize(Size),
    Brush(Brush),
    /// From a film or the editor back to walking.
    Leave,
    Print(Print, PathBuf),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The next maze is being made or read.
    Making,
    Walking,
    /// The maze is hidden while the clock stands.
    Paused,
    Finished,
    Watching,
    Editing,
}

enum Mode {
    Walking,
    Paused,
    Watching(Box<Watch>),
    Editing(Editor),
}

pub struct MazeGame {
    sheet: Sheet,
    map: Map,
    walk: Walk,
    mode: Mode,
    guide: Guide,
    /// When the last move was made, and the cells that it passed.
    moved: Option<(Instant, Vec<Cell>)>,
    /// Whether the last key ran into a wall, so that holding it knocks only once.
    bumped: bool,
    making: Option<Job<Result<Option<Level>, Message>>>,
    /// Finds the shortest way again after an edit.
    measuring: Option<Job<Option<usize>>>,
    printing: Option<Job<Result<PathBuf, Message>>>,
    /// What the session knew at the last poll.
    fog: bool,
    course_done: usize,
}

impl MazeGame {
    fn new(map: Map) -> MazeGame {
        MazeGame {
            sheet: Sheet::default(),
            walk: Walk::new(&map.maze),
            map,
            mode: Mode::Walking,
            guide: Guide::default(),
            moved: None,
            bumped: false,
            making: None,
            measuring: None,
            printing: None,
            fog: false,
            course_done: 0,
        }
    }

    fn start(&mut self, level: Level, context: &mut Context) {
        *self = MazeGame { printing: self.printing.take(), ..MazeGame::new(level.map) };
        context.notices.clear_latest();
        level.warnings.into_iter().for_each(|warning| context.notices.add_warning(warning));
    }

    fn make(
        &mut self,
        context: &Context,
        work: impl FnOnce(&Worker) -> Result<Option<Level>, Message> + Send + 'static,
    ) {
        self.making = Some(context.spawn(work));
    }

    fn generate(&mut self, setup: Setup, seed: Option<u64>, context: &mut Context) {
        context.settings.maze = setup;
        let (recipe, seed) = (setup.recipe(), seed.unwrap_or_else(|| context.seed() % SEEDS));
        if !setup.is_quick() {
            self.make(context, move |worker| Ok(Map::generate(recipe, seed, &worker.stop).map(Level::from)));
        } else if let Some(map) = Map::generate(recipe, seed, &false.into()) {
            self.start(map.into(), context);
        }
    }

    fn go_to_level(&mut self, index: usize, context: &mut Context) {
        match self.map.origin.clone() {
            Origin::Course(_) if index <= self.course_done && index < COURSE_LENGTH => {
                self.start(course::level(index).into(), context);
            }
            Origin::Folder { files, index: current } if index < files.len() => {
                let step = if index < current { -1 } else { 1 };
                self.make(context, move |_| Level::in_folder(files, index, step).map(Some));
            }
            _ => {}
        }
    }

    fn next(&mut self, context: &mut Context) {
        match self.series().and_then(|series| series.next()) {
            Some(index) => self.go_to_level(index, context),
            None => self.generate(context.settings.maze, None, context),
        }
    }

    /// Walks through `cells` as one move. With none, the player has run into a wall.
    fn go(&mut self, cells: Vec<Cell>, context: &mut Context) {
        self.mode = Mode::Walking;
        if cells.is_empty() {
            if !std::mem::replace(&mut self.bumped, true) {
                context.cue(Cue::Bump);
            }
            return;
        }
        let passed = self.walk.go(&self.map.maze, &cells);
        self.note_move(passed, context);
    }

    fn note_move(&mut self, passed: Vec<Cell>, context: &mut Context) {
        self.guide.follow(&passed);
        (self.moved, self.bumped, self.mode) = (Some((context.now, passed)), false, Mode::Walking);
        self.sheet.changed();
        context.notices.clear_latest();
        if self.is_finished() {
            self.guide = Guide::default();
            context.cue(Cue::Win);
            if let Origin::Course(index) = self.map.origin {
                context.advance(course::PROGRESS, index as u32 + 1);
            }
        }
    }

    fn is_finished(&self) -> bool {
        self.map.maze.is_exit(self.walk.here())
    }

    /// Back to the start, with the clock at 0. A finished game keeps its record, and a new one begins.
    fn rewind(&mut self) {
        if self.walk.has_reached_exit(&self.map.maze) {
            self.sheet = Sheet { file: self.sheet.file.take(), edits: self.sheet.edits, ..Sheet::default() };
        }
        (self.walk, self.guide, self.moved) = (Walk::new(&self.map.maze), Guide::default(), None);
        (self.mode, self.sheet.elapsed) = (Mode::Walking, Duration::ZERO);
        self.sheet.touch();
    }

    fn apply_walking(&mut self, command: Command, context: &mut Context) {
        let (maze, runs) = (&self.map.maze, context.settings.maze.run_to_junction);
        match command {
            Command::Move(way) => self.go(steering::by_key(maze, &self.walk, &[way], runs), context),
            Command::Slant(one, other) => {
                self.go(steering::by_key(maze, &self.walk, &[one, other], runs), context)
            }
            Command::Press(cell) | Command::Drag(cell) => {
                match steering::by_pointer(maze, self.walk.here(), cell) {
                    Some(cells) if matches!(self.mode, Mode::Walking) => self.go(cells, context),
                    _ => self.mode = Mode::Walking,
                }
            }
            Command::Confirm => self.mode = Mode::Walking,
            Command::Solve => {
                self.guide.toggle_solution();
                (self.mode, self.sheet.hinted) = (Mode::Walking, true);
                self.sheet.touch();
            }
            _ => {}
        }
    }

    fn collect_answers(&mut self, context: &mut Context) {
        match context.answer(&mut self.making) {
            Some(Ok(Some(level))) => self.start(level, context),
            Some(Err(cause)) => context.tell(Tone::Error, cause),
            Some(Ok(None)) | None => {}
        }
        match context.answer(&mut self.printing) {
            Some(Ok(path)) => {
                let file = path.display().to_string();
                context.tell(
                    Tone::Info,
                    Message::new(move |language| tr!(language, "keep-saved", file = &file)),
                );
            }
            Some(Err(cause)) => context.tell(Tone::Error, cause),
            None => {}
        }
    }
}

impl Play for MazeGame {
    const KIND: GameKind = GameKind::Maze;
    type Command = Command;

    fn fresh(context: &mut Context) -> MazeGame {
        // Only until the maze that was asked for is ready.
        let mut game = MazeGame::new(course::level(0));
        game.generate(context.settings.maze, None, context);
        game
    }

    fn sheet_mut(&mut self) -> &mut Sheet {
        &mut self.sheet
    }

    fn apply(&mut self, command: Command, context: &mut Context) {
        match (command, self.phase()) {
            (Command::New(setup, seed), _) => self.generate(setup, seed, context),
            (Command::Open(path), _) => self.make(context, move |_| Level::open(&path).map(Some)),
            (Command::Start(level), _) => self.start(level, context),
            (Command::Course, _) => {
                let done = context.progress(course::PROGRESS) as usize;
                self.start(course::level(done.min(COURSE_LENGTH - 1)).into(), context);
            }
            (Command::GoToLevel(index), _) => self.go_to_level(index, context),
            (_, Phase::Making) => {}
            // The cell may be of the maze before this one.
            (Command::Press(cell) | Command::Drag(cell), _) if !self.map.maze.has(cell) => {}
            (Command::Print(print, path), _) => self.print(print, path, context),
            (command, Phase::Editing) => self.apply_editing(command, context),
            (Command::Edit, _) => self.begin_editing(context),
            (Command::Watch(subject), _) => self.begin_watching(subject, context),
            (command, Phase::Watching) => self.apply_watching(command, context),
            (Command::Restart, _) => {
                // The player has seen the maze, so the time does not count for the bests.
                let has_walked = self.walk.can_undo() || self.sheet.undone;
                self.rewind();
                self.sheet.undone = has_walked;
            }
            (Command::Confirm, Phase::Finished) => self.next(context),
            (_, Phase::Finished) => {}
            (command, Phase::Walking | Phase::Paused) => self.apply_walking(command, context),
        }
    }

    fn can(&self, action: Action) -> bool {
        match (action, self.phase(), &self.mode) {
            (Action::NewGame, ..) => true,
            (_, Phase::Making, _) => false,
            (Action::Undo, _, Mode::Editing(editor)) => editor.can_undo(),
            (Action::Redo, _, Mode::Editing(editor)) => editor.can_redo(),
            (Action::Undo, Phase::Walking | Phase::Finished, _) => self.walk.can_undo(),
            (Action::Redo, Phase::Walking, _) => self.walk.can_redo(),
            (Action::Hint, Phase::Walking, _) | (Action::Pause, Phase::Paused | Phase::Watching, _) => true,
            (Action::Pause, Phase::Walking, _) => self.running_clock().is_some(),
            _ => false,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match (action, &mut self.mode) {
            (Action::NewGame, _) => self.generate(context.settings.maze, None, context),
            (Action::Undo | Action::Redo, Mode::Editing(editor)) => {
                let level = editor.travel(action == Action::Undo, &self.map.maze);
                self.set_level(level, context);
            }
            (Action::Undo | Action::Redo, _) => {
                let passed = if action == Action::Undo { self.walk.undo() } else { self.walk.redo() };
                self.note_move(passed, context);
            }
            (Action::Hint, _) => self.guide.hint(if self.map.maze.is_level() { 12 } else { 8 }),
            (Action::Pause, Mode::Watching(watch)) => watch.toggle_pause(context.now),
            (Action::Pause, Mode::Paused) => self.mode = Mode::Walking,
            (Action::Pause, _) => self.mode = Mode::Paused,
            _ => {}
        }
    }

    fn poll(&mut self, context: &mut Context) {
        self.collect_answers(context);
        (self.fog, self.course_done) =
            (context.settings.maze.fog, context.progress(course::PROGRESS) as usize);
        self.guide.poll(&self.map.maze, self.walk.here(), context);
        if let Mode::Watching(watch) = &mut self.mode {
            watch.poll(context);
        }
        if let Some(shortest) = context.answer(&mut self.measuring) {
            self.map.shortest = shortest;
        }
    }

    fn next_wake(&self) -> Option<Instant> {
        self.watch()?.next_wake()
    }

    fn running_clock(&self) -> Option<Duration> {
        let has_begun = self.walk.can_undo() || self.walk.can_redo();
        (self.phase() == Phase::Walking && has_begun).then_some(self.sheet.elapsed)
    }
}
