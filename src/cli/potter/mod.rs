//! The potter commands.

use crate::cli::Outcome;
use crate::problem::Problem;

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self) -> Result<Outcome, Problem> {
        match self {}
    }
}
