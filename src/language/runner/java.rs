//! Maven, with Surefire.

use super::scan::{Pattern, after, out_of};
use super::{Report, Runner, Stage};

pub const MAVEN: Runner =
    Runner { called_by: &["mvn", "mvnw"], silenced_by: &["-q", "--quiet"], read };

/// A module's total. The line for one class goes on to give its time.
static SUMMARY: Pattern = Pattern::new(concat!(
    r"^(\[[A-Z]+\] )?Tests run: [0-9]+, Failures: [0-9]+, Errors: [0-9]+, Skipped: [0-9]+",
    r"(, Flakes: [0-9]+)?$",
));
static UNBUILT: Pattern = Pattern::new(r"^\[ERROR\] (COMPILATION ERROR|The build could not read)");

fn read(output: &str) -> Option<Report> {
    if UNBUILT.is_in(output) {
        return Some(Report::at(Stage::Loading));
    }
    if output.contains("The forked VM terminated without properly saying goodbye") {
        return Some(Report::at(Stage::Running));
    }
    let counts = |summary| {
        let failed = after(&["Failures", "Errors"], summary);
        out_of(after(&["run"], summary), failed, after(&["Skipped"], summary))
    };
    let ended = |line, stage| output.contains(line).then(|| Report::at(stage));
    Report::of(SUMMARY.all(output).map(counts))
        .or_else(|| ended("[INFO] BUILD SUCCESS", Stage::Summary))
        .or_else(|| ended("[INFO] BUILD FAILURE", Stage::Loading))
}
