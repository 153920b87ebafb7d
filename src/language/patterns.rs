//! Tells tests and build output from a learner's other files, whatever their language.

use std::path::Path;
use std::sync::LazyLock;

use ignore::gitignore::{Gitignore, GitignoreBuilder};

use super::Language;

/// Where projects in any language keep their tests.
const TEST_FOLDERS: [&str; 3] = ["test/", "tests/", "spec/"];
/// How languages without a folder here tend to name theirs.
const TEST_NAMES: [&str; 4] = ["*_test.*", "*Test.*", "*Tests.*", "*Spec.*"];

/// What the build tools of those languages leave behind.
const OTHER_BUILD_OUTPUT: &str = "/build/ /dist/ _build/ .build/ dist-newstyle/ .stack-work/ \
    .dart_tool/ .zig-cache/ **/obj/Debug/ **/bin/Debug/ **/obj/Release/ **/bin/Release/ \
    **/obj/project.assets.json **/obj/project.nuget.cache **/obj/*.nuget.* **/vendor/bundle/ \
    **/build/classes/ **/build/reports/ **/build/test-results/ **/build/tmp/ *.o *.hi *.beam";

static TEST_FILES: LazyLock<Patterns> = LazyLock::new(|| {
    let listed = Language::all().iter().flat_map(|language| &language.test_files);
    Patterns::new(listed.map(String::as_str).chain(TEST_FOLDERS).chain(TEST_NAMES))
});

static BUILD_OUTPUT: LazyLock<Patterns> = LazyLock::new(|| {
    let listed = Language::all().iter().flat_map(|language| &language.build_output);
    Patterns::new(listed.map(String::as_str).chain(OTHER_BUILD_OUTPUT.split_whitespace()))
});

/// Whether the file at `path`, taken from the practice folder, belongs to the tests.
pub fn is_test_file(path: impl AsRef<Path>) -> bool {
    TEST_FILES.cover(path.as_ref(), false)
}

/// Whether a tool made the file or folder at `path`, taken from the practice folder.
pub fn is_build_output(path: impl AsRef<Path>, is_folder: bool) -> bool {
    BUILD_OUTPUT.cover(path.as_ref(), is_folder)
}

/// Names of files and folders, written as the lines of a `.gitignore` are.
pub struct Patterns(Gitignore);

impl Patterns {
    /// As git does, this passes over a line that makes no sense.
    pub fn new<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        let mut builder = GitignoreBuilder::new("");
        for line in lines {
            builder.add_line(None, line).ok();
        }
        Self(builder.build().unwrap_or_else(|_| Gitignore::empty()))
    }

    /// Whether they name `path`, or a folder above it.
    pub fn cover(&self, path: &Path, is_folder: bool) -> bool {
        let mut folders = path.ancestors().skip(1).filter(|folder| folder.file_name().is_some());
        self.0.matched(path, is_folder).is_ignore()
            || folders.any(|folder| self.0.matched(folder, true).is_ignore())
    }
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
        for path in ["build/classes/A", "dist-newstyle/a", "Tests/bin/Debug/a.dll", "src/a.o"] {
            assert!(is_build_output(path, false), "{path}");
        }
        for path in ["app/build/test-results/a.xml", "A/obj/project.assets.json", "vendor/bundle/a"]
        {
            assert!(is_build_output(path, false), "{path}");
        }
        assert!(!is_build_output("src/build/order.py", false));
        assert!(!is_build_output("bin/diamond", false));
        assert!(!is_build_output("src/target.rs", false));
    }
}
