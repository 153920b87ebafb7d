//! Tests of tests. An audit runs a learner's own tests in a copy of their project, where the
//! solution's entry answers as another solution would.
//!
//! - A **hook** is code that is put into the entry. It reports each call, and obeys the reply.
//! - A **stand-in** is what the entry is made to answer, and a **trial** is one run of the tests.
//! - A **question** is a call that has been read as one of the kata's inputs.
//! - The **rig** runs trials, and the **lab** answers each question as the stand-in would.
//! - The **baseline** is the trial with the right answers, which the tests should pass.
//! - A **mutant** is a wrong solution that they should fail: a model of a fault, or a slip.
//! - An entry is **probed** if bunkai can call it, and **watched** if only the tests can.

mod advice;
mod baseline;
mod calls;
pub mod cases;
mod command;
mod copy;
mod domain;
mod elimination;
mod expectations;
mod functions;
mod guesses;
mod hooks;
mod inputs_by_test;
mod lab;
mod literals;
mod loan;
mod mailbox;
mod manifest;
mod mutants;
mod repeater;
mod reply;
mod report;
mod rig;
mod search;
pub mod text;
mod trial;
mod watching;
mod ways;

use std::path::Path;

pub use report::{Report, Verdict};

use crate::judge::Check;
use crate::problem::Problem;
use crate::record::Store;
use copy::path_within;

/// Audits the tests that `words` run. With none, the command is sought. `place` is their folder, or
/// one solution among several in the current folder. An error is the verdict `unusable`.
pub fn audit(check: Check, place: &Path, words: &[String]) -> Result<Report, Problem> {
    let file = place.is_file().then_some(place);
    let (project, command) = command::find(file.map_or(place, |_| Path::new(".")), words)?;
    let solution = file.map(|it| path_within(&project, it)).transpose()?;
    search::best_audit(check, (&project, solution.as_deref()), &command)
}

/// Audits one step of a practice, whose files are in `folder`.
pub fn audit_step(check: Check, folder: &Path, practice: &Store) -> Result<Report, Problem> {
    search::best_audit(check, (folder, None), &command::of_practice(practice)?)
}
