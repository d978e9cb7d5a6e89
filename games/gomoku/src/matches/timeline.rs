//! A match as a row of steps, each a move or a choice of the opening. Undo, redo and the clocks count steps.

use std::time::Duration;

use qiyuan_gomoku::opening::{Choice, Opening, OpeningState, Player, Step, Task};
use qiyuan_gomoku::{Color, Move, Outcome, Position};
use qiyuan_play::Context;

use super::clock::{Clocks, TimeLeft};
use crate::board::Board;
use crate::setup::{Mode, Setup};

/// The computer plans for this many more moves, however many it has made.
const MOVES_TO_GO: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Board(Outcome),
    /// This side gave up.
    Resigned(Color),
    /// This side's clock ran out.
    OutOfTime(Color),
    /// A draw was offered and accepted.
    Agreed,
    TwoPasses,
}

impl Ending {
    /// A draw that the board does not show, after these moves.
    pub(crate) fn draw_after(moves: &[Move]) -> Ending {
        if moves.ends_with(&[Move::Pass; 2]) { Ending::TwoPasses } else { Ending::Agreed }
    }

    /// `None` for a draw.
    pub fn winner(self) -> Option<Color> {
        match self {
            Ending::Board(outcome) => outcome.winner(),
            Ending::Resigned(loser) | Ending::OutOfTime(loser) => Some(!loser),
            Ending::Agreed | Ending::TwoPasses => None,
        }
    }
}

pub(crate) struct Timeline {
    pub setup: Setup,
    pub board: Board,
    /// The opening's choices, including those that can be redone.
    pub choices: Vec<Choice>,
    /// How many of them are made, at the position on the board.
    pub decided: usize,
    /// An ending that the board does not show, at the end of the line.
    pub stopped: Option<Ending>,
    pub clocks: Option<Clocks>,
}

impl Timeline {
    /// A plain game, whatever `setup` says of openings, clocks and other engines.
    pub fn new(setup: Setup, board: Board) -> Timeline {
        let setup = Setup { engine: 0, ..setup.on(board.variant()).with_terms_of(Setup::default()) };
        Timeline { setup, board, choices: Vec::new(), decided: 0, stopped: None, clocks: None }
    }

    /// Takes the opening and the time control of `terms`, and shows the game after `decided` of the choices.
    /// With `None`, these do not fit the moves, and nothing has changed.
    pub fn set_terms(
        &mut self,
        terms: Setup,
        choices: Vec<Choice>,
        decided: usize,
        clocks: Option<Clocks>,
    ) -> Option<()> {
        let (opening, moves, variant) = (terms.opening, self.board.moves().len(), self.board.variant());
        let from_empty_board = *self.board.tree().start() == Position::new(variant);
        let fits = OpeningState::after(opening, variant, self.board.moves(), &choices).is_ok()
            && OpeningState::after(opening, variant, self.board.played(), choices.get(..decided)?).is_ok()
            && (opening == Opening::Free || from_empty_board && variant.size() >= opening.least_size())
            && clocks.is_some() == terms.game_time().is_some()
            && clocks.as_ref().is_none_or(|clocks| clocks.fits(moves + choices.len()));
        fits.then(|| {
            (self.setup, self.choices, self.decided, self.clocks) =
                (self.setup.with_terms_of(terms), choices, decided, clocks)
        })
    }

    /// Gives both players the full time of `terms`.
    pub fn restart_clocks(&mut self, terms: Setup) {
        (self.setup.minutes, self.setup.increment) = (terms.minutes, terms.increment);
        self.clocks =
            terms.game_time().map(|time| Clocks::new(TimeLeft { first: time, second: time }, self.length()));
    }

    /// How many steps are made, at the position on the board.
    pub fn step(&self) -> usize {
        self.board.shown() + self.decided
    }

    fn length(&self) -> usize {
        self.board.moves().len() + self.choices.len()
    }

    pub fn at_end(&self) -> bool {
        self.step() == self.length()
    }

    fn opening_after(&self, (moves, choices): (usize, usize)) -> OpeningState {
        let (moves, choices) = (&self.board.moves()[..moves], &self.choices[..choices]);
        OpeningState::after(self.setup.opening, self.board.variant(), moves, choices)
            .expect("each step was checked")
    }

    /// How far the opening has come, at the position on the board.
    pub fn opening(&self) -> OpeningState {
        self.opening_after((self.board.shown(), self.decided))
    }

    /// The same at the end of the line.
    pub fn whole_opening(&self) -> OpeningState {
        self.opening_after((self.board.moves().len(), self.choices.len()))
    }

    /// The moves and the choices among the first `steps` steps.
    fn split(&self, steps: usize) -> (usize, usize) {
        let choices = self
            .whole_opening()
            .steps()
            .iter()
            .take(steps)
            .filter(|step| matches!(step, Step::Choose(_)))
            .count();
        (steps - choices, choices)
    }

    /// The steps up to the position after `count` moves, with the choices that follow at once.
    pub fn step_after_moves(&self, count: usize) -> usize {
        let is_within =
            |choices: &usize| self.split(count.saturating_add(*choices).min(self.length())).1 >= *choices;
        count.min(self.board.moves().len()) + (1..=self.choices.len()).take_while(is_within).count()
    }

    fn duty_after(&self, (moves, choices): (usize, usize)) -> (Player, Task) {
        let opening = self.opening_after((moves, choices));
        (opening.actor().unwrap_or(opening.holder(self.board.mover(moves))), opening.task())
    }

    /// Who does what next.
    pub fn duty(&self) -> (Player, Task) {
        self.duty_after((self.board.shown(), self.decided))
    }

    /// The colour of the player whose turn it is. In an opening that need not be the next stone's.
    pub fn acting(&self) -> Color {
        self.opening().color_of(self.duty().0)
    }

    /// Who has this colour, at the position on the board.
    pub fn holder(&self, color: Color) -> Player {
        self.opening().holder(color)
    }

    /// The colour that the holder of `color` has at the end of the line, and the other way round.
    pub fn final_color(&self, color: Color) -> Color {
        self.whole_opening().color_of(self.holder(color))
    }

    pub fn is_computer(&self, player: Player) -> bool {
        self.setup.computer_plays(first_color(player))
    }

    /// Whether nothing has happened but the computer's first turn, so that starting afresh loses nothing.
    pub fn is_untouched(&self) -> bool {
        let is_computers_first =
            |steps| self.is_computer(Player::First) && self.duty_after(self.split(steps)).0 == Player::First;
        self.board.moves().len() == self.board.position().stone_count()
            && (0..self.length()).all(is_computers_first)
    }

    /// How the line ends, wherever on it the board is.
    pub fn last_ending(&self) -> Option<Ending> {
        self.board.last_outcome().map(Ending::Board).or(self.stopped)
    }

    /// Whether undo and redo stop after so many steps. Against the computer, only the person's turns count.
    fn is_stop(&self, steps: usize) -> bool {
        self.setup.mode != Mode::Computer || !self.is_computer(self.duty_after(self.split(steps)).0)
    }

    pub fn undo_target(&self) -> Option<usize> {
        (0..self.step()).rev().find(|&steps| self.is_stop(steps))
    }

    pub fn redo_target(&self) -> usize {
        (self.step() + 1..self.length()).find(|&steps| self.is_stop(steps)).unwrap_or(self.length())
    }

    pub fn go_to_step(&mut self, step: usize, context: &mut Context) {
        let moves;
        (moves, self.decided) = self.split(step);
        self.board.go_to(moves, context);
        context.notices.clear_latest();
    }

    /// Ends the line at the position on the board.
    pub fn cut(&mut self) {
        self.board.cut();
        self.choices.truncate(self.decided);
        let step = self.step();
        if let Some(clocks) = &mut self.clocks {
            clocks.cut(step);
        }
    }

    /// `player` has made a step. A turn may have several, and earns one increment.
    pub fn end_step(&mut self, player: Player) {
        let increment = if self.duty().0 == player { Duration::ZERO } else { self.setup.increment_time() };
        if let Some(clocks) = &mut self.clocks {
            clocks.end_step(player, increment);
        }
        self.stopped = None;
    }

    /// In a game with clocks, this side's time at the position on the board.
    pub fn time_left(&self, color: Color) -> Option<Duration> {
        Some(*self.clocks.as_ref()?.at(self.step()).of(self.holder(color)))
    }

    /// The clocks wait for a person's first step, and stand while earlier moves are on the board.
    pub fn clocks_are_live(&self) -> bool {
        self.clocks.is_some() && self.at_end() && !self.is_untouched()
    }

    pub fn charge(&mut self, time: Duration) {
        let (player, is_live) = (self.duty().0, self.clocks_are_live());
        if let Some(clocks) = self.clocks.as_mut().filter(|_| is_live) {
            let left = clocks.now.of(player);
            *left = left.saturating_sub(time);
        }
    }

    /// Gives back the time that the step under way has taken.
    pub fn refund(&mut self) {
        if self.clocks_are_live() {
            self.clocks.iter_mut().for_each(Clocks::refund);
        }
    }

    /// The most that the computer should spend on this step.
    pub fn budget(&self) -> Option<Duration> {
        let left = self.time_left(self.acting())?;
        Some((left / MOVES_TO_GO + self.setup.increment_time() * 3 / 4).min(left / 2))
    }
}

/// Before any swap.
pub(crate) fn first_color(player: Player) -> Color {
    if player == Player::First { Color::Black } else { Color::White }
}
