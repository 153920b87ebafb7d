//! unittest and pytest.

use super::scan::{Pattern, after, before, out_of};
use super::{Report, Runner, Stage};
use crate::language::Counts;

pub const UNITTEST: Runner = Runner { called_by: &["unittest"], silenced_by: &[], read: unittest };
pub const PYTEST: Runner = Runner { called_by: &["pytest"], silenced_by: &["-qq"], read: pytest };

fn unittest(output: &str) -> Option<Report> {
    static SUMMARY: Pattern =
        Pattern::new(r"^Ran [0-9]+ tests? in [0-9.]+s\n\n(OK|FAILED|NO TESTS RAN)( \(.*\))?");
    let counts = |summary: &str| {
        let summary = summary.replace("expected failures", "skipped");
        let failed = after(&["failures", "errors", "successes"], &summary);
        out_of(after(&["Ran"], &summary), failed, after(&["skipped"], &summary))
    };
    // A module that cannot be imported is reported as a test that threw.
    let unloaded = output.contains("(unittest.loader._FailedTest");
    Some(Report::of(SUMMARY.all(output).map(counts))?.stopped_if(unloaded, Stage::Loading))
}

fn pytest(output: &str) -> Option<Report> {
    static SUMMARY: Pattern =
        Pattern::new(r"^(=+ )?(no tests ran|([0-9]+ [a-z ]+(, )?)+) in [0-9.]+s( \(.*\))?( =+)?$");
    static UNCOLLECTED: Pattern = Pattern::new(r"^_+ ERROR collecting ");
    let counts = |summary| Counts {
        passed: before(&["passed", "xpassed"], summary),
        failed: before(&["failed", "error", "errors"], summary),
        skipped: before(&["skipped", "xfailed"], summary),
    };
    let started = || output.contains("= test session starts =").then(|| Report::at(Stage::Running));
    let report = Report::of(SUMMARY.all(output).map(counts)).or_else(started)?;
    Some(report.stopped_if(UNCOLLECTED.is_in(output), Stage::Loading))
}
