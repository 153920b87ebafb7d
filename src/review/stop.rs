//! A step on the timeline: how it was reached, and when.

use serde::Serialize;

use crate::judge::Verdict;
use crate::language::Light;
use crate::record::stride::Stride;
use crate::record::{Record, Step};

/// Whether the times of a record are those of someone thinking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    Timed,
    Untimed,
}

/// A longer wait between two steps is a break, and is left out of the times.
const LONGEST_PAUSE_SECONDS: u64 = 60 * 60;

#[derive(Debug, Serialize)]
pub struct Stop {
    #[serde(rename = "step")]
    pub number: u32,
    pub light: Option<Light>,
    pub verdict: Option<Verdict>,
    pub right_for: Option<String>,
    /// Whether it is green, and its check is still running or was cut short.
    pub awaits_verdict: bool,
    #[serde(flatten)]
    pub stride: Stride,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub audit: Option<crate::record::Thoroughness>,
    /// Since the first step.
    pub seconds: Option<u64>,
    pub after_break: bool,
    pub note: Option<String>,
    pub commit: Option<String>,
    #[serde(skip)]
    pub step: Step,
}

pub fn all_of(record: &Record, timing: Timing) -> Vec<Stop> {
    let is_checked =
        record.settings.is_checked() || record.steps.iter().any(|it| it.verdict.is_some());
    let (mut seconds, is_timed) = (0, timing == Timing::Timed);
    let stop = |((previous, step), stride): ((&Step, &Step), Stride)| {
        let pause = pause(previous, step);
        let after_break = pause > LONGEST_PAUSE_SECONDS;
        seconds += if after_break { 0 } else { pause };
        Stop {
            number: step.number,
            light: step.light(),
            verdict: step.verdict.as_ref().map(|it| it.verdict),
            right_for: step.verdict.as_ref().and_then(|it| it.right_for.clone()),
            awaits_verdict: is_checked && step.is_green() && step.verdict.is_none(),
            stride,
            seconds: is_timed.then_some(seconds),
            after_break: is_timed && after_break,
            note: step.note.clone(),
            commit: step.commit.clone(),
            audit: step.audit.clone(),
            step: step.clone(),
        }
    };
    let previous = record.steps.first().into_iter().chain(&record.steps);
    previous.zip(&record.steps).zip(record.strides()).map(stop).collect()
}

/// The path up to the step that the learner was left with, which a last revert may have brought back.
pub fn standing(stops: &[Stop]) -> &[Stop] {
    let end = stops.last().map_or(0, |last| last.step.continued_from());
    Some(&stops[..stops.partition_point(|it| it.number <= end)])
        .filter(|it| !it.is_empty())
        .unwrap_or(stops)
}

/// No time passes while a clock is set back.
fn pause(earlier: &Step, later: &Step) -> u64 {
    let seconds = later.time.as_second() - earlier.time.as_second();
    u64::try_from(seconds).unwrap_or(0)
}
