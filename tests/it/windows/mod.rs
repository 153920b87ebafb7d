//! What Windows does in its own way. `.ci/windows` runs these under Wine.
#![cfg(windows)]

mod commands;
mod names;
mod processes;
#[path = "../practice/project.rs"]
mod project;
#[path = "../practice/watching.rs"]
mod watching;

use std::fs;

use crate::support::repository;
use project::Project;

/// The diamond's starter in `language`.
fn starter(language: &str) -> Project {
    let project = Project::empty();
    project.run(&["start", "diamond", ".", "--lang", language]).exits(0);
    project
}

/// A right solution, with the line endings that an editor on Windows gives it.
fn solution(file: &str) -> String {
    let file = repository("tests/fixtures/languages/solutions").join(file);
    fs::read_to_string(file).unwrap().replace('\n', "\r\n")
}

/// Its tests pass when `code.txt` starts with `ok`.
fn tested_by_a_batch_file() -> Project {
    let project = Project::empty();
    project.write("code.txt", "ok\r\n");
    project.write("tests.cmd", "@set /p code=<code.txt\r\n@if not %code%==ok exit /b 1\r\n");
    project.run(&["start", "--here", "--", r".\tests"]).exits(0);
    project
}
