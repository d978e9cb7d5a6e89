use std::time::Duration;

/// The score sheet: what is noted about any game, beside its position.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sheet {
    /// The time for which the clock has run.
    pub elapsed: Duration,
}

/// A time as a clock shows it: `4:07`, or `1:02:03`.
pub fn clock_text(time: Duration) -> String {
    let seconds = time.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
