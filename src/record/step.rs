//! One step of the path.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::judge::Reveal;
pub use crate::judge::Verdict as Finding;
use crate::language::{Light, TestResult};
use crate::record::snapshot::Snapshot;

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// Counted from 1. A damaged step leaves a gap.
    pub number: u32,
    /// When the files were read.
    pub time: Timestamp,
    pub snapshot: Snapshot,
    /// `None` for untested work, which a revert recorded before replacing it.
    pub run: Option<Run>,
    /// Why the step was taken.
    pub note: Option<String>,
    /// What `check` said of a green step.
    pub verdict: Option<Verdict>,
    /// The step that a revert then brought back.
    pub reverted_to: Option<u32>,
}

/// One run of the tests.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub light: Light,
    /// Such as "1 passed, 17 skipped", or the reason for an amber.
    pub summary: String,
    pub millis: u64,
    /// What the runner printed, without colours.
    pub output: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub prediction: Option<Light>,
    /// Whose turn it was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub driver: Option<String>,
    /// A file was saved while the tests ran, so they may have read the newer one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub overtaken: bool,
    /// The tests that the runner named. Some runners name only those that failed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tests: Vec<TestResult>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub verdict: Finding,
    /// A sentence or two, with the counterexample if there is one.
    pub summary: String,
    /// The summary at each rung of help, from the lowest up to the record's ceiling.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rungs: Vec<String>,
}

impl Verdict {
    /// With the summary for `reveal`, and the rungs above it.
    #[must_use]
    pub fn revealing(&self, reveal: Reveal) -> Self {
        let mut rungs = self.rungs.iter().skip(reveal as usize).cloned();
        // A lone summary has the counterexample and the diagnosis in it.
        let says_too_much = self.verdict == Finding::Wrong && reveal < Reveal::Diagnosis;
        let lone = || if says_too_much { String::new() } else { self.summary.clone() };
        Self {
            verdict: self.verdict,
            summary: rungs.next().unwrap_or_else(lone),
            rungs: rungs.collect(),
        }
    }
}

impl Step {
    pub const UNTESTED: &str = "untested";

    /// A step that has no number until it is recorded.
    pub fn new(time: Timestamp, snapshot: Snapshot) -> Self {
        Self { number: 0, time, snapshot, run: None, note: None, verdict: None, reverted_to: None }
    }

    pub fn light(&self) -> Option<Light> {
        self.run.as_ref().map(|run| run.light)
    }

    /// The word for its light, or for having none.
    pub fn word(&self) -> &'static str {
        self.light().map_or(Self::UNTESTED, Light::word)
    }

    /// The step that the next one builds on: this, or the one that a revert then brought back.
    pub fn continued_from(&self) -> u32 {
        self.reverted_to.filter(|&to| to < self.number).unwrap_or(self.number)
    }

    pub fn is_green(&self) -> bool {
        self.light() == Some(Light::Green)
    }
}
