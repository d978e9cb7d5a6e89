//! What is tried out on a board of its own, and leaves the tree alone: a better line, a second try, a proof,
//! or a position that is being set up.

use std::sync::Arc;
use std::time::Duration;

use qiyuan_engine::Limits;
use qiyuan_engine::review::ReviewedMove;
use qiyuan_engine::solve::{Kind, Outcome};
use qiyuan_gomoku::{Color, Move, Point, Position};

use super::live::{Analyst, Live};
use super::{Command, Gomoku, Mark, PlayCommand, board_at, free_board};
use crate::context::Context;

const JUDGING_TIME: Duration = Duration::from_millis(600);
pub(super) const PROOF_TIME: Duration = Duration::from_secs(10);

pub(super) struct Detour {
    pub board: Gomoku,
    /// The moves on its board that it shares with the analysis.
    pub from: usize,
    pub purpose: Purpose,
}

pub(super) enum Purpose {
    Better,
    Retry {
        /// The move that was played, and what the review said of it.
        played: Move,
        mark: Option<Mark>,
        answer: Answer<ReviewedMove>,
    },
    Proof(Kind, Answer<Outcome>),
    SetUp {
        brush: Color,
    },
}

pub(super) enum Answer<T> {
    /// Not asked for, or its job has failed.
    None,
    Awaited(Live<T>),
    Given(T),
}

impl<T> Answer<T> {
    /// The answer, at the moment that it comes.
    fn collect(&mut self, context: &mut Context) -> Option<&T> {
        let Answer::Awaited(live) = self else { return None };
        match live.take(context) {
            Some(answer) => *self = Answer::Given(answer),
            None if live.is_running() => {}
            None => *self = Answer::None,
        }
        if let Answer::Given(answer) = self { Some(answer) } else { None }
    }
}

impl Detour {
    fn after(game: &Gomoku, from: usize, purpose: Purpose) -> Detour {
        let mut line = game.line.clone();
        line.show(from);
        Detour {
            board: Gomoku { cursor: game.cursor, ..free_board(Arc::new(line.shown_game())) },
            from,
            purpose,
        }
    }

    pub fn better(game: &Gomoku, line: &[Point]) -> Detour {
        let mut detour = Detour::after(game, game.shown() - 1, Purpose::Better);
        detour.board.lay_out(line.iter().map(|&point| point.into()), 1);
        detour
    }

    pub fn retry(game: &Gomoku, mark: Option<Mark>) -> Detour {
        let index = game.shown() - 1;
        Detour::after(game, index, Purpose::Retry { played: game.moves()[index], mark, answer: Answer::None })
    }

    pub fn proof(game: &Gomoku, kind: Kind, analyst: &Analyst, context: &Context) -> Detour {
        let position = game.position().clone();
        let live = analyst.start(context, move |engine, stop, show: &dyn Fn(Outcome)| {
            show(engine.solve(&position, kind, &Limits::time(PROOF_TIME), stop).outcome);
        });
        Detour::after(game, game.shown(), Purpose::Proof(kind, Answer::Awaited(live)))
    }

    pub fn set_up(position: Position) -> Detour {
        let purpose = Purpose::SetUp { brush: position.to_move() };
        Detour { board: board_at(position), from: 0, purpose }
    }

    /// The position that is being set up.
    pub fn draft(&self) -> Option<&Position> {
        matches!(self.purpose, Purpose::SetUp { .. }).then(|| self.board.position())
    }

    /// Whose move it is where the detour begins.
    pub fn mover(&self) -> Color {
        self.board.mover(self.from)
    }

    /// Whether the command was one for a position that is being set up.
    pub fn edit_draft(&mut self, command: &Command) -> bool {
        let Some(draft) = self.draft().cloned() else { return false };
        match *command {
            Command::Brush(brush) => self.purpose = Purpose::SetUp { brush },
            Command::ToMove(color) => self.redraft(draft.stones().collect(), color),
            Command::ClearBoard => self.redraft(Vec::new(), draft.to_move()),
            Command::Transform(symmetry) => {
                self.redraft(symmetry.position(&draft).stones().collect(), draft.to_move());
            }
            _ => return false,
        }
        true
    }

    fn redraft(&mut self, stones: Vec<(Point, Color)>, to_move: Color) {
        if let Ok(position) = Position::from_stones(self.board.variant(), stones, to_move) {
            self.board = Gomoku { cursor: self.board.cursor, ..board_at(position) };
        }
    }

    pub fn handle(&mut self, command: &PlayCommand, analyst: &Analyst, context: &mut Context) {
        let (board, from) = (&mut self.board, self.from);
        match (board.point_meant(command), &mut self.purpose) {
            (None, _) => board.look_about(command, from, context),
            (Some(point), &mut Purpose::SetUp { brush }) => {
                board.look_about(&PlayCommand::SetCursor(point), from, context);
                let draft = board.position();
                let added = Some((point, brush)).filter(|_| draft.stone(point) != Some(brush));
                let stones = draft.stones().filter(|stone| stone.0 != point).chain(added).collect();
                let to_move = draft.to_move();
                self.redraft(stones, to_move);
            }
            (Some(point), Purpose::Retry { answer, .. }) => {
                // Another click is another try.
                board.rewind(from);
                let before = board.position().clone();
                board.place(point, context);
                if board.shown() > from {
                    let live = analyst.start(context, move |engine, stop, show: &dyn Fn(ReviewedMove)| {
                        let limits = Limits::time(JUDGING_TIME);
                        let review = engine.review(&before, &[point.into()], &limits, stop, |_| {});
                        review.moves.into_iter().flatten().for_each(show);
                    });
                    *answer = Answer::Awaited(live);
                }
            }
            (Some(_), _) => board.go_to(board.shown() + 1, context),
        }
    }

    pub fn poll(&mut self, context: &mut Context) {
        match &mut self.purpose {
            Purpose::Retry { answer, .. } => {
                answer.collect(context);
            }
            Purpose::Proof(_, answer) => {
                if let Some(Outcome::Win(win)) = answer.collect(context) {
                    self.board.lay_out(win.line.iter().map(|&point| point.into()), 1);
                }
            }
            Purpose::Better | Purpose::SetUp { .. } => {}
        }
    }
}
