//! Node's own runner.
//!
//! Its summary leaves out a suite that throws or is skipped, and takes a file with no tests for a
//! test. The line that it prints for each result puts that right.

use std::sync::LazyLock;

use super::scan::{LinePattern, after};
use super::{CodedRunner, Phase, RunnerReport, Transcript};
use crate::language::{Counts, Outcome, Patterns, TestResult, is_test_file};

pub const NODE_TEST: CodedRunner = CodedRunner {
    called_by: &["node --test"],
    is_silenced: |run| run.has_option(&["--test-reporter=dot", "--test-reporter=junit"]),
    read,
};

static SUMMARY: LinePattern = LinePattern::new(r"^[#ℹ] tests [0-9]+(\n[#ℹ] [a-z]+ [0-9]+){5,}$");
static TAP_RESULT: LinePattern = LinePattern::new(r"^ *(not )?ok [0-9]+ - .*");
static SPEC_RESULT: LinePattern = LinePattern::new(r"^ *[✔✖﹣⚠] .* \([0-9.]+ms\)( # .*)?$");
/// How the reporters with no summary show a failure, after which Node 22 may still exit 0.
static UNCOUNTED_FAILURE: LinePattern = LinePattern::new(
    r"^Failed tests:\n\n✖ .* \([0-9.]+ms\)$|^\t+<failure type=.(testCodeFailure|hookFailed)",
);

/// The line for a test, a suite or a file. A suite's follows those of its tests.
struct Line<'a> {
    indent: usize,
    name: &'a str,
    is_ok: bool,
    /// Marked to skip or to do, so that it neither passes nor fails.
    is_excused: bool,
}

fn read(run: &Transcript) -> Option<RunnerReport> {
    let counts = |summary| Counts {
        passed: after(&["pass"], summary),
        failed: after(&["fail", "cancelled"], summary),
        skipped: after(&["skipped", "todo"], summary),
    };
    let Some(mut report) = RunnerReport::of(SUMMARY.all(run.output).map(counts)) else {
        let failed = run.succeeded() && UNCOUNTED_FAILURE.is_in(run.output);
        return failed.then(|| RunnerReport::at(Phase::Summary).failed_if(true));
    };
    let lines = lines(run.output);
    let mut skipped = 0;
    for line in childless(&lines) {
        if line.is_excused {
            skipped += 1;
        } else if line.stands_for_a_file(run.command) {
            // It passes if the file exits 0, and else it fails.
            report.counts.passed = report.counts.passed.saturating_sub(line.is_ok.into());
            report = report.stopped_if(!line.is_ok, Phase::Loading);
        }
    }
    report.counts.skipped = report.counts.skipped.max(skipped);
    Some(report.failed_if(lines.iter().any(|line| !line.is_ok && !line.is_excused)))
}

pub fn results(run: &Transcript) -> Vec<TestResult> {
    let lines = if SUMMARY.is_in(run.output) { lines(run.output) } else { Vec::new() };
    let result = |line: &Line| match line {
        Line { is_excused: true, name, .. } => {
            TestResult::new(name.split(" # ").next().unwrap_or(name), Outcome::Skipped)
        }
        Line { is_ok: true, name, .. } => TestResult::new(*name, Outcome::Passed),
        Line { name, .. } => TestResult::new(*name, Outcome::Failed),
    };
    childless(&lines).filter(|line| !line.stands_for_a_file(run.command)).map(result).collect()
}

fn lines(output: &str) -> Vec<Line<'_>> {
    // After its summary, the spec reporter repeats the failures.
    match output.rsplit_once("ℹ tests ") {
        Some((results, _)) => SPEC_RESULT.all(results).filter_map(Line::from_spec).collect(),
        None => TAP_RESULT.all(output).filter_map(Line::from_tap).collect(),
    }
}

fn childless<'a>(lines: &'a [Line<'a>]) -> impl Iterator<Item = &'a Line<'a>> {
    let indents_before = [0].into_iter().chain(lines.iter().map(|line| line.indent));
    lines.iter().zip(indents_before).filter(|(line, before)| *before <= line.indent).map(|it| it.0)
}

impl<'a> Line<'a> {
    /// `not ok 2 - name # TODO`
    fn from_tap(text: &'a str) -> Option<Self> {
        let (mark, name) = text.split_once(" - ")?;
        let is_excused = name.contains(" # SKIP") || name.contains(" # TODO");
        Some(Self { indent: indent(text), name, is_ok: !mark.contains("not"), is_excused })
    }

    /// `✖ name (0.9ms) # the reason`
    fn from_spec(text: &'a str) -> Option<Self> {
        let (mark, timed) = text.trim_start().split_once(' ')?;
        let (name, _) = timed.rsplit_once(" (")?;
        let is_excused = timed.contains("ms) # ");
        Some(Self { indent: indent(text), name, is_ok: mark != "✖", is_excused })
    }

    /// Node 20 gives a file's whole path, and later versions the path from the working folder.
    fn stands_for_a_file(&self, command: &str) -> bool {
        static SCRIPT: LinePattern = LinePattern::new(r"\.[cm]?[jt]s$");
        static FOUND_BY_NODE: LazyLock<Patterns> =
            LazyLock::new(|| Patterns::new(["test.*", "test-*", "*-test.*"].into_iter()));
        let name = self.name.replace(r"\\", "/").replace('\\', "/");
        let is_absolute = name.starts_with('/') || name.get(1..3) == Some(":/");
        let is_a_test_file = || is_test_file(&name) || FOUND_BY_NODE.cover(name.as_ref(), false);
        self.indent == 0
            && SCRIPT.is_in(&name)
            && (is_absolute || command.contains(&name) || is_a_test_file())
    }
}

fn indent(text: &str) -> usize {
    text.len() - text.trim_start().len()
}
