//! unittest and pytest.

use super::scan::{LinePattern, after, before, marks, out_of};
use super::{CodedRunner, Phase, RunnerReport, Transcript};
use crate::language::{Counts, Ending};

pub const UNITTEST: CodedRunner =
    CodedRunner { called_by: &["unittest"], is_silenced: |_| false, read: unittest };
pub const PYTEST: CodedRunner = CodedRunner {
    called_by: &["pytest"],
    is_silenced: |run| BARE_MARKS.is_in(run.output),
    read: pytest,
};

/// All that `pytest -qq -s` says of a whole run. One that is cut short does not end the line.
static BARE_MARKS: LinePattern = LinePattern::new(r"^[.sxXFE]+\n");
const NOTHING_COLLECTED: Ending = Ending::Exited(5);

fn unittest(&Transcript { output, .. }: &Transcript) -> Option<RunnerReport> {
    static SUMMARY: LinePattern =
        LinePattern::new(r"^Ran [0-9]+ tests? in [0-9.]+s\n\n(OK|FAILED|NO TESTS RAN)( \(.*\))?");
    let counts = |summary: &str| {
        let summary = summary.replace("expected failures", "skipped");
        let failed = after(&["failures", "errors", "successes"], &summary);
        out_of(after(&["Ran"], &summary), failed, after(&["skipped"], &summary))
    };
    let mut report = RunnerReport::of(SUMMARY.all(output).map(counts))?;
    // Subtracting can give too few. A skip or failure of a class or a subtest is not among the
    // tests that "ran", and in Python 3.12.1 no skip is.
    let ran =
        SUMMARY.all(output).map(|summary| after(&["Ran"], summary)).fold(0, u32::saturating_add);
    report.counts.passed = report.counts.passed.max(passes_shown(output).min(ran));
    // A module that cannot be imported is reported as a test that threw.
    Some(report.stopped_if(output.contains("(unittest.loader._FailedTest"), Phase::Loading))
}

/// The passes that unittest marked as it went: with a dot, or under `-v` with `ok`.
fn passes_shown(output: &str) -> u32 {
    static DOTS: LinePattern = LinePattern::new(r"^[.sxuFE]+\n(={70}|-{70}\nRan )");
    static OK: LinePattern = LinePattern::new(r" \.\.\. ok$");
    DOTS.all(output).map(|line| marks(".", line)).fold(OK.count(output), u32::saturating_add)
}

fn pytest(run: &Transcript) -> Option<RunnerReport> {
    static SUMMARY: LinePattern = LinePattern::new(
        r"^(=+ )?(no tests ran|([0-9]+ [a-z ]+(, )?)+) in [0-9.]+s( \(.*\))?( =+)?$",
    );
    static UNCOLLECTED: LinePattern =
        LinePattern::new(r"^_+ ERROR collecting |^!+ Interrupted: [0-9]+ errors? during");
    static STOPPED: LinePattern =
        LinePattern::new(r"^!+ (_pytest\.outcomes\.Exit|KeyboardInterrupt)");
    let counts = |summary| Counts {
        passed: before(&["passed", "xpassed"], summary),
        failed: before(&["failed", "error", "errors"], summary),
        skipped: before(&["skipped", "xfailed"], summary),
    };
    let output = run.output;
    let report = RunnerReport::of(SUMMARY.all(output).map(counts))
        .or_else(|| RunnerReport::at_if(Phase::Running, output.contains("= test session starts =")))
        .or_else(|| progress(output))
        .or_else(|| RunnerReport::at_if(Phase::Loading, UNCOLLECTED.is_in(output)))
        .or_else(|| {
            RunnerReport::at_if(
                Phase::Summary,
                run.calls(PYTEST.called_by) && run.ending == NOTHING_COLLECTED,
            )
        })?;
    let report = report.stopped_if(STOPPED.is_in(output), Phase::Running);
    Some(report.stopped_if(UNCOLLECTED.is_in(output), Phase::Loading))
}

/// With `-q` twice, wherever each was given, pytest prints only lines such as `.sF  [100%]`.
fn progress(output: &str) -> Option<RunnerReport> {
    static LINE: LinePattern = LinePattern::new(r"^[.,sxXFEu-]+ +\[ *[0-9]+(%|/[0-9]+)\]$");
    static FAILURE: LinePattern = LinePattern::new(r"^(FAILED|ERROR) [^ ]+::");
    let counts = |line| Counts {
        passed: marks(".X", line),
        failed: marks("FE", line),
        skipped: marks("sx", line),
    };
    let (_, share) = LINE.all(output).last()?.trim_end_matches(']').rsplit_once('[')?;
    let is_whole =
        share == "100%" || share.split_once('/').is_some_and(|(done, all)| done.trim() == all);
    let report = RunnerReport::of(LINE.all(output).map(counts))?;
    // Under `-x`, the line with the failure may be left unfinished.
    Some(report.failed_if(FAILURE.is_in(output)).stopped_if(!is_whole, Phase::Running))
}
