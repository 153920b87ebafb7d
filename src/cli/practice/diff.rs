//! `bunkai diff`

use serde_json::{Value, json};

use super::{store_here, warn_of};
use crate::cli::Outcome;
use crate::cli::output::Output;
use crate::practice::text as view;
use crate::problem::Problem;
use crate::record::diff::{self, FileDiff};
use crate::record::snapshot::{Scan, Snapshot};
use crate::record::{Step, Store};

/// Show the change that a step made, or the change between two steps
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bunkai diff 7        what step 7 changed
  bunkai diff 3 9      from step 3 to step 9
  bunkai diff 3 now    from step 3 to the files as they are
  bunkai diff          what has changed since the last step")]
pub struct Args {
    /// A step's number, or `now`; if it is the only one, bunkai shows what that step changed
    #[arg(default_value = "now", value_parser = moment)]
    a: Moment,
    /// The step to compare it with, or `now`
    #[arg(value_parser = moment)]
    b: Option<Moment>,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy)]
enum Moment {
    Step(u32),
    Now,
}

/// One side of the comparison.
struct Compared {
    number: Option<u32>,
    title: String,
    snapshot: Snapshot,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        let store = store_here()?;
        let a = Compared::at(&store, self.a)?;
        let (from, to) = match self.b {
            Some(b) => (a, Compared::at(&store, b)?),
            None => (a.base(&store)?, a),
        };
        let mut unknown = [view::skipped(&from.snapshot), view::skipped(&to.snapshot)].concat();
        unknown.sort();
        unknown.dedup();
        warn_of(&unknown);
        let files = diff::between(&from.snapshot, &to.snapshot);
        self.output.show(
            || json!({ "from": from.number, "to": to.number, "files": Value::from_iter(files.iter().map(to_json)) }),
            || view::diff(&from.title, &to.title, &files),
        )?;
        Ok(Outcome::Yes)
    }
}

impl Compared {
    fn at(store: &Store, moment: Moment) -> Result<Self, Problem> {
        match moment {
            Moment::Step(number) => store.step(number).map(Self::of_step),
            Moment::Now => Ok(Self::unnumbered("now", Scan::of(store.folder())?.snapshot)),
        }
    }

    /// The step that it builds on.
    fn base(&self, store: &Store) -> Result<Self, Problem> {
        let (record, number) = (store.read()?, self.number.unwrap_or(u32::MAX));
        warn_of(&record.damage);
        let base = record.base_of(number).zip(record.files_before(number, &self.snapshot));
        Ok(match base {
            Some((step, snapshot)) => Self::of_step(Step { snapshot, ..step.clone() }),
            None => Self::unnumbered("nothing", Snapshot::default()),
        })
    }

    fn of_step(step: Step) -> Self {
        Self { number: Some(step.number), title: view::title(&step), snapshot: step.snapshot }
    }

    fn unnumbered(title: &str, snapshot: Snapshot) -> Self {
        Self { number: None, title: title.to_owned(), snapshot }
    }
}

fn moment(text: &str) -> Result<Moment, &'static str> {
    if text == "now" {
        return Ok(Moment::Now);
    }
    text.parse().map(Moment::Step).map_err(|_| "give a step's number from `bunkai log`, or `now`")
}

fn to_json(file: &FileDiff) -> Value {
    json!({
        "path": file.path,
        "status": file.status,
        "binary": file.lines.is_none(),
        "added": file.added(),
        "removed": file.removed(),
        "hunks": file.hunks(),
    })
}
