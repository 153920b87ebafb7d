//! What one run of the tests showed.

use std::collections::{BTreeSet, HashSet};

use indexmap::{IndexMap, IndexSet};

use super::calls::Question;
use super::watching::RecentCalls;
use crate::kata::Input;
use crate::language::{Ending, Light, Outcome, TestResult, TestRun, excerpt};
use crate::problem::Problem;

/// The share of the calls, in percent, that bunkai may fail to read.
pub const MAX_UNREAD: usize = 30;
/// With more tests than this for each call of the entry, they may be aimed at something else.
const TESTS_FOR_A_CALL: usize = 4;
const LINES_SHOWN: usize = 15;
const UNNAMED: &str = "unnamed test";
const MAX_UNNAMED: u32 = 1000;

pub struct Trial {
    pub run: TestRun,
    pub log: Log,
}

/// What the hooks reported in one trial.
#[derive(Default)]
pub struct Log {
    /// In order, each with the process or thread that asked it.
    pub questions: Vec<(String, Question)>,
    /// What calls seemed to ask, where the solution answered as if they asked something else.
    pub unsure: IndexSet<Input>,
    /// The calls that are no input of the kata, and that the solution answered all the same.
    pub foreign: BTreeSet<String>,
    /// The inputs that the kata refuses, and that the solution was left to answer.
    pub illegal: IndexSet<Input>,
    /// The legal inputs that are like the calls which the solution was left to answer.
    pub resembled: IndexSet<Input>,
    /// Why an answer could not be given. A test that failed may then have failed of that.
    pub misfit: Option<String>,
    pub calls: usize,
    /// Kept only where the entry is watched.
    pub recent: RecentCalls,
}

impl Log {
    /// What tests may be about, although no stand-in could answer them.
    pub fn unanswered(&self) -> impl Iterator<Item = &Input> {
        self.unsure.iter().chain(&self.resembled)
    }

    pub fn unread(&self) -> usize {
        self.foreign.len() + self.unsure.len()
    }
}

impl Trial {
    /// Failures that the runner only counts are numbered, so that none is passed over in silence.
    /// The last of them passes whenever one test fewer fails.
    pub fn new(mut run: TestRun, log: Log) -> Self {
        if run.tests.iter().all(|it| it.result != Outcome::Failed) {
            let numbers = 1..=run.reading.counts.map_or(0, |it| it.failed.min(MAX_UNNAMED));
            let unnamed = |number| TestResult::new(format!("{UNNAMED} {number}"), Outcome::Failed);
            run.tests.extend(numbers.map(unnamed));
        }
        Self { run, log }
    }

    /// Whether the tests were built, and came to an end.
    pub fn ran(&self) -> bool {
        self.run.reading.light != Light::Amber
    }

    pub fn vet(&self) -> Result<(), Problem> {
        if self.ran() {
            return Ok(());
        }
        Err(Problem::new(format!(
            "the tests did not run: {}\n{}",
            self.run.reading,
            self.excerpt()
        ))
        .help("get them to run first; if this is not their command, put that after `--`"))
    }

    /// The part of the runner's output that says what went wrong.
    pub fn excerpt(&self) -> String {
        excerpt(&self.run.output, LINES_SHOWN)
    }

    /// What the tests ask, each once.
    pub fn questions(&self) -> IndexMap<Input, Question> {
        self.log.questions.iter().map(|(_, it)| (it.input.clone(), it.clone())).collect()
    }

    /// Whether bunkai could read enough of the calls to judge by them.
    pub fn is_understood(&self) -> bool {
        let (read, unread) = (self.questions().len(), self.log.unread());
        read > 0 && unread * 100 <= (read + unread) * MAX_UNREAD
    }

    pub fn is_aimed_elsewhere(&self) -> bool {
        self.size().is_some_and(|tests| tests as usize > TESTS_FOR_A_CALL * self.log.calls)
    }

    pub fn reached_the_entry(&self) -> bool {
        self.log.calls > 0
    }

    /// Whether as many tests passed and failed as in the `other` trial, and they asked the same.
    pub fn repeats(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|it| {
            let inputs =
                HashSet::<&Input>::from_iter(it.log.questions.iter().map(|it| &it.1.input));
            (it.run.reading.counts.map(|it| it.passed), it.failures(), it.log.calls, inputs)
        });
        own == others
    }

    pub fn failed_tests(&self) -> BTreeSet<&str> {
        let failed = self.run.tests.iter().filter(|it| it.result == Outcome::Failed);
        failed.map(|it| it.name.as_str()).collect()
    }

    /// A runner that gives no count has at least its exit code.
    pub fn failures(&self) -> usize {
        let counted = self.run.reading.counts.map_or(0, |it| it.failed as usize);
        counted.max(usize::from(self.run.ending != Ending::Exited(0)))
    }

    /// How many tests fail that did not in the `other` trial.
    pub fn failures_beyond(&self, other: &Self) -> usize {
        let by_count = self.failures().saturating_sub(other.failures());
        by_count
            .max(self.failed_tests().difference(&other.failed_tests()).count().min(self.failures()))
    }

    /// Whether a test that failed `before` passed. A runner may name only those that fail, and may
    /// stop at the first.
    pub fn mends(&self, test: &str, before: &Self) -> bool {
        let names_passes = self.run.tests.iter().any(|it| it.result == Outcome::Passed);
        let is_complete =
            self.size().is_some() && (self.failures() == 0 || self.size() >= before.size());
        let ran = self.run.tests.iter().any(|it| it.name == test)
            || (!names_passes || test.starts_with(UNNAMED)) && is_complete;
        ran && self.reached_the_entry() && !self.failed_tests().contains(test)
    }

    /// How many tests ran, if the runner counts them.
    pub fn size(&self) -> Option<u32> {
        self.run.reading.counts.map(|it| it.passed.saturating_add(it.failed))
    }
}
