//! `bunkai export`

use std::path::{Path, PathBuf};

use serde_json::json;

use super::open_record;
use crate::cli::Outcome;
use crate::cli::output::Output;
use crate::problem::Problem;
use crate::record::git;
use crate::record::handout::Handout;
use crate::record::{MAX_BUNDLE_BYTES, Record, bundle};
use crate::system::text::size;
use crate::terminal::plain;
use crate::words::count;

/// Save your steps as one file to hand in, or as a new git repository
#[derive(clap::Args)]
#[command(
    group = clap::ArgGroup::new("form").required(true).multiple(true),
    after_help = "Examples:
  bunkai export --bundle pair-1.bunkai --name pair-1
  bunkai export --git ../diamond-steps
  bunkai export pair-1.bunkai --git pair-1"
)]
pub struct Args {
    /// A practice folder or a .bunkai file
    #[arg(value_name = "PATH", default_value = ".")]
    record: PathBuf,
    /// Make a git repository in this new folder, with a commit for each step
    #[arg(long, value_name = "DIR", group = "form")]
    git: Option<PathBuf>,
    /// Write all the steps to this one file, whose name should end in .bunkai
    #[arg(long, value_name = "FILE", group = "form")]
    bundle: Option<PathBuf>,
    /// Your name or your pair's, for the review and the commits [default: the folder's name]
    #[arg(long, value_name = "PAIR")]
    name: Option<String>,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        let mut record = open_record(&self.record)?;
        record.name = self.name.filter(|name| !name.trim().is_empty()).unwrap_or(record.name);
        if record.steps.is_empty() {
            return Err(
                Problem::new("the record has no steps yet").help("`bunkai test` records one")
            );
        }
        self.bundle.iter().try_for_each(|file| write_bundle(&record, file))?;
        self.git.iter().try_for_each(|folder| git::export(&record, folder))?;

        let [bundle, git] = [self.bundle, self.git].map(|path| Some(path?.display().to_string()));
        let steps = record.steps.len();
        let wrote =
            |place| format!("Wrote {} by {} to {place}\n", count(steps, "step"), record.name);
        self.output.show(
            || json!({ "name": record.name, "steps": steps, "bundle": bundle, "git": git }),
            || plain(&bundle.iter().chain(&git).map(wrote).collect::<String>()).into_owned(),
        )?;
        Ok(Outcome::Yes)
    }
}

fn write_bundle(record: &Record, file: &Path) -> Result<(), Problem> {
    let text = bundle::write(record).map_err(Problem::new)?;
    if text.len() as u64 > MAX_BUNDLE_BYTES {
        return Err(Problem::new(format!(
            "the bundle would be larger than {}",
            size(MAX_BUNDLE_BYTES)
        ))
        .help("send the practice folder instead: `bunkai review` reads that too"));
    }
    Handout::Bundle.write(file, &text)
}
