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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_limit_has_a_unit_or_is_seconds() {
        let typed = ["2", "0.5", "500ms", "2s", "1m", "1m30s", " 2 min "];
        let millis = typed.map(|text| seconds(text).unwrap().as_millis());
        assert_eq!(millis, [2000, 500, 500, 2000, 60_000, 90_000, 120_000]);
    }

    #[test]
    fn nonsense_and_extremes_are_refused() {
        for text in ["0", "-1", "nan", "1e30", "25h", "soon", ""] {
            assert!(seconds(text).is_err(), "{text}");
        }
        assert!(with_unit("5").is_err());
    }
}
