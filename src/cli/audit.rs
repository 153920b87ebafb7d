//! `bunkai audit`

use std::path::PathBuf;

use serde_json::json;

use crate::audit::{self, Verdict, text};
use crate::cli::output::Output;
use crate::cli::{Outcome, reveal};
use crate::judge::{Check, Options, Reveal};
use crate::kata::Kata;
use crate::problem::Problem;
use crate::record::Store;
use crate::system::interrupt;
use crate::terminal::{ProgressLine, one_line};

/// See which wrong solutions would pass your tests, and which tests to add
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bunkai audit potter               the tests in this folder
  bunkai audit bowling my-kata      the tests in another folder
  bunkai audit diamond -- npm test  with your own command to run them

bunkai runs your tests in a copy of the folder, and gives them wrong answers to see if they notice.
The tests can do all that you can on this computer. There is no sandbox.")]
pub struct Args {
    /// A kata that `bunkai katas` lists, or the path of a kata's folder
    kata: String,
    /// The folder that holds the solution and its tests, or one solution's file in this folder
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// The command that runs the tests [default: bunkai finds it out]
    #[arg(last = true)]
    command: Vec<String>,
    /// The function, method or class that the tests call [default: bunkai finds it out]
    #[arg(long, value_name = "NAME")]
    call: Option<String>,
    #[command(flatten)]
    help: reveal::RevealArgs,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        let kata = Kata::find(&self.kata)?;
        let settings = Store::find(&self.dir).and_then(|it| it.settings());
        let reveal = self.help.up_to(settings.map_or(Reveal::Cure, |it| it.ceiling()));
        let audited = {
            let progress = ProgressLine::new();
            let show = |status: &dyn Fn() -> String| progress.show(|| one_line(&status()));
            let options = Options { call: self.call.clone(), ..Options::default() };
            audit::audit(
                Check { kata: &kata, options: &options, progress: &show },
                &self.dir,
                &self.command,
            )
        };
        match audited.map(|report| report.revealing(reveal)) {
            _ if interrupt::requested() => Ok(Outcome::Interrupted),
            Ok(report) => {
                self.output.show(|| &report, || text::report(&kata, &report))?;
                Ok(report.verdict.into())
            }
            Err(problem) => {
                let json = || json!({ "verdict": Verdict::Unusable, "reason": problem.to_string(), "help": problem.help });
                self.output.show(json, String::new)?;
                Err(Problem { cause: format!("unusable: {}", problem.cause), ..problem })
            }
        }
    }
}
