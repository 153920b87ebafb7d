//! The change between two snapshots, line by line.

use std::time::Duration;

use serde::Serialize;
use similar::TextDiff;

use super::snapshot::{File, FilePath, Snapshot};

/// After this long on one file, the diff settles for a correct answer that is not the shortest.
const PATIENCE: Duration = Duration::from_millis(500);

/// The unchanged lines shown on each side of a change.
const CONTEXT: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileDiff {
    pub path: FilePath,
    pub status: FileStatus,
    /// Every line of both versions, in order. `None` if either is binary.
    pub lines: Option<Vec<DiffLine>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum FileStatus {
    Added,
    Changed,
    Deleted,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct DiffLine {
    /// Its number before, counted from 1. An added line has none.
    pub old: Option<usize>,
    /// Its number after. A removed line has none.
    pub new: Option<usize>,
    /// Without its line end.
    pub text: String,
}

/// The files that differ, in order of their paths.
pub fn between(old: &Snapshot, new: &Snapshot) -> Vec<FileDiff> {
    let compare = |path| FileDiff::new(path, old.files.get(path), new.files.get(path));
    old.changed_paths(new).into_iter().map(compare).collect()
}

impl FileStatus {
    pub fn of(old: Option<&File>, new: Option<&File>) -> Self {
        match (old, new) {
            (None, _) => Self::Added,
            (_, None) => Self::Deleted,
            _ => Self::Changed,
        }
    }
}

impl FileDiff {
    pub fn new(path: &FilePath, old: Option<&File>, new: Option<&File>) -> Self {
        let text = |file: Option<&File>| file.map_or(Some(String::new()), |file| file.body.text());
        let lines = text(old).zip(text(new)).map(|(old, new)| compare_lines(&old, &new));
        Self { path: path.clone(), status: FileStatus::of(old, new), lines }
    }

    pub fn added(&self) -> usize {
        self.lines.iter().flatten().filter(|line| line.is_added()).count()
    }

    pub fn removed(&self) -> usize {
        self.lines.iter().flatten().filter(|line| line.is_removed()).count()
    }

    /// Each run of changed lines with its context. Runs that touch are one.
    pub fn hunks(&self) -> Vec<&[DiffLine]> {
        let lines = self.lines.as_deref().unwrap_or_default();
        let mut spans: Vec<std::ops::Range<usize>> = Vec::new();
        for (index, _) in lines.iter().enumerate().filter(|(_, line)| line.is_changed()) {
            let span = index.saturating_sub(CONTEXT)..lines.len().min(index + CONTEXT + 1);
            match spans.last_mut() {
                Some(last) if last.end >= span.start => last.end = span.end,
                _ => spans.push(span),
            }
        }
        spans.into_iter().map(|span| &lines[span]).collect()
    }
}

impl DiffLine {
    pub fn is_added(&self) -> bool {
        self.old.is_none()
    }

    pub fn is_removed(&self) -> bool {
        self.new.is_none()
    }

    pub fn is_changed(&self) -> bool {
        self.is_added() || self.is_removed()
    }
}

fn compare_lines(old: &str, new: &str) -> Vec<DiffLine> {
    let (old, new): (Vec<&str>, Vec<&str>) = (old.lines().collect(), new.lines().collect());
    let diff = TextDiff::configure().timeout(PATIENCE).diff_slices(&old, &new);
    let number = |index: Option<usize>| index.map(|index| index + 1);
    let lines = diff.iter_all_changes().map(|change| DiffLine {
        old: number(change.old_index()),
        new: number(change.new_index()),
        text: change.value().to_owned(),
    });
    lines.collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::snapshot::Body;

    fn diff_of(old: &str, new: &str) -> FileDiff {
        let file = |text: &str| File { body: Body::new(text), mode: 0o644 };
        FileDiff::new(&"a".parse().unwrap(), Some(&file(old)), Some(&file(new)))
    }

    #[test]
    fn the_lines_of_a_diff_spell_both_versions() {
        let texts = (0..27)
            .map(|n| [n / 9, n / 3 % 3, n % 3].map(|line| ["", "a\n", "b\n"][line]).concat());
        for (old, new) in
            texts.clone().flat_map(|old| texts.clone().map(move |new| (old.clone(), new)))
        {
            let lines = diff_of(&old, &new).lines.unwrap();
            let without = |left_out: fn(&DiffLine) -> bool| -> String {
                lines
                    .iter()
                    .filter(|line| !left_out(line))
                    .map(|line| format!("{}\n", line.text))
                    .collect()
            };
            assert_eq!([without(DiffLine::is_added), without(DiffLine::is_removed)], [old, new]);
        }
    }

    #[test]
    fn changes_share_a_hunk_when_their_context_touches() {
        let hunk_lengths = |between: usize| -> Vec<usize> {
            let same: String = (0..between).map(|line| format!("{line}\n")).collect();
            diff_of(&same, &format!("new\n{same}new\n"))
                .hunks()
                .iter()
                .map(|hunk| hunk.len())
                .collect()
        };
        assert_eq!(hunk_lengths(6), [8]);
        assert_eq!(hunk_lengths(7), [4, 4]);
    }
}
