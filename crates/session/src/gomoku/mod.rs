//! Gomoku: two players, a person against the computer, or the computer against itself.
//!
//! Send a [`Command`] or a shared [`Action`](crate::Action), then read [`Gomoku`].

mod files;
mod keep;
mod line;
mod opponent;
mod setup;
mod turns;
mod view;

use std::sync::Arc;
use std::time::{Duration, Instant};

use qiyuan_gomoku::{Color, Game, Move, Outcome, Point};

use crate::context::Context;
use crate::job::Job;
use crate::play::Play;
use crate::sheet::Sheet;
use crate::{Action, Direction, GameKind};
use line::Line;

pub(crate) use files::reading;
pub(crate) use opponent::BuiltIn;
pub use opponent::{Opponent, Strength};
pub use setup::{LEVELS, Mode, Setup, level_name, level_text};
pub use view::{Placed, ResultText, Seat};

#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Command {
    /// Starts a game, and remembers the choices.
    New(Setup),
    /// Goes on from the position on the board with these players. The rule and size stay as they are.
    PlayOn(Setup),
    /// A click. It is ignored unless it is a person's turn, and refused with the reason if it is illegal.
    Place(Point),
    /// Space or Enter: places at the cursor, goes on after a pause, or after a result starts the next game.
    Confirm,
    /// The cursor wraps at the edges.
    MoveCursor(Direction),
    SetCursor(Point),
    /// Shows the position after so many of [`Gomoku::moves`]; any larger number is the end.
    GoTo(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A person is to move.
    Turn(Color),
    /// The computer is choosing a move.
    Thinking(Color),
    /// The computer is to move, and waits for [`Action::Pause`].
    Paused(Color),
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    Board(Outcome),
    /// This side gave up.
    Resigned(Color),
}

impl Ending {
    /// `None` for a draw.
    pub fn winner(self) -> Option<Color> {
        match self {
            Ending::Board(outcome) => outcome.winner(),
            Ending::Resigned(loser) => Some(!loser),
        }
    }
}

/// The computer's next move.
enum Reply {
    /// Not its turn, or not begun.
    None,
    Paused,
    Thinking {
        job: Option<Job<Move>>,
        not_before: Instant,
    },
    /// Chosen, and held back so that the eye can follow the game.
    Ready {
        turn: Move,
        at: Instant,
    },
}

pub struct Gomoku {
    sheet: Sheet,
    setup: Setup,
    line: Line,
    /// Whether the tree came from a file or the clipboard, so that every variation must stay.
    opened: bool,
    /// Whether the same players have played it from the empty board, so that it counts for the score.
    ranked: bool,
    /// The name of the person who plays, from the settings.
    name: String,
    /// Who gave up, at the end of the line.
    resigned: Option<Color>,
    /// White's time is the rest of the sheet's.
    black_time: Duration,
    cursor: Point,
    placed: Option<Placed>,
    reply: Reply,
    hint: Option<Point>,
    hint_job: Option<Job<Move>>,
}

impl Gomoku {
    fn new(setup: Setup, tree: Arc<Game>) -> Gomoku {
        Gomoku {
            sheet: Sheet::default(),
            setup: setup.on(tree.variant()),
            cursor: tree.variant().centre(),
            line: Line::new(tree),
            opened: false,
            ranked: false,
            name: String::new(),
            resigned: None,
            black_time: Duration::ZERO,
            placed: None,
            reply: Reply::None,
            hint: None,
            hint_job: None,
        }
    }

    fn start_next(&mut self, context: &mut Context) {
        *self = Gomoku::fresh(context);
        context.notices.clear_latest();
    }

    fn move_cursor(&mut self, direction: Direction) {
        let size = self.setup.size;
        let (right, up) = match direction {
            Direction::Up => (0, 1),
            Direction::Down => (0, size - 1),
            Direction::Left => (size - 1, 0),
            Direction::Right => (1, 0),
        };
        let wrapped = Point::new((self.cursor.column() + right) % size, (self.cursor.row() + up) % size);
        self.cursor = wrapped.unwrap_or(self.cursor);
    }
}

impl Play for Gomoku {
    const KIND: GameKind = GameKind::Gomoku;
    type Command = Command;

    fn fresh(context: &mut Context) -> Gomoku {
        let setup = context.settings.gomoku;
        let mut tree = Game::new(setup.variant());
        tree.info_mut().date = chrono::Local::now().format("%Y-%m-%d").to_string();
        Gomoku { ranked: true, name: context.settings.name.clone(), ..Gomoku::new(setup, Arc::new(tree)) }
    }

    fn sheet_mut(&mut self) -> &mut Sheet {
        &mut self.sheet
    }

    fn apply(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::New(setup) => {
                context.settings.gomoku = setup;
                self.start_next(context);
            }
            Command::PlayOn(setup) => self.play_on(setup, context),
            Command::Place(point) => self.place(point, context),
            Command::Confirm => match self.phase() {
                Phase::Turn(_) => self.place(self.cursor, context),
                Phase::Thinking(_) => {}
                Phase::Paused(_) => self.toggle_pause(),
                Phase::Over(_) => self.start_next(context),
            },
            Command::MoveCursor(direction) => self.move_cursor(direction),
            Command::SetCursor(point) if self.variant().contains(point) => self.cursor = point,
            Command::SetCursor(_) => {}
            Command::GoTo(count) => self.go_to(count, context),
        }
    }

    fn can(&self, action: Action) -> bool {
        let (phase, watching) = (self.phase(), self.setup.mode == Mode::Watch);
        match action {
            Action::NewGame => true,
            Action::Undo => self.undo_target().is_some() || matches!(phase, Phase::Over(Ending::Resigned(_))),
            Action::Redo => !self.line.at_end(),
            Action::Hint => matches!(phase, Phase::Turn(_)) && self.hint_job.is_none(),
            Action::Pause => matches!((phase, watching), (Phase::Paused(_), _) | (Phase::Thinking(_), true)),
            Action::Resign => !watching && !matches!(phase, Phase::Over(_)) && self.line.shown() > 0,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::NewGame => self.start_next(context),
            Action::Undo => self.undo(context),
            Action::Redo => self.redo(context),
            Action::Hint => self.hint_job = Some(self.ask(Strength::Hint, context)),
            Action::Pause => self.toggle_pause(),
            Action::Resign => self.resign(context),
        }
    }

    fn poll(&mut self, context: &mut Context) {
        self.collect_hint(context);
        self.drive_computer(context);
    }

    fn next_wake(&self) -> Option<Instant> {
        match self.reply {
            Reply::Ready { at, .. } => Some(at),
            _ => None,
        }
    }

    fn running_clock(&self) -> Option<Duration> {
        let is_looking_back = || !self.line.at_end() && self.last_ending().is_some();
        let under_way = self.line.shown() > 0 && !self.opened && !is_looking_back();
        match self.phase() {
            Phase::Turn(color) | Phase::Thinking(color) if under_way => Some(self.time_used(color)),
            _ => None,
        }
    }

    fn spend(&mut self, time: Duration) {
        if self.position().to_move() == Color::Black {
            self.black_time += time;
        }
    }
}
