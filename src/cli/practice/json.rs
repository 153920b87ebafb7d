//! The JSON that more than one practice command prints.

use serde_json::{Value, json};

use crate::practice::revert::Reverted;
use crate::record::{Judgement, Step};

pub fn step(step: &Step) -> Value {
    let run = step.run.as_ref();
    json!({
        "step": step.number,
        "light": step.light(),
        "time": step.time,
        "summary": run.map(|run| &run.summary),
        "tests": run.map(|run| &run.tests),
        "millis": run.map(|run| run.millis),
        "note": step.note,
        "commit": step.commit,
        "prediction": run.and_then(|run| run.prediction),
        "driver": run.and_then(|run| run.driver.as_ref()),
        "overtaken": run.is_some_and(|run| run.overtaken),
        "skipped": step.snapshot.skipped,
    })
}

/// A step that has just been taken.
pub fn tested(taken: &Step) -> Value {
    let mut json = step(taken);
    json["output"] = json!(taken.run.as_ref().map(|run| &run.output));
    json
}

pub fn reverted(reverted: &Reverted) -> Value {
    let change = |(path, status): &_| json!({ "path": path, "status": status });
    let reason = |(path, why): &_| json!({ "path": path, "reason": why });
    json!({
        "reverted_to": reverted.to,
        "kept_as": reverted.kept_as,
        "files": reverted.changes.iter().map(change).collect::<Value>(),
        "left_alone": reverted.left_alone.iter().map(reason).collect::<Value>(),
    })
}

pub fn verdict(step: u32, verdict: &Judgement) -> Value {
    json!({ "step": step, "verdict": verdict.verdict, "summary": verdict.summary })
}
