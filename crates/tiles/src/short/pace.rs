//! Chooses a beam's width, level by level, so that a pass ends when its time does.

use web_time::Instant;

const NARROWEST: usize = 24;

pub(super) struct Pace {
    end: Instant,
    /// About how many levels the pass will take: the length of the best solution so far.
    expected: usize,
    levels: usize,
    last_level: Instant,
    /// The seconds and the positions of the levels so far, with the latest counting most.
    seconds: f64,
    positions: f64,
}

impl Pace {
    pub fn new(end: Instant, expected: usize) -> Pace {
        // A guess at the speed, until there is something to go by.
        Pace { end, expected, levels: 0, last_level: Instant::now(), seconds: 1e-5, positions: 100.0 }
    }

    /// The width for the next level, after one of `positions`.
    pub fn width(&mut self, positions: usize) -> usize {
        let now = Instant::now();
        self.seconds = self.seconds * 0.95 + (now - self.last_level).as_secs_f64();
        self.positions = self.positions * 0.95 + positions as f64;
        self.last_level = now;
        self.levels += 1;
        // The pass may run longer than expected, so some time is always held back.
        let levels_left = self.expected.saturating_sub(self.levels).max(self.expected / 16).max(12);
        let seconds = self.end.saturating_duration_since(now).as_secs_f64() / levels_left as f64;
        ((seconds * self.positions / self.seconds) as usize).max(NARROWEST)
    }
}
