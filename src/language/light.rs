//! What a run of the tests came to.

use std::fmt::{self, Display};
use std::ops::Add;

use serde::{Deserialize, Serialize};

use crate::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Light {
    /// A real test failed or threw.
    Red,
    /// The code did not build or load, no test ran, or the run ended early.
    Amber,
    /// Exit 0, a complete summary and at least one real pass.
    Green,
    /// Killed at the time limit.
    Timeout,
}

impl Light {
    pub const ALL: [Self; 4] = [Self::Red, Self::Amber, Self::Green, Self::Timeout];

    pub fn word(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Amber => "amber",
            Self::Green => "green",
            Self::Timeout => "timeout",
        }
    }

    /// Tells the lights apart without colour.
    pub fn glyph(self) -> char {
        match self {
            Self::Red => '✗',
            Self::Amber => '▲',
            Self::Green => '✓',
            Self::Timeout => '◷',
        }
    }
}

impl Display for Light {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

/// One test of a run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TestResult {
    /// As its runner spells it.
    pub name: String,
    pub result: Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Passed,
    Failed,
    Skipped,
}

impl TestResult {
    pub fn new(name: impl Into<String>, result: Outcome) -> Self {
        Self { name: name.into(), result }
    }
}

/// How many tests ended each way. One that threw has failed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    pub passed: u32,
    pub failed: u32,
    pub skipped: u32,
}

impl Counts {
    pub fn of(tests: &[TestResult]) -> Self {
        let count = |outcome| {
            tests.iter().filter(|it| it.result == outcome).count().try_into().unwrap_or(u32::MAX)
        };
        let [passed, failed, skipped] =
            [Outcome::Passed, Outcome::Failed, Outcome::Skipped].map(count);
        Self { passed, failed, skipped }
    }
}

impl Add for Counts {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            passed: self.passed.saturating_add(other.passed),
            failed: self.failed.saturating_add(other.failed),
            skipped: self.skipped.saturating_add(other.skipped),
        }
    }
}

/// `1 passed, 17 skipped`
impl Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts: Vec<String> =
            [(self.failed, "failed"), (self.passed, "passed"), (self.skipped, "skipped")]
                .into_iter()
                .filter(|&(count, _)| count > 0)
                .map(|(count, ending)| format!("{} {ending}", words::thousands(count)))
                .collect();
        if parts.is_empty() { f.write_str("no tests") } else { f.write_str(&parts.join(", ")) }
    }
}

/// A light, and the evidence for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LightReading {
    pub light: Light,
    /// Absent when the runner gave no summary.
    pub counts: Option<Counts>,
    /// Why the light is amber or timeout, or that only the exit code decided it.
    pub reason: Option<String>,
}

/// `1 passed, 17 skipped`, or `no test ran`
impl Display for LightReading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = self.counts.filter(|counts| *counts != Counts::default());
        match (&self.reason, counts) {
            (Some(reason), Some(counts)) => write!(f, "{reason} ({counts})"),
            (Some(reason), None) => f.write_str(reason),
            (None, Some(counts)) => counts.fmt(f),
            (None, None) => Ok(()),
        }
    }
}
