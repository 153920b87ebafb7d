//! A learner's project: the folder that holds it, and the source files in it.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Language, Patterns};

/// As in `src/main/java/com/example/kata/potter`, with some to spare.
const DEEPEST_FILE: usize = 10;

impl Language {
    /// The nearest folder above `file` that is the top of a project, or else the file's own.
    pub(super) fn project_of(&self, file: &Path) -> PathBuf {
        let marks = self.projects.iter().map(String::as_str).chain([".git", ".bunkai"]);
        let marks = Patterns::new(marks);
        let is_top = |folder: &&Path| {
            let mut entries = fs::read_dir(folder).into_iter().flatten().flatten();
            entries.any(|entry| marks.cover(Path::new(&entry.file_name()), false))
        };
        let mut folders = file.ancestors().skip(1).take(DEEPEST_FILE);
        folders.find(is_top).or(file.parent()).unwrap_or(file).to_owned()
    }
}
