//! What a front end reads in order to draw the analysis board.

use qiyuan_engine::review::Verdict;
use qiyuan_gomoku::{Color, Game, Move, Orientation, Point};
use qiyuan_library::Exploration;
use qiyuan_play::{Explain, Language, printable, tr};

use super::best_lines::Filter;
use super::line_jobs::BestLine;
use super::position_notes::people_on;
use super::report::{Mark, Report, for_black};
use super::scratch_board::{Purpose, ScratchBoard};
use super::state::Analysis;
use super::{review_comments, tree_edits};
use crate::board::Board;
use crate::marks::PointMark;

/// One of the moves that the tree has at some point of the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    pub turn: Move,
    pub verdict: Verdict,
    /// Whether a person has commented on it.
    pub has_comment: bool,
}

impl Analysis {
    /// What to draw: the tree's board, or a line that is being tried out.
    pub fn shown_board(&self) -> &Board {
        self.scratch.as_ref().map_or(&self.board, |scratch| &scratch.board)
    }

    /// The line through the tree.
    pub fn tree_board(&self) -> &Board {
        &self.board
    }

    /// How many of the moves of [`Analysis::shown_board`] are only the background to a line that is being tried out.
    pub fn first_step(&self) -> usize {
        self.scratch.as_ref().map_or(0, |scratch| scratch.from)
    }

    pub fn report(&self) -> Option<&Report> {
        self.report.as_ref()
    }

    pub fn is_reviewing(&self) -> bool {
        self.reviewing.is_some()
    }

    /// Whether the board shows a line that is being tried out, and not a place in the tree.
    pub fn is_aside(&self) -> bool {
        self.scratch.is_some()
    }

    /// While a position is being set up, the colour that a click puts down.
    pub fn brush(&self) -> Option<Color> {
        if let Purpose::SetUp { brush } = self.scratch.as_ref()?.purpose { Some(brush) } else { None }
    }

    /// The colour of the stone that a click on `point` would put down, if it would.
    pub fn ghost(&self, point: Point) -> Option<Color> {
        let Some(scratch) = &self.scratch else {
            if self.is_correcting {
                return self
                    .board
                    .position()
                    .stone(point)
                    .is_none()
                    .then(|| !self.board.position().to_move());
            }
            return self.board.ghost(point).filter(|_| self.picking().is_none());
        };
        let is_empty = scratch.board.position().stone(point).is_none();
        match &scratch.purpose {
            &Purpose::SetUp { brush } => is_empty.then_some(brush),
            Purpose::Retry { .. } => is_empty.then(|| scratch.mover()),
            Purpose::Proof(tree) => tree.ghost(&scratch.board, point),
            Purpose::Better | Purpose::Example(_) => None,
        }
    }

    /// How many of the moves on the board are the reviewed line's: where the graph's marker goes.
    pub fn place_in_review(&self) -> usize {
        let reviewed = self.report().into_iter().flat_map(|report| &report.moves);
        self.board.played().iter().zip(reviewed).take_while(|(played, reviewed)| played == reviewed).count()
    }

    /// Black's chances in the position on the board, from the review or else from the search.
    pub fn black_chances(&self) -> Option<f32> {
        let position = self.shown_board().position();
        if let Some(outcome) = position.outcome() {
            return Some(outcome.winner().map_or(0.5, |winner| for_black(winner, 1.0)));
        }
        if let Some(scratch) = &self.scratch {
            return match &scratch.purpose {
                Purpose::Retry { judged: Some(judged), mark, .. } if scratch.board.shown() > scratch.from => {
                    Some(for_black(judged.color, Mark::chances_of(mark.as_ref(), judged)))
                }
                Purpose::Retry { .. } | Purpose::Better => {
                    self.mark().map(|mark| for_black(mark.mover, mark.before))
                }
                Purpose::Proof(tree) => tree.winner(&scratch.board).map(|winner| for_black(winner, 1.0)),
                Purpose::SetUp { .. } | Purpose::Example(_) => None,
            };
        }
        let reviewed = self.report().filter(|report| report.moves.starts_with(self.board.played()));
        let searched = || {
            Some(for_black(
                position.to_move(),
                self.lines().first().filter(|_| self.finder.is_plain())?.chances?,
            ))
        };
        reviewed.and_then(|report| report.black_chances(self.board.shown())).or_else(searched)
    }

    pub fn shows_lines(&self) -> bool {
        self.shows_lines
    }

    /// The best moves so far, best first, with the chances of the side to move.
    pub fn lines(&self) -> &[BestLine] {
        let searched = self.finder.search.as_ref().map(|search| &search.found);
        self.finder.remembered.as_ref().or(searched).map_or(&[], |found| &found.lines)
    }

    /// Whether those are the most even moves, and not the best.
    pub fn seeks_even(&self) -> bool {
        self.finder.seeks_even
    }

    /// What a click does to a move, if it does not play it.
    pub fn picking(&self) -> Option<Filter> {
        self.finder.picks.picking.filter(|_| !self.is_aside())
    }

    pub(crate) fn marks(&self) -> Vec<(Point, PointMark)> {
        match &self.scratch {
            Some(ScratchBoard { purpose: Purpose::Proof(tree), board, .. }) => tree.marks(board),
            Some(_) => Vec::new(),
            None => self.finder.picks.marks(),
        }
    }

    /// `Depth 18`, or why there are no lines.
    pub fn lines_heading(&self, language: Language) -> String {
        let color = self.board.position().to_move().explain(language);
        match &self.finder.search {
            _ if !self.shows_lines() => tr!(language, "coach-lines-off"),
            _ if let Some(depth) = self.finder.remembered.as_ref().and_then(|found| found.depth) => {
                tr!(language, "library-remembered", depth = depth)
            }
            Some(search) if search.found.lines.is_empty() && search.job.is_running() => {
                tr!(language, "play-thinking")
            }
            Some(search) => {
                let what = match &search.engine {
                    Some(engine) => printable(&engine.name),
                    None if self.seeks_even() => tr!(language, "coach-most-even"),
                    None => tr!(language, "play-to-move", color = color),
                };
                search
                    .found
                    .depth
                    .map_or(what.clone(), |depth| tr!(language, "coach-depth", what = what, depth = depth))
            }
            None if self.board.position().outcome().is_some() => tr!(language, "coach-lines-over"),
            None if self.is_aside() => tr!(language, "coach-lines-aside"),
            None => tr!(language, "coach-lines-waiting"),
        }
    }

    /// The points that explain the error on the board.
    pub fn highlights(&self) -> Vec<Point> {
        let judged = match &self.scratch {
            None => self.report().and_then(|report| report.judged_after(self.board.played())),
            Some(_) => None,
        };
        judged.into_iter().flat_map(|judged| &judged.reasons).flat_map(|reason| reason.points()).collect()
    }

    /// The moves that the tree has at this index of the line, the main one first. The cost does not
    /// depend on the size of the tree.
    pub fn branches(&self, index: usize) -> Vec<Branch> {
        let (tree, moves) = (self.board.tree(), self.board.moves());
        let reviewed = self.report().filter(|report| report.moves.starts_with(&moves[..index]));
        let branch = |(node, turn)| {
            let marks = reviewed.filter(|report| report.moves.get(index) == Some(&turn)).map(Report::marks);
            Branch {
                turn,
                verdict: marks
                    .and_then(|marks| marks[index].as_ref())
                    .map_or(Verdict::Ok, |mark| mark.verdict),
                has_comment: tree
                    .comment(node)
                    .is_some_and(|comment| !review_comments::by_people(comment).is_empty()),
            }
        };
        tree_edits::branches_at(&self.board, index).map(branch).collect()
    }

    /// The verdict on the last move on the board, if it is an error.
    pub fn error(&self) -> Option<Verdict> {
        self.mark().filter(|mark| mark.is_error() && !self.is_aside()).map(|mark| mark.verdict)
    }

    /// The comment on the position, to be edited: without a review's notes.
    pub fn comment(&self) -> String {
        self.notes.with_comment(people_on(self.board.tree(), self.board.node()))
    }

    /// Those of the board that is shown, with the position's own.
    pub fn labels(&self) -> Vec<(Point, String)> {
        if self.is_aside() {
            self.shown_board().labels().to_vec()
        } else {
            self.notes.with_labels(self.board.labels())
        }
    }

    /// What the library's games played in the tree's position, once that is known, and how many games it has in all.
    pub fn exploration(&self) -> Option<(&Exploration, usize)> {
        self.notes.is_found.then_some((&self.notes.found.exploration, self.notes.found.all_games))
    }

    /// The other lines that reach the position after so many moves, for [`StudyCommand::FollowTransposition`](crate::StudyCommand).
    pub fn transpositions(&self, count: usize) -> impl Iterator<Item = Vec<Move>> {
        self.transpositions.after(count).iter().map(|&(node, _)| self.board.tree().moves_to(node))
    }

    /// How the board is turned on the screen.
    pub fn view(&self) -> Orientation {
        self.view
    }

    pub fn merges(&self) -> bool {
        self.merges
    }

    /// Whether [`StudyCommand::Close`](crate::StudyCommand) would end something other than the analysis.
    pub fn is_in_mode(&self) -> bool {
        self.is_aside() || self.picking().is_some() || self.is_correcting
    }

    /// Where a game against the computer would begin, and the person's colour in it. After an error of the player's
    /// it begins before that error.
    pub(crate) fn start_of_play(&self) -> (Game, Color) {
        let erred = self.error().and(self.mark()).map(|mark| mark.mover);
        match (
            erred.filter(|mover| self.own().is_empty() || self.own().contains(mover)),
            &self.scratch,
            self.own(),
        ) {
            (Some(mover), ..) => (self.board.rewound(self.board.shown() - 1).shown_game(), mover),
            (None, Some(scratch), _) => (scratch.board.shown_game(), scratch.mover()),
            (None, None, &[color]) => (self.board.shown_game(), color),
            (None, None, _) => (self.board.shown_game(), self.board.position().to_move()),
        }
    }
}
