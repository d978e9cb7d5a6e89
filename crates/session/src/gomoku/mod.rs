//! Gomoku: two players, a person against the computer, or the computer against itself.
//!
//! Send a [`Command`] or a shared [`Action`](crate::Action), then read [`Gomoku`].

mod clock;
mod computer;
mod diagram;
mod engines;
mod files;
mod keep;
mod line;
mod opening;
mod opponent;
mod prompt;
mod setup;
pub mod study;
mod terms;
mod turns;
mod view;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use qiyuan_gomoku::{Color, Game, Move, Outcome, Point};

use crate::context::Context;
use crate::job::Job;
use crate::play::Play;
use crate::sheet::Sheet;
use crate::{Action, Direction, GameKind, Message};
use clock::{Clocks, Reading, rounded_up};
use computer::{Answer, Step};
use engines::Rival;
use line::Line;
use opening::{Player, Task};

pub use diagram::diagram;
pub use engines::{OtherEngine, opponent_names};
pub(crate) use files::reading;
pub use opening::{Choice, Opening};
pub(crate) use opponent::BuiltIn;
pub use opponent::{Opponent, Strength};
pub use prompt::Prompt;
pub use setup::{LEVELS, Mode, Setup, level_name, level_text};
pub use view::{Placed, ResultText, Seat};

#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Command {
    /// Starts a game, and remembers the choices.
    New(Setup),
    /// Goes on from the position on the board with these players. The rule, size, opening and clocks stay.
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
    /// A person's answer in [`Phase::Choosing`].
    Choose(Choice),
    /// Tries the program, and if it is an engine adds it to the settings as the next opponent.
    AddEngine(PathBuf),
    /// Forgets the engine that has this number in [`Setup::engine`].
    RemoveEngine(usize),
    /// The review, the analysis board and the puzzles.
    Study(study::Command),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A person is to place a stone of this colour.
    Turn(Color),
    /// The person who has this colour so far is to pick one, from the [`Gomoku::prompt`].
    Choosing(Color),
    /// The computer is choosing a move.
    Thinking(Color),
    /// The computer, or a person on the clock, is to move, and waits for [`Action::Pause`].
    Paused(Color),
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    Board(Outcome),
    /// This side gave up.
    Resigned(Color),
    /// This side's clock ran out.
    OutOfTime(Color),
}

impl Ending {
    /// `None` for a draw.
    pub fn winner(self) -> Option<Color> {
        match self {
            Ending::Board(outcome) => outcome.winner(),
            Ending::Resigned(loser) | Ending::OutOfTime(loser) => Some(!loser),
        }
    }
}

/// The computer's next move.
enum Reply {
    /// Not its turn, or not begun.
    None,
    /// In a game with clocks, this holds a person's turn too.
    Paused,
    Thinking {
        job: Option<Job<Result<Answer, Message>>>,
        not_before: Instant,
    },
    /// Chosen, and held back so that the eye can follow the game.
    Ready {
        steps: VecDeque<Step>,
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
    /// The opening's choices, including those that can be redone.
    choices: Vec<Choice>,
    /// How many of them are made, at the position on the board.
    decided: usize,
    /// An ending that the board does not show, at the end of the line.
    stopped: Option<Ending>,
    /// The time that the first player has used. The second's is the rest of the sheet's.
    first_time: Duration,
    clocks: Option<Clocks>,
    rival: Option<Rival>,
    adding: Option<Job<Result<OtherEngine, Message>>>,
    cursor: Point,
    placed: Option<Placed>,
    reply: Reply,
    hint: Option<Point>,
    hint_job: Option<Job<Move>>,
    study: study::Study,
}

impl Gomoku {
    /// A plain game, whatever `setup` says of openings, clocks and other engines.
    fn new(setup: Setup, tree: Arc<Game>) -> Gomoku {
        Gomoku {
            sheet: Sheet::default(),
            setup: Setup { engine: 0, ..setup.on(tree.variant()).with_terms_of(Setup::default()) },
            cursor: tree.variant().centre(),
            line: Line::new(tree),
            opened: false,
            ranked: false,
            name: String::new(),
            choices: Vec::new(),
            decided: 0,
            stopped: None,
            first_time: Duration::ZERO,
            clocks: None,
            rival: None,
            adding: None,
            placed: None,
            reply: Reply::None,
            hint: None,
            hint_job: None,
            study: study::Study::default(),
        }
    }

    fn start_next(&mut self, context: &mut Context) {
        *self = Gomoku { adding: self.adding.take(), ..Gomoku::fresh(context) };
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
        let mut game = Gomoku::new(setup, Arc::new(tree));
        (game.ranked, game.name) = (true, context.settings.name.clone());
        game.setup = game.setup.with_terms_of(setup);
        game.clocks = setup.game_time().map(|time| Clocks::new(Reading { first: time, second: time }, 0));
        game.engage(setup.engine, &context.settings);
        game
    }

    fn sheet_mut(&mut self) -> &mut Sheet {
        &mut self.sheet
    }

    fn apply(&mut self, command: Command, context: &mut Context) {
        if self.is_too_late(context) && !matches!(command, Command::New(_)) {
            return;
        }
        match command {
            Command::Study(command) => self.apply_study(command, context),
            _ if self.study_takes(&command, context) => {}
            Command::New(setup) => {
                context.settings.gomoku = setup;
                self.start_next(context);
            }
            Command::PlayOn(setup) => self.play_on(setup, context),
            Command::Place(point) => self.place(point, context),
            Command::Confirm => match self.phase() {
                Phase::Turn(_) => self.place(self.cursor, context),
                Phase::Choosing(_) | Phase::Thinking(_) => {}
                Phase::Paused(_) => self.toggle_pause(context),
                Phase::Over(_) => self.start_next(context),
            },
            Command::MoveCursor(direction) => self.move_cursor(direction),
            Command::SetCursor(point) if self.variant().contains(point) => self.cursor = point,
            Command::SetCursor(_) => {}
            Command::GoTo(count) => self.go_to(count, context),
            Command::Choose(choice) if matches!(self.phase(), Phase::Choosing(_)) => {
                self.choose(choice, context)
            }
            Command::Choose(_) => {}
            Command::AddEngine(path) => self.add_engine(path, context),
            Command::RemoveEngine(number) => self.remove_engine(number, context),
        }
    }

    fn can(&self, action: Action) -> bool {
        let (phase, watching) = (self.phase(), self.setup.mode == Mode::Watch);
        match action {
            Action::NewGame => true,
            _ if self.is_studying() => self.study_can(action),
            Action::Undo => self.undo_target().is_some() || self.is_stopped(),
            Action::Redo => !self.at_end(),
            Action::Hint => {
                matches!(phase, Phase::Turn(_)) && self.duty().1 == Task::Move && self.hint_job.is_none()
            }
            Action::Pause => match phase {
                Phase::Paused(_) => true,
                Phase::Thinking(_) => watching || self.clocks_are_live(),
                Phase::Turn(_) | Phase::Choosing(_) => self.clocks_are_live(),
                Phase::Over(_) => false,
            },
            Action::Resign => !watching && !matches!(phase, Phase::Over(_)) && self.line.shown() > 0,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        if self.is_too_late(context) && action != Action::NewGame {
            return;
        }
        match action {
            Action::NewGame => self.start_next(context),
            _ if self.is_studying() => self.study_act(action, context),
            Action::Undo => self.undo(context),
            Action::Redo => self.redo(context),
            Action::Hint => self.ask_for_hint(context),
            Action::Pause => self.toggle_pause(context),
            Action::Resign => self.resign(context),
        }
    }

    fn poll(&mut self, context: &mut Context) {
        if self.is_studying() {
            return self.poll_study(context);
        }
        self.collect_hint(context);
        self.collect_engine(context);
        self.drive_computer(context);
        self.call_time(context);
    }

    fn next_wake(&self) -> Option<Instant> {
        if self.is_studying() {
            return self.study_wake();
        }
        match self.reply {
            Reply::Ready { at, .. } => Some(at),
            _ => None,
        }
    }

    fn running_clock(&self) -> Option<Duration> {
        if self.is_studying() {
            return None;
        }
        if self.clocks.is_some() {
            // A reading that reaches a whole second just when the countdown does.
            return self.countdown().map(|left| rounded_up(left) - left);
        }
        let is_looking_back = || !self.line.at_end() && self.last_ending().is_some();
        let under_way = self.line.shown() > 0 && !self.opened && !is_looking_back();
        match self.phase() {
            Phase::Turn(_) | Phase::Choosing(_) | Phase::Thinking(_) if under_way => {
                Some(self.time_used(self.acting()))
            }
            _ => None,
        }
    }

    fn spend(&mut self, time: Duration) {
        if self.duty().0 == Player::First {
            self.first_time += time;
        }
        self.charge(time);
    }
}
