//! The path so far: a row of lights, and a line for each step.

use super::{glyph, light, one_line};
use crate::judge;
use crate::record::diff::{self, FileDiff};
use crate::record::snapshot::Snapshot;
use crate::record::{Record, Step};
use crate::terminal::style;
use crate::terminal::table::{Align, table};
use crate::words::{clock, count};

const LIGHTS_IN_A_ROW: usize = 40;

pub fn log(record: &Record, with_verdicts: bool) -> String {
    let Some(first) = record.steps.first() else {
        return format!("No steps yet: {} records one.\n", style::accent("bunkai test"));
    };
    let since_first = |step: &Step| {
        clock(step.time.duration_since(first.time).as_secs().try_into().unwrap_or_default())
    };
    let check = with_verdicts.then_some("check");
    let headings = ["step", "time", "light", "lines"].into_iter().chain(check).chain(["tests"]);
    let mut rows = vec![headings.map(style::faint).collect()];
    let mut before = None;
    for step in &record.steps {
        let change = before.map(|before| lines_changed(before, &step.snapshot)).unwrap_or_default();
        let mut row = vec![step.number.to_string(), since_first(step), light(step.light()), change];
        row.extend(with_verdicts.then(|| {
            step.verdict.as_ref().map(|it| judge::text::verdict(it.verdict)).unwrap_or_default()
        }));
        row.push(remarks(step));
        rows.push(row);
        before = Some(&record.base_after(step).snapshot);
    }
    let whole = record.steps.last().map(since_first).unwrap_or_default();
    let steps = table(&[Align::Right, Align::Right], &rows);
    format!("{steps}\n{}{} in {whole}\n", lights(&record.steps), count(record.steps.len(), "step"))
}

fn lights(steps: &[Step]) -> String {
    let row = |steps: &[Step]| {
        steps.iter().map(|step| glyph(step.light())).collect::<Vec<_>>().join(" ") + "\n"
    };
    steps.chunks(LIGHTS_IN_A_ROW).map(row).collect()
}

fn lines_changed(before: &Snapshot, after: &Snapshot) -> String {
    let diffs = diff::between(before, after);
    let total = |lines: fn(&FileDiff) -> usize| diffs.iter().map(lines).sum::<usize>();
    if diffs.is_empty() {
        return String::new();
    }
    format!("+{} -{}", total(FileDiff::added), total(FileDiff::removed))
}

fn remarks(step: &Step) -> String {
    let run = step.run.as_ref();
    let remarks = [
        run.map(|run| run.summary.clone()),
        run.and_then(|run| run.driver.as_ref()).map(|driver| format!("by {driver}")),
        run.and_then(|run| run.prediction).map(|light| format!("predicted {light}")),
        run.filter(|run| run.overtaken).map(|_| "a file changed during the run".to_owned()),
        step.note.as_ref().map(|note| format!("\"{note}\"")),
        step.reverted_to.map(|to| format!("then reverted to step {to}")),
    ];
    one_line(&remarks.into_iter().flatten().collect::<Vec<_>>().join("; "))
}
