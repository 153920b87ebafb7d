//! `bunkai log`

use std::path::PathBuf;

use serde_json::{Value, json};

use super::{json, open_record, warn_of};
use crate::cli::Outcome;
use crate::cli::output::Output;
use crate::cli::replay::Replay;
use crate::practice::text as view;
use crate::problem::Problem;
use crate::record::{Record, Step};
use crate::system::interrupt;

/// List the steps so far, with their lights, times and refactorings
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bunkai log
  bunkai log --verdicts
  bunkai log pair-1.bunkai
  bunkai log my-repository --kata potter -- npm test")]
pub struct Args {
    /// A practice folder, a git repository or a bundle
    #[arg(value_name = "DIR_OR_BUNDLE", default_value = ".")]
    record: PathBuf,
    /// Show whether each green step was also right; this may spoil the discovery
    #[arg(long)]
    verdicts: bool,
    #[command(flatten)]
    replay: Replay,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        let mut record = Record::open(&self.record)?;
        let is_being_compared = |it: &Step| {
            record.settings.is_checked()
                && it.verdict.is_none()
                && record.comparison_due(it).is_some()
        };
        if self.verdicts || record.steps.iter().any(is_being_compared) {
            record = open_record(&self.record)?;
        } else {
            warn_of(&record.damage);
        }
        self.replay.complete(&mut record)?;
        if interrupt::requested() {
            return Ok(Outcome::Interrupted);
        }
        let verdicts = self.verdicts || self.replay.is_checking();
        self.output.show(|| to_json(&record, verdicts), || view::log(&record, verdicts))?;
        Ok(Outcome::Yes)
    }
}

fn to_json(record: &Record, with_verdicts: bool) -> Value {
    let step = |step: &Step| {
        let mut json = json::step(step);
        if let (Some(fields), Value::Object(more)) =
            (json.as_object_mut(), json!(record.stride_to(step)))
        {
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
        "steps": record.steps.iter().map(step).collect::<Value>(),
        "damage": record.damage,
    })
}
