//! The score and the personal bests.

use std::collections::BTreeMap;
use std::time::Duration;

use qiyuan_play::*;

use super::record::Record;
use crate::game_kind::GameKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Value {
    Count(usize),
    Time(Duration),
}

pub(super) struct Row {
    pub group: String,
    pub values: Vec<Option<Value>>,
}

/// A table to show as it is. The first column names the level or the size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figures {
    pub title: String,
    pub columns: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

impl Figures {
    pub(super) fn new(kind: GameKind, rows: &[Row], language: Language) -> Figures {
        let is_race = kind.figures.iter().any(|figure| matches!(figure, Figure::Average(_)));
        let text = |value: &Option<Value>| match *value {
            Some(Value::Count(count)) => count.to_string(),
            Some(Value::Time(time)) if is_race => stopwatch_text(time),
            Some(Value::Time(time)) => clock_text(time),
            None => "-".to_owned(),
        };
        let cells = |row: &Row| {
            let name = printable(&(kind.category_text)(&row.group, language));
            [name].into_iter().chain(row.values.iter().map(text)).collect()
        };
        let headings = kind.figures.iter().map(|figure| heading(*figure, language));
        Figures {
            title: tr!(language, "records-figures"),
            columns: [String::new()].into_iter().chain(headings).collect(),
            rows: rows.iter().map(cells).collect(),
        }
    }
}

/// `history` has the newest first.
pub(super) fn rows(kind: GameKind, history: &[Record]) -> Vec<Row> {
    let mut groups: BTreeMap<_, Vec<&Record>> = BTreeMap::new();
    for record in history {
        let group = record.listing.category.split(' ').next().unwrap_or_default();
        if (kind.is_ranked)(group) {
            // So that 4x4 comes before 10x10.
            let numbers = group.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
            groups.entry((numbers.collect::<Vec<u64>>(), group)).or_default().push(record);
        }
    }
    let row = |((_, group), records): ((_, &str), Vec<&Record>)| Row {
        group: group.to_owned(),
        values: kind.figures.iter().map(|figure| value(*figure, &records)).collect(),
    };
    groups.into_iter().map(row).collect()
}

/// As JSON spells it.
pub(super) fn json_name(figure: Figure) -> String {
    match figure {
        Figure::Count(verdict) => verdict.name().to_owned(),
        Figure::WonUnaided => "won_unaided".to_owned(),
        Figure::BestTime => "best_ms".to_owned(),
        Figure::FewestMoves => "fewest_moves".to_owned(),
        Figure::Average(count) => format!("average_{count}_ms"),
        Figure::BestAverage(count) => format!("best_average_{count}_ms"),
    }
}

fn heading(figure: Figure, language: Language) -> String {
    match figure {
        Figure::Count(verdict) => verdict.explain(language),
        Figure::WonUnaided => tr!(language, "records-won-unaided"),
        Figure::BestTime => tr!(language, "records-best-time"),
        Figure::FewestMoves => tr!(language, "records-fewest-moves"),
        Figure::Average(count) => tr!(language, "records-average", count = count),
        Figure::BestAverage(count) => tr!(language, "records-best-average", count = count),
    }
}

fn value(figure: Figure, records: &[&Record]) -> Option<Value> {
    let unaided = records.iter().filter_map(|Record { result, listing, .. }| {
        let succeeded = matches!(result, Some(Verdict::Won | Verdict::Solved));
        (succeeded && !listing.hinted && !listing.undone).then_some(listing)
    });
    let times: Vec<Duration> = unaided.clone().map(|listing| listing.time).collect();
    // A solve that was given up is the slowest of any average, so that giving up cannot improve one.
    let attempts = records.iter().filter_map(|Record { result, listing, .. }| match result {
        Some(Verdict::Abandoned) => Some(Duration::MAX),
        Some(Verdict::Won | Verdict::Solved) if !listing.hinted && !listing.undone => Some(listing.time),
        _ => None,
    });
    let attempts: Vec<Duration> = attempts.collect();
    match figure {
        Figure::Count(verdict) => {
            Some(Value::Count(records.iter().filter(|record| record.result == Some(verdict)).count()))
        }
        Figure::WonUnaided => Some(Value::Count(times.len())),
        Figure::BestTime => times.into_iter().min().map(Value::Time),
        Figure::FewestMoves => unaided.map(|listing| listing.moves as usize).min().map(Value::Count),
        Figure::Average(count) => attempts.get(..count).and_then(trimmed_mean).map(Value::Time),
        Figure::BestAverage(count) => attempts.windows(count).filter_map(trimmed_mean).min().map(Value::Time),
    }
}

fn trimmed_mean(times: &[Duration]) -> Option<Duration> {
    let mut sorted = times.to_vec();
    sorted.sort_unstable();
    let middle =
        sorted.get(1..sorted.len().checked_sub(1)?).filter(|middle| !middle.contains(&Duration::MAX))?;
    middle.iter().sum::<Duration>().checked_div(middle.len() as u32)
}

#[cfg(test)]
mod tests {
    use qiyuan_store::Listing;

    use super::*;

    #[test]
    fn an_average_survives_one_solve_that_was_given_up() {
        let times = |seconds: [u64; 5]| {
            seconds.map(|each| if each == 0 { Duration::MAX } else { Duration::from_secs(each) })
        };
        assert_eq!(trimmed_mean(&times([1, 0, 2, 3, 7])), Some(Duration::from_secs(4)));
        assert_eq!(trimmed_mean(&times([1, 0, 2, 0, 7])), None);
    }

    #[test]
    fn bests_and_averages_leave_out_games_with_help() {
        let solves =
            [(20, false), (1, true), (50, false), (10, false), (30, false), (40, false), (12, false)];
        let records = solves.map(|(seconds, hinted)| {
            let (moves, time) = (seconds as u32 * 2, Duration::from_secs(seconds));
            let listing = Listing { moves, time, hinted, ..Listing::default() };
            let (date, category_text) = (Default::default(), |_: &str, _| String::new());
            Record { id: 0, result: Some(Verdict::Solved), date, listing, category_text, side: None }
        });
        let of = |figure: Figure| value(figure, &records.each_ref());
        let seconds = |seconds| Some(Value::Time(Duration::from_secs(seconds)));
        assert_eq!(of(Figure::Count(Verdict::Solved)), Some(Value::Count(7)));
        assert_eq!(of(Figure::BestTime), seconds(10));
        assert_eq!(of(Figure::FewestMoves), Some(Value::Count(20)));
        assert_eq!(of(Figure::Average(5)), seconds(30));
        assert_eq!(of(Figure::BestAverage(5)), Some(Value::Time(Duration::from_secs(12 + 30 + 40) / 3)));
        assert_eq!((of(Figure::Average(12)), of(Figure::BestAverage(12))), (None, None));
    }
}
