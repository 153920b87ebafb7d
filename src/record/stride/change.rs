//! What differs between two snapshots: which lines, in which parts, and by which refactorings.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use indexmap::IndexSet;
use serde::Serialize;

use super::Kind;
use super::part::Part;
use crate::language::Language;
use crate::record::diff::{FileDiff, FileStatus};
use crate::record::snapshot::{File, FilePath, Snapshot};
use crate::refactoring::{Cache, Comparison, Contents, Files, Refactoring};

#[derive(Clone)]
pub struct Change {
    pub files: Vec<FileChange>,
    pub refactorings: Vec<Refactoring>,
    /// The lines of code and tests that no refactoring explains.
    pub other_lines: usize,
    /// The functions and classes that are new, and the older ones that are used more than before.
    pub new_names: Vec<String>,
    pub used_names: Vec<String>,
    parts: BTreeSet<Part>,
    is_of_as_many_tests: bool,
}

/// What happened to one file.
#[derive(Clone, Debug, Serialize)]
pub struct FileChange {
    pub path: FilePath,
    pub renamed_from: Option<FilePath>,
    pub status: FileStatus,
    /// The numbers of lines of the file as it was.
    pub removed: Vec<usize>,
    /// The numbers of lines of the file as it is.
    pub added: Vec<usize>,
    #[serde(skip)]
    pub before: Option<File>,
    /// What the file held, and what it holds. `None` if that version does not parse.
    #[serde(skip)]
    pub contents: [Option<Arc<Contents>>; 2],
    #[serde(skip)]
    parts: Vec<Part>,
    #[serde(skip)]
    gains: Vec<Gain>,
}

/// A definition whose name a file has more often than before.
#[derive(Clone, Debug)]
struct Gain {
    name: String,
    is_new: bool,
}

impl Change {
    pub fn between(before: &Snapshot, after: &Snapshot, cache: &mut Cache) -> Self {
        let paths = before.changed_paths(after);
        let Comparison { refactorings, other_lines, renamed_files } =
            cache.compare(&texts(before, &paths), &texts(after, &paths));
        let old_path = |path: &FilePath| {
            renamed_files.iter().find(|(_, new)| *new == path.as_str())?.0.parse().ok()
        };
        let staying = paths.into_iter().filter(|it| !renamed_files.contains_key(it.as_str()));
        let files = Vec::from_iter(
            staying.map(|it| FileChange::new(it, old_path(it), [before, after], cache)),
        );
        let notes = files.iter().filter(|it| it.parts == [Part::Notes]);
        let lines_of_notes = notes.map(|it| it.added.len() + it.removed.len()).sum();
        let tests = |side: usize| -> usize {
            files.iter().flat_map(|it| &it.contents[side]).map(|it| it.tests.len()).sum()
        };
        let gains = Vec::from_iter(files.iter().flat_map(|it| &it.gains));
        let names =
            |new| gains.iter().filter(|it| it.is_new == new).map(|it| it.name.clone()).collect();
        Self {
            new_names: names(true),
            used_names: names(false),
            refactorings,
            other_lines: other_lines.saturating_sub(lines_of_notes),
            parts: files.iter().flat_map(|it| it.parts.clone()).collect(),
            is_of_as_many_tests: tests(0) == tests(1),
            files,
        }
    }

    /// As far as the files alone can tell.
    pub fn kind(&self) -> Kind {
        match (self.parts.contains(&Part::Tests), self.touches_code()) {
            (true, true) => Kind::TestsAndCode,
            (true, false) => Kind::Tests,
            (false, true) => Kind::Code,
            (false, false) if self.files.is_empty() => Kind::Unchanged,
            (false, false) => Kind::Other,
        }
    }

    pub fn touches_code(&self) -> bool {
        self.parts.contains(&Part::Code)
    }

    /// A test that follows a renamed function is still the same test.
    pub fn keeps_the_tests(&self) -> bool {
        !self.parts.contains(&Part::Tests) || self.other_lines == 0 && self.is_of_as_many_tests
    }
}

impl FileChange {
    fn new(
        path: &FilePath,
        renamed_from: Option<FilePath>,
        [before, after]: [&Snapshot; 2],
        cache: &mut Cache,
    ) -> Self {
        let old_path = renamed_from.as_ref().unwrap_or(path);
        let (old, new) = (before.files.get(old_path), after.files.get(path));
        let diff = FileDiff::new(path, old, new);
        let changed = || diff.lines.iter().flatten().filter(|line| line.is_changed());
        let texts = [old, new].map(|it| it.and_then(|file| file.body.text()).unwrap_or_default());
        let contents = texts.each_ref().map(|text| cache.contents(path.as_str(), text));
        let borrowed = contents.each_ref().map(Option::as_deref);
        Self {
            parts: Part::changed(path, &texts, borrowed, after.files.keys().any(is_source)),
            gains: Gain::all_in(&texts, borrowed),
            path: path.clone(),
            renamed_from,
            status: diff.status,
            removed: changed().filter_map(|line| line.old).collect(),
            added: changed().filter_map(|line| line.new).collect(),
            before: old.cloned(),
            contents,
        }
    }
}

impl Gain {
    fn all_in(texts: &[String; 2], contents: [Option<&Contents>; 2]) -> Vec<Self> {
        let [Some(old), Some(new)] = contents else { return Vec::new() };
        let [before, after] = texts.each_ref().map(|text| {
            let mut counts = HashMap::<&str, usize>::new();
            let words = text.split(|it: char| !it.is_alphanumeric() && it != '_');
            words.for_each(|word| *counts.entry(word).or_default() += 1);
            counts
        });
        let known = BTreeSet::from_iter(old.definitions.iter().map(|it| &it.name));
        let names = IndexSet::<&String>::from_iter(new.definitions.iter().map(|it| &it.name));
        let gain = |name: &String| {
            let is_new = !known.contains(name);
            (is_new || after.get(&**name) > before.get(&**name))
                .then(|| Self { name: name.clone(), is_new })
        };
        names.into_iter().filter_map(gain).collect()
    }
}

/// The changed files, and the sources in which a refactoring may look for a definition or a use.
fn texts(snapshot: &Snapshot, changed: &[&FilePath]) -> Files {
    let matters = |path: &FilePath| changed.binary_search(&path).is_ok() || is_source(path);
    let files = snapshot.files.iter().filter(|(path, _)| matters(path));
    files.filter_map(|(path, file)| Some((path.to_string(), file.body.text()?))).collect()
}

fn is_source(path: &FilePath) -> bool {
    Language::of_file(path.as_str().as_ref()).is_some()
}
