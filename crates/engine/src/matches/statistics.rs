//! What a score says about strength. The two games of an opening are not independent, so they count as one
//! trial with five possible results.

use std::collections::HashMap;

/// Standard deviations on each side of a 95% interval.
const Z_95: f64 = 1.96;
/// Added to the count of each result, so that a few alike do not look like certainty.
const PRIOR: f64 = 0.1;

/// For the first player.
#[derive(Clone, Debug, Default)]
pub struct Standings {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    /// How many openings gave 0 to 4 half-points.
    pairs: [u32; 5],
    /// The half-points of each game whose partner has not ended.
    waiting: HashMap<usize, usize>,
}

/// An estimate with its 95% interval. A score of all or nothing has infinite ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Elo {
    pub estimate: f64,
    pub low: f64,
    pub high: f64,
}

/// A sequential test of "the gain is `elo1`" against "the gain is `elo0`", wrong one time in twenty each way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    pub elo0: f64,
    pub elo1: f64,
}

impl Standings {
    /// Games `2n` and `2n + 1` are a pair.
    pub(crate) fn add(&mut self, game: usize, half_points: usize) {
        *[&mut self.losses, &mut self.draws, &mut self.wins][half_points] += 1;
        match self.waiting.remove(&(game / 2)) {
            Some(partner) => self.pairs[partner + half_points] += 1,
            None => _ = self.waiting.insert(game / 2, half_points),
        }
    }

    pub fn games(&self) -> u32 {
        self.wins + self.losses + self.draws
    }

    /// From 0 to 1.
    pub fn score(&self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / f64::from(self.games())
    }

    pub fn elo(&self) -> Elo {
        let (mean, variance) = self.mean_and_its_variance();
        let margin = Z_95 * variance.sqrt();
        let (score, low, high) = (self.score(), mean - margin, mean + margin);
        Elo { estimate: elo(score), low: elo(low.min(score)), high: elo(high.max(score)) }
    }

    fn mean_and_its_variance(&self) -> (f64, f64) {
        let results = || {
            (0..)
                .zip(self.pairs)
                .map(|(half_points, count)| (f64::from(half_points) / 4.0, f64::from(count) + PRIOR))
        };
        let total: f64 = results().map(|(_, count)| count).sum();
        let mean = results().map(|(score, count)| score * count).sum::<f64>() / total;
        (mean, results().map(|(score, count)| (score - mean).powi(2) * count).sum::<f64>() / total / total)
    }
}

impl Sprt {
    /// The log-likelihood ratio that ends the test, either way: ln 19.
    pub const BOUND: f64 = 2.944_439;

    /// By the normal approximation.
    pub fn log_likelihood_ratio(&self, standings: &Standings) -> f64 {
        let (mean, variance) = standings.mean_and_its_variance();
        let [score0, score1] = [self.elo0, self.elo1].map(|elo| 1.0 / (1.0 + 10f64.powf(-elo / 400.0)));
        (score1 - score0) * (2.0 * mean - score0 - score1) / (2.0 * variance)
    }

    /// Whether `elo1` is accepted, once the games say.
    pub fn verdict(&self, standings: &Standings) -> Option<bool> {
        let ratio = self.log_likelihood_ratio(standings);
        (ratio.abs() >= Sprt::BOUND).then_some(ratio > 0.0)
    }
}

fn elo(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn standings(pairs: &[([usize; 2], usize)]) -> Standings {
        let mut standings = Standings::default();
        let games = pairs.iter().flat_map(|&(results, count)| std::iter::repeat_n(results, count)).flatten();
        games.enumerate().for_each(|(game, half_points)| standings.add(game, half_points));
        standings
    }

    #[test]
    fn three_points_in_four_are_191_elo() {
        let elo = standings(&[([2, 2], 100), ([2, 0], 100)]).elo();
        assert_eq!(elo.estimate.round(), 191.0);
        // The pairs' scores deviate by 0.25, so the mean is within 1.96 × 0.25 / √200 of 0.75.
        assert!((elo.low - 160.0).abs() < 1.5 && (elo.high - 224.6).abs() < 1.5, "{elo:?}");
    }

    #[test]
    fn openings_that_decide_the_game_say_little_either_way() {
        let (split, streaky) =
            (standings(&[([2, 0], 100)]).elo(), standings(&[([2, 2], 50), ([0, 0], 50)]).elo());
        assert_eq!((split.estimate, streaky.estimate), (0.0, 0.0));
        assert!(split.high < 5.0 && streaky.high > 60.0);
    }

    #[test]
    fn the_test_waits_for_evidence() {
        let test = Sprt { elo0: 0.0, elo1: 20.0 };
        assert_eq!(test.verdict(&standings(&[([2, 2], 2)])), None);
        assert_eq!(test.verdict(&standings(&[([2, 2], 60), ([2, 0], 60), ([0, 0], 10)])), Some(true));
        assert_eq!(test.verdict(&standings(&[([2, 2], 300), ([2, 0], 600), ([0, 0], 300)])), Some(false));
    }
}
