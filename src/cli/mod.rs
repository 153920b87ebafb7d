//! The command line: a file a command. Each reads its input, asks a lower layer for a value, and
//! hands that value to a view.

mod cases;
mod check;
mod diamond;
mod grid;
mod output;
mod potter;
mod practice;
mod review;

use clap::{Parser, Subcommand};

use crate::problem::Problem;
use crate::view::terminal;

/// How a command ended. `main` turns it into the exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Done, or the answer is yes.
    Yes,
    /// The answer is no: a wrong solution, an illegal move, a red test.
    No,
    /// Bad input or a bad set-up.
    Trouble,
    /// Not settled within the work allowed.
    Undecided,
    /// Stopped by Ctrl-C or another signal.
    Interrupted,
}

/// Solve, check and practise three classic exercises in test-driven development
#[derive(Parser)]
#[command(name = "bunkai", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Diamond(diamond::Args),
    #[command(subcommand)]
    Potter(potter::Command),
    #[command(subcommand)]
    Grid(grid::Command),
    Check(check::Args),
    Cases(cases::Args),
    #[command(flatten)]
    Practice(practice::Command),
    Review(review::Args),
}

/// Runs the command that the process's arguments name.
pub fn run() -> Outcome {
    dispatch(Cli::parse().command).unwrap_or_else(|problem| {
        terminal::report(&problem);
        Outcome::Trouble
    })
}

fn dispatch(command: Command) -> Result<Outcome, Problem> {
    match command {
        Command::Diamond(args) => args.run(),
        Command::Potter(command) => command.run(),
        Command::Grid(command) => command.run(),
        Command::Check(args) => args.run(),
        Command::Cases(args) => args.run(),
        Command::Practice(command) => command.run(),
        Command::Review(args) => args.run(),
    }
}
