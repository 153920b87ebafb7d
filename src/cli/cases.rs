//! `bunkai cases`

use std::path::{Path, PathBuf};

use crate::audit::cases::{self, canonical_data, text};
use crate::cli::Outcome;
use crate::cli::output::Output;
use crate::kata::Kata;
use crate::problem::Problem;
use crate::system::text::Source;

/// Print a short suite of tests that exposes every known misconception, or audit a suite
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bunkai cases potter
  bunkai cases bowling --json > canonical-data.json
  bunkai cases potter --audit canonical-data.json")]
pub struct Args {
    /// A kata that `bunkai katas` lists, or the path of a kata's folder
    kata: String,
    /// List the wrong expected values in this file, and the faults that would pass it.
    /// It has the shape of Exercism's canonical-data.json, which --json prints
    #[arg(long, value_name = "FILE")]
    audit: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        let kata = Kata::find(&self.kata)?;
        if let Some(file) = &self.audit {
            return self.audit(&kata, file);
        }
        let suite = cases::suite(&kata)?;
        let document = canonical_data::document(&kata, &suite)?;
        self.output.show(|| document, || text::suite(&kata, &suite))?;
        Ok(Outcome::Yes)
    }

    fn audit(&self, kata: &Kata, file: &Path) -> Result<Outcome, Problem> {
        let source = Source::read(file, canonical_data::MAX_BYTES)?;
        let cases = canonical_data::read(kata, &source).map_err(|it| {
            it.help(format!("`bunkai cases {} --json` shows the shape", self.kata))
        })?;
        let audit = cases::audit(kata, &cases)?;
        let json = canonical_data::audit(kata, &audit)?;
        self.output.show(|| json, || text::audit(kata, &audit))?;
        Ok(match () {
            () if !audit.mistakes.is_empty() || !audit.escapes.is_empty() => Outcome::No,
            () if !audit.undecided.is_empty() => Outcome::Undecided,
            () => Outcome::Yes,
        })
    }
}
