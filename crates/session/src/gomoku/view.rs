//! What a front end reads in order to draw the game.

use std::time::{Duration, Instant};

use qiyuan_gomoku::{Color, Forbidden, Move, Outcome, Point, Position, Variant};
use qiyuan_language::{Explain, Language, tr};

use super::clock::rounded_up;
use super::opening::{Player, Task};
use super::setup::engine_time_text;
use super::{Choice, Ending, Gomoku, Mode, Opening, Phase, Reply, Setup, level_text};
use crate::notice::printable;

const SHORT_OF_TIME: Duration = Duration::from_secs(10);

/// The stone that has just arrived, for the placing animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placed {
    pub point: Point,
    pub at: Instant,
}

/// One side's row in the players' card.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Seat {
    /// `You`, `Computer`, `Black`, or a name from a file.
    pub name: String,
    /// `Your move`, `Thinking…`, `Level 4 · Club player`, `Winner`, or nothing.
    pub detail: String,
    /// The time used, or in a game with clocks the time left, for [`clock_text`](crate::clock_text).
    pub time: Duration,
    pub is_short_of_time: bool,
    pub to_move: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ResultText {
    /// `Black wins`, `White wins` or `Draw`.
    pub headline: String,
    /// How it came about.
    pub detail: String,
}

impl Gomoku {
    pub fn phase(&self) -> Phase {
        let (acting, is_paused) = (self.acting(), matches!(self.reply, Reply::Paused));
        let is_computer = self.computer_plays(acting);
        match (self.position().outcome(), self.stopped) {
            (Some(outcome), _) => Phase::Over(Ending::Board(outcome)),
            (None, Some(ending)) if self.at_end() => Phase::Over(ending),
            _ if is_paused && (is_computer || self.clocks_are_live()) => Phase::Paused(acting),
            _ if is_computer => Phase::Thinking(acting),
            _ if matches!(self.duty().1, Task::Choose { .. }) => Phase::Choosing(acting),
            _ => Phase::Turn(self.position().to_move()),
        }
    }

    /// Whether the computer has this colour, after any swap.
    pub fn computer_plays(&self, color: Color) -> bool {
        self.is_computer(self.holder(color))
    }

    /// Whether nothing has happened but the computer's opening stones, so that starting afresh loses nothing.
    pub fn is_untouched(&self) -> bool {
        let opened_with =
            if self.setup.computer_plays(Color::Black) { self.setup.opening.moves_before(0) } else { 0 };
        let moves = self.moves().len();
        moves <= opened_with && self.choices.is_empty() && moves == self.position().stone_count()
    }

    /// The opening's choices that are made, at the position on the board.
    pub fn choices(&self) -> &[Choice] {
        &self.choices[..self.decided]
    }

    /// This game's players and board. A form for a new game starts from the settings instead.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn variant(&self) -> Variant {
        self.position().variant()
    }

    /// The position on the board.
    pub fn position(&self) -> &Position {
        self.line.position()
    }

    /// The move list, including the moves that can be redone.
    pub fn moves(&self) -> &[Move] {
        self.line.moves()
    }

    /// How many of [`Gomoku::moves`] are on the board.
    pub fn shown(&self) -> usize {
        self.line.shown()
    }

    /// Who makes the move with this index in [`Gomoku::moves`].
    pub fn mover(&self, index: usize) -> Color {
        self.line.to_move_after(index)
    }

    pub fn last_move(&self) -> Option<Point> {
        self.moves()[..self.shown()].last()?.point()
    }

    /// The number of the move that put a stone on `point`, from 1.
    pub fn move_number(&self, point: Point) -> Option<usize> {
        self.moves()[..self.shown()].iter().position(|&turn| turn == point.into()).map(|index| index + 1)
    }

    pub fn placed(&self) -> Option<Placed> {
        self.placed
    }

    pub fn cursor(&self) -> Point {
        self.cursor
    }

    /// The colour of the stone that a click on `point` would place, if it would place one.
    pub fn ghost(&self, point: Point) -> Option<Color> {
        let Phase::Turn(color) = self.phase() else { return None };
        self.position().check(point.into()).is_ok().then_some(color)
    }

    /// The points to mark under Renju, while Black is to move.
    pub fn forbidden(&self) -> &[(Point, Forbidden)] {
        if matches!(self.phase(), Phase::Over(_)) { &[] } else { self.line.forbidden() }
    }

    /// The stones to light, in order along the row.
    pub fn winning_points(&self) -> Vec<Point> {
        self.position().outcome().map(Outcome::winning_points).unwrap_or_default()
    }

    pub fn hint(&self) -> Option<Point> {
        self.hint
    }

    /// What an opened game says about the position on the board, with its line breaks.
    pub fn comment(&self) -> Option<String> {
        let comment = self.line.tree().comment(self.line.node())?;
        let unsigned =
            comment.lines().map(|line| line.strip_prefix(qiyuan_engine::review::SIGNATURE).unwrap_or(line));
        Some(unsigned.map(printable).collect::<Vec<_>>().join("\n"))
    }

    /// What an opened game writes on points of the board.
    pub fn labels(&self) -> &[(Point, String)] {
        self.line.tree().labels(self.line.node())
    }

    /// Where an opened game branches from here, the main continuation first. Placing on one follows it.
    pub fn variations(&self) -> Vec<Point> {
        let tree = self.line.tree();
        let points: Vec<Point> =
            tree.children(self.line.node()).filter_map(|child| tree.move_at(child)?.point()).collect();
        if points.len() > 1 { points } else { Vec::new() }
    }

    pub fn time_used(&self, color: Color) -> Duration {
        match self.holder(color) {
            Player::First => self.first_time,
            Player::Second => self.sheet.elapsed.saturating_sub(self.first_time),
        }
    }

    /// `Freestyle · 15×15`.
    pub fn heading(&self, language: Language) -> String {
        tr!(language, "play-heading", rule = self.setup.rule.explain(language), size = self.setup.size)
    }

    /// One line that says whose turn it is, or how the game ended.
    pub fn status(&self, language: Language) -> String {
        match (self.phase(), self.hint) {
            (Phase::Over(ending), _) => headline(ending, language),
            (Phase::Paused(_), _) => tr!(language, "play-paused"),
            (Phase::Thinking(color), _) => tr!(language, "play-is-thinking", color = color.explain(language)),
            (Phase::Choosing(_), _) => tr!(language, "tournament-pick-a-color"),
            (Phase::Turn(color), _) if let Task::Place(left) = self.duty().1 => {
                let total = self.setup.opening.moves_before(self.decided);
                tr!(
                    language,
                    "tournament-place",
                    color = color.name(),
                    number = total - left + 1,
                    total = total
                )
            }
            (Phase::Turn(_), _) if self.hint_job.is_some() => tr!(language, "play-finding-hint"),
            (Phase::Turn(_), Some(point)) => tr!(language, "play-hint", point = point.to_string()),
            (Phase::Turn(_), None) if self.setup.mode == Mode::Computer => tr!(language, "play-your-move"),
            (Phase::Turn(color), None) => tr!(language, "play-to-move", color = color.explain(language)),
        }
    }

    pub fn seat(&self, color: Color, language: Language) -> Seat {
        let (phase, is_computer) = (self.phase(), self.computer_plays(color));
        let engine = self.other_engine().filter(|_| is_computer);
        let name = match self.setup.mode {
            _ if let Some(engine) = engine => printable(&engine.name),
            _ if is_computer => tr!(language, "play-computer"),
            _ if !self.player(color).is_empty() => printable(self.player(color)),
            Mode::Computer => tr!(language, "play-you"),
            _ if self.setup.opening != Opening::Free => self.holder(color).explain(language),
            _ => color.explain(language),
        };
        let to_move = !matches!(phase, Phase::Over(_)) && self.acting() == color;
        let detail = match phase {
            Phase::Over(ending) if ending.winner() == Some(color) && !is_computer => {
                tr!(language, "play-winner")
            }
            Phase::Thinking(_) if to_move => tr!(language, "play-thinking"),
            _ if to_move => self.status(language),
            _ if engine.is_some() => engine_time_text(self.setup.engine_seconds, language),
            _ if is_computer => level_text(self.setup.level, language),
            _ => String::new(),
        };
        let left = self.time_left(color);
        let is_short_of_time = left.is_some_and(|left| left <= SHORT_OF_TIME);
        Seat { name, detail, time: left.map_or(self.time_used(color), rounded_up), is_short_of_time, to_move }
    }

    /// What to show over the board once the game is over.
    pub fn result(&self, language: Language) -> Option<ResultText> {
        let Phase::Over(ending) = self.phase() else { return None };
        let detail = match ending {
            Ending::Resigned(loser) => tr!(language, "play-by-resignation", color = loser.explain(language)),
            Ending::OutOfTime(loser) => tr!(language, "tournament-by-time", color = loser.explain(language)),
            Ending::Board(Outcome::Forbidden { point, reason }) => {
                tr!(
                    language,
                    "play-by-forbidden",
                    point = point.to_string(),
                    reason = reason.explain(language)
                )
            }
            Ending::Board(Outcome::FullBoard) => tr!(language, "play-by-full-board"),
            Ending::Board(_) => tr!(language, "play-by-five", moves = self.shown()),
        };
        Some(ResultText { headline: headline(ending, language), detail })
    }
}

fn headline(ending: Ending, language: Language) -> String {
    match ending.winner() {
        Some(Color::Black) => tr!(language, "play-black-wins"),
        Some(Color::White) => tr!(language, "play-white-wins"),
        None => tr!(language, "play-draw"),
    }
}
