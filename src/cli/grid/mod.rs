//! `bunkai grid`

mod input;
mod play;
mod worksheet;

use crate::cli::Outcome;
use crate::problem::Problem;

/// Play, solve and teach the Refactoring Grid Game
#[derive(clap::Subcommand)]
pub enum Command {
    Worksheet(worksheet::Args),
    Play(play::Args),
}

impl Command {
    pub fn run(self) -> Result<Outcome, Problem> {
        match self {
            Self::Worksheet(args) => args.run(),
            Self::Play(args) => args.run(),
        }
    }
}
