//! A review, as it is shown and as it is saved.

use std::iter;

use qiyuan_engine::review::{Review, ReviewedMove, Verdict, percent};
use qiyuan_gomoku::{Color, Game, Move, NodeId, Point, Symmetry};
use qiyuan_language::Reasons;
use qiyuan_play::{Explain, Language, tr};

use super::review_comments;
use crate::note::line_text;

/// The SGF property that holds a review's figures, so that a saved game opens with its graph: the accuracies,
/// then each move with the mover's chances before and after it, its verdict and the better line.
/// `88 71,h8 0.52 0.51 ok,i9 0.49 0.2 blunder j6 k7`.
const PROPERTY: &str = "QR";
const UNKNOWN: &str = "-";

/// What a review says of one move.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub verdict: Verdict,
    pub(crate) mover: Color,
    /// The mover's chances with best play, and with the move played.
    pub(crate) before: f32,
    pub(crate) after: f32,
    /// Empty unless the move is an error.
    pub(crate) better: Vec<Point>,
}

impl Mark {
    fn of(judged: &ReviewedMove) -> Mark {
        let ReviewedMove { verdict, color: mover, before, after, .. } = *judged;
        let has_better = verdict != Verdict::Ok && judged.best() != judged.played;
        Mark {
            verdict,
            mover,
            before,
            after,
            better: if has_better { judged.best_line.clone() } else { Vec::new() },
        }
    }

    pub fn is_error(&self) -> bool {
        self.verdict != Verdict::Ok
    }

    /// Whether it is a blunder after which the game is proven lost.
    pub(crate) fn loses(&self) -> bool {
        self.verdict == Verdict::Blunder && self.after == 0.0
    }

    /// The mover's chances after a second try. Where that is the move that the review wanted, its figure stands.
    pub(crate) fn chances_of(mark: Option<&Mark>, second_try: &ReviewedMove) -> f32 {
        let wanted =
            mark.filter(|mark| mark.better.first().is_some_and(|&best| second_try.played == best.into()));
        wanted.map_or(second_try.after, |mark| mark.before)
    }
}

/// Black's chances, from those of `color`.
pub(crate) fn for_black(color: Color, chances: f32) -> f32 {
    if color == Color::Black { chances } else { 1.0 - chances }
}

#[derive(Clone, Debug)]
pub struct Report {
    pub(crate) moves: Vec<Move>,
    marks: Vec<Option<Mark>>,
    accuracy: [Option<u8>; 2],
    /// With the reasons in no language yet. A report that was read from a file has only the comments.
    pub(crate) review: Option<Review>,
}

impl Report {
    pub(crate) fn begin(moves: Vec<Move>) -> Report {
        Report { marks: vec![None; moves.len()], moves, accuracy: [None; 2], review: None }
    }

    pub(crate) fn update(&mut self, review: Review) {
        for (index, judged) in review.judged() {
            self.marks[index] = Some(Mark::of(judged));
        }
        self.accuracy = Color::ALL.map(|color| review.accuracy(color));
        self.review = Some(review);
    }

    /// One for each move, and `None` until it is judged.
    pub fn marks(&self) -> &[Option<Mark>] {
        &self.marks
    }

    /// Black's chances after `count` moves, from 0 to 1.
    pub fn black_chances(&self, count: usize) -> Option<f32> {
        let mark = self.marks.get(count.saturating_sub(1))?.as_ref()?;
        Some(for_black(mark.mover, if count == 0 { mark.before } else { mark.after }))
    }

    /// `Accuracy: Black 88%, White 71%`, or how far the review has come.
    pub fn summary(&self, language: Language) -> String {
        let (done, all) = (self.marks.iter().flatten().count(), self.marks.len());
        if done < all {
            return tr!(language, "coach-reviewing", done = done, all = all);
        }
        let [black, white] =
            self.accuracy.map(|known| known.map_or("–".to_owned(), |known| format!("{known}%")));
        tr!(language, "coach-accuracy", black = black, white = white)
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.marks.iter().all(Option::is_some)
    }

    /// Each error, with the number of its move.
    pub(crate) fn errors(&self) -> impl Iterator<Item = (usize, &Mark)> {
        (1..)
            .zip(&self.marks)
            .filter_map(|(number, mark)| Some((number, mark.as_ref().filter(|mark| mark.is_error())?)))
    }

    /// The mark on the last of `moves`, if they are how the reviewed line begins.
    pub(crate) fn mark_after(&self, moves: &[Move]) -> Option<&Mark> {
        self.marks.get(moves.len().checked_sub(1)?)?.as_ref().filter(|_| self.moves.starts_with(moves))
    }

    pub(crate) fn judged_after(&self, moves: &[Move]) -> Option<&ReviewedMove> {
        self.mark_after(moves)?;
        self.review.as_ref()?.moves.get(moves.len() - 1)?.as_ref()
    }

    /// The end of the reviewed line, unless that has been pruned.
    pub(crate) fn end_in(&self, tree: &Game) -> Option<NodeId> {
        self.moves.iter().try_fold(NodeId::ROOT, |node, &turn| {
            tree.children(node).find(|&child| tree.move_at(child) == Some(turn))
        })
    }

    /// Writes the notes, the marks, the better lines and the figures into the tree.
    pub(crate) fn write(&self, tree: &mut Game, language: Language) {
        let (Some(review), Some(end)) = (&self.review, self.end_in(tree)) else { return };
        review.annotate(tree, end, &review.explain(language), |judged| judged.explain(language));
        let accuracy = self.accuracy.map(|known| known.map_or(UNKNOWN.to_owned(), |known| known.to_string()));
        let moves = self.moves.iter().zip(self.marks.iter().flatten()).map(|(turn, mark)| {
            let better: String = mark.better.iter().map(|point| format!(" {point}")).collect();
            format!("{turn} {} {} {}{better}", mark.before, mark.after, mark.verdict.name())
        });
        let entries: Vec<String> = iter::once(accuracy.join(" ")).chain(moves).collect();
        tree.set_property(NodeId::ROOT, PROPERTY, &entries.join(","));
    }

    /// `None` if the tree has no figures, or they do not fit it.
    pub(crate) fn read(tree: &Game) -> Option<Report> {
        let text = tree.property(NodeId::ROOT, PROPERTY)?;
        let mut entries = text.split(',');
        let (black, white) = entries.next()?.split_once(' ')?;
        let accuracy = [black, white].map(|word| word.parse::<u8>().ok().filter(|&known| known <= 100));
        let mut report = Report { accuracy, ..Report::begin(Vec::new()) };
        let mut mover = tree.start().to_move();
        for entry in entries {
            let mut words = entry.split_whitespace();
            report.moves.push(words.next()?.parse().ok()?);
            let mut chances =
                || words.next()?.parse().ok().filter(|chances: &f32| (0.0..=1.0).contains(chances));
            let (before, after) = (chances()?, chances()?);
            let name = words.next()?;
            let verdict =
                Verdict::ERRORS.into_iter().chain([Verdict::Ok]).find(|known| known.name() == name)?;
            let better = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
            report.marks.push(Some(Mark { verdict, mover, before, after, better }));
            mover = !mover;
        }
        (!report.moves.is_empty() && report.end_in(tree).is_some()).then_some(report)
    }

    /// Takes a review's notes, marks and figures out of the tree. Its better lines stay, as plain variations.
    pub(crate) fn erase(tree: &mut Game) {
        for node in tree.commented().collect::<Vec<_>>() {
            let comment = review_comments::by_people(tree.comment(node).unwrap_or_default());
            tree.set_comment(node, comment);
            let is_mark =
                |(_, text): &(Point, String)| Verdict::ERRORS.iter().any(|verdict| verdict.mark() == text);
            for (point, _) in
                tree.labels(node).iter().filter(|label| is_mark(label)).cloned().collect::<Vec<_>>()
            {
                tree.set_label(node, point, String::new());
            }
        }
        tree.set_property(NodeId::ROOT, PROPERTY, "");
    }

    /// Makes what a review wrote agree with a tree that has just been turned.
    pub(crate) fn turn_notes(tree: &mut Game, symmetry: Symmetry) {
        let size = tree.variant().size();
        for node in tree.commented().collect::<Vec<_>>() {
            let comment = review_comments::turned(tree.comment(node).unwrap_or_default(), symmetry, size);
            tree.set_comment(node, comment);
        }
        if let Some(figures) = tree.property(NodeId::ROOT, PROPERTY) {
            tree.set_property(
                NodeId::ROOT,
                PROPERTY,
                &review_comments::turn_points(&figures, symmetry, size),
            );
        }
    }
}

/// Writes a finished review of the main line into `tree`, as Save does.
pub fn write_review(tree: &mut Game, review: Review, language: Language) {
    let mut report = Report::begin(tree.moves_to(tree.end()));
    report.update(review);
    report.write(tree, language);
}

/// Why a move is an error, and what it costs.
pub(crate) fn explanation(judged: &ReviewedMove, language: Language) -> String {
    let (color, before, after) =
        (judged.color.explain(language), percent(judged.before), percent(judged.after));
    let mut reasons = Reasons(judged).explain(language);
    if reasons.is_empty() {
        return tr!(
            language,
            "coach-error-line",
            line = line_text(&judged.best_line),
            color = color,
            before = before,
            after = after
        );
    }
    // A sentence may start with a point, which keeps its small letter.
    if !reasons.chars().nth(1).is_some_and(|second| second.is_ascii_digit())
        && let Some(first) = reasons.get_mut(..1)
    {
        first.make_ascii_uppercase();
    }
    tr!(language, "coach-error-text", reasons = reasons, color = color, before = before, after = after)
}
