//! `go test`

use super::scan::LinePattern;
use super::{CodedRunner, Phase, RunnerReport, Transcript};
use crate::language::Counts;

pub const GO_TEST: CodedRunner =
    CodedRunner { called_by: &["go test -v"], is_silenced: |run| run.has_option(&["-json"]), read };

static UNBUILT: LinePattern =
    LinePattern::new(r"^FAIL\t.* \[(build|setup) failed\]$|^go: errors parsing go\.mod");
static PACKAGE: LinePattern = LinePattern::new(r"^(ok  |FAIL|\?   )\t.*");
/// It may follow a test's own printing on the same line.
static RESULT: LinePattern = LinePattern::new(r"--- (PASS|FAIL|SKIP): [^ \n]+");
/// It ends the whole test binary, but a test did fail, as it would in any other language.
static OVERFLOW: LinePattern = LinePattern::new(r"^fatal error: stack overflow$");

fn read(&Transcript { output, .. }: &Transcript) -> Option<RunnerReport> {
    if UNBUILT.is_in(output) {
        return Some(RunnerReport::at(Phase::Loading));
    }
    let packages: Vec<&str> = PACKAGE.all(output).collect();
    let any_failed = packages.iter().any(|line| line.starts_with("FAIL"));
    let any_passed = packages.iter().any(|it| it.starts_with("ok") && !it.contains("[no tests"));
    let counts = counts(output);
    // Without -v, a package that passes names no test, and that leaves only the exit code.
    if packages.is_empty() || (any_passed && !any_failed && counts == Counts::default()) {
        return None;
    }
    Some(RunnerReport { counts, reached: Phase::Summary }.stopped_if(any_failed, Phase::Running))
}

/// A test with subtests only repeats their results, which follow its own.
fn counts(output: &str) -> Counts {
    let results: Vec<_> = RESULT.all(output).filter_map(|line| line.split_once(": ")).collect();
    let followers = results.iter().skip(1).map(|&(_, name)| name).chain([""]);
    let none = Counts::default();
    let mut counts = Counts { failed: OVERFLOW.count(output), ..none };
    let mut parent_failed = false;
    for (&(result, name), follower) in results.iter().zip(followers) {
        let is_parent = follower.strip_prefix(name).is_some_and(|rest| rest.starts_with('/'));
        parent_failed |= is_parent && result == "--- FAIL";
        counts = counts
            + match result {
                _ if is_parent => none,
                "--- PASS" => Counts { passed: 1, ..none },
                "--- FAIL" => Counts { failed: 1, ..none },
                _ => Counts { skipped: 1, ..none },
            };
    }
    // A parent can also fail by itself.
    Counts { failed: counts.failed.max(parent_failed.into()), ..counts }
}
