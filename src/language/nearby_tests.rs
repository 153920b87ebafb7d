//! Reads the tests that belong to a solution, so that a test to paste can be written in their style.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use ignore::WalkBuilder;

use super::project::folders_above;
use super::{Language, is_build_output, is_test_file};

/// Enough to get from `src/main/java/shop/` to `src/`.
const FOLDERS_CLIMBED: usize = 4;
const FOLDERS_DESCENDED: usize = 5;
/// A solution may lie in a folder of downloads, which is not worth reading to the end.
const ENTRIES_SEEN: usize = 2000;
const FILES_READ: usize = 20;
const BYTES_READ: u64 = 64 << 10;

impl Language {
    /// The text of the nearest tests in this language. It is empty if there are none.
    pub fn tests_near(&self, solution: &Path) -> String {
        let solution = std::path::absolute(solution).unwrap_or_default();
        for folder in folders_above(&solution).take(FOLDERS_CLIMBED) {
            let tests = self.tests_of(folder);
            let is_the_top = [".git", ".bunkai"].iter().any(|name| folder.join(name).exists());
            if is_the_top || !tests.is_empty() {
                return tests;
            }
        }
        String::new()
    }

    /// The text of the tests in `folder`.
    pub(super) fn tests_of(&self, folder: &Path) -> String {
        Vec::from_iter(self.tests_in(folder).iter().filter_map(|it| beginning_of(it))).join("\n")
    }

    /// Only what is named for tests is entered, since a neighbour may be another project.
    fn tests_in(&self, folder: &Path) -> Vec<PathBuf> {
        let mut walk = WalkBuilder::new(folder);
        walk.parents(false).max_depth(Some(FOLDERS_DESCENDED)).sort_by_file_name(Ord::cmp);
        walk.filter_entry(|entry| {
            let name = entry.file_name().to_string_lossy().to_lowercase();
            let is_for_tests = entry.depth() > 1 || name.contains("test") || name.contains("spec");
            is_for_tests && !is_build_output(entry.file_name(), true)
        });
        let is_a_test = |path: &PathBuf| {
            self.owns(path) && path.strip_prefix(folder).is_ok_and(is_test_file) && path.is_file()
        };
        let paths = walk.build().take(ENTRIES_SEEN).flatten().map(ignore::DirEntry::into_path);
        paths.filter(is_a_test).take(FILES_READ).collect()
    }
}

fn beginning_of(path: &Path) -> Option<String> {
    let mut bytes = Vec::new();
    File::open(path).ok()?.take(BYTES_READ).read_to_end(&mut bytes).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_solution_has_its_own_projects_tests_and_not_a_neighbours() {
        let folder = tempfile::tempdir().unwrap();
        for path in ["a/spec/potter_spec.rb", "a/spec/notes.txt", "b/test/potter_test.rb"] {
            fs::create_dir_all(folder.path().join(path).parent().unwrap()).unwrap();
            fs::write(folder.path().join(path), path).unwrap();
        }
        let near = |path| Language::named("ruby").unwrap().tests_near(&folder.path().join(path));
        assert_eq!(near("a/lib/shop/potter.rb"), "a/spec/potter_spec.rb");
        assert_eq!(near("c/potter.rb"), "");
    }
}
