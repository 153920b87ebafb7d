//! The way to each step: what changed, what kind of change that was, and how long it took.

use serde::Serialize;

use crate::language::{Light, is_test_file};
use crate::record::diff::{self, FileDiff, FileStatus};
use crate::record::snapshot::{File, FilePath, Snapshot};
use crate::record::{Finding, Record, Step};

/// Whether the times of a record are those of someone thinking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    Timed,
    Untimed,
}

/// A longer wait between two steps is a break, and is left out of the times.
const LONGEST_PAUSE_SECONDS: u64 = 60 * 60;

#[derive(Debug, Serialize)]
pub struct Stride {
    #[serde(rename = "step")]
    pub number: u32,
    pub light: Option<Light>,
    pub verdict: Option<Finding>,
    pub kind: Kind,
    /// Since the first step.
    pub seconds: Option<u64>,
    pub after_break: bool,
    /// The step that it built on: the one before, or the one that a revert brought back.
    pub from: Option<u32>,
    pub added: usize,
    pub removed: usize,
    pub note: Option<String>,
    #[serde(skip)]
    pub changes: Vec<FileChange>,
    #[serde(skip)]
    pub step: Step,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Start,
    Tests,
    Code,
    TestsAndCode,
    Refactoring,
    Unchanged,
}

/// What happened to one file.
#[derive(Debug, Serialize)]
pub struct FileChange {
    pub path: FilePath,
    pub status: FileStatus,
    /// The numbers of lines of the file as it was.
    pub removed: Vec<usize>,
    /// The numbers of lines of the file as it is.
    pub added: Vec<usize>,
    #[serde(skip)]
    pub before: Option<File>,
}

pub fn strides(record: &Record, timing: Timing) -> Vec<Stride> {
    let mut seconds = 0;
    let mut previous: Option<&Step> = None;
    let mut strides = Vec::new();
    for step in &record.steps {
        let pause = previous.map_or(0, |previous| pause(previous, step));
        let after_break = pause > LONGEST_PAUSE_SECONDS;
        seconds += if after_break { 0 } else { pause };
        let base = previous.map(|previous| record.base_after(previous));
        let untimed = Stride::new(base, step);
        strides.push(match timing {
            Timing::Timed => Stride { seconds: Some(seconds), after_break, ..untimed },
            Timing::Untimed => untimed,
        });
        previous = Some(step);
    }
    strides
}

/// No time passes while a clock is set back.
fn pause(earlier: &Step, later: &Step) -> u64 {
    let seconds = later.time.as_second() - earlier.time.as_second();
    u64::try_from(seconds).unwrap_or(0)
}

impl Stride {
    fn new(base: Option<&Step>, step: &Step) -> Self {
        let nothing = Snapshot::default();
        let before = base.map_or(&nothing, |base| &base.snapshot);
        let diffs = diff::between(before, &step.snapshot);
        let changes: Vec<FileChange> =
            diffs.into_iter().map(|it| FileChange::new(it, before)).collect();
        Self {
            number: step.number,
            light: step.light(),
            verdict: step.verdict.as_ref().map(|verdict| verdict.verdict),
            kind: base.map_or(Kind::Start, |base| Kind::of(base, step, &changes)),
            seconds: None,
            after_break: false,
            from: base.map(|base| base.number),
            added: changes.iter().map(|change| change.added.len()).sum(),
            removed: changes.iter().map(|change| change.removed.len()).sum(),
            note: step.note.clone(),
            changes,
            step: step.clone(),
        }
    }

    /// The lines that it added or removed.
    pub fn size(&self) -> usize {
        self.added + self.removed
    }
}

impl Kind {
    fn of(base: &Step, step: &Step, changes: &[FileChange]) -> Self {
        let is_test = |change: &FileChange| is_test_file(change.path.as_str());
        let tests_changed = changes.iter().any(is_test);
        let code_changed = !changes.iter().all(is_test);
        let stayed_green = base.is_green() && step.is_green();
        // Tests may share a file with the code, as Rust's often do. Then only their count shows.
        let [counted, counts] = [base, step].map(|it| it.run.as_ref().map(|run| &run.summary));
        match (tests_changed, code_changed) {
            (false, false) => Self::Unchanged,
            (true, false) => Self::Tests,
            (false, true) if !stayed_green => Self::Code,
            (false, true) if counted == counts => Self::Refactoring,
            (_, true) => Self::TestsAndCode,
        }
    }
}

impl FileChange {
    fn new(diff: FileDiff, before: &Snapshot) -> Self {
        let changed = || diff.lines.iter().flatten().filter(|line| line.is_changed());
        Self {
            removed: changed().filter_map(|line| line.old).collect(),
            added: changed().filter_map(|line| line.new).collect(),
            before: before.files.get(&diff.path).cloned(),
            status: diff.status,
            path: diff.path,
        }
    }
}
