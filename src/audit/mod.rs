//! Tests of tests. An audit runs a learner's own tests in a copy of their project, where the
//! solution's entry answers as another solution would.
//!
//! - A **hook** is code that is put into the entry. It reports each call, and obeys the reply.
//! - A **stand-in** is what the entry is made to answer, and a **trial** is one run of the tests.
//! - The **baseline** is the trial with the right answers, which the tests should pass.
//! - A **suspect** is a wrong solution that they should fail: a model of a fault, or a slip.

mod advice;
mod baseline;
pub mod cases;
mod command;
mod copy;
mod domain;
mod expectations;
mod hearing;
mod hooks;
mod lab;
mod line_up;
mod mailbox;
mod repeater;
mod reply;
mod report;
mod suspects;
pub mod text;

use std::path::Path;

pub use report::{Report, Verdict};

use crate::judge::Check;
use crate::problem::Problem;
use crate::record::Store;
use crate::system::interrupt;
use baseline::Baseline;
use command::{Command, Commands};
use copy::Copies;
use lab::Lab;
use suspects::Suspects;

/// Audits the tests in `folder`, which `words` run. With none, the command is sought. An error is
/// the verdict `unusable`.
pub fn audit(check: Check, folder: &Path, words: &[String]) -> Result<Report, Problem> {
    let (project, command) = command::find(folder, words)?;
    conduct(check, &project, &command)
}

/// Audits one step of a practice, whose files are in `folder`.
pub fn audit_step(check: Check, folder: &Path, practice: &Store) -> Result<Report, Problem> {
    conduct(check, folder, &command::of_practice(practice)?)
}

fn conduct(check: Check, project: &Path, command: &Command) -> Result<Report, Problem> {
    interrupt::catch();
    (check.progress)(&|| "copying the project".to_owned());
    let copies = Copies::of(project)?;
    let audited = || {
        let entry = check.entry(&copies.untouched)?;
        let language = hooks::install(&entry, &copies)?;
        let commands = Commands::of(command, language, &copies)?;
        let mut lab = Lab::new(check, entry, commands, &copies);
        let baseline = Baseline::establish(&mut lab)?;
        lab.try_the_repeater(&baseline.trial)?;
        let suspects = Suspects::of(&mut lab, &baseline)?;
        let outcomes = line_up::hold(&mut lab, &baseline, &suspects)?;
        Report::of(&lab, &baseline, &suspects, &outcomes)
    };
    audited().map_err(|problem| copies.in_the_learners_terms(problem))
}
