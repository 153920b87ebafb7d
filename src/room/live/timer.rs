//! The room's one timer. It follows the wall clock, so it runs on while the server is stopped.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::practice::watch::Countdown;

const USUAL_MINUTES: u16 = 25;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Timer {
    minutes: u16,
    /// As of `running_since`, or of the last pause. `None` until it is started.
    millis_left: Option<u64>,
    running_since: Option<Timestamp>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TimerControl {
    Start,
    Pause,
    /// To this many minutes.
    Reset(u16),
}

impl Default for Timer {
    fn default() -> Self {
        Self { minutes: USUAL_MINUTES, millis_left: None, running_since: None }
    }
}

impl Timer {
    pub fn minutes(self) -> u16 {
        self.minutes
    }

    pub fn at(self, now: Timestamp) -> Option<Countdown> {
        let passed =
            self.running_since.map_or(0, |since| now.as_millisecond() - since.as_millisecond());
        let millis_left = self.millis_left?.saturating_sub(passed.try_into().unwrap_or(0));
        Some(Countdown { millis_left, is_running: self.running_since.is_some() })
    }

    #[must_use]
    pub fn after(self, control: TimerControl, now: Timestamp) -> Self {
        let left = self.at(now).map(|it| it.millis_left);
        match control {
            TimerControl::Start => {
                let whole = u64::from(self.minutes) * 60_000;
                let left = left.filter(|&it| it > 0).unwrap_or(whole);
                Self { millis_left: Some(left), running_since: Some(now), ..self }
            }
            TimerControl::Pause => Self { millis_left: left, running_since: None, ..self },
            TimerControl::Reset(minutes) => Self { minutes: minutes.max(1), ..Self::default() },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_counts_only_while_it_runs_and_stops_at_zero() {
        let at = |second| Timestamp::from_second(second).unwrap();
        let left = |timer: Timer, second| timer.at(at(second)).map(|it| it.millis_left / 1000);
        let reset = Timer::default().after(TimerControl::Reset(2), at(0));
        let paused = reset.after(TimerControl::Start, at(10)).after(TimerControl::Pause, at(40));
        let resumed = paused.after(TimerControl::Start, at(500));
        assert_eq!([left(reset, 5), left(paused, 400)], [None, Some(90)]);
        assert_eq!([left(resumed, 510), left(resumed, 999)], [Some(80), Some(0)]);
    }
}
