//! Maven with Surefire, and Gradle.

use super::scan::{LinePattern, after, before, out_of};
use super::{CodedRunner, Phase, RunnerReport, Transcript};

// When either succeeds and counts nothing, its report files tell the rest.
pub const MAVEN: CodedRunner =
    CodedRunner { called_by: &["mvn", "mvnw"], is_silenced: |run| run.succeeded(), read: maven };
pub const GRADLE: CodedRunner = CodedRunner {
    called_by: &["gradle", "gradlew"],
    is_silenced: |run| run.succeeded(),
    read: gradle,
};

/// A module's total. The line for one class goes on to give its time.
static SUMMARY: LinePattern = LinePattern::new(concat!(
    r"^(\[[A-Z]+\] )?Tests run: [0-9]+, Failures: [0-9]+, Errors: [0-9]+, Skipped: [0-9]+",
    r"(, Flakes: [0-9]+)?$",
));
static UNBUILT: LinePattern = LinePattern::new(
    r"^\[ERROR\] (COMPILATION ERROR|The build could not read|.*: Compilation failure)",
);

fn maven(&Transcript { output, .. }: &Transcript) -> Option<RunnerReport> {
    if UNBUILT.is_in(output) {
        return Some(RunnerReport::at(Phase::Loading));
    }
    if output.contains("The forked VM terminated without properly saying goodbye") {
        return Some(RunnerReport::at(Phase::Running));
    }
    let counts = |summary| {
        let failed = after(&["Failures", "Errors"], summary);
        out_of(after(&["run"], summary), failed, after(&["Skipped"], summary))
    };
    let ended = |line, phase| output.contains(line).then(|| RunnerReport::at(phase));
    RunnerReport::of(SUMMARY.all(output).map(counts))
        .or_else(|| ended("[INFO] BUILD SUCCESS", Phase::Summary))
        .or_else(|| ended("[INFO] BUILD FAILURE", Phase::Loading))
}

/// Gradle counts the tests only when one fails.
fn gradle(&Transcript { output, .. }: &Transcript) -> Option<RunnerReport> {
    static SUMMARY: LinePattern = LinePattern::new(r"^[0-9]+ tests? completed, [0-9]+ failed.*");
    static UNBUILT: LinePattern = LinePattern::new(concat!(
        r"^Execution failed for task '[^']*:compile[A-Za-z]*'",
        r"|^(Build|Settings) file '.*' line: ",
    ));
    static EXITED: LinePattern =
        LinePattern::new(r"^> .*(Gradle Test Executor [0-9]+|Test process encountered)");
    static TEST_TASK: LinePattern = LinePattern::new(r"^> Task [^ ]*:[a-zA-Z]*[tT]est( [A-Z-]+)?$");
    let counts = |summary| {
        let failed = before(&["failed"], summary);
        out_of(before(&["test", "tests"], summary), failed, before(&["skipped"], summary))
    };
    let nothing_to_run = TEST_TASK.is_in(output)
        && TEST_TASK.all(output).all(|task| task.ends_with(" NO-SOURCE"))
        || output.contains("did not discover any tests to execute")
        || output.contains("> No tests found for given includes");
    RunnerReport::at_if(Phase::Loading, UNBUILT.is_in(output))
        .or_else(|| RunnerReport::of(SUMMARY.all(output).map(counts)))
        .or_else(|| RunnerReport::at_if(Phase::Running, EXITED.is_in(output)))
        .or_else(|| RunnerReport::at_if(Phase::Summary, nothing_to_run))
}
