//! The sliding picture puzzle.

mod advice;
mod faces;
mod keep;
mod playback;
mod preferences;
mod reading;
mod view;

use std::time::{Duration, Instant};

use qiyuan_tiles::{Board, Direction as Way, Moves, Size};

use crate::context::Context;
use crate::play::Play;
use crate::sheet::Sheet;
use crate::{Action, Cue, Direction, GameKind};
use advice::Advisor;
use faces::Faces;
pub use faces::{Face, Photo, row_colour};
use playback::Playback;
pub use preferences::{Preferences, Switch};
pub use qiyuan_pictures::{EXTENSIONS as PICTURE_EXTENSIONS, Picture};
pub use view::{aspect, size_text};

/// The square boards that are one click away.
pub const QUICK_SIDES: [usize; 3] = [3, 4, 5];

#[derive(Clone, Debug)]
pub enum Command {
    /// A new board. What is not given is the size in play, and any seed.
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
    UsePhoto(Photo),
    Flip(Switch),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The clock starts with the next move.
    Ready,
    Playing,
    /// The tiles are hidden, so that nobody plans with the clock stopped.
    Paused,
    /// Moves play by themselves.
    Showing,
    /// The board is locked.
    Solved,
}

/// What one click does, and one undo takes back.
#[derive(Clone, Copy, Debug)]
struct Push {
    way: Way,
    tiles: usize,
}

pub struct Tiles {
    start: Board,
    /// `None` for a board that was given, which sets no records.
    seed: Option<u64>,
    board: Board,
    /// The first `done` are on the board, and the rest can be redone.
    pushes: Vec<Push>,
    done: usize,
    phase: Phase,
    /// When the last push was made, if that was on screen.
    moved_at: Option<Instant>,
    /// The moves that were left at best before that.
    left_before: Option<usize>,
    wants_hint: bool,
    /// Whether the pointer has been in the gap since it came onto the board.
    leads_gap: bool,
    playback: Playback,
    advisor: Advisor,
    faces: Faces,
    sheet: Sheet,
}

impl Tiles {
    fn new(start: Board, seed: Option<u64>, faces: Faces, advisor: Advisor) -> Tiles {
        Tiles {
            board: start.clone(),
            start,
            seed,
            pushes: Vec::new(),
            done: 0,
            phase: Phase::Ready,
            moved_at: None,
            left_before: None,
            wants_hint: false,
            leads_gap: false,
            playback: Playback::default(),
            advisor,
            faces,
            sheet: Sheet::default(),
        }
    }

    /// Another game, with the same picture.
    fn begin(&mut self, start: Board, seed: Option<u64>, context: &mut Context) {
        context.notices.clear_latest();
        let advisor = std::mem::take(&mut self.advisor).for_another_game();
        *self = Tiles::new(start, seed, std::mem::take(&mut self.faces), advisor);
    }

    fn shuffle(&mut self, size: Option<Size>, seed: Option<u64>, context: &mut Context) {
        let seed = seed.unwrap_or_else(|| short_seed(context));
        self.begin(Board::shuffled(size.unwrap_or(self.board.size()), seed), Some(seed), context);
    }

    /// A second try at a board counts as an undo, so it sets no records.
    fn restart(&mut self, context: &mut Context) {
        let old = match self.phase {
            Phase::Solved => Sheet { hinted: self.sheet.hinted, ..Sheet::default() },
            _ => self.sheet.clone(),
        };
        self.begin(self.start.clone(), self.seed, context);
        self.sheet = Sheet { elapsed: Duration::ZERO, undone: true, ..old };
        self.sheet.touch();
    }

    /// The player asks for a push, which is `None` where no tile can go.
    fn try_push(&mut self, push: Option<(Way, usize)>, context: &mut Context) {
        match (self.phase, push) {
            (Phase::Solved, _) => {}
            (Phase::Paused, _) => self.phase = Phase::Playing,
            (Phase::Showing, _) => self.stop_showing(),
            (_, Some((way, tiles))) => self.push(Push { way, tiles }, context),
            (_, None) => context.cue(Cue::Bump),
        }
    }

    fn push(&mut self, push: Push, context: &mut Context) {
        self.pushes.truncate(self.done);
        self.pushes.push(push);
        self.done += 1;
        self.slide(push, context);
    }

    /// Moves the tiles, whatever that does to the history.
    fn slide(&mut self, push: Push, context: &mut Context) {
        self.sheet.hinted |= self.shows_moves_left(context);
        self.left_before = self.moves_left().or(self.left_before);
        for _ in 0..push.tiles {
            self.board.slide(push.way);
            self.advisor.follow(push.way);
        }
        self.phase = match self.phase {
            _ if self.board.is_solved() => Phase::Solved,
            Phase::Showing => Phase::Showing,
            _ => Phase::Playing,
        };
        (self.moved_at, self.wants_hint) = (Some(context.now), false);
        self.sheet.changed();
        context.notices.clear_latest();
        context.cue(if self.phase == Phase::Solved { Cue::Win } else { Cue::Slide });
    }

    fn shows_moves_left(&self, context: &Context) -> bool {
        context.settings.tiles.moves_left && self.board.size().is_small()
    }

    fn hover(&mut self, cell: Option<usize>, context: &mut Context) {
        let cell = cell.filter(|_| context.settings.tiles.hover && self.takes_moves());
        self.leads_gap = cell.is_some_and(|cell| self.leads_gap || cell == self.board.gap());
        if let Some((way, tiles)) =
            cell.and_then(|cell| self.board.push_from(cell)).filter(|_| self.leads_gap)
        {
            self.push(Push { way, tiles }, context);
        }
    }

    fn arrow(&self, direction: Direction, preferences: Preferences) -> Option<(Way, usize)> {
        let way = match direction {
            Direction::Up => Way::Up,
            Direction::Down => Way::Down,
            Direction::Left => Way::Left,
            Direction::Right => Way::Right,
        };
        let way = if preferences.reverse_arrows { way.opposite() } else { way };
        self.board.size().source(self.board.gap(), way).map(|_| (way, 1))
    }
}

/// Short enough to tell a friend.
fn short_seed(context: &mut Context) -> u64 {
    context.seed() >> 32
}

impl Play for Tiles {
    const KIND: GameKind = GameKind::Tiles;
    type Command = Command;

    fn fresh(context: &mut Context) -> Tiles {
        let seed = short_seed(context);
        Tiles::new(Board::shuffled(Size::default(), seed), Some(seed), Faces::default(), Advisor::default())
    }

    fn sheet_mut(&mut self) -> &mut Sheet {
        &mut self.sheet
    }

    fn apply(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Shuffle { size, seed } => self.shuffle(size, seed, context),
            Command::Start(board, moves) => self.start_given(board, &moves, context),
            Command::Restart if self.can_restart() => self.restart(context),
            Command::Arrow(direction) => {
                self.try_push(self.arrow(direction, context.settings.tiles), context)
            }
            Command::Push(cell) => self.try_push(self.board.push_from(cell), context),
            Command::Hover(cell) => self.hover(cell, context),
            Command::Confirm if self.phase == Phase::Solved => self.shuffle(None, None, context),
            Command::Confirm if !self.takes_moves() || self.hint().is_some() => {
                self.try_push(self.hint().map(|(_, way)| (way, 1)), context);
            }
            Command::Solve if self.phase == Phase::Showing => self.stop_showing(),
            Command::Solve if self.phase != Phase::Solved => self.show(Playback::default()),
            Command::Replay(moves) => self.replay(&moves, context),
            Command::Show(face) => {
                self.faces.choose(face);
                self.sheet.touch();
            }
            Command::NextFace => {
                let faces = self.faces.choices();
                let next = faces.iter().skip_while(|&&face| face != self.faces.face).nth(1);
                self.apply(Command::Show(*next.unwrap_or(&faces[0])), context);
            }
            Command::Flip(switch) => *context.settings.tiles.value(switch) ^= true,
            Command::UsePhoto(photo) => {
                self.faces.use_photo(photo);
                self.sheet.touch();
            }
            Command::Restart | Command::Confirm | Command::Solve => {}
        }
    }

    fn can(&self, action: Action) -> bool {
        match action {
            Action::NewGame => true,
            Action::Undo => self.takes_moves() && self.done > 0,
            Action::Redo => self.takes_moves() && self.done < self.pushes.len(),
            Action::Hint => self.takes_moves(),
            Action::Pause => matches!(self.phase, Phase::Playing | Phase::Paused),
            _ => false,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::NewGame => self.shuffle(None, None, context),
            Action::Undo => {
                self.done -= 1;
                let push = self.pushes[self.done];
                self.slide(Push { way: push.way.opposite(), ..push }, context);
            }
            Action::Redo => {
                self.done += 1;
                self.slide(self.pushes[self.done - 1], context);
            }
            Action::Hint => self.wants_hint = true,
            Action::Pause if self.phase == Phase::Paused => self.phase = Phase::Playing,
            Action::Pause => self.phase = Phase::Paused,
            _ => {}
        }
    }

    fn poll(&mut self, context: &mut Context) {
        self.faces.poll(context);
        if !self.advisor.collect(context) {
            self.wants_hint = false;
            self.stop_showing();
        }
        self.play_on(context);
        if self.phase == Phase::Solved {
            self.advisor.judge(&self.start, context);
        } else if self.wants_hint || self.shows_moves_left(context) || self.awaits_solution() {
            self.advisor.plan_for(&self.board, context);
        }
    }

    fn next_wake(&self) -> Option<Instant> {
        self.playback.due().filter(|_| self.phase == Phase::Showing).or(self.advisor.next_wake())
    }

    fn running_clock(&self) -> Option<Duration> {
        (self.phase == Phase::Playing).then_some(self.sheet.elapsed)
    }
}
