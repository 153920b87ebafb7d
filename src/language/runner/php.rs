//! PHPUnit, whose summary has had one form since version 4.

use super::scan::{Pattern, after, before, out_of};
use super::{Report, Runner, Stage, Transcript};

pub const PHPUNIT: Runner = Runner {
    called_by: &["phpunit"],
    is_silenced: |run| run.has_option(&["--no-output", "--printer"]),
    read: phpunit,
};

static BANNER: Pattern = Pattern::new(r"^PHPUnit [0-9][^ ]* .*by Sebastian Bergmann");
static SUMMARY: Pattern = Pattern::new(concat!(
    r"^OK \([0-9]+ tests?, [0-9]+ assertions?\)",
    r"|^Tests: [0-9]+, Assertions: [0-9]+[,.].*|^No tests executed!",
));
/// A class is compiled when a test first needs it, and PHPUnit then blames that test.
static UNLOADED: Pattern = Pattern::new(concat!(
    r"^(PHP )?Parse error: |^ParseError: |^Error in bootstrap script",
    r"|^An error occurred inside PHPUnit",
));
static FATAL: Pattern = Pattern::new(r"^(PHP )?Fatal error: .*");
/// Up to version 9, a class without tests is counted as a test.
static EMPTY_CLASS: Pattern = Pattern::new(r"^No tests found in class ");

fn phpunit(&Transcript { output, .. }: &Transcript) -> Option<Report> {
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
    let report = Report::of(SUMMARY.all(output).map(counts));
    let is_broken = report.is_none() && !FATAL.all(output).all(is_at_run_time);
    if is_broken || UNLOADED.is_in(output) {
        return Some(Report::at(Stage::Loading));
    }
    report.or_else(|| BANNER.is_in(output).then(|| Report::at(Stage::Running)))
}
