//! Tells tests and build output from a learner's other files, whatever their language.

use std::path::Path;
use std::sync::LazyLock;

use ignore::gitignore::{Gitignore, GitignoreBuilder};

use super::Language;

/// Where projects in any language keep their tests.
const TEST_FOLDERS: [&str; 3] = ["test/", "tests/", "spec/"];
/// How languages without a folder here tend to name theirs.
const TEST_NAMES: [&str; 4] = ["*_test.*", "*Test.*", "*Tests.*", "*Spec.*"];

static TEST_FILES: LazyLock<Gitignore> = LazyLock::new(|| {
    let listed = Language::all().iter().flat_map(|language| &language.test_files);
    matcher(listed.map(String::as_str).chain(TEST_FOLDERS).chain(TEST_NAMES))
});

static BUILD_OUTPUT: LazyLock<Gitignore> = LazyLock::new(|| {
    matcher(Language::all().iter().flat_map(|language| &language.build_output).map(String::as_str))
});

/// Whether the file at `path`, taken from the practice folder, belongs to the tests.
pub fn is_test_file(path: impl AsRef<Path>) -> bool {
    matches(&TEST_FILES, path.as_ref(), false)
}

/// Whether a tool made the file or folder at `path`, taken from the practice folder.
pub fn is_build_output(path: impl AsRef<Path>, is_folder: bool) -> bool {
    matches(&BUILD_OUTPUT, path.as_ref(), is_folder)
}

fn matcher<'a>(patterns: impl Iterator<Item = &'a str>) -> Gitignore {
    let mut builder = GitignoreBuilder::new("");
    for pattern in patterns {
        // A test proves that every pattern is sound.
        builder.add_line(None, pattern).ok();
    }
    builder.build().unwrap_or_else(|_| Gitignore::empty())
}

fn matches(patterns: &Gitignore, path: &Path, is_folder: bool) -> bool {
    let mut folders = path.ancestors().skip(1);
    patterns.matched(path, is_folder).is_ignore()
        || folders.any(|folder| patterns.matched(folder, true).is_ignore())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pattern_is_sound() {
        for language in Language::all() {
            for pattern in language.test_files.iter().chain(&language.build_output) {
                GitignoreBuilder::new("").add_line(None, pattern).unwrap();
            }
        }
    }

    #[test]
    fn tests_are_told_from_solutions() {
        let tests = "test_diamond.py a.test.ts tests/a.rs src/test/java/A.java a_test.go ATests.cs";
        for path in tests.split(' ') {
            assert!(is_test_file(path), "{path}");
        }
        for path in "diamond.py src/lib.rs contest.js latest/a.go Contest.java /test".split(' ') {
            assert!(!is_test_file(path), "{path}");
        }
    }

    #[test]
    fn build_output_is_told_from_sources() {
        assert!(is_build_output("target", true));
        assert!(is_build_output("app/node_modules/a/index.js", false));
        assert!(!is_build_output("target", false));
        assert!(!is_build_output("src/target.rs", false));
    }
}
