//! What a front end reads in order to draw the analysis board.

use qiyuan_engine::review::Verdict;
use qiyuan_gomoku::{Color, Move, Point};
use qiyuan_language::{Language, tr};

use super::desk::Desk;
use super::detour::{Answer, Purpose};
use super::report::for_black;
use super::{BestLine, Gomoku, Mark, Report, signed};

/// One of the moves that the tree has at some point of the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Branch {
    pub turn: Move,
    pub verdict: Verdict,
    /// Whether a person has commented on it.
    pub has_comment: bool,
}

#[derive(Clone, Copy)]
pub struct Analysis<'a> {
    pub(super) game: &'a Gomoku,
    pub(super) desk: &'a Desk,
}

impl<'a> Analysis<'a> {
    pub fn report(self) -> Option<&'a Report> {
        self.desk.report.as_ref()
    }

    pub fn is_reviewing(self) -> bool {
        self.desk.reviewing.is_some()
    }

    /// Whether the board shows a line that is being tried out, and not a place in the tree.
    pub fn is_aside(self) -> bool {
        self.desk.detour.is_some()
    }

    /// While a position is being set up, the colour that a click puts down.
    pub fn brush(self) -> Option<Color> {
        if let Purpose::SetUp { brush } = self.desk.detour.as_ref()?.purpose { Some(brush) } else { None }
    }

    /// The colour of the stone that a click on `point` would put down, if it would.
    pub fn ghost(self, point: Point) -> Option<Color> {
        let Some(detour) = &self.desk.detour else { return self.game.ghost(point) };
        let is_empty = detour.board.position().stone(point).is_none();
        match detour.purpose {
            Purpose::SetUp { brush } => is_empty.then_some(brush),
            Purpose::Retry { .. } => is_empty.then(|| detour.mover()),
            Purpose::Better | Purpose::Proof(..) => None,
        }
    }

    /// How many of the moves on the board are the reviewed line's: where the graph's marker goes.
    pub fn place_in_review(self) -> usize {
        let reviewed = self.report().into_iter().flat_map(|report| &report.moves);
        self.played().iter().zip(reviewed).take_while(|(played, reviewed)| played == reviewed).count()
    }

    /// Black's chances in the position on the board, from the review or else from the search.
    pub fn black_chances(self) -> Option<f32> {
        let position = self.game.board().position();
        if let Some(outcome) = position.outcome() {
            return Some(outcome.winner().map_or(0.5, |winner| for_black(winner, 1.0)));
        }
        if let Some(detour) = &self.desk.detour {
            return match &detour.purpose {
                Purpose::Retry { answer: Answer::Given(judged), mark, .. }
                    if detour.board.shown() > detour.from =>
                {
                    Some(for_black(judged.color, Mark::chances_of(mark.as_ref(), judged)))
                }
                Purpose::Retry { .. } | Purpose::Better => {
                    self.desk.mark(self.game).map(|mark| for_black(mark.mover, mark.before))
                }
                Purpose::Proof(..) => {
                    (detour.board.moves().len() > detour.from).then(|| for_black(detour.mover(), 1.0))
                }
                Purpose::SetUp { .. } => None,
            };
        }
        let reviewed = self.report().filter(|report| report.moves.starts_with(self.played()));
        let searched = || Some(for_black(position.to_move(), self.lines().first()?.win_rate()));
        reviewed.and_then(|report| report.black_chances(self.game.shown())).or_else(searched)
    }

    pub fn shows_lines(self) -> bool {
        self.desk.shows_lines
    }

    /// The best moves so far, best first, with the chances of the side to move.
    pub fn lines(self) -> &'a [BestLine] {
        self.desk.search.as_ref().map_or(&[], |search| &search.found.lines)
    }

    /// `Depth 18`, or why there are no lines.
    pub fn lines_heading(self, language: Language) -> String {
        let color = self.game.position().to_move().name();
        match &self.desk.search {
            _ if !self.shows_lines() => tr!(language, "coach-lines-off"),
            Some(search) if search.found.lines.is_empty() && search.live.is_running() => {
                tr!(language, "play-thinking")
            }
            Some(search) => tr!(language, "coach-depth", depth = search.found.depth, color = color),
            None if self.game.position().outcome().is_some() => tr!(language, "coach-lines-over"),
            None if self.is_aside() => tr!(language, "coach-lines-aside"),
            None => tr!(language, "coach-lines-waiting"),
        }
    }

    /// The points that explain the error on the board.
    pub fn highlights(self) -> Vec<Point> {
        let judged = match &self.desk.detour {
            None => self.report().and_then(|report| report.judged_after(self.played())),
            Some(_) => None,
        };
        judged.into_iter().flat_map(|judged| &judged.reasons).flat_map(|reason| reason.points()).collect()
    }

    /// The moves that the tree has at this index of [`Gomoku::moves`], the main one first. The cost does not
    /// depend on the size of the tree.
    pub fn branches(self, index: usize) -> Vec<Branch> {
        let (tree, moves) = (self.game.line.tree(), self.game.moves());
        let reviewed = self.report().filter(|report| report.moves.starts_with(&moves[..index]));
        let branch = |(node, turn)| {
            let marks = reviewed.filter(|report| report.moves.get(index) == Some(&turn)).map(Report::marks);
            Branch {
                turn,
                verdict: marks
                    .and_then(|marks| marks[index].as_ref())
                    .map_or(Verdict::Ok, |mark| mark.verdict),
                has_comment: tree.comment(node).is_some_and(|comment| !signed::by_people(comment).is_empty()),
            }
        };
        self.game.branches_at(index).map(branch).collect()
    }

    /// The verdict on the last move on the board, if it is an error.
    pub fn error(self) -> Option<Verdict> {
        self.desk.mark(self.game).filter(|mark| mark.is_error() && !self.is_aside()).map(|mark| mark.verdict)
    }

    /// The comment on the position, to be edited: without a review's notes.
    pub fn comment(self) -> String {
        signed::by_people(self.whole_comment())
    }

    pub(super) fn whole_comment(self) -> &'a str {
        self.game.line.tree().comment(self.game.line.node()).unwrap_or_default()
    }

    pub(super) fn played(self) -> &'a [Move] {
        &self.game.moves()[..self.game.shown()]
    }

    /// Who made the error on the board, unless it was the player's opponent.
    pub(super) fn own_error(self) -> Option<Color> {
        let mover = self.error().and(self.desk.mark(self.game))?.mover;
        (self.desk.own.is_empty() || self.desk.own.contains(&mover)).then_some(mover)
    }

    /// The person's colour in a game that goes on from here.
    pub(super) fn side_to_take(self) -> Color {
        match (&self.desk.detour, &self.desk.own[..]) {
            (Some(detour), _) => detour.mover(),
            (None, &[color]) => color,
            (None, _) => self.game.position().to_move(),
        }
    }
}
