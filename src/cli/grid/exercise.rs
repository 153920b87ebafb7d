//! `bunkai grid exercise`

use serde_json::json;

use super::input::{self, Rules};
use crate::cli::Outcome;
use crate::cli::output::Output;
use crate::lesson;
use crate::lesson::exercise::{Exercise, try_the_test};
use crate::problem::Problem;
use crate::terminal;

/// Show one of the handout's eight exercises, and its worked answer if asked
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bunkai grid exercise 7
  bunkai grid exercise 2 --test before.txt after.txt
  bunkai grid exercise 3 --answer
  bunkai grid exercise 3 --answer --rules V,P,R")]
pub struct Args {
    /// The number of the exercise, from 1 to 8
    #[arg(value_name = "N", value_parser = numbered, allow_negative_numbers = true)]
    exercise: Exercise,
    /// Work out the answer too
    #[arg(long)]
    answer: bool,
    /// With exercise 1 or 2: run the counting test on two grids of your own
    #[arg(long, num_args = 2, value_names = ["BEFORE", "AFTER"], conflicts_with = "answer")]
    #[arg(action = clap::ArgAction::Set)]
    test: Vec<String>,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        let exercise = self.chosen();
        if let [before, after] = &self.test[..] {
            return self.run_test(before, after);
        }
        let answer = self.answer.then(|| exercise.answer());
        let as_json = || {
            json!({
                "exercise": exercise.number(),
                "title": exercise.title(),
                "question": super::json::blocks(&exercise.question()),
                "answer": answer.as_deref().map(super::json::blocks),
            })
        };
        self.output.show(as_json, || lesson::text::exercise(&exercise, answer.as_deref()))?;
        if let Some(footnote) = exercise.footnote().filter(|_| self.answer) {
            terminal::message(&lesson::text::footnote(footnote));
        }
        Ok(Outcome::Yes)
    }

    fn run_test(&self, before: &str, after: &str) -> Result<Outcome, Problem> {
        if self.exercise.number() > 2 {
            return Err(Problem::new("the counting test belongs to exercises 1 and 2")
                .help("run `bunkai grid exercise 2 --test BEFORE AFTER`"));
        }
        let (passes, working) = try_the_test(&input::grid(before)?, &input::grid(after)?);
        self.output.show(
            || json!({ "passes": passes, "working": super::json::blocks(&working) }),
            || lesson::text::prose(&working),
        )?;
        Ok(if passes { Outcome::Yes } else { Outcome::No })
    }

    fn chosen(&self) -> Exercise {
        let Some(rules) = self.rules.given() else { return self.exercise };
        self.exercise.under(rules).unwrap_or_else(|| {
            terminal::warn(
                "this exercise is about the handout's own rules, so --rules changes nothing",
            );
            self.exercise
        })
    }
}

fn numbered(text: &str) -> Result<Exercise, String> {
    let found = text.parse().ok().and_then(Exercise::numbered);
    found.ok_or_else(|| format!("the exercises are numbered from 1 to {}", Exercise::all().count()))
}
