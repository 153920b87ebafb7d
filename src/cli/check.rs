//! `bunkai check`

use crate::cli::Outcome;
use crate::problem::Problem;

#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        Err(Problem::new("this command is not built yet"))
    }
}
