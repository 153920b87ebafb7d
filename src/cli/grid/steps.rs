//! What the commands that show steps share: `--groups`, and telling why moves cannot be followed.

use serde_json::{Value, json};

use crate::cli::Outcome;
use crate::cli::output::Output;
use crate::grid::{Grid, Misreading, Move, Reading, RuleSet};
use crate::problem::Problem;
use crate::view::terminal::grid::{self as view, Grouping};
use crate::view::terminal::style;

#[derive(Clone, Copy, clap::Args)]
pub struct Steps {
    /// Show each run of vertical moves as one step, a V group
    #[arg(long)]
    groups: bool,
}

impl Steps {
    /// The steps, then `ending`. Other rules than the usual are named, so that it reads as a hand-in.
    pub fn text(self, start: &Grid, moves: &[Move], rules: RuleSet, ending: &str) -> String {
        let grouping = if self.groups { Grouping::VGroups } else { Grouping::SingleMoves };
        let heading =
            if rules == RuleSet::default() { String::new() } else { format!("Rules: {rules}\n\n") };
        format!("{heading}{}\n{ending}", view::sequence(start, moves, grouping))
    }

    /// Shows how far the moves went, and why no further. In JSON the answer is the field `question`.
    pub fn refuse(
        self,
        misreading: &Misreading,
        start: &Grid,
        rules: RuleSet,
        question: &str,
        output: Output,
    ) -> Result<Outcome, Problem> {
        let reason = misreading.to_string();
        let (outcome, heading, step, reached) = match misreading {
            Misreading::Illegal { index, so_far, .. } => (
                Outcome::No,
                style::bad(format!("Move {} is illegal:", index + 1)),
                Some(index + 1),
                Some(so_far),
            ),
            Misreading::WrongEnd { nearest, .. } => {
                (Outcome::No, style::bad("No:"), None, nearest.as_ref())
            }
            Misreading::Undecided => (Outcome::Undecided, style::caution("Undecided:"), None, None),
            Misreading::Ambiguous(readings) => return Err(ambiguous(misreading, readings)),
            Misreading::OpenGroup => {
                return Err(Problem::new(misreading).help(
                    "list its moves, as in `V4X@d V1O@e`, or give the grid after it to `bunkai grid check`",
                ));
            }
        };
        let (moves, end) = reached.map_or((&[][..], start), |it| (&it.moves, &it.end));
        let answer: Value = (outcome == Outcome::No).then_some(false).into();
        output.show(
            || {
                super::json::sequence(
                    moves,
                    end,
                    json!({ question: answer, "step": step, "reason": reason }),
                )
            },
            || self.text(start, moves, rules, &format!("{heading} {reason}.\n")),
        )?;
        Ok(outcome)
    }
}

fn ambiguous(misreading: &Misreading, readings: &[Reading]) -> Problem {
    let line = |reading: &Reading| {
        let names: Vec<String> = reading.moves.iter().map(Move::to_string).collect();
        format!("\n  {}", names.join(" "))
    };
    let lines: String = readings.iter().map(line).collect();
    Problem::new(misreading).help(format!("name the windows, as in one of these readings:{lines}"))
}
