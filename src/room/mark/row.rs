//! One hand-in's row, which the table, the CSV, the JSON and the page all show.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::judge::Verdict;
use crate::language::Language;
use crate::problem::Problem;
use crate::record::Record;
use crate::record::stride::Kind;

#[derive(Serialize)]
pub struct Row {
    pub name: String,
    pub language: Option<&'static str>,
    pub verdict: Verdict,
    pub diagnosis: Option<String>,
    /// What a solution with that misconception does, to follow the word "it".
    pub behaviour: Option<String>,
    pub hint: Option<String>,
    /// As `check --json` gives it.
    pub counterexample: Value,
    /// Why it is unusable or undecided.
    pub reason: Option<String>,
    /// As `audit --json` gives it.
    #[serde(skip_serializing_if = "Value::is_null")]
    pub audit: Value,
    pub steps: Option<usize>,
    pub refactorings: Option<usize>,
    #[serde(skip)]
    pub(super) ran_out_of_time: bool,
}

impl Row {
    pub(super) fn checked(name: String, work: &Path, report: &Value) -> Self {
        let text = |field: &str| report[field].as_str().map(String::from);
        let verdict = Verdict::deserialize(&report["verdict"]).unwrap_or(Verdict::Unusable);
        let file = report["file"].as_str().map_or(work, Path::new);
        let failures = [&report["reason"], &report["counterexample"]["error"]];
        let was_waited_for =
            failures.iter().filter_map(|it| it.as_str()).any(|it| it.contains(" time"));
        Self {
            name,
            language: Language::of_file(file).map(Language::name),
            verdict,
            diagnosis: text("diagnosis"),
            behaviour: text("behaviour"),
            hint: text("hint"),
            counterexample: report["counterexample"].clone(),
            reason: text("reason"),
            audit: Value::Null,
            steps: None,
            refactorings: None,
            ran_out_of_time: was_waited_for
                || matches!(verdict, Verdict::Slow | Verdict::Undecided),
        }
    }

    pub(super) fn unusable(name: String, problem: &Problem) -> Self {
        Self::checked(name, Path::new(""), &unusable(problem))
    }

    pub(super) fn add_history(&mut self, record: &Record) {
        self.steps = Some(record.steps.len());
        self.refactorings =
            Some(record.strides().iter().filter(|it| it.kind == Kind::Refactoring).count());
    }

    pub(super) fn add_audit(&mut self, report: Result<Value, Problem>) {
        self.audit = report.unwrap_or_else(|problem| unusable(&problem));
    }

    /// The smallest failing input in a sentence, or else why there is no verdict.
    pub fn finding(&self) -> &str {
        self.counterexample["sentence"].as_str().or(self.reason.as_deref()).unwrap_or_default()
    }

    /// Such as "weak: misses greedy".
    pub fn tests(&self) -> String {
        let missed = self.audit["missed"].as_array().into_iter().flatten();
        let faults = Vec::from_iter(missed.filter_map(|it| it["fault"].as_str())).join(", ");
        let verdict = self.audit["verdict"].as_str().unwrap_or_default();
        if faults.is_empty() { verdict.to_owned() } else { format!("{verdict}: misses {faults}") }
    }
}

fn unusable(problem: &Problem) -> Value {
    json!({ "verdict": Verdict::Unusable, "reason": problem.to_string() })
}
