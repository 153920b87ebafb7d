//! What the commands that show steps share: their flags, and telling why moves cannot be followed.

use serde_json::json;

use super::input::Rules;
use crate::cli::Outcome;
use crate::cli::output::Output;
use crate::grid::{Grid, Misreading, Move, Reading, RuleSet};
use crate::lesson::text::{self as view, Stepping};
use crate::problem::Problem;

#[derive(Clone, Copy, clap::Args)]
pub struct Options {
    /// Show each run of vertical moves as one step, a V group
    #[arg(long)]
    groups: bool,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    pub output: Output,
}

impl Options {
    pub fn rules(self) -> RuleSet {
        self.rules.get()
    }

    /// The steps, then `ending`. Unusual rules are named, so that it all reads as a hand-in.
    pub fn steps(self, start: &Grid, moves: &[Move], ending: &str) -> String {
        let grouping = if self.groups { Stepping::VGroups } else { Stepping::SingleMoves };
        let unusual = Some(self.rules()).filter(|&rules| rules != RuleSet::default());
        let heading = unusual.map(|rules| format!("Rules: {rules}\n\n")).unwrap_or_default();
        format!("{heading}{}\n{ending}", view::sequence(start, moves, grouping))
    }

    /// Shows how far the moves went, and why no further. The JSON answers in the field `question`.
    pub fn refuse(
        self,
        misreading: &Misreading,
        start: &Grid,
        question: &str,
    ) -> Result<Outcome, Problem> {
        let (outcome, step, reached) = match misreading {
            Misreading::Illegal { index, so_far, .. } => {
                (Outcome::No, Some(index + 1), Some(so_far))
            }
            Misreading::WrongEnd { nearest, .. } => (Outcome::No, None, nearest.as_ref()),
            Misreading::Undecided => (Outcome::Undecided, None, None),
            Misreading::Ambiguous(readings) => return Err(ambiguous(misreading, readings)),
            Misreading::OpenGroup => return Err(open_group(misreading)),
        };
        let (moves, end) = reached.map_or((&[][..], start), |it| (&it.moves, &it.end));
        let answer = (outcome == Outcome::No).then_some(false);
        let why = json!({ question: answer, "step": step, "reason": misreading.to_string() });
        self.output.show(
            || super::json::sequence(moves, end, why),
            || self.steps(start, moves, &view::misreading(misreading)),
        )?;
        Ok(outcome)
    }
}

fn open_group(misreading: &Misreading) -> Problem {
    let help = "list its moves, as in `V4X@d V1O@e`, or give the grid after it to `grid check`";
    Problem::new(misreading).help(help)
}

fn ambiguous(misreading: &Misreading, readings: &[Reading]) -> Problem {
    let line = |reading: &Reading| {
        let names: Vec<String> = reading.moves.iter().map(Move::to_string).collect();
        format!("\n  {}", names.join(" "))
    };
    let lines: String = readings.iter().map(line).collect();
    Problem::new(misreading).help(format!("name the windows, as in one of these readings:{lines}"))
}
