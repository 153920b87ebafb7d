//! The path so far: a row of lights, and a line for each step.

use super::{coloured_verdict, description, glyph, light, one_line};
use crate::record::stride::{Kind, Stride};
use crate::record::{Record, Step};
use crate::terminal::style;
use crate::terminal::table::{Align, table};
use crate::words::{clock, count};

const LIGHTS_IN_A_ROW: usize = 40;

/// `strides` are the record's.
pub fn log(record: &Record, strides: &[Stride], with_verdicts: bool) -> String {
    let Some(first) = record.steps.first() else {
        return format!("No steps yet: {} records one.\n", style::accent("bunkai test"));
    };
    let since_first = |step: &Step| {
        clock(step.time.duration_since(first.time).as_secs().try_into().unwrap_or_default())
    };
    let check = with_verdicts.then_some("check");
    let headings = ["step", "time", "light", "lines"].into_iter().chain(check).chain(["tests"]);
    let mut rows = vec![headings.map(style::faint).collect()];
    for (step, stride) in record.steps.iter().zip(strides) {
        let change = lines_changed(stride);
        let mut row = vec![step.number.to_string(), since_first(step), light(step.light()), change];
        row.extend(
            with_verdicts.then(|| step.verdict.as_ref().map(coloured_verdict).unwrap_or_default()),
        );
        let remarks = Some(remarks(step)).filter(|it| !it.is_empty());
        row.push(Vec::from_iter(remarks.into_iter().chain(description(stride))).join("; "));
        rows.push(row);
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

fn lines_changed(stride: &Stride) -> String {
    match stride.kind {
        Kind::Start | Kind::Unchanged => String::new(),
        _ => format!("+{} -{}", stride.added, stride.removed),
    }
}

fn remarks(step: &Step) -> String {
    let run = step.run.as_ref();
    let remarks = [
        run.map(|run| run.summary.clone()),
        run.and_then(|run| run.driver.as_ref()).map(|driver| format!("by {driver}")),
        run.and_then(|run| run.prediction).map(|light| format!("predicted {light}")),
        run.filter(|run| run.overtaken).map(|_| "a file changed during the run".to_owned()),
        step.note.as_ref().map(|note| format!("\"{}\"", note.lines().next().unwrap_or(note))),
        step.reverted_to().map(|to| format!("then reverted to step {to}")),
    ];
    one_line(&remarks.into_iter().flatten().collect::<Vec<_>>().join("; "))
}
