//! PHPUnit, whose summary has had one form since version 4.

use super::scan::{LinePattern, after, before, out_of};
use super::{CodedRunner, Phase, RunnerReport, Transcript};

pub const PHPUNIT: CodedRunner = CodedRunner {
    called_by: &["phpunit"],
    is_silenced: |run| run.has_option(&["--no-output", "--printer"]),
    read: phpunit,
};

static BANNER: LinePattern = LinePattern::new(r"^PHPUnit [0-9][^ ]* .*by Sebastian Bergmann");
static SUMMARY: LinePattern = LinePattern::new(concat!(
    r"^OK \([0-9]+ tests?, [0-9]+ assertions?\)",
    r"|^Tests: [0-9]+, Assertions: [0-9]+[,.].*|^No tests executed!",
));
/// A class is compiled when a test first needs it, and PHPUnit then blames that test.
static UNLOADED: LinePattern = LinePattern::new(concat!(
    r"^(PHP )?Parse error: |^ParseError: |^Error in bootstrap script",
    r"|^An error occurred inside PHPUnit",
));
static FATAL: LinePattern = LinePattern::new(r"^(PHP )?Fatal error: .*");
/// Up to version 9, a class without tests is counted as a test.
static EMPTY_CLASS: LinePattern = LinePattern::new(r"^No tests found in class ");

fn phpunit(&Transcript { output, .. }: &Transcript) -> Option<RunnerReport> {
    let counts = |summary: &str| {
        let total = before(&["test", "tests"], summary).max(after(&["Tests"], summary));
        let total = total.saturating_sub(EMPTY_CLASS.count(output));
        let skipped = after(&["Skipped", "Incomplete"], summary);
        out_of(total, after(&["Errors", "Failures"], summary), skipped)
    };
    let is_at_run_time = |error: &str| {
        ["Allowed memory", "Out of memory", "Maximum execution", "Premature end"]
            .iter()
            .any(|cause| error.contains(cause))
    };
    let report = RunnerReport::of(SUMMARY.all(output).map(counts));
    let is_broken = report.is_none() && !FATAL.all(output).all(is_at_run_time);
    if is_broken || UNLOADED.is_in(output) {
        return Some(RunnerReport::at(Phase::Loading));
    }
    report.or_else(|| BANNER.is_in(output).then(|| RunnerReport::at(Phase::Running)))
}

/// Versions 10 to 12 are not run here, so these lines follow their published output.
#[cfg(test)]
mod tests {
    use crate::language::{Ending, read_run};

    #[test]
    fn later_versions_count_issues_that_are_no_tests() {
        let runs = [
            (
                "Tests: 3, Assertions: 2, PHPUnit Deprecations: 1, Skipped: 1.",
                0,
                "2 passed, 1 skipped",
            ),
            ("Tests: 2, Assertions: 2, Failures: 1, PHPUnit Warnings: 4.", 1, "1 failed, 1 passed"),
            ("1) No tests found in class \"A\".\n\nNo tests executed!", 1, "no test ran"),
            (
                "Fatal error: Premature end of PHP process when running A::b.",
                2,
                "the run ended early",
            ),
            (
                "An error occurred inside PHPUnit.\n\nMessage:  syntax error",
                255,
                "did not build or load",
            ),
        ];
        for (end, code, summary) in runs {
            let output =
                format!("PHPUnit 12.0.0 by Sebastian Bergmann and contributors.\n\n{end}\n");
            assert_eq!(read_run("phpunit", &output, Ending::Exited(code)).to_string(), summary);
        }
    }
}
