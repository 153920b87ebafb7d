//! One step of the path.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::judge::{Behaviour, Reveal, Verdict};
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
    /// The id of the commit that it was read from, in a git history.
    pub commit: Option<String>,
    /// Why the step was taken.
    pub note: Option<String>,
    /// What `check` said of a green step.
    pub verdict: Option<Judgement>,
    /// How a green step's answers compared with those of the green step before it.
    pub behaviour: Option<Behaviour>,
    /// What `audit` said of a green step's tests, if it was asked.
    pub audit: Option<Thoroughness>,
    pub revert: Option<Revert>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thoroughness {
    /// `thorough`, `weak` or `invalid`.
    pub verdict: String,
    /// The counts of what the tests catch, in words.
    pub summary: String,
}

/// The revert that followed a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Revert {
    /// The step that it brought back.
    pub to: u32,
    /// `None` in a record that does not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kept_tests: Option<bool>,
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

/// A verdict, with the words that `check` gave it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    pub verdict: Verdict,
    /// A sentence or two, with the counterexample if there is one.
    pub summary: String,
    /// The summary at each rung of help, from the lowest up to the record's ceiling.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rungs: Vec<String>,
    /// What `check` showed under the summary, such as both answers and a test to paste.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub evidence: Vec<String>,
    /// Such as "A to C", if it is wrong only in not being general yet.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub right_for: Option<String>,
}

impl Run {
    pub fn new(light: Light, summary: String) -> Self {
        let (output, tests) = Default::default();
        Self {
            light,
            summary,
            millis: 0,
            output,
            prediction: None,
            driver: None,
            overtaken: false,
            tests,
        }
    }
}

impl Judgement {
    pub fn new(verdict: Verdict, summary: String) -> Self {
        Self { verdict, summary, rungs: Vec::new(), evidence: Vec::new(), right_for: None }
    }

    pub fn is_right(&self) -> bool {
        matches!(self.verdict, Verdict::Right | Verdict::Slow)
    }

    /// To follow the word "is".
    pub fn words(&self) -> String {
        match &self.right_for {
            Some(inputs) => format!("right for {inputs}, not yet general"),
            None => self.verdict.to_string(),
        }
    }

    /// With the summary for `reveal`, and the rungs above it.
    #[must_use]
    pub fn revealing(&self, reveal: Reveal) -> Self {
        let mut rungs = self.rungs.iter().skip(reveal as usize).cloned();
        // A lone summary has the counterexample and the diagnosis in it.
        let says_too_much = self.verdict == Verdict::Wrong && reveal < Reveal::Diagnosis;
        let lone = || if says_too_much { String::new() } else { self.summary.clone() };
        Self {
            summary: rungs.next().unwrap_or_else(lone),
            rungs: rungs.collect(),
            right_for: self.right_for.clone().filter(|_| reveal >= Reveal::Example),
            ..self.clone()
        }
    }
}

impl Step {
    pub const UNTESTED: &str = "untested";

    /// A step that has no number until it is recorded.
    pub fn new(time: Timestamp, snapshot: Snapshot) -> Self {
        Self {
            number: 0,
            time,
            snapshot,
            run: None,
            commit: None,
            note: None,
            verdict: None,
            behaviour: None,
            audit: None,
            revert: None,
        }
    }

    pub fn light(&self) -> Option<Light> {
        self.run.as_ref().map(|run| run.light)
    }

    /// The word for its light, or for having none.
    pub fn word(&self) -> &'static str {
        self.light().map_or(Self::UNTESTED, Light::word)
    }

    pub fn reverted_to(&self) -> Option<u32> {
        self.revert.map(|it| it.to)
    }

    /// The step that the next one builds on: this, or the one that a revert then brought back.
    pub fn continued_from(&self) -> u32 {
        self.reverted_to().filter(|&to| to < self.number).unwrap_or(self.number)
    }

    /// Whether the learner could build on it: it is green, or a commit whose tests nobody ran.
    pub fn is_sound(&self) -> bool {
        self.light().map_or(self.commit.is_some(), |light| light == Light::Green)
    }

    pub fn is_green(&self) -> bool {
        self.light() == Some(Light::Green)
    }
}
