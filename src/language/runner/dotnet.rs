//! `dotnet test`, with VSTest or the Testing Platform behind it, and the .NET starters' own runner.
//!
//! xUnit, NUnit and MSTest all report through one of the first two, so none is read on its own.

use roxmltree::{Document, Node};

use super::scan::{LinePattern, after, before};
use super::{CodedRunner, Phase, RunnerReport, Transcript};
use crate::language::{Counts, Outcome, TestResult};

pub const DOTNET_TEST: CodedRunner = CodedRunner {
    called_by: &["dotnet test"],
    is_silenced: |run| VERDICT_ONLY.is_in(run.output),
    read: dotnet_test,
};
/// `dotnet run` may as well start tests that have only an exit code, so no summary is due.
pub const STARTER: CodedRunner =
    CodedRunner { called_by: &[], is_silenced: |_| false, read: starter };

/// All that SDK 8 and 9 pass on from the Testing Platform, unless they are asked for more.
static VERDICT_ONLY: LinePattern = LinePattern::new(r"\bTests (succeeded|failed): '");
/// From the compilers, MSBuild, the SDK or NuGet.
static UNBUILT: LinePattern = LinePattern::new(concat!(
    r"^\S.*: (\w+ )?error (CS|FS|BC|MSB|NETSDK|NU)[0-9]+: .*\[.*\]$|^ *\S.*proj ?: error ",
    r"|^The build failed\. Fix the build errors|^MSBUILD : error |^(Build|Restore) failed with ",
));

fn dotnet_test(&Transcript { output, .. }: &Transcript) -> Option<RunnerReport> {
    /// VSTest's usual line for each project, its longer form, and the Testing Platform's.
    static SUMMARY: LinePattern = LinePattern::new(concat!(
        r"^(Passed|Failed|Skipped)! +- Failed: .*",
        r"|^Total tests: (Unknown|[0-9]+)(\n +(Passed|Failed|Skipped): [0-9]+)*",
        r"|^ +total: [0-9]+\n +failed: [0-9]+\n +succeeded: [0-9]+\n +skipped: [0-9]+",
    ));
    /// A terminal gets this one, which adds up every project.
    static TOTAL: LinePattern = LinePattern::new(r"^Test summary: total: .*");
    static NO_TESTS: LinePattern =
        LinePattern::new(r"^No test (is available in|matches the given) ");
    static ABORTED: LinePattern = LinePattern::new(
        r"^(The active test run was aborted|Test Run Aborted|Test run summary: Aborted)",
    );
    let counts = |summary| Counts {
        passed: after(&["Passed", "succeeded"], summary),
        failed: after(&["Failed", "failed"], summary),
        skipped: after(&["Skipped", "skipped"], summary),
    };
    let counted = RunnerReport::of(TOTAL.all(output).map(counts))
        .or_else(|| RunnerReport::of(SUMMARY.all(output).map(counts)));
    // In a terminal, a test that fails is also told as a build that failed.
    let is_unbuilt = UNBUILT.all(output).any(|it| counted.is_none() || it.contains(": error "));
    let report = RunnerReport::at_if(Phase::Loading, is_unbuilt).or(counted).or_else(|| {
        RunnerReport::at_if(Phase::Summary, NO_TESTS.is_in(output) || ABORTED.is_in(output))
    })?;
    Some(report.stopped_if(ABORTED.is_in(output), Phase::Running).failed_if(overflowed(output)))
}

fn starter(&Transcript { output, .. }: &Transcript) -> Option<RunnerReport> {
    static STARTED: LinePattern = LinePattern::new(r"^Running facts: [0-9]+$");
    static SUMMARY: LinePattern =
        LinePattern::new(r"Facts: [0-9]+ passed, [0-9]+ failed, [0-9]+ skipped$");
    static FAILED: LinePattern = LinePattern::new(r"\[FAIL\] ");
    let counts = |summary| Counts {
        passed: before(&["passed"], summary),
        failed: before(&["failed"], summary),
        skipped: before(&["skipped"], summary),
    };
    let cut_short =
        || RunnerReport::at(Phase::Running).failed_if(FAILED.is_in(output) || overflowed(output));
    RunnerReport::of(SUMMARY.all(output).map(counts))
        .or_else(|| STARTED.is_in(output).then(cut_short))
}

/// .NET cannot catch this, so the test that caused it takes the whole run down.
fn overflowed(output: &str) -> bool {
    static OVERFLOW: LinePattern =
        LinePattern::new(r"(^|process crashed : |Error output: )Stack overflow\.$");
    OVERFLOW.is_in(output)
}

/// The tests in the text of a TRX report.
pub fn results_in(trx: &str) -> Option<Vec<TestResult>> {
    let result = |test: Node| {
        let outcome = match test.attribute("outcome")? {
            "Passed" => Outcome::Passed,
            "NotExecuted" | "Inconclusive" => Outcome::Skipped,
            _ => Outcome::Failed,
        };
        Some(TestResult::new(test.attribute("testName")?.to_owned(), outcome))
    };
    let document = Document::parse(trx).ok()?;
    let tests = document.descendants().filter(|node| node.has_tag_name("UnitTestResult"));
    Some(tests.filter_map(result).collect())
}

#[cfg(test)]
mod tests {
    use super::super::read_run;
    use super::*;
    use crate::language::Ending;

    /// VSTest's output is captured. The Testing Platform comes only from NuGet, so these follow
    /// the form of what has been published of it.
    #[test]
    fn the_testing_platform_is_read() {
        let summary = |word, failed, passed| {
            let total = failed + passed;
            format!(
                "Test run summary: {word}\n  total: {total}\n  failed: {failed}\n  \
                 succeeded: {passed}\n  skipped: 0\n  duration: 743ms\n"
            )
        };
        let in_a_terminal = "Test summary: total: 2, failed: 1, succeeded: 1, skipped: 0\n\
                             Build failed with 1 error(s) in 4.3s\n";
        let runs = [
            (summary("Passed!", 0, 2), 0, "green: 2 passed"),
            (summary("Failed!", 1, 2), 2, "red: 1 failed, 2 passed"),
            (summary("Zero tests ran", 0, 0), 8, "amber: no test ran"),
            (in_a_terminal.into(), 1, "red: 1 failed, 1 passed"),
            ("  Tests succeeded: 'A.dll' [net8.0|x64]\n".into(), 0, "green: by the exit code"),
        ];
        for (output, code, expected) in runs {
            let reading = read_run("dotnet test", &output, Ending::Exited(code));
            assert!(format!("{}: {reading}", reading.light).starts_with(expected), "{output}");
        }
    }

    #[test]
    fn a_trx_report_names_each_test() {
        let trx = include_str!("../../../tests/fixtures/languages/reports/some-skipped.trx");
        let results = results_in(trx).unwrap();
        assert_eq!(Counts::of(&results).to_string(), "2 passed, 1 skipped");
        assert!(
            results.contains(&TestResult::new("PotterTests.Test3".to_owned(), Outcome::Skipped))
        );
    }
}
