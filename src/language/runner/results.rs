//! Each test's name and result: from the runner's report if it wrote one, or else from what it printed.

use std::fs;
use std::path::Path;
use std::time::SystemTime;

use serde::Deserialize;

use super::{Transcript, described, dotnet, junit, node};
use crate::language::{Outcome, TestResult};

/// A suite that generates its cases would otherwise swell every step.
const MAX_TESTS: usize = 1000;
const LONGEST_NAME: usize = 300;

/// Jest's report, which the guard of RSpec imitates.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct JsonReport {
    test_results: Vec<JsonFile>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct JsonFile {
    assertion_results: Vec<JsonTest>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct JsonTest {
    full_name: String,
    status: String,
}

/// The tests of a `run` that `started` in `folder`, and may have written into `reports`.
pub fn read_results(
    run: &Transcript,
    folder: &Path,
    started: SystemTime,
    reports: Option<&Path>,
) -> Vec<TestResult> {
    let report = |name| fs::read_to_string(reports?.join(name)).ok();
    let mut results = (report("report.xml").and_then(|xml| junit::results_in(&xml)))
        .or_else(|| from_json(&report("report.json")?))
        .or_else(|| dotnet::results_in(&report("report.trx")?))
        .or_else(|| junit::results(run, folder, started))
        .unwrap_or_else(|| from_output(run));
    if results.len() > MAX_TESTS {
        results.sort_by_key(|test| test.result != Outcome::Failed);
        results.truncate(MAX_TESTS);
    }
    for TestResult { name, .. } in &mut results {
        name.truncate(name.floor_char_boundary(LONGEST_NAME));
    }
    results
}

pub(super) fn from_output(run: &Transcript) -> Vec<TestResult> {
    [node::results(run), described::results(run.output)].concat()
}

fn from_json(text: &str) -> Option<Vec<TestResult>> {
    let report: JsonReport = serde_json::from_str(text).ok()?;
    let result = |JsonTest { full_name, status }| match status.as_str() {
        "passed" => TestResult::new(full_name, Outcome::Passed),
        "failed" => TestResult::new(full_name, Outcome::Failed),
        _ => TestResult::new(full_name, Outcome::Skipped),
    };
    Some(report.test_results.into_iter().flat_map(|it| it.assertion_results).map(result).collect())
}
