//! Lengths of time as people type them.

use std::time::Duration;

use jiff::SignedDuration;

const SHORTEST: Duration = Duration::from_millis(1);
const LONGEST: Duration = Duration::from_secs(24 * 60 * 60);

/// For a clock, where a bare `5` might be minutes or seconds.
pub fn with_unit(text: &str) -> Result<Duration, &'static str> {
    let signed: SignedDuration =
        text.trim().parse().map_err(|_| "give a time with its unit, such as 90s, 2m or 1m30s")?;
    let time = Duration::try_from(signed).ok().filter(|time| (SHORTEST..=LONGEST).contains(time));
    time.ok_or("give a time from 1ms to 24h")
}

/// For a time limit, where a bare number is seconds.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    with_unit(text).or_else(|error| with_unit(&format!("{text}s")).map_err(|_| error))
}
