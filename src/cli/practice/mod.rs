//! The practice commands.

mod diff;
mod export;
mod json;
mod log;
mod record;
mod revert;
mod start;
mod test;
mod verdict;
mod watch;

pub use record::{wait_for_verdicts, warn_of};
pub use start::{language, next_commands};

use crate::cli::Outcome;
use crate::problem::Problem;
use record::{chosen_or_last_green, open_record, store_here};

#[derive(clap::Subcommand)]
pub enum Command {
    Start(start::Args),
    Test(test::Args),
    Watch(watch::Args),
    Log(log::Args),
    Diff(diff::Args),
    Revert(revert::Args),
    Verdict(verdict::Args),
    Export(export::Args),
}

impl Command {
    pub fn run(self) -> Result<Outcome, Problem> {
        match self {
            Self::Start(args) => args.run(),
            Self::Test(args) => args.run(),
            Self::Watch(args) => args.run(),
            Self::Log(args) => args.run(),
            Self::Diff(args) => args.run(),
            Self::Revert(args) => args.run(),
            Self::Verdict(args) => args.run(),
            Self::Export(args) => args.run(),
        }
    }
}
