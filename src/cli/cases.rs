//! `bunkai cases`

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::cli::Outcome;
use crate::cli::output::Output;
use crate::judge::Kata;
use crate::judge::canonical_data::{self, Document};
use crate::judge::cases::{self as view, Cells};
use crate::judge::faults::canonical::{self, Canonical};
use crate::judge::faults::diamond::Diamonds;
use crate::judge::faults::grid::Grids;
use crate::judge::faults::potter::Baskets;
use crate::judge::faults::suite::{self, Audit, Case, Escape, Mistake, Telling};
use crate::problem::Problem;
use crate::system::text::Source;
use crate::words::list;

/// Print a short suite of tests that exposes every known misconception, or audit a suite
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bunkai cases potter
  bunkai cases diamond --json > canonical-data.json
  bunkai cases potter --audit canonical-data.json")]
pub struct Args {
    /// The kata
    kata: Kata,
    /// List the wrong expected values in this file, and the faults that would pass it.
    /// It has the shape of Exercism's canonical-data.json, which --json prints
    #[arg(long, value_name = "FILE")]
    audit: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        match self.kata {
            Kata::Diamond => self.run_for::<Diamonds>(),
            Kata::Potter => self.run_for::<Baskets>(),
            Kata::Grid => self.run_for::<Grids>(),
        }
    }

    fn run_for<S: Canonical + Cells>(&self) -> Result<Outcome, Problem> {
        if let Some(file) = &self.audit {
            return self.audit::<S>(file);
        }
        let suite = suite::suite::<S>();
        self.output.show(|| document(&suite), || view::suite(&suite))?;
        Ok(Outcome::Yes)
    }

    fn audit<S: Canonical + Cells>(&self, file: &Path) -> Result<Outcome, Problem> {
        let audit =
            suite::audit(canonical::read::<S>(&Source::read(file, canonical_data::MAX_BYTES)?)?);
        self.output.show(|| audit_json(&audit), || view::audit(&audit))?;
        Ok(match audit {
            _ if audit.finds_fault() => Outcome::No,
            _ if audit.undecided.is_empty() => Outcome::Yes,
            _ => Outcome::Undecided,
        })
    }
}

fn document<S: Canonical + Cells>(suite: &[Telling<S>]) -> Document<Value, Value> {
    let case = |Telling { case, exposes }: &Telling<S>| {
        let (input, expected) = S::json(case);
        let description = format!("{} {}", S::HEADINGS[0], S::input(&case.input));
        let comment = (!exposes.is_empty()).then(|| format!("Exposes {}.", list(exposes, "and")));
        let (uuid, comments) = (canonical_data::uuid(&description), Vec::from_iter(comment));
        canonical_data::Case { uuid, description, comments, property: S::PROPERTY, input, expected }
    };
    Document { exercise: S::EXERCISE, cases: suite.iter().map(case).collect() }
}

fn audit_json<S: Canonical>(audit: &Audit<S>) -> Value {
    let case = |case: &Case<S>| {
        let (input, expected) = S::json(case);
        json!({ "input": input, "expected": expected })
    };
    let mistake =
        |it: &Mistake<S>| json!({ "description": it.description, "right": case(&it.right) });
    let escape = |it: &Escape<S>| json!({ "id": it.fault.id, "behaviour": it.fault.behaviour, "add": case(&it.add) });
    json!({
        "cases": audit.cases,
        "wrong": Vec::from_iter(audit.mistakes.iter().map(mistake)),
        "undecided": audit.undecided,
        "passing_faults": Vec::from_iter(audit.escapes.iter().map(escape)),
    })
}
