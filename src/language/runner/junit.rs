//! The JUnit XML that Gradle and Maven write, and that other runners write when asked.

use std::fs;
use std::path::Path;
use std::time::SystemTime;

use ignore::WalkBuilder;
use roxmltree::{Document, Node};

use super::{RunnerReport, Transcript, java};
use crate::language::{Counts, Outcome, TestResult};

/// As deep as `libs/pricing/build/test-results/test/TEST-A.xml`.
const DEEPEST: usize = 6;

/// What the reports in `folder` say of `run`. Those of earlier runs are passed over.
pub fn read(run: &Transcript, folder: &Path, started: SystemTime) -> Option<RunnerReport> {
    RunnerReport::of(results(run, folder, started).iter().map(|tests| Counts::of(tests)))
}

/// The tests in those reports, if there are any reports.
pub fn results(run: &Transcript, folder: &Path, started: SystemTime) -> Option<Vec<TestResult>> {
    if !run.calls(java::GRADLE.called_by) && !run.calls(java::MAVEN.called_by) {
        return None;
    }
    let is_new =
        |file: &Path| file.metadata().and_then(|it| it.modified()).is_ok_and(|it| it >= started);
    let still_stands = |file: &Path| {
        let task = file.strip_prefix(folder).ok().and_then(gradle_task);
        task.is_some_and(|task| run.output.contains(&format!("> Task {task} UP-TO-DATE")))
    };
    let walk = WalkBuilder::new(folder)
        .standard_filters(false)
        .hidden(true)
        .max_depth(Some(DEEPEST))
        .build();
    let files = walk.flatten().map(ignore::DirEntry::into_path);
    let reports = files.filter(|file| is_a_report(file) && (is_new(file) || still_stands(file)));
    let tests = reports.filter_map(|file| results_in(&fs::read_to_string(file).ok()?));
    tests.reduce(|all, more| [all, more].concat())
}

fn is_a_report(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let is_in = |folder| file.iter().any(|it| it == folder);
    name.starts_with("TEST-")
        && name.ends_with(".xml")
        && (is_in("test-results") || is_in("surefire-reports"))
}

/// `:app:test` for a report in `app/build/test-results/test`.
fn gradle_task(report: &Path) -> Option<String> {
    let names: Vec<&str> = report.iter().filter_map(|name| name.to_str()).collect();
    let [project @ .., "build", "test-results", task, _] = names.as_slice() else { return None };
    Some(project.iter().chain([task]).flat_map(|name| [":", name]).collect())
}

/// The tests in the text of one report.
pub fn results_in(xml: &str) -> Option<Vec<TestResult>> {
    let result = |case: Node| {
        let has = |tag| case.children().any(|child| child.has_tag_name(tag));
        let names = ["classname", "name"].into_iter().filter_map(|it| case.attribute(it));
        let name = Vec::from_iter(names.filter(|name| !name.is_empty())).join(".");
        if has("failure") || has("error") {
            TestResult::new(name, Outcome::Failed)
        } else if has("skipped") {
            TestResult::new(name, Outcome::Skipped)
        } else {
            TestResult::new(name, Outcome::Passed)
        }
    };
    let document = Document::parse(xml).ok()?;
    Some(document.descendants().filter(|node| node.has_tag_name("testcase")).map(result).collect())
}
