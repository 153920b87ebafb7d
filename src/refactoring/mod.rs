//! Says which refactorings lead from one version of some files to the next.
//!
//! Both versions are read into *terms*, which are the same in every language (`code`), and cut into
//! *units*: files, classes and functions (`unit`). Units that agree are paired (`pairing`). Then each
//! of the `rules` looks for its refactoring, checks it, and undoes it, which brings the versions
//! closer for the next rule. What still differs at the end is counted as other lines (`lines`).

mod align;
mod cache;
mod code;
mod contents;
mod early;
mod edit;
mod files;
mod lines;
mod name;
mod numbers;
mod pairing;
mod paths;
mod pattern;
mod rules;
#[cfg(test)]
mod tests;
mod unit;

use std::collections::BTreeMap;

use serde::Serialize;

pub use cache::Cache;
pub use contents::{Contents, Definition, Test};
use edit::Edit;
pub use name::{Kind, Refactoring};

/// Texts by their paths, which have `/` between names.
pub type Files = BTreeMap<String, String>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Comparison {
    pub refactorings: Vec<Refactoring>,
    /// The lines removed and added that no refactoring explains.
    pub other_lines: usize,
    /// The new path of each file that was renamed or moved, by its old one.
    #[serde(skip)]
    pub renamed_files: BTreeMap<String, String>,
}

/// Does no I/O, and a bounded amount of work.
pub fn compare(before: &Files, after: &Files) -> Comparison {
    Cache::default().compare(before, after)
}

impl Cache {
    /// As [`compare`], but it reads only the files that it has not met.
    pub fn compare(&mut self, before: &Files, after: &Files) -> Comparison {
        self.empty_if_full();
        let files = files::paired(before, after, self);
        let mut edit = Edit::between(&files);
        rules::apply(&mut edit);
        let other_lines = lines::unexplained(&edit);
        let renamed = files.iter().filter_map(files::FilePair::renaming);
        Comparison {
            refactorings: edit.into_refactorings(),
            other_lines,
            renamed_files: renamed.map(|(from, to)| (from.into(), to.into())).collect(),
        }
    }
}
