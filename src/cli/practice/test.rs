//! `bunkai test`

use std::time::Duration;

use super::{json, store_here, verdict, warn_of};
use crate::cli::output::Output;
use crate::cli::{Outcome, duration};
use crate::language::Light;
use crate::practice::tester::{Remarks, Tester};
use crate::practice::text as view;
use crate::practice::verdicts::Checker;
use crate::problem::Problem;
use crate::record::snapshot::Scan;
use crate::terminal;
use crate::words::list;

/// Run the tests once, and record the step
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bunkai test
  bunkai test --note 'Extract the margin' --predict green

The light is green if the tests pass, red if one fails, and amber if they could not run.
It exits with 0 on green, and with 1 on any other light.")]
pub struct Args {
    /// A note on why you took this step, which the review shows
    #[arg(long, value_name = "TEXT")]
    note: Option<String>,
    /// Say first which light you expect: red, amber or green
    #[arg(long, value_name = "LIGHT", value_parser = light)]
    predict: Option<Light>,
    /// The time limit of this run, such as 30s
    #[arg(long, value_name = "TIME", value_parser = duration::seconds)]
    timeout: Option<Duration>,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        let store = store_here()?;
        let settings = store.settings()?;
        let tester = Tester::new(&store, &settings, self.timeout)?;
        let note = self.note.filter(|note| !note.trim().is_empty());
        let remarks = Remarks { note, prediction: self.predict, driver: None };
        let Some(tested) = tester.test(Scan::of(store.folder())?, remarks)? else {
            return Ok(Outcome::Interrupted);
        };
        self.output.show(|| json::tested(&tested.step), || view::tested(&tested))?;
        warn_of(&view::skipped(&tested.step.snapshot));
        if !tested.step.is_green() {
            return Ok(Outcome::No);
        }
        if let Some(checker) = Checker::new(&store, &settings)
            && let Err(problem) = verdict::in_the_background(&store, &checker)
        {
            terminal::warn(&format!("this step has no verdict yet: {problem}"));
        }
        Ok(Outcome::Yes)
    }
}

fn light(word: &str) -> Result<Light, String> {
    let found = Light::ALL.into_iter().find(|light| light.word().eq_ignore_ascii_case(word));
    found.ok_or_else(|| format!("choose {}", list(Light::ALL, "or")))
}
