//! The learner's files at one moment.

mod body;
mod path;
mod scan;
mod unrecorded;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

pub use body::{Body, Hash};
pub use path::FilePath;
pub use scan::{Scan, file_at};
pub use unrecorded::{IgnoreRules, is_never_recorded};

use crate::system::text::size;

/// A larger file is named and skipped.
pub const MAX_FILE_BYTES: u64 = 1 << 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Snapshot {
    pub files: BTreeMap<FilePath, File>,
    /// What was there too, but is not held. It may be a folder.
    pub skipped: BTreeMap<FilePath, Skip>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub body: Body,
    /// Unix permission bits, such as `0o644`.
    pub mode: u32,
}

/// Why a snapshot does not hold a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Skip {
    Oversized,
    Link,
    Unreadable,
    /// Its name is not Unicode, or would mean something else on another system.
    OddName,
    /// It was recorded, but its body has since been lost.
    Damaged,
}

impl Snapshot {
    /// The files that were added, changed or deleted on the way to `later`, in order.
    /// Of a skipped file nobody knows, so it is not among them.
    pub fn changed_paths<'a>(&'a self, later: &'a Self) -> Vec<&'a FilePath> {
        let paths: BTreeSet<_> = self.files.keys().chain(later.files.keys()).collect();
        let differs = |path: &&FilePath| self.files.get(path) != later.files.get(path);
        let is_known = |path: &&FilePath| !self.skips(path) && !later.skips(path);
        paths.into_iter().filter(differs).filter(is_known).collect()
    }

    pub fn bodies(&self) -> impl Iterator<Item = &Body> {
        self.files.values().map(|file| &file.body)
    }

    pub fn has_folder(&self, folder: &FilePath) -> bool {
        // In the order of paths, `a.txt` comes between `a` and `a/b`.
        let from_there = self.files.range(folder.clone()..).map(|(path, _)| path.as_str());
        let mut endings = from_there.map_while(|path| path.strip_prefix(folder.as_str()));
        endings.any(|ending| ending.starts_with('/'))
    }

    /// Whether `path`, or a folder above it, was skipped.
    fn skips(&self, path: &FilePath) -> bool {
        self.skipped.contains_key(path)
            || path.folders().any(|folder| self.skipped.contains_key(&folder))
    }
}

impl Display for Skip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Oversized => write!(f, "it is larger than {}", size(MAX_FILE_BYTES)),
            Self::Link => f.write_str("it is a symbolic link"),
            Self::Unreadable => f.write_str("it cannot be read"),
            Self::OddName => f.write_str("its name cannot be stored"),
            Self::Damaged => f.write_str("its recorded copy is damaged"),
        }
    }
}
