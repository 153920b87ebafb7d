//! The record of a path: its steps, read from a practice folder or from a bundle.
//!
//! - A **snapshot** is the learner's files at one moment.
//! - A **step** is a snapshot, with the **light** that a run of the tests gave it.
//! - The **record** is the steps so far. It grows in a **store**, and travels as a **bundle**.
//! - A **handout** is a file made from records to pass on: a bundle, or the page of a review.
//!
//! A record may come from someone else. Reading one runs nothing, and damage is named and skipped.

pub mod bundle;
pub mod diff;
mod format;
pub mod git;
pub mod handout;
mod reader;
pub mod snapshot;
mod step;
mod store;
mod writer;

use std::collections::BTreeMap;

pub use format::Settings;
pub use reader::MAX_BUNDLE_BYTES;
pub use step::{Finding, Run, Step, Verdict};
pub use store::Store;
pub use writer::Writer;

use crate::words::count;
use snapshot::{FilePath, Skip};

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// The name in a bundle, or else the folder's.
    pub name: String,
    pub settings: Settings,
    /// In order of their numbers.
    pub steps: Vec<Step>,
    /// A sentence for each thing that could not be read.
    pub damage: Vec<String>,
}

impl Record {
    /// The step that the one after `previous` builds on.
    pub fn base_after<'a>(&'a self, previous: &'a Step) -> &'a Step {
        let found = self.steps.binary_search_by_key(&previous.continued_from(), |step| step.number);
        found.ok().and_then(|index| self.steps.get(index)).unwrap_or(previous)
    }

    fn new(name: String, settings: Settings, steps: Vec<Step>, mut damage: Vec<String>) -> Self {
        damage.extend(lost_files(&steps));
        Self { name, settings, steps, damage }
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
