//! Tells a slow solution from a busy computer, and from a runtime that is slow to start.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::Solution;

/// A call this long is the solution's doing, whether it works or sleeps.
const NOTICEABLE: Duration = Duration::from_millis(150);
/// Starting up may take this many times as long as usual before the rest counts.
const LEEWAY: u32 = 4;
const TIMES_KEPT: usize = 5;
/// Whatever is to blame, a round ends after this many times its allowance on the clock.
const OVERTIME: u32 = 8;

/// How long it has lately taken to start the solution or to ask it something easy.
#[derive(Default)]
pub struct Pace(VecDeque<Duration>);

impl Pace {
    pub fn note(&mut self, time: Duration) {
        self.0.push_front(time);
        self.0.truncate(TIMES_KEPT);
    }

    pub fn usual(&self) -> Duration {
        let mut times = Vec::from_iter(&self.0);
        times.sort();
        times.get(times.len() / 2).map_or(Duration::ZERO, |&&time| time)
    }

    /// The time that is not held against a solution. It grows as soon as the computer gets busy.
    pub fn leeway(&self) -> Duration {
        self.usual().max(self.0.front().copied().unwrap_or_default()) * LEEWAY
    }
}

/// The time that a solution has used in one round of inputs.
pub struct Stopwatch {
    allowance: Duration,
    opened: Instant,
    long_calls: Duration,
    /// On the clock, so with the time spent waiting for a processor, until that is found out.
    short_calls: Duration,
    processor_time_at_opening: Option<Duration>,
}

impl Stopwatch {
    pub fn start(allowance: Duration, solution: &Solution) -> Self {
        Self {
            allowance,
            opened: Instant::now(),
            long_calls: Duration::ZERO,
            short_calls: Duration::ZERO,
            processor_time_at_opening: Some(solution.processor_time().unwrap_or_default()),
        }
    }

    pub fn add_last_call(&mut self, solution: &Solution) {
        if solution.last_call >= NOTICEABLE {
            self.long_calls += solution.last_call;
        } else {
            self.short_calls += solution.last_call;
        }
        // The processor time of a process that has ended can no longer be read.
        if !solution.may_remember() {
            self.processor_time_at_opening = None;
        }
    }

    /// Whether the solution itself has used up the allowance.
    pub fn is_used_up(&mut self, solution: &Solution) -> bool {
        if self.long_calls + self.short_calls > self.allowance
            && let Some(at_opening) = self.processor_time_at_opening
            && let Some(now) = solution.processor_time()
        {
            self.short_calls = self.short_calls.min(now.saturating_sub(at_opening));
        }
        self.long_calls + self.short_calls > self.allowance
    }

    pub fn is_in_overtime(&self) -> bool {
        self.opened.elapsed() > self.allowance * OVERTIME
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn leeway_after(millis: &[u64]) -> u128 {
        let mut pace = Pace::default();
        millis.iter().for_each(|&time| pace.note(Duration::from_millis(time)));
        pace.leeway().as_millis()
    }

    #[test]
    fn a_first_build_is_soon_forgotten_and_a_busy_spell_counts_at_once() {
        assert_eq!(leeway_after(&[9000, 100, 110]), 440);
        assert_eq!(leeway_after(&[100, 110, 100, 2000]), 8000);
    }
}
