//! A limit on a solver's work, with a way to watch it and to call it off.
//!
//! Work is counted, not timed, so the same question gets the same answer on every machine.
//!
//! ```
//! use std::ops::ControlFlow;
//! use bunkai::budget::{Budget, Stopped};
//!
//! let mut budget = Budget::new(100);
//! assert_eq!(budget.spend(60), Ok(()));
//! assert_eq!(budget.spend(60), Err(Stopped::Exhausted));
//!
//! let mut impatient = Budget::new(100).watched_by(|_progress| ControlFlow::Break(()));
//! assert_eq!(impatient.spend(60), Err(Stopped::Cancelled));
//! ```

use std::fmt;
use std::ops::ControlFlow;

/// How often the watcher hears from a budget that is spent to its end.
const REPORTS: u64 = 1000;

type Watcher<'a> = Box<dyn FnMut(Progress) -> ControlFlow<()> + 'a>;

/// The work that a solver may still do. Each solver says what its unit of work is.
pub struct Budget<'a> {
    progress: Progress,
    next_report: u64,
    cancelled: bool,
    watcher: Option<Watcher<'a>>,
}

/// How much of a [`Budget`] is gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The work done so far.
    pub spent: u64,
    /// The work allowed in all.
    pub limit: u64,
}

/// Why a solver stopped before it had finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stopped {
    /// The budget ran out.
    #[error("the work allowed ran out")]
    Exhausted,
    /// The watcher called the work off.
    #[error("the work was cancelled")]
    Cancelled,
}

impl<'a> Budget<'a> {
    /// A budget of `limit` units of work.
    pub fn new(limit: u64) -> Self {
        let progress = Progress { spent: 0, limit };
        Self { progress, next_report: 0, cancelled: false, watcher: None }
    }

    /// Calls `watcher` now and then as work is done. It cancels the work by returning `Break`.
    #[must_use]
    pub fn watched_by(self, watcher: impl FnMut(Progress) -> ControlFlow<()> + 'a) -> Self {
        Self { watcher: Some(Box::new(watcher)), ..self }
    }

    /// Counts `work` as done.
    ///
    /// # Errors
    /// Once the limit is passed or the watcher has cancelled, and on every call after that.
    #[inline]
    pub fn spend(&mut self, work: u64) -> Result<(), Stopped> {
        self.progress.spent = self.progress.spent.saturating_add(work);
        if self.progress.spent > self.progress.limit {
            return Err(Stopped::Exhausted);
        }
        if self.progress.spent >= self.next_report {
            self.report();
        }
        if self.cancelled { Err(Stopped::Cancelled) } else { Ok(()) }
    }

    /// How much is gone.
    pub fn progress(&self) -> Progress {
        self.progress
    }

    fn report(&mut self) {
        self.next_report = self.progress.spent.saturating_add(self.progress.limit / REPORTS);
        if let Some(watcher) = &mut self.watcher {
            self.cancelled |= watcher(self.progress).is_break();
        }
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget").field("progress", &self.progress).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_unit_may_be_spent_but_no_more() {
        let mut budget = Budget::new(100);
        assert_eq!([budget.spend(99), budget.spend(1)], [Ok(()), Ok(())]);
        assert_eq!([budget.spend(1), budget.spend(0)], [Err(Stopped::Exhausted); 2]);
    }

    #[test]
    fn the_watcher_hears_at_once_and_then_at_every_thousandth() {
        let mut heard = Vec::new();
        let mut budget = Budget::new(10_000).watched_by(|progress| {
            heard.push(progress.spent);
            ControlFlow::Continue(())
        });
        (0..35).for_each(|_| budget.spend(1).unwrap());
        drop(budget);
        assert_eq!(heard, [1, 11, 21, 31]);
    }

    #[test]
    fn work_that_was_called_off_stays_off() {
        let mut budget = Budget::new(100).watched_by(|progress| match progress.spent {
            2 => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        });
        let cancelled = Err(Stopped::Cancelled);
        assert_eq!([1, 1, 1].map(|work| budget.spend(work)), [Ok(()), cancelled, cancelled]);
    }
}
