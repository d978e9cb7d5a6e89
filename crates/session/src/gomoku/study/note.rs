//! What the coach says about the board, in the same words for every front end.

use qiyuan_engine::review::{ReviewedMove, Verdict};
use qiyuan_engine::solve::{Kind, Outcome};
use qiyuan_gomoku::{Move, Point};
use qiyuan_language::{Explain, Language, tr};

use super::detour::{Answer, Detour, PROOF_TIME, Purpose};
use super::report::explanation;
use super::{Analysis, Command, Gomoku, Mark, percent, signed};
use crate::notice::printable;

/// A second try that keeps all but this much of the chances is as good as the review's move.
const TOLERANCE: f32 = 0.05;
/// A file's comment can be of any length, and it is put into words for every frame.
const LONGEST_COMMENT: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Plain,
    Good,
    Bad(Verdict),
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    pub mood: Mood,
    pub title: String,
    /// It may be empty, or have several lines.
    pub text: String,
    /// What to offer as buttons: two at most.
    pub offers: Vec<Command>,
}

impl Note {
    pub(super) fn new(mood: Mood, title: String, text: String, offers: &[Command]) -> Note {
        Note { mood, title, text, offers: offers.to_vec() }
    }
}

impl Gomoku {
    /// `None` unless [`Gomoku::is_studying`].
    pub fn note(&self, language: Language) -> Option<Note> {
        let mut note = match (self.detour(), self.analysis()) {
            (Some(detour), _) => detour.note(language),
            (None, Some(analysis)) => analysis.note(language),
            (None, None) => self.puzzles()?.note(language),
        };
        note.offers.retain(|offer| self.allows(offer));
        note.offers.truncate(2);
        Some(note)
    }
}

impl Analysis<'_> {
    fn note(self, language: Language) -> Note {
        let (number, comment) = (self.game.shown(), self.whole_comment());
        let comment = &comment[..comment.floor_char_boundary(LONGEST_COMMENT)];
        let name = self.played().last().map(|&turn| move_name(turn, language));
        let (mood, title, offers) = match (name, self.error()) {
            (Some(point), Some(verdict)) => (
                Mood::Bad(verdict),
                tr!(language, "coach-error", number = number, point = point, verdict = verdict.name()),
                [Command::ShowBetter, Command::Retry],
            ),
            (name, _) => (
                Mood::Plain,
                name.map_or_else(
                    || tr!(language, "coach-start"),
                    |point| tr!(language, "coach-move", number = number, point = point),
                ),
                if self.report().is_some() {
                    [Command::NextError, Command::Prove(Kind::Threats)]
                } else {
                    [Command::Review, Command::Prove(Kind::Threats)]
                },
            ),
        };
        let live = self.report().and_then(|report| report.review.as_ref());
        let by_review = match (self.report().and_then(|report| report.judged_after(self.played())), live) {
            (Some(judged), _) if judged.verdict != Verdict::Ok => explanation(judged, language),
            (Some(judged), _) => judged.explain(language),
            (None, Some(review)) if number == 0 => review.explain(language),
            (None, _) => signed::by_review(comment),
        };
        let by_people = signed::by_people(comment);
        let mut lines: Vec<String> =
            by_people.trim().lines().chain(by_review.lines()).map(printable).collect();
        if lines.is_empty() {
            lines.push(self.game.status(language));
        }
        Note::new(mood, title, lines.join("\n"), &offers)
    }
}

impl Detour {
    fn note(&self, language: Language) -> Note {
        let color = self.mover().explain(language);
        let plain = |title, text| Note::new(Mood::Plain, title, text, &[Command::Close]);
        match &self.purpose {
            Purpose::SetUp { .. } => Note::new(
                Mood::Plain,
                tr!(language, "coach-set-up-title"),
                tr!(language, "coach-set-up-text"),
                &[],
            ),
            Purpose::Better => {
                let line: Vec<Point> =
                    self.board.moves()[self.from..].iter().filter_map(|turn| turn.point()).collect();
                let title = tr!(language, "coach-better", point = line_text(&line[..line.len().min(1)]));
                let text = tr!(language, "coach-better-text", line = line_text(&line));
                Note::new(Mood::Good, title, text, &[Command::Retry, Command::Close])
            }
            Purpose::Retry { played, mark, answer } => match answer {
                Answer::Given(judged) if self.board.shown() > self.from => {
                    second_try(judged, mark.as_ref().filter(|mark| mark.is_error()), *played, language)
                }
                Answer::Awaited(_) => plain(tr!(language, "play-thinking"), String::new()),
                _ => Note::new(
                    Mood::Plain,
                    tr!(language, "coach-retry-title", color = color),
                    tr!(language, "coach-retry-text", point = move_name(*played, language)),
                    &[Command::ShowBetter, Command::Close],
                ),
            },
            Purpose::Proof(kind, Answer::Given(Outcome::Win(win))) => {
                let (name, line) = (kind.explain(language), line_text(&win.line));
                let mut text =
                    tr!(language, "solve-win", color = color, win = name, moves = win.moves(), line = line);
                if self.board.line.last_outcome().is_none() {
                    text = format!("{text}\n{}", tr!(language, "solve-trap"));
                }
                let (step, steps) = (self.board.shown() - self.from, win.line.len());
                let title = tr!(language, "coach-proven", step = step, steps = steps);
                Note::new(Mood::Good, title, text, &[Command::KeepLine, Command::Close])
            }
            Purpose::Proof(kind, Answer::Given(Outcome::None)) => {
                let kind = if *kind == Kind::Fours { "fours" } else { "threats" };
                plain(
                    tr!(language, "coach-no-proof"),
                    tr!(language, "solve-none", color = color, kind = kind),
                )
            }
            Purpose::Proof(kind, Answer::Awaited(_)) => plain(
                tr!(language, "play-thinking"),
                tr!(language, "coach-proving", color = color, win = kind.explain(language)),
            ),
            Purpose::Proof(..) => plain(
                tr!(language, "coach-no-proof"),
                tr!(language, "coach-proof-unknown", seconds = PROOF_TIME.as_secs()),
            ),
        }
    }
}

/// The review saw the rest of the game, so where it found an error, its figures set the bar.
fn second_try(judged: &ReviewedMove, error: Option<&Mark>, played: Move, language: Language) -> Note {
    let (point, color) = (move_name(judged.played, language), judged.color.explain(language));
    let is_best = error.is_some_and(|mark| mark.better.first().copied() == judged.played.point());
    let after = percent(Mark::chances_of(error, judged));
    let text = match error {
        _ if is_best => None,
        Some(_) if judged.played == played => Some(tr!(language, "coach-retry-same")),
        _ if judged.verdict != Verdict::Ok => Some(explanation(judged, language)),
        Some(mark) if judged.after < mark.before - TOLERANCE => {
            Some(tr!(language, "coach-retry-short", after = after, best = percent(mark.before)))
        }
        _ => None,
    };
    match text {
        Some(text) => Note::new(
            Mood::Bad(judged.verdict.max(Verdict::Inaccuracy)),
            tr!(language, "coach-retry-bad", point = point),
            text,
            &[Command::Retry, Command::ShowBetter, Command::Close],
        ),
        None => Note::new(
            Mood::Good,
            tr!(language, "coach-retry-good", point = point),
            tr!(language, "note-chances", color = color, after = after),
            &[Command::KeepLine, Command::NextError, Command::Close],
        ),
    }
}

pub(super) fn move_name(turn: Move, language: Language) -> String {
    turn.point().map_or_else(|| tr!(language, "coach-pass"), |point| point.to_string())
}

/// `j6 i8 l6`.
pub fn line_text(points: &[Point]) -> String {
    points.iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
}
