//! The command line: a file a command. Each reads its input, asks a lower layer for a value, and
//! prints that value as text or JSON.

mod adapter;
mod audit;
mod cases;
mod check;
mod compare;
mod completions;
mod diamond;
mod duration;
mod grid;
mod join;
mod kata;
mod man;
mod mark;
mod outcome;
mod output;
mod potter;
mod practice;
mod replay;
mod reveal;
mod review;
mod room;
mod welcome;

use clap::{CommandFactory, Parser, Subcommand};

pub use outcome::Outcome;

use crate::problem::Problem;
use crate::terminal;

/// Practise katas in test-driven development, and check their solutions
#[derive(Parser)]
#[command(name = "bunkai", version, max_term_width = 100)]
#[command(after_help = "Examples:
  bunkai potter price 1 1 2 2 3 3 4 5
  bunkai check potter my_solution.py
  bunkai start diamond my-kata --lang python

Exit codes:
  0  done, or yes
  1  no: a wrong solution, an illegal move, a red test
  2  bad input or set-up
  3  undecided within the work allowed")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Diamond(diamond::Args),
    #[command(subcommand)]
    Potter(potter::Command),
    #[command(subcommand)]
    Grid(grid::Command),
    Check(Box<check::Args>),
    Adapter(adapter::Args),
    Compare(compare::Args),
    Audit(audit::Args),
    Cases(cases::Args),
    Katas(kata::Catalogue),
    #[command(subcommand)]
    Kata(kata::Command),
    #[command(flatten)]
    Practice(practice::Command),
    Review(review::Args),
    Mark(mark::Args),
    Room(room::Args),
    Join(join::Args),
    Completions(completions::Args),
    Man(man::Args),
}

/// Runs the command that the process's arguments name.
pub fn run() -> Outcome {
    Cli::parse().command.map_or_else(welcome, dispatch).unwrap_or_else(|problem| {
        terminal::report(&problem);
        Outcome::Trouble
    })
}

fn welcome() -> Result<Outcome, Problem> {
    terminal::print(&welcome::text())?;
    Ok(Outcome::Yes)
}

fn dispatch(command: Command) -> Result<Outcome, Problem> {
    match command {
        Command::Diamond(args) => args.run(),
        Command::Potter(command) => command.run(),
        Command::Grid(command) => command.run(),
        Command::Check(args) => args.run(),
        Command::Adapter(args) => args.run(),
        Command::Compare(args) => args.run(),
        Command::Audit(args) => args.run(),
        Command::Cases(args) => args.run(),
        Command::Katas(args) => args.run(),
        Command::Kata(command) => command.run(),
        Command::Practice(command) => command.run(),
        Command::Review(args) => args.run(),
        Command::Mark(args) => args.run(),
        Command::Room(args) => args.run(),
        Command::Join(args) => args.run(),
        Command::Completions(args) => args.run(Cli::command()),
        Command::Man(args) => args.run(Cli::command()),
    }
}
