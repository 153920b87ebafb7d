//! Tells a project's tests from its code, and both from its notes.

use std::sync::LazyLock;

use crate::language::{Patterns, is_test_file};
use crate::record::snapshot::FilePath;
use crate::refactoring::Contents;

/// Any other file is taken for code, since a kata may be in a language that bunkai does not know.
static NOTES: LazyLock<Patterns> = LazyLock::new(|| {
    let prose = "*.md *.rst *.adoc *.org *.pdf *.png *.jpg *.svg README* LICENSE* NOTES* TODO*";
    let settings = ".* *.json *.toml *.xml *.yml *.yaml *.ini *.cfg *.lock *.properties \
        *.sln *.??proj go.mod go.sum *.gradle *.gradle.kts Gemfile Makefile";
    Patterns::new(prose.split(' ').chain(settings.split(' ')))
});

/// The answers that approval tests compare with.
static APPROVED: LazyLock<Patterns> =
    LazyLock::new(|| Patterns::new(["*.approved.*", "*.verified.*", "*.snap"].into_iter()));

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Code,
    Tests,
    /// Or settings.
    Notes,
}

impl Part {
    /// The parts in which two versions of a file differ. A `.txt` file is a note beside sources
    /// that bunkai knows, and elsewhere may be a script.
    pub fn changed(
        path: &FilePath,
        texts: &[String; 2],
        contents: [Option<&Contents>; 2],
        is_beside_sources: bool,
    ) -> Vec<Self> {
        let is_a_text = is_beside_sources && path.as_str().ends_with(".txt");
        let path = path.as_str().as_ref();
        if APPROVED.cover(path, false) || is_test_file(path) {
            return vec![Self::Tests];
        } else if is_a_text || NOTES.cover(path, false) {
            return vec![Self::Notes];
        }
        let [Some(old), Some(new)] = contents else {
            return vec![Self::at_the_first_difference(texts, contents)];
        };
        let [(old_code, old_tests), (new_code, new_tests)] =
            [split(&texts[0], old), split(&texts[1], new)];
        // A new test comes with a blank line, which is outside it.
        let has_other_code = old_code.split_whitespace().ne(new_code.split_whitespace());
        match (old_tests != new_tests, has_other_code) {
            (true, true) => vec![Self::Code, Self::Tests],
            (true, false) => vec![Self::Tests],
            (false, _) => vec![Self::Code],
        }
    }

    /// A half-typed test does not parse, but the other version shows where it is.
    fn at_the_first_difference([old, new]: &[String; 2], contents: [Option<&Contents>; 2]) -> Self {
        let place = old.bytes().zip(new.bytes()).take_while(|(old, new)| old == new).count();
        let mut test_code = contents.iter().flatten().flat_map(|it| &it.test_code);
        if test_code.any(|it| it.contains(&place)) { Self::Tests } else { Self::Code }
    }
}

/// A file's code, and its tests.
fn split(text: &str, contents: &Contents) -> (String, String) {
    let (mut code, mut tests, mut end) = (String::new(), String::new(), 0);
    for range in &contents.test_code {
        code.extend(text.get(end..range.start));
        tests.extend(text.get(range.clone()));
        end = range.end;
    }
    code.extend(text.get(end..));
    (code, tests)
}
