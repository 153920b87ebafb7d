//! `cargo test`

use super::scan::{LinePattern, before};
use super::{CodedRunner, Phase, RunnerReport, Transcript};
use crate::language::Counts;

pub const CARGO_TEST: CodedRunner =
    CodedRunner { called_by: &["cargo test"], is_silenced: |_| false, read };

static UNBUILT: LinePattern =
    LinePattern::new(r"^error: (could not compile|failed to parse manifest)");
static START: LinePattern = LinePattern::new(r"^running [0-9]+ tests?$");
static SUMMARY: LinePattern = LinePattern::new(r"^test result: (ok|FAILED)\. .*");
/// It ends the whole test binary, but a test did fail, as it would in any other language.
static OVERFLOW: LinePattern = LinePattern::new(r"^thread .* has overflowed its stack$");

fn read(&Transcript { output, .. }: &Transcript) -> Option<RunnerReport> {
    if !START.is_in(output) {
        return UNBUILT.is_in(output).then(|| RunnerReport::at(Phase::Loading));
    }
    let counts = |summary| Counts {
        passed: before(&["passed"], summary),
        failed: before(&["failed"], summary),
        skipped: before(&["ignored"], summary),
    };
    let overflows = Counts { failed: OVERFLOW.count(output), ..Counts::default() };
    let report = RunnerReport::of(SUMMARY.all(output).map(counts).chain([overflows]))?;
    // Each test binary has a start and a summary of its own.
    Some(report.stopped_if(SUMMARY.count(output) < START.count(output), Phase::Running))
}
