//! `bunkai grid check`

use serde_json::json;

use super::input;
use super::options::Options;
use crate::cli::Outcome;
use crate::grid::{Grid, Move, NotJoined, join, read};
use crate::problem::Problem;
use crate::terminal::style;
use crate::words;

/// The field of the JSON that holds the answer.
const QUESTION: &str = "refactoring";

/// Decide whether one grid is a refactoring of another
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bunkai grid check smelly smell-free
  bunkai grid check before.txt after.txt V4X V4O V1X
  bunkai grid check before.txt after.txt --rules V")]
pub struct Args {
    #[arg(help = input::GRID)]
    before: String,
    /// The grid afterwards, in any of the same forms
    after: String,
    /// Check that these moves lead from one to the other; a bare V is any run of vertical moves
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    #[command(flatten)]
    options: Options,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        let (before, after) = (input::grid(&self.before)?, input::grid(&self.after)?);
        if self.moves.is_empty() {
            self.find_moves(&before, &after)
        } else {
            self.follow_moves(&before, &after)
        }
    }

    fn find_moves(&self, before: &Grid, after: &Grid) -> Result<Outcome, Problem> {
        let joined =
            join(before, after, self.options.rules(), &mut input::budget("joining the grids"));
        let failure = match joined {
            Ok(moves) => return self.accept(before, &moves, after),
            Err(failure) => failure,
        };
        let (outcome, answer, heading) = match failure {
            NotJoined::Impossible(_) => {
                (Outcome::No, Some(false), style::bad("Not a refactoring."))
            }
            NotJoined::Undecided => (Outcome::Undecided, None, style::caution("Undecided.")),
        };
        self.options.output.show(
            || json!({ QUESTION: answer, "reason": failure.to_string() }),
            || format!("{heading} {failure}\n"),
        )?;
        Ok(outcome)
    }

    fn follow_moves(&self, before: &Grid, after: &Grid) -> Result<Outcome, Problem> {
        let (names, rules) = (input::moves(&self.moves)?, self.options.rules());
        let reading =
            read(before, &names, Some(after), rules, &mut input::budget("reading the moves"));
        match reading {
            Ok(reading) => self.accept(before, &reading.moves, after),
            Err(misreading) => self.options.refuse(&misreading, before, QUESTION),
        }
    }

    fn accept(&self, before: &Grid, moves: &[Move], after: &Grid) -> Result<Outcome, Problem> {
        let length = words::count(moves.len(), "move");
        let ending =
            format!("{} The grids are joined by {length}.\n", style::good("A refactoring."));
        self.options.output.show(
            || super::json::sequence(moves, after, json!({ QUESTION: true })),
            || self.options.steps(before, moves, &ending),
        )?;
        Ok(Outcome::Yes)
    }
}
