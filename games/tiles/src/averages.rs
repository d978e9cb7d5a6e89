//! Averages as speed solvers count them.

use std::time::Duration;

use qiyuan_play::*;

pub const AVERAGES: [usize; 4] = [5, 12, 50, 100];

/// Any time is better than a DNF.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Score {
    Time(Duration),
    Dnf,
}

impl Score {
    pub fn text(self) -> String {
        if let Score::Time(time) = self { stopwatch_text(time) } else { "DNF".to_owned() }
    }
}

/// The mean without the best and the worst twentieth, rounded up. It is a DNF if one of those that remain is.
/// One score alone is its own average.
pub fn average(scores: &[Score]) -> Score {
    let (mut sorted, trimmed) =
        (scores.to_vec(), if scores.len() > 2 { scores.len().div_ceil(20) } else { 0 });
    sorted.sort_unstable();
    let middle = &sorted[trimmed..scores.len() - trimmed];
    let time =
        |score: &Score| if let Score::Time(time) = score { Some(time.as_millis() as u64) } else { None };
    let mean = |sum: u64| Duration::from_millis((sum + middle.len() as u64 / 2) / middle.len() as u64);
    middle.iter().map(time).sum::<Option<u64>>().map(mean).map_or(Score::Dnf, Score::Time)
}

pub fn latest(scores: &[Score], count: usize) -> Option<Score> {
    scores.windows(count).next_back().map(average)
}

pub fn best(scores: &[Score], count: usize) -> Option<Score> {
    scores.windows(count).map(average).min()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scores(seconds: impl IntoIterator<Item = u64>) -> Vec<Score> {
        seconds
            .into_iter()
            .map(|each| if each == 0 { Score::Dnf } else { Score::Time(Duration::from_secs(each)) })
            .collect()
    }

    #[test]
    fn a_dnf_is_the_worst_time_and_only_the_trimmed_ones_are_forgiven() {
        assert_eq!(average(&scores([10, 0, 11, 9, 13])).text(), "0:11.333");
        assert_eq!(average(&scores([10, 0, 11, 0, 13])), Score::Dnf);
        assert_eq!(average(&scores((1..=47).chain([0; 3]))).text(), "0:25.500");
        assert_eq!(average(&scores((1..=46).chain([0; 4]))), Score::Dnf);
        assert_eq!(average(&scores((1..=95).chain([0; 5]))).text(), "0:50.500");
        let run = scores([9, 1, 2, 3, 4, 5, 0, 0]);
        assert_eq!(
            [best(&run, 5), latest(&run, 5), latest(&run, 12)],
            [Some(scores([3])[0]), Some(Score::Dnf), None]
        );
    }
}
