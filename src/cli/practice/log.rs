//! `bunkai log`

use std::path::PathBuf;

use serde_json::{Value, json};

use super::{json, open_record, warn_of};
use crate::cli::Outcome;
use crate::cli::output::Output;
use crate::cli::replay::ReplayArgs;
use crate::practice::text as view;
use crate::problem::Problem;
use crate::record::stride::Stride;
use crate::record::{Record, Step};
use crate::system::interrupt;

/// List the steps so far, with their test results and refactorings
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bunkai log
  bunkai log --verdicts
  bunkai log pair-1.bunkai
  bunkai log my-repository --kata potter -- npm test")]
pub struct Args {
    /// A practice folder, a git repository or a .bunkai file
    #[arg(value_name = "PATH", default_value = ".")]
    record: PathBuf,
    /// Also show whether each green step was right, which may give a mistake away
    #[arg(long)]
    verdicts: bool,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    replay: ReplayArgs,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        let opened = Record::open(&self.record)?;
        let mut strides = opened.strides();
        let is_being_compared = |(step, stride): (&Step, &Stride)| {
            opened.settings.is_checked() && step.verdict.is_none() && stride.awaits_comparison
        };
        let mut record =
            if self.verdicts || opened.steps.iter().zip(&strides).any(is_being_compared) {
                open_record(&self.record)?
            } else {
                warn_of(&opened.damage);
                opened.clone()
            };
        self.replay.complete(&mut record)?;
        if interrupt::requested() {
            return Ok(Outcome::Interrupted);
        }
        if record != opened {
            strides = record.strides();
        }
        let verdicts = self.verdicts || self.replay.is_checking();
        self.output.show(
            || to_json(&record, &strides, verdicts),
            || view::log(&record, &strides, verdicts),
        )?;
        Ok(Outcome::Yes)
    }
}

fn to_json(record: &Record, strides: &[Stride], with_verdicts: bool) -> Value {
    let step = |(step, stride): (&Step, &Stride)| {
        let mut json = json::step(step);
        if let (Some(fields), Value::Object(more)) = (json.as_object_mut(), json!(stride)) {
            fields.extend(more);
        }
        if with_verdicts {
            json["verdict"] = json!(step.verdict.as_ref().map(|kept| kept.verdict));
        }
        json["reverted_to"] = json!(step.reverted_to());
        json
    };
    json!({
        "name": record.name,
        "kata": record.settings.kata,
        "language": record.settings.language,
        "steps": record.steps.iter().zip(strides).map(step).collect::<Value>(),
        "damage": record.damage,
    })
}
