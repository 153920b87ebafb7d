//! Tells a slow solution from a busy computer, and from a runtime that is slow to start.

use std::time::{Duration, Instant};

use super::solution::Solution;

/// A call this long is the solution's doing, whether it works or sleeps.
const NOTICEABLE: Duration = Duration::from_millis(150);
/// Starting a process may take this many times as long as usual before the rest counts.
const START_UP_LEEWAY: u32 = 3;
const START_UPS_MEASURED: usize = 15;
/// Whatever is to blame, a round ends after this many times its allowance on the clock.
const OVERTIME: u32 = 5;
const OVERTIME_FOR_PROCESSES: u32 = 30;

/// The time that a solution has used in one round.
pub struct Stopwatch {
    opened: Instant,
    starts_processes: bool,
    long_calls: Duration,
    /// On the clock, so with the time spent waiting for a processor, until that is found out.
    short_calls: Duration,
    processor_time_at_opening: Option<Duration>,
}

/// How long the first few processes took, shortest first.
#[derive(Default)]
pub struct StartUps(Vec<Duration>);

impl StartUps {
    /// The part of a process's life that was not spent starting.
    pub fn deduct_from(&mut self, elapsed: Duration) -> Duration {
        if self.0.len() < START_UPS_MEASURED {
            self.0.push(elapsed);
            self.0.sort();
        }
        let usual = self.0.get(self.0.len() / 2).copied().unwrap_or_default();
        elapsed.saturating_sub(usual * START_UP_LEEWAY)
    }
}

impl Stopwatch {
    pub fn start(solution: &Solution, starts_processes: bool) -> Self {
        Self {
            opened: Instant::now(),
            starts_processes,
            long_calls: Duration::ZERO,
            short_calls: Duration::ZERO,
            processor_time_at_opening: Some(solution.processor_time().unwrap_or_default()),
        }
    }

    pub fn add(&mut self, call: Duration) {
        if call >= NOTICEABLE {
            self.long_calls += call;
        } else {
            self.short_calls += call;
        }
    }

    /// The processor time of a process that has ended can no longer be read.
    pub fn note_new_process(&mut self) {
        if !(self.long_calls + self.short_calls).is_zero() {
            self.processor_time_at_opening = None;
        }
    }

    pub fn is_past(&mut self, allowance: Duration, solution: &Solution) -> bool {
        if self.long_calls + self.short_calls > allowance
            && let Some(at_opening) = self.processor_time_at_opening
            && let Some(now) = solution.processor_time()
        {
            self.short_calls = self.short_calls.min(now.saturating_sub(at_opening));
        }
        let overtime = if self.starts_processes { OVERTIME_FOR_PROCESSES } else { OVERTIME };
        self.long_calls + self.short_calls > allowance
            || self.opened.elapsed() > allowance * overtime
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_exceeds_the_usual_start_up_counts() {
        let mut start_ups = StartUps::default();
        let counted =
            [100, 120, 110, 1330].map(|it| start_ups.deduct_from(Duration::from_millis(it)));
        assert_eq!(counted.map(|it| it.as_millis()), [0, 0, 0, 970]);
    }
}
