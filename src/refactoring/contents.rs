//! What a file holds: its functions and classes, and its tests.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use super::code::{Code, Queries, Role, Term};

/// A function, a method or a class. Ranges are in bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Definition {
    pub name: String,
    pub is_class: bool,
    /// The class or function that it is in.
    pub owner: Option<String>,
    pub range: Range<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Test {
    pub name: String,
    pub range: Range<usize>,
    pub is_skipped: bool,
    /// Whether it checks anything, by itself or through a function of its file.
    pub asserts: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    /// In the source's order, as are the tests.
    pub definitions: Vec<Definition>,
    pub tests: Vec<Test>,
    /// The tests and what only they use, such as Rust's `#[cfg(test)] mod`. None overlap.
    pub test_code: Vec<Range<usize>>,
}

impl Contents {
    /// `None` if the file has no grammar or does not parse. The path tells only its language.
    pub fn of(path: &str, text: &str) -> Option<Self> {
        Self::of_code(&Code::read(path, text)?)
    }

    pub(super) fn of_code(code: &Code) -> Option<Self> {
        let mut contents = Self::default();
        contents.add_definitions(&code.statements, None);
        contents.add_tests(&TestMarks::of(code)?, code.tree.source());
        Some(contents)
    }

    fn add_definitions(&mut self, term: &Term, owner: Option<&str>) {
        let name = matches!(term.role, Role::Function | Role::Class).then(|| term.part(0));
        let name = name.as_ref().and_then(|name| name.names().next());
        self.definitions.extend(name.map(|name| Definition {
            name: name.to_owned(),
            is_class: term.is(Role::Class),
            owner: owner.map(String::from),
            range: term.span.clone(),
        }));
        for part in &term.parts {
            self.add_definitions(part, name.or(owner));
        }
    }

    fn add_tests(&mut self, marks: &TestMarks, text: &str) {
        let asserting = self.definitions.iter().filter(|it| !it.is_class);
        let asserting = asserting.filter(|it| starts_within(&marks.assertions, &it.range));
        let helpers: HashSet<&str> = asserting.map(|it| &*it.name).collect();
        for (name, range) in marks.tests.values() {
            let source = text.get(range.clone()).unwrap_or_default();
            let mut words = source.split(|it: char| !it.is_alphanumeric() && it != '_');
            self.tests.push(Test {
                name: name.clone(),
                range: range.clone(),
                is_skipped: marks
                    .skipped
                    .iter()
                    .any(|it| it.start < range.end && range.start < it.end),
                asserts: starts_within(&marks.assertions, range)
                    || words.any(|it| helpers.contains(it)),
            });
        }
        self.test_code = marks.test_code();
    }
}

fn starts_within(sorted: &[usize], range: &Range<usize>) -> bool {
    sorted.get(sorted.partition_point(|&it| it < range.start)).is_some_and(|it| range.contains(it))
}

/// What a language's `tests.scm` captures.
#[derive(Default)]
pub(super) struct TestMarks {
    /// By where each ends, since two patterns may find one test.
    tests: BTreeMap<usize, (String, Range<usize>)>,
    skipped: Vec<Range<usize>>,
    assertions: Vec<usize>,
    support: Vec<Range<usize>>,
}

impl TestMarks {
    pub fn of(code: &Code) -> Option<Self> {
        static TESTS: Queries = Queries::named("tests.scm");
        let mut marks = Self::default();
        code.tree.for_each_match(TESTS.of(code.language)?, |captures| {
            // A match may begin before its test, with an attribute.
            let start = captures.iter().map(|(_, node)| node.range().start).min().unwrap_or(0);
            let name = captures.iter().find(|(capture, _)| *capture == "name");
            let name = name.map_or("", |(_, node)| node.text().trim_matches(['"', '\'', '`']));
            for (capture, node) in captures {
                let range = node.range();
                match *capture {
                    "test" => drop(marks.tests.insert(range.end, (name.into(), start..range.end))),
                    "support" => marks.support.push(start..range.end),
                    "skipped" => marks.skipped.push(range),
                    "assertion" => marks.assertions.push(range.start),
                    _ => {}
                }
            }
        });
        marks.assertions.sort_unstable();
        Some(marks)
    }

    pub fn test_code(&self) -> Vec<Range<usize>> {
        let tests = self.tests.values().map(|(_, range)| range);
        let mut ranges: Vec<_> = tests.chain(&self.support).cloned().collect();
        ranges.sort_by_key(|range| range.start);
        ranges.dedup_by(|later, earlier| {
            let overlaps = later.start < earlier.end;
            if overlaps {
                earlier.end = earlier.end.max(later.end);
            }
            overlaps
        });
        ranges
    }
}
