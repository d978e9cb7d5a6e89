use qiyuan_engine::review::{Figure, Reason, Review, ReviewedMove, Verdict, percent};
use qiyuan_engine::solve::Kind;
use qiyuan_gomoku::{Color, Point};

use crate::{Explain, Language, tr};

impl Explain for Kind {
    fn explain(&self, language: Language) -> String {
        match self {
            Kind::Fours => tr!(language, "kind-fours"),
            Kind::Threats => tr!(language, "kind-threats"),
        }
    }
}

impl Explain for Verdict {
    fn explain(&self, language: Language) -> String {
        match self {
            Verdict::Ok => tr!(language, "verdict-ok"),
            Verdict::Inaccuracy => tr!(language, "verdict-inaccuracy"),
            Verdict::Mistake => tr!(language, "verdict-mistake"),
            Verdict::Blunder => tr!(language, "verdict-blunder"),
        }
    }
}

impl Explain for Figure {
    fn explain(&self, language: Language) -> String {
        match self {
            Figure::Five => tr!(language, "figure-five"),
            Figure::OpenFour => tr!(language, "figure-open-four"),
            Figure::DoubleFour => tr!(language, "figure-double-four"),
            Figure::FourThree => tr!(language, "figure-four-three"),
            Figure::DoubleThree => tr!(language, "figure-double-three"),
            Figure::Four => tr!(language, "figure-four"),
            Figure::OpenThree => tr!(language, "figure-open-three"),
            // A review names no weaker one.
            _ => format!("{self:?}"),
        }
    }
}

/// Why a move is an error, as one clause. It is empty where there is no more to say than the better line.
pub struct Reasons<'a>(pub &'a ReviewedMove);

impl Explain for Reasons<'_> {
    fn explain(&self, language: Language) -> String {
        let clauses = self.0.reasons.iter().filter_map(|reason| clause(reason, self.0, language));
        clauses
            .reduce(|first, second| tr!(language, "reason-both", first = first, second = second))
            .unwrap_or_default()
    }
}

fn clause(reason: &Reason, judged: &ReviewedMove, language: Language) -> Option<String> {
    let (l, points) = (language, reason.points());
    let [point, last] =
        [points.first(), points.last()].map(|end| end.map(Point::to_string).unwrap_or_default());
    let [own, other] = [judged.color, !judged.color].map(|color| color.explain(l));
    let by_kind = |kind: &Option<Kind>, moves: Option<u32>| {
        let win = kind.map_or_else(|| tr!(l, "kind-forced"), |kind| kind.explain(l));
        tr!(l, "win-by-kind", win = win, moves = moves.unwrap_or_default(), point = point.clone())
    };
    let by_figure = |figure: &Figure, moves: Option<u32>| {
        tr!(
            l,
            "win-by-figure",
            figure = figure.explain(l),
            moves = moves.unwrap_or_default(),
            point = point.clone()
        )
    };
    let allows = |win: String| match judged.overlooked_threat {
        true => tr!(l, "reason-overlooks", color = other.clone(), win = win),
        false => tr!(l, "reason-allows", color = other.clone(), win = win),
    };
    Some(match reason {
        Reason::Forbidden(foul) => tr!(l, "reason-forbidden", foul = foul.explain(l)),
        Reason::LeavesFour { .. } => tr!(l, "reason-leaves-four", color = other, from = point, to = last),
        Reason::LeavesThree { .. } => tr!(l, "reason-leaves-three", color = other, from = point, to = last),
        Reason::AllowsFigure { figure, .. } => allows(by_figure(figure, judged.loses_in)),
        Reason::AllowsTrap { .. } => tr!(l, "reason-allows-trap", four = point, block = last),
        Reason::AllowsWin { kind, .. } => allows(by_kind(kind, judged.loses_in)),
        Reason::MissesFigure { figure, .. } => {
            tr!(l, "reason-misses", color = own, win = by_figure(figure, judged.missed_in))
        }
        Reason::MissesWin { kind, .. } => {
            tr!(l, "reason-misses", color = own, win = by_kind(kind, judged.missed_in))
        }
        Reason::WastesThreat { figure, .. } => {
            tr!(l, "reason-wastes-threat", color = other, figure = figure.explain(l), point = point)
        }
        Reason::GivesUpInitiative { .. } => {
            tr!(l, "reason-gives-up-initiative", color = other, point = point, answer = last)
        }
        _ => return None,
    })
}

/// The note on a move, in whole sentences.
impl Explain for ReviewedMove {
    fn explain(&self, language: Language) -> String {
        let ([before, after], color) = ([self.before, self.after].map(percent), self.color.explain(language));
        let verdict =
            if self.loses() { tr!(language, "verdict-loses") } else { self.verdict.explain(language) };
        let verdict = match Reasons(self).explain(language) {
            _ if self.in_opening => return tr!(language, "note-opening", color = color, after = after),
            _ if self.verdict == Verdict::Ok => {
                return tr!(language, "note-chances", color = color, after = after);
            }
            reasons if reasons.is_empty() => verdict,
            reasons => tr!(language, "note-verdict", verdict = verdict, reasons = reasons),
        };
        let line = self.best_line.iter().map(Point::to_string).collect::<Vec<_>>().join(" ");
        tr!(
            language,
            "note-error",
            verdict = verdict,
            color = color,
            before = before,
            after = after,
            line = line
        )
    }
}

/// A line for each side that has moved.
impl Explain for Review {
    fn explain(&self, language: Language) -> String {
        let side = |color: Color| {
            let [inaccuracies, mistakes, blunders] =
                Verdict::ERRORS.map(|verdict| self.count(color, verdict));
            Some(tr!(
                language,
                "note-side",
                color = color.explain(language),
                accuracy = self.accuracy(color)?,
                inaccuracies = inaccuracies,
                mistakes = mistakes,
                blunders = blunders,
            ))
        };
        Color::ALL.into_iter().filter_map(side).collect::<Vec<_>>().join("\n")
    }
}
