//! `bunkai revert`

use super::{chosen_or_last_green, json, store_here};
use crate::cli::Outcome;
use crate::cli::output::Output;
use crate::practice::revert::{Scope, revert};
use crate::practice::text as view;
use crate::problem::Problem;

/// Go back to the files of an earlier step
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bunkai revert
  bunkai revert 7 --keep-tests

Nothing is lost: your files are first recorded as a step, which you can go back to in turn.")]
pub struct Args {
    /// The step to go back to [default: the last green one]
    step: Option<u32>,
    /// Leave the test files as they are
    #[arg(long)]
    keep_tests: bool,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        let store = store_here()?;
        let scope = if self.keep_tests { Scope::KeepTests } else { Scope::Everything };
        let reverted = revert(&store, chosen_or_last_green(&store, self.step)?, scope)?;
        self.output.show(|| json::reverted(&reverted), || view::reverted(&reverted))?;
        Ok(Outcome::Yes)
    }
}
