use std::time::Duration;

/// A time as a clock shows it: `4:07`, or `1:02:03`.
pub fn clock_text(time: Duration) -> String {
    let seconds = time.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A time as a stopwatch shows it: `0:07.250`.
pub fn stopwatch_text(time: Duration) -> String {
    format!("{}.{:03}", clock_text(time), time.subsec_millis())
}
