//! Tests of tests. An audit runs a learner's own tests in a copy of their project, where the
//! solution's entry answers as another solution would.
//!
//! - A **hook** is code that is put into the entry. It reports each call, and obeys the reply.
//! - A **stand-in** is what the entry is made to answer, and a **trial** is one run of the tests.
//! - A **question** is a call that has been read as one of the kata's inputs.
//! - The **tester** runs trials, and the **lab** answers each question as the stand-in would.
//! - The **baseline** is the trial with the right answers, which the tests should pass.
//! - A **mutant** is a wrong solution that they should fail: a model of a fault, or a slip.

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
mod mailbox;
mod manifest;
mod mutants;
mod repeater;
mod reply;
mod report;
mod tester;
pub mod text;
mod trial;
mod ways;

use std::path::Path;

pub use report::{Report, Verdict};

use crate::judge::Check;
use crate::problem::Problem;
use crate::record::Store;
use crate::system::interrupt;
use baseline::Baseline;
use calls::CallReader;
use command::{Command, Commands};
use copy::{Copies, path_within};
use lab::{Allowances, Lab};
use mutants::Mutants;
use tester::Tester;

/// Audits the tests that `words` run. With none, the command is sought. `place` is their folder, or
/// one solution among several in the current folder. An error is the verdict `unusable`.
pub fn audit(check: Check, place: &Path, words: &[String]) -> Result<Report, Problem> {
    let file = place.is_file().then_some(place);
    let (project, command) = command::find(file.map_or(place, |_| Path::new(".")), words)?;
    match file {
        Some(file) => audit_with(check, &project, Some(&path_within(&project, file)?), &command),
        None => audit_what_is_tested(check, &project, &command),
    }
}

/// Audits one step of a practice, whose files are in `folder`.
pub fn audit_step(check: Check, folder: &Path, practice: &Store) -> Result<Report, Problem> {
    audit_what_is_tested(check, folder, &command::of_practice(practice)?)
}

/// The entry may be a facade, whose tests call the solution behind it.
fn audit_what_is_tested(
    check: Check,
    project: &Path,
    command: &Command,
) -> Result<Report, Problem> {
    let mut best = audit_with(check, project, None, command)?;
    if best.verdict == Verdict::Weak && best.is_aimed_elsewhere {
        let solutions = check.tested_solutions(&Copies::of(project)?.untouched)?;
        for report in solutions.iter().flat_map(|it| audit_with(check, project, Some(it), command))
        {
            if report.slips.score.caught > best.slips.score.caught {
                best = report;
            }
        }
    }
    Ok(best)
}

fn audit_with(
    check: Check,
    project: &Path,
    solution: Option<&Path>,
    command: &Command,
) -> Result<Report, Problem> {
    interrupt::catch();
    (check.progress)(&|| "copying the project".to_owned());
    let copies = Copies::of(project)?;
    let audited = || {
        let entry = check.entry(&copies.untouched, solution)?;
        let commands = Commands::of(command, &hooks::install_around(&entry, &copies)?, &copies)?;
        let tester = &mut Tester::new(commands, &copies, check.progress);
        let reader = CallReader::new(check.kata, entry);
        let mut lab = Lab { tester, reader, allowances: Allowances::default() };
        let baseline = Baseline::establish(&mut lab)?;
        let mutants = Mutants::of(&mut lab, &baseline)?;
        let fates = elimination::fates(&mut lab, &baseline, &mutants)?;
        Report::of(&lab, &baseline, &mutants, &fates)
    };
    audited().map_err(|problem| copies.in_the_learners_terms(problem))
}
