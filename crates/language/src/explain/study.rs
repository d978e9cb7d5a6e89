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
            Figure::Three => tr!(language, "figure-three"),
            Figure::DoubleTwo => tr!(language, "figure-double-two"),
            Figure::OpenTwo => tr!(language, "figure-open-two"),
            _ => format!("{self:?}"),
        }
    }
}

impl Explain for Reason {
    fn explain(&self, language: Language) -> String {
        let (l, points) = (language, self.points());
        let [point, last] =
            [points.first(), points.last()].map(|end| end.map(Point::to_string).unwrap_or_default());
        let win = |kind: &Option<Kind>| kind.map_or_else(|| tr!(l, "kind-forced"), |kind| kind.explain(l));
        match self {
            Reason::Forbidden(foul) => tr!(l, "reason-forbidden", foul = foul.explain(l)),
            Reason::LeavesFour { color, .. } => {
                tr!(l, "reason-leaves-four", color = color.explain(l), from = point, to = last)
            }
            Reason::LeavesThree { color, .. } => {
                tr!(l, "reason-leaves-three", color = color.explain(l), from = point, to = last)
            }
            Reason::AllowsFigure { color, figure, .. } => {
                tr!(
                    l,
                    "reason-allows-figure",
                    color = color.explain(l),
                    figure = figure.explain(l),
                    point = point
                )
            }
            Reason::AllowsTrap { .. } => tr!(l, "reason-allows-trap", four = point, block = last),
            Reason::AllowsWin { color, kind, .. } => {
                tr!(l, "reason-allows-win", color = color.explain(l), win = win(kind), point = point)
            }
            Reason::MissesFigure { figure, .. } => {
                tr!(l, "reason-misses-figure", figure = figure.explain(l), point = point)
            }
            Reason::MissesWin { kind, .. } => tr!(l, "reason-misses-win", win = win(kind), point = point),
            Reason::WastesThreat { color, figure, .. } => {
                tr!(
                    l,
                    "reason-wastes-threat",
                    color = color.explain(l),
                    figure = figure.explain(l),
                    point = point
                )
            }
            Reason::BetterBuilds { figure, .. } => {
                tr!(l, "reason-better-builds", figure = figure.explain(l), point = point)
            }
            Reason::BetterBlocks { color, figure, .. } => {
                tr!(
                    l,
                    "reason-better-blocks",
                    color = color.explain(l),
                    figure = figure.explain(l),
                    point = point
                )
            }
            Reason::Concedes { color, figure: Some(figure), .. } => {
                tr!(
                    l,
                    "reason-concedes-figure",
                    color = color.explain(l),
                    figure = figure.explain(l),
                    point = point
                )
            }
            Reason::Concedes { color, .. } => {
                tr!(l, "reason-concedes", color = color.explain(l), point = point)
            }
            _ => tr!(l, "reason-better", point = point),
        }
    }
}

/// All of a move's reasons, as one clause.
impl Explain for [Reason] {
    fn explain(&self, language: Language) -> String {
        let clauses = self.iter().map(|reason| reason.explain(language));
        clauses
            .reduce(|first, second| tr!(language, "reason-both", first = first, second = second))
            .unwrap_or_default()
    }
}

/// The note on a move, in whole sentences.
impl Explain for ReviewedMove {
    fn explain(&self, language: Language) -> String {
        let [before, after] = [self.before, self.after].map(percent);
        let color = self.color.explain(language);
        if self.verdict == Verdict::Ok {
            return tr!(language, "note-chances", color = color, after = after);
        }
        tr!(
            language,
            "note-error",
            verdict = self.verdict.explain(language),
            color = color,
            before = before,
            after = after,
            reasons = self.reasons.explain(language),
            line = self.best_line.iter().map(Point::to_string).collect::<Vec<_>>().join(" "),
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
