//! Runs the steps of a path that was recorded without lights or verdicts, such as a git history.
//! Each runs in a copy, and the results are kept in memory only.

use std::path::Path;

use super::scratch::Scratch;
use super::step_judge::StepJudge;
use super::tester::recorded;
use crate::kata::Folder;
use crate::language::{Light, TestCommand};
use crate::problem::Problem;
use crate::record::{Record, Run, Step};
use crate::system::interrupt;

pub struct Replay<'a> {
    pub kata: Option<Folder>,
    /// Empty if no tests are to run.
    pub command: &'a [String],
    /// Is told the number of each step as it begins.
    pub progress: &'a dyn Fn(u32),
}

impl Replay<'_> {
    /// Adds only what the record lacks.
    pub fn complete(&self, record: &mut Record) -> Result<(), Problem> {
        let lender = record.folder.clone();
        // A stranger's record may name any command as its solution, so that is sought afresh.
        let mut settings = record.settings.clone();
        settings.check.clear();
        let step_judge =
            self.kata.clone().map(|kata| StepJudge::new(kata, &settings, lender.as_deref()));
        for place in (0..record.steps.len()).take_while(|_| !interrupt::requested()) {
            let step = &mut record.steps[place];
            (self.progress)(step.number);
            if step.run.is_none() && !self.command.is_empty() {
                step.run = self.test(step, lender.as_deref())?;
            }
            let Some(step_judge) = step_judge.as_ref().filter(|_| step.is_sound()) else {
                continue;
            };
            if step.verdict.is_none() {
                step.verdict = Some(step_judge.verdict(step, settings.ceiling()));
            }
            let step = &record.steps[place];
            if let Some(before) = record.comparison_due(step) {
                record.steps[place].behaviour =
                    Some(step_judge.behaviour(before, step, settings.ceiling()));
            }
        }
        self.kata.iter().for_each(|kata| record.settings.set_kata(kata));
        Ok(())
    }

    fn test(&self, step: &Step, lender: Option<&Path>) -> Result<Option<Run>, Problem> {
        let copy = Scratch::of(&step.snapshot, lender)?;
        match TestCommand::own(self.command, copy.path()).and_then(|it| it.run(copy.path())) {
            Ok(run) => {
                Ok(recorded(run).map(|run| Run { output: copy.left_out_of(&run.output), ..run }))
            }
            // An early commit may lack the script that runs the tests.
            Err(problem) if lender.is_some_and(|it| TestCommand::own(self.command, it).is_ok()) => {
                Ok(Some(Run::new(Light::Amber, copy.left_out_of(&problem.to_string()))))
            }
            Err(problem) => Err(problem),
        }
    }
}
