//! Minitest and RSpec.

use super::scan::{LinePattern, before, out_of};
use super::{Phase, Runner, RunnerReport, Transcript};

pub const MINITEST: Runner =
    Runner { called_by: &["minitest"], is_silenced: |_| false, read: minitest };
pub const RSPEC: Runner = Runner {
    called_by: &["rspec"],
    is_silenced: |run| run.has_option(&["-f", "--format"]),
    read: rspec,
};

fn minitest(&Transcript { output, .. }: &Transcript) -> Option<RunnerReport> {
    static SUMMARY: LinePattern = LinePattern::new(
        r"^[0-9]+ (runs|tests), [0-9]+ assertions, [0-9]+ failures, [0-9]+ errors, [0-9]+ skips",
    );
    let counts = |summary| {
        let failed = before(&["failures", "errors"], summary);
        out_of(before(&["runs", "tests"], summary), failed, before(&["skips"], summary))
    };
    let started = || output.contains("\n# Running:\n").then(|| RunnerReport::at(Phase::Running));
    RunnerReport::of(SUMMARY.all(output).map(counts)).or_else(started)
}

fn rspec(&Transcript { output, .. }: &Transcript) -> Option<RunnerReport> {
    static SUMMARY: LinePattern = LinePattern::new(r"^[0-9]+ examples?, [0-9]+ failures?.*");
    let counts = |summary| {
        let failed = before(&["failure", "failures"], summary);
        out_of(before(&["example", "examples"], summary), failed, before(&["pending"], summary))
    };
    let unloaded = output.contains(" occurred outside of examples");
    Some(RunnerReport::of(SUMMARY.all(output).map(counts))?.stopped_if(unloaded, Phase::Loading))
}
