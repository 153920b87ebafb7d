//! The flags that make `log` and `review` run the steps of a git history.

use crate::kata::Kata;
use crate::practice::replay;
use crate::problem::Problem;
use crate::record::Record;
use crate::terminal::{ProgressLine, one_line};

#[derive(clap::Args)]
#[command(
    next_help_heading = "For steps that were never run, as in a git history (these run the code, without a sandbox)"
)]
pub struct ReplayArgs {
    /// Check each step against this kata, and see whether it kept the behaviour
    #[arg(long)]
    kata: Option<String>,
    /// Run each step's tests with this command
    #[arg(last = true)]
    command: Vec<String>,
}

impl ReplayArgs {
    pub fn is_checking(&self) -> bool {
        self.kata.is_some()
    }

    pub fn complete(&self, record: &mut Record) -> Result<(), Problem> {
        let kata = self.kata.as_deref().map(Kata::find).transpose()?.map(|it| it.folder);
        let (line, name, steps) = (ProgressLine::new(), one_line(&record.name), record.steps.len());
        let progress = |step| line.show(|| format!("{name}: running step {step} of {steps}"));
        replay::Replay { kata, command: &self.command, progress: &progress }.complete(record)
    }
}
