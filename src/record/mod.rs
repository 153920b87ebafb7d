//! The record of a path: its steps, read from a practice folder or from a bundle.
//!
//! - A **snapshot** is the learner's files at one moment.
//! - A **step** is a snapshot, with the **light** that a run of the tests gave it.
//! - A **judgement** is the verdict on a green step, with its explanation.
//! - A **stride** is the way to a step from the one that it built on.
//! - The **record** is the steps so far. It grows in a **store**, and travels as a **bundle**.
//! - A **handout** is a file made from records to pass on: a bundle, or the page of a review.
//!
//! A record may come from someone else. Reading one runs nothing, and damage is named and skipped.

pub mod bundle;
pub mod diff;
mod format;
pub mod git;
pub mod handout;
mod history;
mod reader;
pub mod snapshot;
mod step;
mod store;
pub mod stride;
mod writer;

use std::collections::BTreeMap;
use std::path::PathBuf;

pub use bundle::MAX_BUNDLE_BYTES;
pub use format::Settings;
pub use history::is_a_repository;
pub use step::{Judgement, Revert, Run, Step, Thoroughness};
pub use store::Store;
pub use writer::Writer;

use crate::language::is_test_file;
use crate::words::count;
use snapshot::{FilePath, Skip, Snapshot};

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// The name in a bundle, or else the folder's.
    pub name: String,
    pub settings: Settings,
    /// The learner's folder, unless it is a bundle.
    pub folder: Option<PathBuf>,
    /// In order of their numbers.
    pub steps: Vec<Step>,
    /// A sentence for each thing that could not be read.
    pub damage: Vec<String>,
}

impl Record {
    /// The last step whose number is no higher.
    pub fn up_to(&self, number: u32) -> Option<&Step> {
        self.steps.get(..self.steps.partition_point(|step| step.number <= number))?.last()
    }

    /// The step that the learner was left with: the last, or the one that a revert then brought back.
    pub fn standing(&self) -> Option<&Step> {
        self.up_to(self.steps.last()?.continued_from())
    }

    /// The step that step `number` builds on: the one before, or the one that a revert brought back.
    pub fn base_of(&self, number: u32) -> Option<&Step> {
        let previous = self.up_to(number.checked_sub(1)?)?;
        let base = previous.continued_from();
        self.up_to(base).filter(|it| it.number == base).or(Some(previous))
    }

    /// The files that were edited into `edited` to make step `number`: those of its base, with
    /// any tests that a revert kept.
    pub fn files_before(&self, number: u32, edited: &Snapshot) -> Option<Snapshot> {
        let mut snapshot = self.base_of(number)?.snapshot.clone();
        let abandoned = self.up_to(number - 1)?;
        let tests_of = |snapshot: &Snapshot| {
            let mut files = snapshot.files.clone();
            files.retain(|path, _| is_test_file(path.as_str()));
            files
        };
        let seem_kept = || tests_of(&abandoned.snapshot) == tests_of(edited);
        if abandoned.revert.is_some_and(|it| it.kept_tests.unwrap_or_else(seem_kept)) {
            snapshot.files.retain(|path, _| !is_test_file(path.as_str()));
            snapshot.files.extend(tests_of(&abandoned.snapshot));
        }
        Some(snapshot)
    }

    pub fn new(
        name: String,
        settings: Settings,
        steps: Vec<Step>,
        mut damage: Vec<String>,
    ) -> Self {
        damage.extend(lost_files(&steps));
        Self { name, settings, folder: None, steps, damage }
    }
}

/// One sentence a file, however many steps shared its lost body.
fn lost_files(steps: &[Step]) -> Vec<String> {
    let mut lost: BTreeMap<&FilePath, (u32, usize)> = BTreeMap::new();
    for step in steps {
        for (path, _) in step.snapshot.skipped.iter().filter(|(_, why)| **why == Skip::Damaged) {
            lost.entry(path).or_insert((step.number, 0)).1 += 1;
        }
    }
    let sentence = |(path, (first, steps))| match steps {
        1 => format!("{path} is damaged in step {first} and was skipped"),
        _ => format!(
            "{path} is damaged in {} from step {first} and was skipped",
            count(steps, "step")
        ),
    };
    lost.into_iter().map(sentence).collect()
}
