//! The rules of a dojo, and its clocks.

use std::time::{Duration, Instant};

use crate::practice::revert::Scope;

#[derive(Clone, Debug, Default)]
pub struct Modes {
    /// Test, and keep or revert: run only on a key, and revert this much after a run that fails.
    pub tcr: Option<Scope>,
    /// Revert when no green has come for this long.
    pub baby_steps: Option<Duration>,
    /// The length of a turn at the keyboard.
    pub rotate: Option<Duration>,
    pub people: Vec<String>,
    /// Ask for the colour before each run.
    pub predict: bool,
}

/// The clocks are told the time, and never look at it themselves.
#[derive(Debug)]
pub struct Clocks {
    baby_steps: Option<Interval>,
    rotation: Option<Interval>,
    people: Vec<String>,
    turns: usize,
}

#[derive(Clone, Copy, Debug)]
struct Interval {
    length: Duration,
    started: Instant,
}

impl Interval {
    fn left(self, now: Instant) -> Duration {
        self.length.saturating_sub(now.saturating_duration_since(self.started))
    }

    /// Starts again if it has run out, and says whether it had.
    fn rings(&mut self, now: Instant) -> bool {
        let has_run_out = self.left(now).is_zero();
        if has_run_out {
            self.started = now;
        }
        has_run_out
    }
}

impl Clocks {
    pub fn start(modes: &Modes, now: Instant) -> Self {
        let interval = |length| Interval { length, started: now };
        Self {
            baby_steps: modes.baby_steps.map(interval),
            rotation: modes.rotate.map(interval),
            people: modes.people.clone(),
            turns: 0,
        }
    }

    pub fn saw_green(&mut self, now: Instant) {
        if let Some(interval) = &mut self.baby_steps {
            interval.started = now;
        }
    }

    pub fn step_is_overdue(&mut self, now: Instant) -> bool {
        self.baby_steps.as_mut().is_some_and(|interval| interval.rings(now))
    }

    /// Passes the keyboard on if the turn is over, and says whether it was.
    pub fn rotates(&mut self, now: Instant) -> bool {
        let is_over = self.rotation.as_mut().is_some_and(|interval| interval.rings(now));
        self.turns += usize::from(is_over);
        is_over
    }

    pub fn driver(&self) -> Option<&str> {
        self.person(self.turns)
    }

    pub fn next_driver(&self) -> Option<&str> {
        self.person(self.turns + 1)
    }

    pub fn left_for_step(&self, now: Instant) -> Option<Duration> {
        self.baby_steps.map(|interval| interval.left(now))
    }

    pub fn left_of_turn(&self, now: Instant) -> Option<Duration> {
        self.rotation.map(|interval| interval.left(now))
    }

    /// The time until a clock shows another second. With no clock, there is no reason to wake.
    pub fn next_tick(&self, now: Instant) -> Option<Duration> {
        let to_next_second = |left: Duration| match left.subsec_nanos() {
            0 => left.min(Duration::from_secs(1)),
            nanos => Duration::from_nanos(nanos.into()),
        };
        [self.left_for_step(now), self.left_of_turn(now)]
            .into_iter()
            .flatten()
            .map(to_next_second)
            .min()
    }

    fn person(&self, turn: usize) -> Option<&str> {
        self.people.get(turn.checked_rem(self.people.len())?).map(String::as_str)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clocks(modes: &Modes) -> (Clocks, impl Fn(u64) -> Instant + use<>) {
        let start = Instant::now();
        (Clocks::start(modes, start), move |seconds| start + Duration::from_secs(seconds))
    }

    #[test]
    fn a_green_buys_the_whole_time_again() {
        let baby_steps = Some(Duration::from_secs(120));
        let (mut clocks, at) = clocks(&Modes { baby_steps, ..Modes::default() });
        clocks.saw_green(at(100));
        let overdue = [219, 220, 221, 340].map(|second| clocks.step_is_overdue(at(second)));
        assert_eq!(overdue, [false, true, false, true]);
    }

    #[test]
    fn the_keyboard_goes_round() {
        let people = vec!["A".to_owned(), "B".to_owned()];
        let rotate = Some(Duration::from_secs(300));
        let (mut clocks, at) = clocks(&Modes { rotate, people, ..Modes::default() });
        let drivers = [299, 300, 599, 600].map(|second| {
            clocks.rotates(at(second));
            clocks.driver().unwrap().to_owned()
        });
        assert_eq!(drivers, ["A", "B", "B", "A"]);
    }

    #[test]
    fn without_a_clock_nothing_ticks() {
        let (clocks, at) = clocks(&Modes::default());
        assert_eq!((clocks.next_tick(at(1)), clocks.driver()), (None, None));
    }
}
