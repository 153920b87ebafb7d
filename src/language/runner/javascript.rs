//! Node's own runner, Jest, Vitest and Mocha.

use super::scan::{Pattern, after, before};
use super::{Report, Runner, Stage};
use crate::language::{Counts, is_test_file};

pub const NODE_TEST: Runner = Runner {
    called_by: &["node --test"],
    silenced_by: &["--test-reporter=dot", "--test-reporter=junit"],
    read: node_test,
};
pub const JEST: Runner = Runner { called_by: &["jest"], silenced_by: &["--reporters"], read: jest };
pub const VITEST: Runner =
    Runner { called_by: &["vitest"], silenced_by: &["--reporter"], read: vitest };
pub const MOCHA: Runner =
    Runner { called_by: &["mocha"], silenced_by: &["-R", "--reporter"], read: mocha };

/// The starter's test command gives `process.exit` this code.
const CALLED_EXIT: &str = "\n  exitCode: 70\n";

fn node_test(output: &str) -> Option<Report> {
    static SUMMARY: Pattern = Pattern::new(r"^[#ℹ] tests [0-9]+(\n[#ℹ] [a-z]+ [0-9]+){5,}$");
    static PASSED: Pattern = Pattern::new(r"^(ok [0-9]+ -|✔) .*\.[cm]?[jt]s( \([0-9.]+ms\))?$");
    static FAILED: Pattern = Pattern::new(r"^(not ok [0-9]+ -|✖) .*\.[cm]?[jt]s( \([0-9.]+ms\))?$");
    let counts = |summary| Counts {
        passed: after(&["pass"], summary),
        failed: after(&["fail", "cancelled"], summary),
        skipped: after(&["skipped", "todo"], summary),
    };
    let mut report = Report::of(SUMMARY.all(output).map(counts))?;
    // A file that reports no test stands in for one: it passes if it exits 0, and else it fails.
    for _ in PASSED.all(output).filter(|result| is_named_after_a_file(result)) {
        report.counts.passed = report.counts.passed.saturating_sub(1);
    }
    let failed_files = FAILED.all(output).filter(|result| is_named_after_a_file(result)).count();
    if failed_files > 0 && output.matches(CALLED_EXIT).count() == failed_files {
        return Some(Report::at(Stage::Running));
    }
    Some(report.stopped_if(failed_files > 0, Stage::Loading))
}

/// Node 20 gives the whole path, and later versions the path from the working folder.
fn is_named_after_a_file(result: &str) -> bool {
    let mark = if result.starts_with(['✔', '✖']) { " " } else { " - " };
    let name = result.split_once(mark).map_or(result, |(_, name)| name);
    let untimed = name.strip_suffix("ms)").and_then(|timed| timed.rsplit_once(" ("));
    let name = untimed.map_or(name, |(name, _)| name);
    let is_absolute = name.starts_with('/') || name.get(1..3) == Some(":\\");
    is_absolute || (!name.contains(' ') && is_test_file(name))
}

fn jest(output: &str) -> Option<Report> {
    static SUMMARY: Pattern = Pattern::new(r"^Tests: +([0-9]+ [a-z]+, )*[0-9]+ total$");
    if output.contains("No tests found, exiting with code") {
        return Some(Report::at(Stage::Summary));
    }
    let unloaded = output.matches("● Test suite failed to run").count()
        > output.matches("Your test suite must contain at least one test.").count();
    Some(Report::of(SUMMARY.all(output).map(labelled))?.stopped_if(unloaded, Stage::Loading))
}

fn vitest(output: &str) -> Option<Report> {
    static SUMMARY: Pattern = Pattern::new(r"^ +Tests  (no tests|[0-9]+ [a-z].* \([0-9]+\))$");
    let unloaded = output.contains(" Failed Suites ") && !output.contains("No test suite found");
    Some(Report::of(SUMMARY.all(output).map(labelled))?.stopped_if(unloaded, Stage::Loading))
}

fn mocha(output: &str) -> Option<Report> {
    static SUMMARY: Pattern =
        Pattern::new(r"^  [0-9]+ passing \(.*\)(\n  [0-9]+ (pending|failing))*$");
    Report::of(SUMMARY.all(output).map(labelled))
}

fn labelled(summary: &str) -> Counts {
    Counts {
        passed: before(&["passed", "passing"], summary),
        failed: before(&["failed", "failing"], summary),
        skipped: before(&["skipped", "todo", "pending"], summary),
    }
}
