use chrono::{DateTime, FixedOffset, Local, Utc};
use web_time::Instant;

pub trait Clock {
    fn now(&self) -> Instant;

    fn date(&self) -> DateTime<Utc>;

    /// `date` as the player's calendar shows it.
    fn local(&self, date: DateTime<Utc>) -> DateTime<FixedOffset>;
}

pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Instant {
        Instant::now()
    }

    fn date(&self) -> DateTime<Utc> {
        Utc::now()
    }

    fn local(&self, date: DateTime<Utc>) -> DateTime<FixedOffset> {
        date.with_timezone(&Local).fixed_offset()
    }
}
