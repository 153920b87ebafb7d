//! `bunkai grid`

mod apply;
mod check;
mod exercise;
pub mod input;
mod json;
mod mark;
mod new;
mod options;
mod play;
mod rule;
mod show;
mod smells;
mod solve;
mod worksheet;

use crate::cli::Outcome;
use crate::problem::Problem;

/// Play, solve and teach the Refactoring Grid Game
#[derive(clap::Subcommand)]
#[command(after_help = "Examples:
  bunkai grid show smelly
  bunkai grid solve 4-c
  bunkai grid play --web")]
pub enum Command {
    Show(show::Args),
    Smells(smells::Args),
    Apply(apply::Args),
    Check(check::Args),
    Solve(solve::Args),
    Exercise(exercise::Args),
    Rule(rule::Args),
    New(new::Args),
    Worksheet(worksheet::Args),
    Mark(mark::Args),
    Play(play::Args),
}

impl Command {
    pub fn run(self) -> Result<Outcome, Problem> {
        match self {
            Self::Show(args) => args.run(),
            Self::Smells(args) => args.run(),
            Self::Apply(args) => args.run(),
            Self::Check(args) => args.run(),
            Self::Solve(args) => args.run(),
            Self::Exercise(args) => args.run(),
            Self::Rule(args) => args.run(),
            Self::New(args) => args.run(),
            Self::Worksheet(args) => args.run(),
            Self::Mark(args) => args.run(),
            Self::Play(args) => args.run(),
        }
    }
}
