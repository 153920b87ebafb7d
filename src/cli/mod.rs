//! The command line: a file a command. Each reads its input, asks a lower layer for a value, and
//! prints that value as text or JSON.

mod adapter;
mod audit;
mod cases;
mod check;
mod compare;
mod completions;
mod diamond;
mod doctor;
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

/// Practise test-driven development on katas, and see if your solution and your tests are right
#[derive(Parser)]
#[command(name = "bunkai", version, max_term_width = 100)]
#[command(after_help = "Examples:
  bunkai doctor                         see which languages work on this computer
  bunkai start leap-year --lang python  begin a kata in a new folder
  bunkai watch                          in that folder: run the tests on every save
  bunkai check leap-year                is the solution right?
  bunkai audit leap-year                would the tests notice if it were wrong?
  bunkai review                         look back over the steps

`bunkai COMMAND --help` explains one command, with examples.

Exit codes:
  0  done, or yes
  1  no: a wrong solution, an illegal move, a red test
  2  bad input or set-up
  3  undecided: bunkai reached a limit on its work before it found the answer")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

// In the order in which a newcomer needs them, which is that of `--help`.
#[derive(Subcommand)]
enum Command {
    Doctor(doctor::Args),
    Katas(kata::Catalogue),
    Start(practice::start::Args),
    Watch(practice::watch::Args),
    Test(practice::test::Args),
    Check(Box<check::Args>),
    Audit(audit::Args),
    Review(review::Args),
    Log(practice::log::Args),
    Diff(practice::diff::Args),
    Revert(practice::revert::Args),
    Verdict(practice::verdict::Args),
    Compare(compare::Args),
    Cases(cases::Args),
    Adapter(adapter::Args),
    Join(join::Args),
    Export(practice::export::Args),
    Room(room::Args),
    Mark(mark::Args),
    #[command(subcommand)]
    Kata(kata::Command),
    Diamond(diamond::Args),
    #[command(subcommand)]
    Potter(potter::Command),
    #[command(subcommand)]
    Grid(grid::Command),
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
        Command::Doctor(args) => args.run(),
        Command::Katas(args) => args.run(),
        Command::Start(args) => args.run(),
        Command::Watch(args) => args.run(),
        Command::Test(args) => args.run(),
        Command::Check(args) => args.run(),
        Command::Audit(args) => args.run(),
        Command::Review(args) => args.run(),
        Command::Log(args) => args.run(),
        Command::Diff(args) => args.run(),
        Command::Revert(args) => args.run(),
        Command::Verdict(args) => args.run(),
        Command::Compare(args) => args.run(),
        Command::Cases(args) => args.run(),
        Command::Adapter(args) => args.run(),
        Command::Join(args) => args.run(),
        Command::Export(args) => args.run(),
        Command::Room(args) => args.run(),
        Command::Mark(args) => args.run(),
        Command::Kata(command) => command.run(),
        Command::Diamond(args) => args.run(),
        Command::Potter(command) => command.run(),
        Command::Grid(command) => command.run(),
        Command::Completions(args) => args.run(Cli::command()),
        Command::Man(args) => args.run(Cli::command()),
    }
}
