//! `bunkai verdict`

use std::path::PathBuf;

use super::{chosen_or_last_green, json, store_here};
use crate::cli::output::Output;
use crate::cli::{Outcome, reveal};
use crate::practice::text as view;
use crate::practice::verdicts::Checker;
use crate::problem::Problem;
use crate::record::Store;
use crate::system::background;
use crate::terminal::{self, ProgressLine};

/// See whether a recorded step was right as well as green
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bunkai verdict
  bunkai verdict 9 --reveal nudge

This is `bunkai check` for a step. It may show you a mistake that you would rather find yourself.")]
pub struct Args {
    /// The number of the step [default: the last green one]
    step: Option<u32>,
    /// Audit the step's tests instead, and keep the result for the review
    #[arg(long)]
    tests: bool,
    /// Keep the verdicts that this practice folder lacks, and show nothing
    #[arg(long, value_name = "DIR", hide = true)]
    catch_up: Option<PathBuf>,
    #[command(flatten)]
    help: reveal::RevealArgs,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        if let Some(folder) = &self.catch_up {
            return checker(&Store::at(folder)?)?.catch_up(drop).map(|()| Outcome::Yes);
        }
        let store = store_here()?;
        let checker = checker(&store)?;
        let step = chosen_or_last_green(&store, self.step)?;
        if self.tests {
            terminal::message(&format!("Auditing the tests of step {step}..."));
            let audited = checker.audit(step, self.help.up_to(checker.ceiling()))?;
            let Some(audited) = audited else { return Ok(Outcome::Interrupted) };
            self.output.show(|| &audited, || audited.text.clone())?;
            return Ok(audited.report.verdict.into());
        }
        if store.step(step)?.verdict.is_none() {
            terminal::message(&view::checking(step));
        }
        let Some(verdict) = checker.verdict_on(step)? else { return Ok(Outcome::Interrupted) };
        let verdict = verdict.revealing(self.help.up_to(checker.ceiling()));
        self.output.show(|| json::verdict(step, &verdict), || view::verdict(step, &verdict))?;
        let progress = ProgressLine::new();
        checker.compare_the_rest(|step| {
            progress.show(|| format!("comparing the behaviour at step {step}"))
        })?;
        Ok(verdict.verdict.into())
    }
}

/// Leaves the judging to another bunkai, so that this one can end with its light.
pub fn in_the_background(store: &Store, checker: &Checker) -> Result<(), Problem> {
    let args = ["verdict".as_ref(), "--catch-up".as_ref(), store.folder().as_os_str()];
    background::start_bunkai(&args, checker.promise()?)
}

fn checker(store: &Store) -> Result<Checker, Problem> {
    Checker::new(store, &store.settings()?).ok_or_else(|| {
        Problem::new("bunkai does not know which kata this folder is for, so it cannot check it")
            .help("name one with `bunkai start --here --kata KATA --check CMD -- TEST-COMMAND`")
    })
}
