//! Jest and Vitest.

use super::scan::{LinePattern, before};
use super::{CodedRunner, Phase, RunnerReport, Transcript};
use crate::language::Counts;

pub const JEST: CodedRunner = CodedRunner {
    called_by: &["jest"],
    is_silenced: |run| run.has_option(&["--reporters"]),
    read: jest,
};
pub const VITEST: CodedRunner = CodedRunner {
    called_by: &["vitest"],
    is_silenced: |run| run.has_option(&["--reporter"]) && !run.has_option(&["--reporter=default"]),
    read: vitest,
};

fn jest(&Transcript { output, .. }: &Transcript) -> Option<RunnerReport> {
    static SUMMARY: LinePattern = LinePattern::new(r"^Tests: +([0-9]+ [a-z]+, )*[0-9]+ total$");
    if output.contains("No tests found, exiting with code") {
        return Some(RunnerReport::at(Phase::Summary));
    }
    let unloaded = output.matches("● Test suite failed to run").count()
        > output.matches("Your test suite must contain at least one test.").count();
    let exited =
        || output.contains("●  process.exit called").then(|| RunnerReport::at(Phase::Running));
    let report = RunnerReport::of(SUMMARY.all(output).map(labelled)).or_else(exited)?;
    Some(report.stopped_if(unloaded, Phase::Loading))
}

fn vitest(&Transcript { output, .. }: &Transcript) -> Option<RunnerReport> {
    static SUMMARY: LinePattern =
        LinePattern::new(r"^ +Tests  (no tests|[0-9]+ [a-z].* \([0-9]+\))$");
    static WHOLE_FILE: LinePattern = LinePattern::new(r"^ FAIL  .* \[ .* \]$");
    if output.contains("No test files found, exiting with code") {
        return Some(RunnerReport::at(Phase::Summary));
    }
    let report = RunnerReport::of(SUMMARY.all(output).map(labelled))?;
    let (files, suites): (Vec<_>, Vec<_>) =
        broken_suites(output).partition(|error| WHOLE_FILE.is_in(error));
    Some(report.failed_if(!suites.is_empty()).stopped_if(!files.is_empty(), Phase::Loading))
}

/// Vitest's errors outside any test, less those that only say that no test is written yet.
fn broken_suites(output: &str) -> impl Iterator<Item = &str> {
    static EMPTY: LinePattern =
        LinePattern::new(r"^Error: No test (suite found in file|found in suite) ");
    let section = output.split_once(" Failed Suites ").map_or("", |(_, rest)| rest);
    let section = section.split_once(" Failed Tests ").map_or(section, |(suites, _)| suites);
    // A rule such as `⎯⎯[1/2]⎯` ends each error.
    section.split("]⎯").filter(|error| error.contains("\n FAIL  ") && !EMPTY.is_in(error))
}

fn labelled(summary: &str) -> Counts {
    Counts {
        passed: before(&["passed"], summary),
        failed: before(&["failed"], summary),
        skipped: before(&["skipped", "todo"], summary),
    }
}
