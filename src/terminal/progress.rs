//! A line on standard error that shows long work going on. Quick work and pipes see nothing.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::budget::Budget;

const PATIENCE: Duration = Duration::from_millis(300);
const TICK: Duration = Duration::from_millis(120);

/// Clears itself when dropped, so drop it before printing the result.
pub struct ProgressLine {
    bar: ProgressBar,
    hidden_until: Instant,
}

impl ProgressLine {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{spinner} {wide_msg}");
        let bar = ProgressBar::no_length()
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()))
            .with_finish(ProgressFinish::AndClear);
        Self { bar, hidden_until: Instant::now() + PATIENCE }
    }

    /// For work that says what it is doing only as each long stage begins.
    pub fn at_once() -> Self {
        Self { hidden_until: Instant::now(), ..Self::new() }
    }

    /// Says what is going on. `status` is called only when there is someone to read it.
    pub fn show(&self, status: impl FnOnce() -> String) {
        if self.bar.is_hidden() || Instant::now() < self.hidden_until {
            return;
        }
        if self.bar.message().is_empty() {
            self.bar.enable_steady_tick(TICK);
        }
        self.bar.set_message(status());
    }

    /// `budget`, reporting its progress under the name `activity` until it is dropped.
    pub fn watch<'a>(activity: &'a str, budget: Budget<'a>) -> Budget<'a> {
        let line = Self::new();
        budget.watched_by(move |progress| {
            let percent = u128::from(progress.spent) * 100 / u128::from(progress.limit.max(1));
            line.show(|| format!("{activity}: {percent}% of the work allowed"));
            ControlFlow::Continue(())
        })
    }
}
