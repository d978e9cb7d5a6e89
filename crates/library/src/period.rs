use std::fmt;

use serde::{Deserialize, Serialize};

/// A year, a month or a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Period {
    year: u32,
    /// 0 where it is left open.
    month: u32,
    day: u32,
}

impl Period {
    /// As a person types it, with the year first: `2024`, `2024-4`, `2024/04/25`, `20240425` or `2024年4月25日`.
    pub fn parse(text: &str) -> Option<Period> {
        let is_allowed =
            |character: char| digit(character).is_some() || "-./－．／年月日 ".contains(character);
        let numbers =
            Some(numbers(text)).filter(|numbers| numbers.len() <= 3 && text.chars().all(is_allowed))?;
        let (period, parts) = Period::at_start(&numbers)?;
        (parts == numbers.len()).then_some(period)
    }

    /// As much of a record's date as is sure. Where the year is not first, the day and the month could be either.
    pub fn in_record(text: &str) -> Option<Period> {
        let numbers = numbers(text);
        let year_alone = || numbers.iter().find_map(|number| Period::at_start(std::slice::from_ref(number)));
        Period::at_start(&numbers).or_else(year_alone).map(|(period, _)| period)
    }

    /// With how many of the numbers it took.
    fn at_start(numbers: &[Vec<u32>]) -> Option<(Period, usize)> {
        let value = |digits: &[u32]| {
            digits.iter().fold(0_u32, |value, digit| value.saturating_mul(10).saturating_add(*digit))
        };
        let year = value(numbers.first().filter(|digits| digits.len() == 4)?);
        let part = |index: usize, most: u32| {
            numbers.get(index).map(|digits| value(digits)).filter(|part| (1..=most).contains(part))
        };
        let month = part(1, 12);
        let day = month.and_then(|month| part(2, days_in(year, month)));
        let period = Period { year, month: month.unwrap_or(0), day: day.unwrap_or(0) };
        (year > 0).then_some((period, 1 + month.iter().chain(&day).count()))
    }

    /// As `20240425`.
    pub(crate) fn first_day(self) -> u32 {
        self.year * 10_000 + self.month.max(1) * 100 + self.day.max(1)
    }

    pub(crate) fn last_day(self) -> u32 {
        let or_last = |part: u32, last: u32| if part == 0 { last } else { part };
        self.year * 10_000 + or_last(self.month, 12) * 100 + or_last(self.day, 31)
    }
}

impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}", self.year)?;
        [self.month, self.day]
            .into_iter()
            .filter(|&part| part > 0)
            .try_for_each(|part| write!(f, "-{part:02}"))
    }
}

fn days_in(year: u32, month: u32) -> u32 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

/// A Chinese keyboard may type the wide ones.
fn digit(character: char) -> Option<u32> {
    character
        .to_digit(10)
        .or_else(|| u32::from(character).checked_sub('０'.into()).filter(|&digit| digit < 10))
}

/// Each as its digits. Eight in a row are a year, a month and a day.
fn numbers(text: &str) -> Vec<Vec<u32>> {
    let runs = text.split(|character| digit(character).is_none()).filter(|run| !run.is_empty());
    let split = |run: &str| match &run.chars().filter_map(digit).collect::<Vec<_>>()[..] {
        digits @ [_, _, _, _, _, _, _, _] => {
            vec![digits[..4].to_vec(), digits[4..6].to_vec(), digits[6..].to_vec()]
        }
        digits => vec![digits.to_vec()],
    };
    runs.flat_map(split).collect()
}
