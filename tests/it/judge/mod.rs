//! `bunkai check`, on solutions of our own in `tests/fixtures/judge`.

#[cfg(unix)]
mod commands;
mod diagnoses;
mod dojo_shapes;
mod folders;
mod languages;
mod pasted_tests;
mod projects;
mod refusals;
mod trust;
mod unruly;

use serde_json::Value;

use crate::support::{Ran, bunkai};

fn fixture(name: &str) -> String {
    format!("tests/fixtures/judge/{name}")
}

fn check(kata: &str, name: &str, flags: &[&str]) -> Ran {
    bunkai([&["check", kata, &fixture(name)], flags].concat())
}

/// The JSON report, once the verdict and its exit code have been seen to be as expected.
#[track_caller]
fn judged(verdict: &str, kata: &str, name: &str, flags: &[&str]) -> Value {
    with_verdict(verdict, check(kata, name, &[flags, &["--json"]].concat()))
}

#[track_caller]
fn with_verdict(verdict: &str, ran: Ran) -> Value {
    let code = match verdict {
        "wrong" => 1,
        "unusable" => 2,
        "undecided" => 3,
        _ => 0,
    };
    let report = ran.exits(code).json();
    assert_eq!(report["verdict"], verdict, "{report}");
    report
}
